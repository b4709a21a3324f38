"""The usual poker statistics: what anyone at the table could have counted of a player."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import astuple

from game.engine.poker.events import Acted, Street, Verb

_Count = Annotated[int, Meta(ge=0)]


class Habits(Struct, frozen=True):
    hands: _Count = 0
    entered: _Count = 0
    """Hands in which the player chose to put chips in before the flop."""
    raised_preflop: _Count = 0
    bets_after_flop: _Count = 0
    """Raises too."""
    calls_after_flop: _Count = 0

    @classmethod
    def of(cls, history: Iterable[Acted], player: int) -> "Habits":
        """Of one hand."""
        paid = [play for play in history if play.player == player and play.paid]
        calls_before = [play.verb is Verb.CALL for play in paid if play.street is Street.PREFLOP]
        calls_after = [play.verb is Verb.CALL for play in paid if play.street is not Street.PREFLOP]
        entered, raised = int(bool(calls_before)), int(not all(calls_before))
        return cls(1, entered, raised, calls_after.count(False), calls_after.count(True))

    def __add__(self, other: "Habits") -> "Habits":
        return Habits(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    @property
    def vpip(self) -> float:
        """The percentage of hands entered."""
        return 100 * self.entered / max(1, self.hands)

    @property
    def pfr(self) -> float:
        """The percentage of hands raised before the flop."""
        return 100 * self.raised_preflop / max(1, self.hands)

    @property
    def aggression(self) -> float:
        """Bets and raises for each call, after the flop. With no call at all, their number."""
        return self.bets_after_flop / max(1, self.calls_after_flop)
