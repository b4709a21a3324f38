"""What the coach says of a decision, in either game. Light enough to import anywhere."""

from enum import StrEnum

from msgspec import Struct

from game.strategy.choices import Basis as Basis

COACH_VERSION = 3
"""Raised whenever a grade may come out differently, so that the history is graded anew."""


class Grade(StrEnum):
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def severity(self) -> int:
        return list(Grade).index(self)


BASIS_WORDS = {Basis.SOLVED: "solved", Basis.ESTIMATE: "estimated"}


class Verdict(Struct, frozen=True):
    """One graded decision."""

    action_index: int
    """Its place in the record's actions."""
    played: str
    advised: str
    """Both in a player's words, such as "Raise to 60" or "Stand"."""
    loss: float
    """The expected value given up: in big blinds for poker, in bets for blackjack."""
    grade: Grade
    explanation: str
    advised_action: str = ""
    """The advice as the record would write it, such as `p2 cbr 60` or `stand`."""
    basis: Basis = Basis.ESTIMATE
    sure: bool = False
    """Whether the grade is solved, or far beyond the estimate's error."""
    cost: str = ""
    """The loss in the table's own words, such as "12 chips"; empty if it rounds to nothing."""


class Assessment(Struct, frozen=True):
    """A finished hand, for one player."""

    verdicts: tuple[Verdict, ...]
    expected: float
    """The result with the luck of the cards taken out, in the same unit as a loss."""

    @property
    def worst(self) -> Verdict | None:
        """The one with the harshest grade, and of those the costliest."""
        return max(self.verdicts, key=lambda one: (one.grade.severity, one.loss), default=None)
