"""A hand as its starting position and its actions, in the notation of PHH files."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import ClassVar

from msgspec import Struct

from game.engine import GameKind
from game.engine.cards import parse_cards, parse_maybe_cards, write_cards
from game.engine.errors import GameError, ParseError, quoted
from game.engine.house import HouseRule
from game.engine.poker.actions import Action, Call, DealBoard, DealHole, Fold, Muck, Raise, Show
from game.engine.poker.hand import apply, start
from game.engine.poker.state import Hand, HandSetup, Step
from game.engine.poker.view import UNKNOWN, Background

_PLAYERS = {f"p{index + 1}": index for index in range(99)}
# There are only 2,652 ways to write two cards cleanly.
_hole_cards = lru_cache(maxsize=4096)(parse_maybe_cards)


class HandRecord(Struct, frozen=True):
    """What saves, the history, the review and PHH files all hold of a hand."""

    game: ClassVar[GameKind] = "poker"

    setup: HandSetup
    actions: tuple[str, ...] = ()
    reasons: dict[int, str] = {}
    """Why a bot acted as it did, by the action's place in `actions`."""
    personalities: tuple[str, ...] = ()
    """Which bot played each position, if known; empty text for a person."""
    background: Background = UNKNOWN

    @property
    def house(self) -> HouseRule:
        return self.setup.house


def write_action(action: Action) -> str:
    match action:
        case DealHole(player, cards):
            return f"d dh p{player + 1} {write_cards(cards)}"
        case DealBoard(board):
            return f"d db {write_cards(board)}"
        case Fold(player):
            return f"p{player + 1} f"
        case Call(player):
            return f"p{player + 1} cc"
        case Raise(player, to):
            return f"p{player + 1} cbr {to}"
        case Show(player, cards):
            return f"p{player + 1} sm {write_cards(cards) or '-'}"
        case Muck(player):
            return f"p{player + 1} sm"


def _whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 18):
        raise ParseError(f"{quoted(text)} is not a whole number of chips")
    return int(text)


def _player(word: str) -> int:
    if word not in _PLAYERS:
        raise ParseError(f"{quoted(word)} is not a player: write p1, p2 and so on")
    return _PLAYERS[word]


def parse_action(text: str, amount: Callable[[str], int] = _whole_number) -> Action:
    match text.lower().split():
        case ["d", "dh", player, *cards] if cards:
            return DealHole(_player(player), _hole_cards("".join(cards)))
        case ["d", "db", *cards] if cards:
            return DealBoard(parse_cards("".join(cards)))
        case [player, "f"]:
            return Fold(_player(player))
        case [player, "cc"]:
            return Call(_player(player))
        case [player, "cbr", total]:
            return Raise(_player(player), amount(total))
        case [player, "sm"]:
            return Muck(_player(player))
        case [player, "sm", "-"]:
            return Show(_player(player))
        case [player, "sm", *cards]:
            return Show(_player(player), _hole_cards("".join(cards)))
    raise ParseError(f"{quoted(text)} is not a poker action")


# Most of a hand is the same few folds, calls and raises as in every other hand.
_parse_recorded = lru_cache(maxsize=512)(parse_action)


def replay(record: HandRecord) -> Iterator[tuple[Action | None, list[Step]]]:
    """The start of the hand (with no action), then each action with all that followed from it."""
    steps = start(record.setup)
    yield None, steps
    for number, text in enumerate(record.actions, 1):
        try:
            action = _parse_recorded(text)
            steps = apply(steps[-1].hand, action)
        except GameError as error:
            raise type(error)(f"action {number}, {quoted(text)}: {error}") from None
        yield action, steps


def final_hand(record: HandRecord) -> Hand:
    *_, (_, steps) = replay(record)
    return steps[-1].hand
