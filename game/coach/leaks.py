"""A player's costliest habits, named only where the evidence is enough."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from math import sqrt
from typing import NamedTuple

from game.coach.spots.games import SPOTTING
from game.coach.spots.spot import Spot
from game.engine.kinds import GameKind

MOST_NAMED = 3
LEAST_TIMES = 5
LEAST_RATE = 0.02
"""Of the chances to go wrong in that way. Anything rarer is a slip, and no habit."""
ONE_SEAT = 0.8
"""A leak is put down to a seat that has this share of it, if chance cannot explain that."""
TREND_SPAN = 400
"""How many of the latest decisions in its spot tell whether a leak is mending."""
_SURE = 1.96
"""Standard errors."""


class Evidence(NamedTuple):
    """The decisions of one spot that had one fault. The good ones have an empty fault."""

    spot: Spot
    fault: str
    times: int
    cost: float


class Leak(NamedTuple):
    game: GameKind
    spot: Spot
    fault: str
    times: int
    chances: int
    cost: float

    @property
    def habit(self) -> str:
        return SPOTTING[self.game].habit(self.spot, self.fault)


class Course(StrEnum):
    MENDING = "mending"
    STEADY = "steady"
    GROWING = "growing"
    UNKNOWN = "unknown"


class Trend(NamedTuple):
    course: Course
    before: float = 0.0
    lately: float = 0.0
    """The share of its chances at which the fault was made."""


def leaks_in(game: GameKind, evidence: Iterable[Evidence]) -> list[Leak]:
    """Costliest first."""
    places: defaultdict[Spot, list[Evidence]] = defaultdict(list)
    for each in evidence:
        places[each.spot._replace(seat="")].append(each)
    found = (
        _narrowed(game, spot, fault, seen)
        for spot, seen in places.items()
        for fault in sorted({each.fault for each in seen} - {""})
    )
    return sorted(filter(_is_habit, found), key=lambda leak: -leak.cost)[:MOST_NAMED]


def _counted(game: GameKind, spot: Spot, fault: str, seen: Sequence[Evidence]) -> Leak:
    there = [each for each in seen if spot.seat in ("", each.spot.seat)]
    wrong = [each for each in there if each.fault == fault]
    times, chances = sum(each.times for each in wrong), sum(each.times for each in there)
    return Leak(game, spot, fault, times, chances, sum(each.cost for each in wrong))


def _narrowed(game: GameKind, spot: Spot, fault: str, seen: Sequence[Evidence]) -> Leak:
    whole = _counted(game, spot, fault, seen)
    for seat in {each.spot.seat for each in seen}:
        part = _counted(game, spot._replace(seat=seat), fault, seen)
        rest = whole.times - part.times, whole.chances - part.chances
        stands_out = _gap(part.times, part.chances, *rest) > _SURE
        if stands_out and part.times >= ONE_SEAT * whole.times and _is_habit(part):
            return part
    return whole


def _is_habit(leak: Leak) -> bool:
    slips = LEAST_RATE * leak.chances
    return leak.times >= LEAST_TIMES and leak.times > slips + _SURE * sqrt(slips) and leak.cost > 0


def _gap(times: int, chances: int, other_times: int, other_chances: int) -> float:
    """By how many standard errors the first rate is above the other."""
    pooled = (times + other_times) / (chances + other_chances)
    if not (chances and other_chances and 0 < pooled < 1):
        return 0.0
    error = sqrt(pooled * (1 - pooled) * (1 / chances + 1 / other_chances))
    return (times / chances - other_times / other_chances) / error


def trend_of(made: Sequence[bool]) -> Trend:
    """From whether the fault was made at each of its latest chances, newest first."""
    third = len(made) // 3
    if third < LEAST_TIMES:
        return Trend(Course.UNKNOWN)
    lately, before = made[:third], made[third:]
    gap = _gap(sum(lately), len(lately), sum(before), len(before))
    course = Course.MENDING if gap < -_SURE else Course.GROWING if gap > _SURE else Course.STEADY
    return Trend(course, sum(before) / len(before), sum(lately) / len(lately))
