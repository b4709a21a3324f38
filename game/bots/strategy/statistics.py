"""The usual poker statistics, counted from finished hands. This module needs no NumPy."""

from typing import NamedTuple

from game.engine.poker.events import Verb
from game.engine.poker.state import Hand


class Statistics(NamedTuple):
    hands: int = 0
    entered: int = 0
    """Hands in which the player chose to put chips in before the flop."""
    raised: int = 0
    """Hands in which they raised before the flop."""
    bets: int = 0
    calls: int = 0
    """Both after the flop; `bets` counts raises too."""

    @classmethod
    def of(cls, hand: Hand, player: int) -> "Statistics":
        entered = raised = bets = calls = 0
        for acted in hand.history:
            if acted.player == player and acted.paid:
                if acted.street:
                    calls += acted.verb is Verb.CALL
                    bets += acted.verb is not Verb.CALL
                else:
                    entered, raised = 1, raised | (acted.verb is not Verb.CALL)
        return cls(1, entered, raised, bets, calls)

    def plus(self, other: "Statistics") -> "Statistics":
        return Statistics(*[mine + theirs for mine, theirs in zip(self, other, strict=True)])

    @property
    def vpip(self) -> float:
        """The percentage of hands entered."""
        return 100 * self.entered / max(1, self.hands)

    @property
    def pfr(self) -> float:
        """The percentage of hands raised before the flop."""
        return 100 * self.raised / max(1, self.hands)

    @property
    def aggression(self) -> float:
        """Bets and raises for each call, after the flop. With no call at all, their number."""
        return self.bets / max(1, self.calls)
