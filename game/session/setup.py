"""New games, and games from saves."""

import secrets
from collections.abc import Collection
from itertools import cycle, islice
from typing import Any

from msgspec import Struct

from game.bots.registry import Difficulty, check_name, draw_personalities, is_custom, make_bot
from game.engine.blackjack.rules import BET_STEP, MAX_BANKROLL, BlackjackRules
from game.engine.cards import PACK, write_cards
from game.engine.deck import derived_rng
from game.engine.errors import GameError
from game.engine.poker.rules import PokerRules
from game.engine.poker.table import new_table, next_hand
from game.engine.text import printable
from game.session.blackjack.game import BlackjackGame
from game.session.game import Deal, Game, Update
from game.session.poker.cast import draw_names
from game.session.poker.game import PokerGame, new_record, shuffled_deck
from game.session.poker.opponent import playable
from game.storage.saves.format import (
    MAX_NAME,
    SavedBlackjack,
    SavedGame,
    SavedPoker,
    SavedSeat,
    Tally,
)

DEFAULT_NAME = "Player"
DEFAULT_BANKROLL = 1000


class NewPoker(Struct, frozen=True):
    player: str
    rules: PokerRules
    difficulty: Difficulty = Difficulty.NORMAL
    bots: tuple[str, ...] = ()
    """Picked personalities, repeated to fill the seats; without any, they are drawn."""
    seed: int | None = None


class NewBlackjack(Struct, frozen=True):
    player: str
    rules: BlackjackRules
    chips: int = DEFAULT_BANKROLL
    seed: int | None = None


NewGame = NewPoker | NewBlackjack


def player_name(typed: str) -> str:
    # Twice: dropping an invisible character can bring a letter and its accent together.
    name = printable(printable(typed), MAX_NAME)
    return name if name.strip("\u200c\u200d ") else DEFAULT_NAME


def new_game(plan: NewGame) -> tuple[Game[Any], list[Update[Any]]]:
    """The game, and the updates that open it."""
    # 256 bits, since a pack has nearly 2**226 orders.
    seed = secrets.token_hex(32) if plan.seed is None else str(plan.seed)
    if isinstance(plan, NewPoker):
        poker = PokerGame(_first_hand(plan, seed), plan.bots)
        return poker, poker.opening()
    blackjack = BlackjackGame(_empty_table(plan, seed))
    return blackjack, [] if plan.rules.casino else blackjack.act(Deal())


def restore(saved: SavedGame, allowed_bots: Collection[str] = ()) -> Game[Any]:
    return PokerGame(saved, allowed_bots) if isinstance(saved, SavedPoker) else BlackjackGame(saved)


def rematch(saved: SavedGame, allowed_bots: Collection[str] = ()) -> NewGame:
    """The same rules and personalities, with new cards."""
    if isinstance(saved, SavedBlackjack):
        return NewBlackjack(saved.player, saved.rules, max(saved.starting_chips, BET_STEP))
    bots = tuple(playable(seat.bot, allowed_bots) for seat in saved.seats[1:])
    return NewPoker(saved.player, saved.table.rules, bots=bots)


def check_bots(names: Collection[str]) -> None:
    """Fail now, with the cause, rather than at a bot's first turn."""
    for name in names:
        check_name(name)
        if is_custom(name):
            make_bot(name)


def _first_hand(plan: NewPoker, seed: str) -> SavedPoker:
    rules, player, rng = plan.rules, player_name(plan.player), derived_rng(seed, "seating")
    count = rules.seats - 1
    if len(plan.bots) > count:
        raise GameError(f"This table has room for {count} opponents, not {len(plan.bots)}.")
    table = next_hand(new_table(rules, rng.randrange(rules.seats)))
    names = draw_names(count, player, rng)
    bots = islice(cycle(plan.bots or draw_personalities(plan.difficulty, count, rng)), count)
    seats = (SavedSeat(player, ""), *map(SavedSeat, names, bots))
    deck = write_cards(shuffled_deck(seed, table.hand_number).to_come, " ")
    record, tally = new_record(table, seats), Tally(most_chips=rules.chips)
    return SavedPoker(seed, seats, table, table.seated, record, deck, tally, False, ())


def _empty_table(plan: NewBlackjack, seed: str) -> SavedBlackjack:
    chips = plan.chips if plan.rules.casino else 0
    if plan.rules.casino and not BET_STEP <= chips <= MAX_BANKROLL:
        raise GameError(f"Starting chips must be from {BET_STEP} to {MAX_BANKROLL:,}.")
    deck, tally = write_cards(PACK * plan.rules.decks, " "), Tally(most_chips=chips)
    player = player_name(plan.player)
    return SavedBlackjack(seed, player, plan.rules, chips, 0, None, deck, 0, tally, False, ())
