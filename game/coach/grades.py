"""What the coach says of a decision, in either game. Light enough to import anywhere."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from game.strategy.choices import Basis as Basis

COACH_VERSION = 4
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
    """One graded decision, in either game."""

    action_index: int
    """Its place in the record's actions."""
    played: str
    advised: str
    """Both in a player's words, such as "Raise to 60" or "Stand"."""
    loss: float
    """The expected value given up: in big blinds for poker, in bets for blackjack."""
    grade: Grade
    explanation: str = ""
    """A quick grading has none."""
    advised_action: str = ""
    """The advice as the record would write it, such as `p2 cbr 60` or `stand`."""
    basis: Basis = Basis.ESTIMATE
    sure: bool = False
    """False where the coach cannot tell. Such a play grades good, and has no weight."""
    cost: str = ""
    """The loss in the table's own words, such as "12 chips"; empty if it rounds to nothing."""
    margin: float = 0.0
    """How far the loss may be out, in the same unit."""
    weight: float = 0.0
    """How much the choice surely mattered, which is what it counts for in accuracy."""

    @property
    def label(self) -> str:
        """The grade as it is shown."""
        unclear = self.grade is Grade.GOOD and not self.sure and self.played != self.advised
        return "Too close to call" if unclear else self.grade.capitalize()


ACCURACY_MEANS = (
    "Accuracy is the share of clear decisions that you got right, "
    "with the bigger ones counting for more."
)


class Accuracy(NamedTuple):
    """Each field is a plain sum over decisions, so a database can add them up too."""

    earned: float = 0.0
    """The weight of those that were graded good."""
    possible: float = 0.0
    """The weight of all."""
    decisions: int = 0
    """How many had any weight."""

    @classmethod
    def of(cls, verdicts: Iterable[Verdict]) -> "Accuracy":
        counted = [verdict for verdict in verdicts if verdict.weight]
        earned = sum([verdict.weight for verdict in counted if verdict.grade is Grade.GOOD])
        return cls(earned, sum([verdict.weight for verdict in counted]), len(counted))

    @classmethod
    def total(cls, parts: Iterable[tuple[float, float, int]]) -> "Accuracy":
        return cls(*map(sum, zip(*parts, strict=True)))

    @property
    def share(self) -> float | None:
        """From 0 to 1, or None if no decision counted."""
        return self.earned / self.possible if self.possible else None


class Assessment(Struct, frozen=True):
    """A finished hand, for one player."""

    verdicts: tuple[Verdict, ...]
    expected: float
    """The result with the luck of the cards taken out, in the same unit as a loss."""
    provisional: bool = False
    """Whether it was graded quickly, and a full grading might differ."""

    @property
    def worst(self) -> Verdict | None:
        """The one with the harshest grade, and of those the costliest."""
        return max(self.verdicts, key=lambda one: (one.grade.severity, one.loss), default=None)
