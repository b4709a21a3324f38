"""The poker table as the player sees it. The player has seat 0."""

from msgspec import Struct

from game.engine.cards import Card, MaybeCards
from game.engine.poker.betting import Options, options
from game.engine.poker.habits import Habits
from game.engine.poker.rules import Stakes
from game.engine.poker.state import Hand, HandSetup, Player
from game.engine.poker.view import UNKNOWN, Background, SeatView
from game.session.game import Tally


class Seat(Struct, frozen=True):
    name: str
    portrait: str
    stack: int
    player: int | None
    """The seat's position in the hand, if it was dealt in."""
    place: int = 0
    habits: Habits = Habits()
    rival: str = ""
    trouble: str = ""
    """For a boss who is short of chips: how they play now."""


class NextLevel(Struct, frozen=True):
    in_hands: int
    stakes: Stakes


class Glimpse(Struct, frozen=True):
    """What a favour has shown the player in this hand, which may be nothing."""

    held: dict[int, MaybeCards] = {}
    """By seat."""
    next_card: Card | None = None


class PokerView(Struct, frozen=True):
    number: int
    hand: Hand
    seats: tuple[Seat, ...]
    button: int
    stakes: Stakes
    next_level: NextLevel | None = None
    rebuy: int = 0
    """The chips that a rebuy would add now."""
    tally: Tally = Tally()
    background: Background = UNKNOWN
    favoured: Glimpse | None = None
    """None unless a favour has touched this hand."""
    house_note: str = ""
    """How things stand under the house rule."""

    @property
    def me(self) -> int:
        """The player's position in the hand."""
        position = self.seats[0].player
        assert position is not None
        return position

    @property
    def mine(self) -> SeatView:
        return SeatView(self.hand, self.me, self.background)

    @property
    def options(self) -> Options | None:
        """The player's choices, on the player's turn."""
        return options(self.hand) if self.hand.turn == self.me else None

    def player_at(self, seat: int) -> Player | None:
        position = self.seats[seat].player
        return None if position is None else self.hand.players[position]


def stakes_of(setup: HandSetup) -> Stakes:
    """The stakes of a hand that is known only by its record."""
    big = setup.big_blind if setup.structure.has_blinds else 0
    small = min((blind for blind in setup.blinds if 0 < blind < big), default=(big + 1) // 2)
    return Stakes(small, big, max(setup.antes))


class Said(Struct, frozen=True):
    seat: int
    text: str


class Tell(Struct, frozen=True):
    """A host's event: this rival's face gives something away, until the street ends."""

    seat: int


class Rattled(Struct, frozen=True):
    """A boss has just got into trouble."""

    seat: int


class Rebought(Struct, frozen=True):
    seat: int
    amount: int


class Announced(Struct, frozen=True):
    """Something for the log alone."""
