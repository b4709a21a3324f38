"""A player's training files. Changing a form here needs a new version and an upgrade."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, field

from game.storage.documents import (
    Count,
    Format,
    Raw,
    Stored,
    filled,
    members,
)
from game.storage.stored import StoredAccuracy


class Scheduled(Stored, frozen=True):
    """A drill that has been answered, and will come back."""

    stability: Annotated[float, Meta(ge=0.001, le=36_500)]
    difficulty: Annotated[float, Meta(ge=1, le=10)]
    answers: Count
    answered: date
    due: date


class Training(Stored, frozen=True):
    format: str
    version: int
    lessons: tuple[str, ...] = ()
    """Those that have been finished."""
    drills: dict[str, Scheduled] = field(default_factory=dict)
    """By the key of the mistake, which itself stays in the history."""
    retired: tuple[str, ...] = ()
    """The keys of drills that have stuck, or whose grade is no longer sure."""
    day: date | None = None
    answered_that_day: Count = 0
    best_runs: dict[str, Count] = field(default_factory=dict)
    """The most right answers running, by theme."""


class Scored(Stored, frozen=True):
    """One hand of a daily deal, as the player played it and as the master did."""

    chips: int
    grades: tuple[Literal["good", "inaccuracy", "mistake", "blunder"], ...]
    accuracy: StoredAccuracy
    masters_chips: int
    masters_actions: tuple[str, ...]


class Attempt(Stored, frozen=True):
    """The one attempt that counts at a daily deal. The date gives the table and the cards."""

    format: str
    version: int
    begun: date
    """The day of the first move."""
    hands: tuple[tuple[str, ...], ...] = ()
    """The actions of each hand so far."""
    scores: tuple[Scored, ...] = ()
    """One for each hand, once all have been played."""


def _attempt_from_1(attempt: Raw) -> None:
    """Version 1 graded the master too, and every decision weighed the same."""
    for scored in map(filled, members(attempt.get("scores"))):
        mine, masters = filled(scored.pop("player", None)), filled(scored.pop("master", None))
        grades = members(mine.get("grades"))
        accuracy = [grades.count("good"), len(grades), len(grades)]
        scored.update(mine, masters_chips=masters.get("chips"), accuracy=accuracy)


TRAINING = Format("holecard-training", Training)
ATTEMPT = Format("holecard-daily", Attempt, (_attempt_from_1,))
