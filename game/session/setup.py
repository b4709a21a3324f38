"""The table of games, and making a game: new, or from a save."""

import secrets
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple, cast

from game.bots.registry import check_name, is_custom, make_bot
from game.coach.grades import Assessment, Verdict
from game.engine import GameKind
from game.engine.blackjack.record import RoundRecord
from game.engine.blackjack.state import Move
from game.engine.poker.actions import Play
from game.engine.poker.record import HandRecord
from game.session.blackjack import game as blackjack
from game.session.blackjack import review as blackjack_review
from game.session.blackjack.view import BlackjackView
from game.session.game import Finished, Frame, Game, Update
from game.session.plans import NewGame
from game.session.poker import review as poker_review
from game.session.poker import setup as poker
from game.session.poker.game import PokerGame
from game.session.poker.view import PokerView
from game.storage.saves.format import SavedGame


class GameType(NamedTuple):
    """What each game supplies, so that nothing above it need ask which game it has."""

    start: Callable[[Any, str], tuple[Game[Any], list[Update[Any]]]]
    """From a plan and a seed: the game, and the updates that open it."""
    restore: Callable[[Any, Collection[str]], Game[Any]]
    rematch: Callable[[Any, Collection[str]], NewGame]
    """Both from a saved game, and the custom bots that may play."""
    frames: Callable[[Finished, bool], Sequence[Frame[Any]]]
    """For the review, with or without the opponents' cards."""
    position_at: Callable[[Finished, int], SavedGame]
    """Just before an action, with the same cards to come."""
    assess: Callable[[Finished, bool, bool], Assessment]
    """For a player who does or does not count cards; quickly or in full. It brings in NumPy."""
    grade: Callable[[Any, Any, bool], Verdict]
    """The same for one command, from the view in which it was given."""


def _hand(finished: Finished) -> tuple[HandRecord, int, int]:
    return cast(HandRecord, finished.record), finished.player, finished.number


def _assess_hand(finished: Finished, counting: bool, quick: bool) -> Assessment:
    from game.coach.poker.grading import assess

    return assess(cast(HandRecord, finished.record), finished.player, quick=quick)


def _grade_play(view: PokerView, play: Play, counting: bool) -> Verdict:
    from game.coach.poker.grading import grade_play

    return grade_play(view.mine, play)


_POKER = GameType(
    poker.start,
    PokerGame,
    poker.rematch,
    lambda finished, revealed: poker_review.poker_frames(*_hand(finished), revealed),
    lambda finished, action: poker_review.position_at(*_hand(finished), action),
    _assess_hand,
    _grade_play,
)


def _round(finished: Finished) -> tuple[RoundRecord, int]:
    return cast(RoundRecord, finished.record), finished.number


def _assess_round(finished: Finished, counting: bool, quick: bool) -> Assessment:
    from game.coach.blackjack.grading import assess

    return assess(cast(RoundRecord, finished.record), counting=counting)


def _grade_move(view: BlackjackView, move: Move, counting: bool) -> Verdict:
    from game.coach.blackjack.grading import grade_move

    assert view.round is not None
    return grade_move(view.round, view.shoe_at_start, move, counting=counting)


_BLACKJACK = GameType(
    blackjack.new_blackjack,
    lambda saved, allowed_bots: blackjack.BlackjackGame(saved),
    blackjack.rematch,
    lambda finished, revealed: blackjack_review.blackjack_frames(*_round(finished)),
    lambda finished, action: blackjack_review.position_at(*_round(finished), action),
    _assess_round,
    _grade_move,
)


GAMES: dict[GameKind, GameType] = {"poker": _POKER, "blackjack": _BLACKJACK}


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
