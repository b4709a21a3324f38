"""New games, and games from saves."""

import secrets
from collections.abc import Collection
from typing import Any

from game.bots.registry import check_name, is_custom, make_bot
from game.session.game import Game, Update
from game.session.games import GAMES
from game.session.plans import NewGame
from game.storage.saves.format import SavedGame


def new_seed() -> str:
    # 256 bits, since a pack has nearly 2**226 orders.
    return secrets.token_hex(32)


def new_game(plan: NewGame) -> tuple[Game[Any], list[Update[Any]]]:
    """The game, and the updates that open it."""
    seed = new_seed() if plan.seed is None else str(plan.seed)
    return GAMES[plan.game].start(plan, seed)


def restore(saved: SavedGame, allowed_bots: Collection[str] = ()) -> Game[Any]:
    return GAMES[saved.game].restore(saved, allowed_bots)


def rematch(saved: SavedGame, allowed_bots: Collection[str] = ()) -> NewGame:
    """The same rules and the same people, with new cards."""
    return GAMES[saved.game].rematch(saved, allowed_bots)


def checked_bots(names: Collection[str]) -> list[str]:
    """Fail now, with the cause, rather than at a bot's first turn."""
    for name in names:
        check_name(name)
        if is_custom(name):
            make_bot(name)
    return [name if is_custom(name) else name.lower() for name in names]
