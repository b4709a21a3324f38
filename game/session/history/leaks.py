"""A player's costliest habits, named only where the evidence is enough."""

from collections.abc import Sequence
from enum import StrEnum
from math import sqrt
from typing import NamedTuple

from game.engine import GameKind
from game.session.history.hands import KINDS, PastDecision
from game.session.history.schema import Ledger
from game.session.history.spots import SpotKind
from game.session.history.store import History, SpotTotal

MOST_NAMED = 3
LEAST_TIMES = 5
LEAST_RATE = 0.02
"""Of the chances to go wrong in that way. Anything rarer is a slip, unless it is `DOMINANT`."""
DOMINANT = 0.4
"""Of all that the player's mistakes have cost."""
CONCENTRATED = 0.8
"""A leak is put down to a spot or a seat that has this share of it."""
TREND_SPAN = 400
"""How many of the latest decisions in its spot tell whether a leak is improving."""
_SIGNIFICANT = 1.96
"""Standard errors."""


class Direction(StrEnum):
    IMPROVING = "Improving: {before:.0%} of the time before, {lately:.0%} lately"
    WORSENING = "Getting worse: {before:.0%} of the time before, {lately:.0%} lately"
    STEADY = "No clear change: {lately:.0%} of the time lately"
    UNKNOWN = "Too soon to tell if it is improving"


class Trend(NamedTuple):
    direction: Direction = Direction.UNKNOWN
    before: float = 0.0
    lately: float = 0.0
    """The share of its chances at which the fault was made."""

    @property
    def words(self) -> str:
        return self.direction.format(before=self.before, lately=self.lately)


class Leak(NamedTuple):
    game: GameKind
    spot: SpotKind
    fault: str
    times: int
    chances: int
    loss: float
    cost: float = 0.0
    """The loss as an amount."""
    trend: Trend = Trend()

    @property
    def habit(self) -> str:
        return KINDS[self.game].habit(self.spot, self.fault)


def leaks_of(history: History, ledgers: Sequence[Ledger]) -> list[Leak]:
    """The ledgers are all of one game."""
    named = []
    for leak in leaks_in(ledgers[0].game, history.spot_totals(ledgers)):
        faults = history.latest_faults(ledgers, leak.spot, TREND_SPAN)
        named.append(leak._replace(trend=trend_of([fault == leak.fault for fault in faults])))
    return named


def examples_of(history: History, player: str, leak: Leak, limit: int = 50) -> list[PastDecision]:
    """For drills, from all of the player's hands. Costliest first."""
    ledgers = [each for each in history.ledgers(player) if each.game == leak.game]
    return history.mistakes(ledgers, limit, spot=leak.spot, fault=leak.fault, sure=True)


def leaks_in(game: GameKind, totals: Sequence[SpotTotal]) -> list[Leak]:
    """Costliest first, in stakes."""
    faults = sorted({each.fault for each in totals} - {""})
    found = [leak for fault in faults for leak in _leaks_with(game, fault, totals)]
    return sorted(found, key=lambda leak: -leak.loss)[:MOST_NAMED]


def _leaks_with(game: GameKind, fault: str, totals: Sequence[SpotTotal]) -> list[Leak]:
    """One for each spot where the fault is a habit, or else one for as few spots as hold it."""
    places = sorted({each.spot._replace(seat="") for each in totals if each.fault == fault})
    totals_there = [each for each in totals if each.spot._replace(seat="") in places]
    whole = _summed(game, SpotKind(), fault, totals_there)
    parts = [_narrowed(game, place, fault, totals_there) for place in places]
    habits = [part for part in parts if _is_habit(part)]
    all_lost = sum(each.loss for each in totals if each.fault)
    dominates = whole.times >= LEAST_TIMES and whole.loss >= DOMINANT * all_lost > 0
    if sum(part.loss for part in habits) >= whole.loss / 2 or not (dominates or _is_habit(whole)):
        return habits
    street = max(parts, key=lambda part: part.loss).spot.street
    seats = sorted({each.spot.seat for each in totals_there})
    wider = [SpotKind(street, seat) for seat in (*seats, "")]
    for part in (*parts, *(_summed(game, spot, fault, totals_there) for spot in wider)):
        if part.times >= LEAST_TIMES and part.loss >= CONCENTRATED * whole.loss:
            return [part]
    return [whole]


def _summed(game: GameKind, spot: SpotKind, fault: str, totals: Sequence[SpotTotal]) -> Leak:
    there = [
        each
        for each in totals
        if all(wanted in ("", part) for wanted, part in zip(spot, each.spot, strict=True))
    ]
    wrong = [each for each in there if each.fault == fault]
    times, chances = sum(each.times for each in wrong), sum(each.times for each in there)
    loss, cost = sum(each.loss for each in wrong), sum(each.cost for each in wrong)
    return Leak(game, spot, fault, times, chances, loss, cost)


def _narrowed(game: GameKind, spot: SpotKind, fault: str, totals: Sequence[SpotTotal]) -> Leak:
    """To one seat, if chance cannot explain its share."""
    there = [each for each in totals if each.spot._replace(seat="") == spot]
    whole = _summed(game, spot, fault, there)
    for seat in sorted({each.spot.seat for each in there}):
        part = _summed(game, spot._replace(seat=seat), fault, there)
        rest = whole.times - part.times, whole.chances - part.chances
        stands_out = _gap(part.times, part.chances, *rest) > _SIGNIFICANT
        if stands_out and part.times >= CONCENTRATED * whole.times and _is_habit(part):
            return part
    return whole


def _is_habit(leak: Leak) -> bool:
    slips = LEAST_RATE * leak.chances
    is_frequent = leak.times > slips + _SIGNIFICANT * sqrt(slips)
    return leak.times >= LEAST_TIMES and is_frequent and leak.loss > 0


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
        return Trend()
    lately, before = made[:third], made[third:]
    gap = _gap(sum(lately), len(lately), sum(before), len(before))
    direction = Direction.IMPROVING if gap < 0 else Direction.WORSENING
    direction = direction if abs(gap) > _SIGNIFICANT else Direction.STEADY
    return Trend(direction, sum(before) / len(before), sum(lately) / len(lately))
