"""What happens in a hand of poker, one thing at a time."""

from enum import IntEnum, StrEnum

from msgspec import Struct

from game.engine.cards import Cards, MaybeCards
from game.engine.poker.ranking import HandRank


class Street(IntEnum):
    PREFLOP = 0
    FLOP = 1
    TURN = 2
    RIVER = 3


class Verb(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"


class HandStarted(Struct, frozen=True):
    pass


class AntesPosted(Struct, frozen=True):
    amounts: tuple[int, ...]


class BlindPosted(Struct, frozen=True):
    player: int
    amount: int


class HoleDealt(Struct, frozen=True):
    """The cards are in the state that comes with the event, for whoever may see them."""

    player: int


class Acted(Struct, frozen=True):
    """A player's turn. `to_call` and `pot` are as they stood before it."""

    player: int
    street: Street
    verb: Verb
    paid: int
    total: int
    """The player's whole bet in this betting round."""
    to_call: int
    pot: int
    all_in: bool


class BetReturned(Struct, frozen=True):
    player: int
    amount: int


class BetsCollected(Struct, frozen=True):
    amounts: tuple[int, ...]


class BoardDealt(Struct, frozen=True):
    street: Street
    cards: Cards


class Shown(Struct, frozen=True):
    player: int
    cards: MaybeCards


class Mucked(Struct, frozen=True):
    player: int


class PotAwarded(Struct, frozen=True):
    index: int
    """0 for the main pot, then each side pot."""
    pot_count: int
    amount: int
    shares: tuple[tuple[int, int], ...]
    """Each winner, with the chips won."""
    rank: HandRank | None
    """The winning hand, if cards decided the pot."""


class BonusPaid(Struct, frozen=True):
    """A house rule's bonus, for the winner of the main pot."""

    player: int
    amounts: tuple[int, ...]
    """What each of the others has paid."""


class HandEnded(Struct, frozen=True):
    pass


Event = (
    HandStarted
    | AntesPosted
    | BlindPosted
    | HoleDealt
    | Acted
    | BetReturned
    | BetsCollected
    | BoardDealt
    | Shown
    | Mucked
    | PotAwarded
    | BonusPaid
    | HandEnded
)
