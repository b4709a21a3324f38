"""Results over time, read from the running sums."""

from collections.abc import Sequence
from datetime import date
from math import ceil
from sqlite3 import Connection

from msgspec import convert

from game.engine.poker.habits import Habits
from game.storage.history.entries import CurvePoint, Day, Ledger, Progress, Results
from game.storage.history.rows import among, entry
from game.storage.history.schema import HABITS, RESULTS

CURVE_POINTS, DAYS = 400, 30
HAND_BY_HAND = 5000
"""Up to this many, the curve is drawn from the hands themselves."""


def _summed(names: Sequence[str]) -> str:
    return ", ".join(f"coalesce(sum({name}), 0)" for name in names)


def progress_of(db: Connection, ledgers: Sequence[Ledger]) -> Progress:
    stretches = f"FROM stretches WHERE {among(ledgers)}"
    sums = db.execute(f"SELECT {_summed((*RESULTS, *HABITS))} {stretches}").fetchone()
    results = entry(Results, sums[: len(RESULTS)])
    counts = dict(zip(HABITS, sums[len(RESULTS) :], strict=True), hands=results.hands)
    days = db.execute(
        f"SELECT day, {_summed(RESULTS)} {stretches} GROUP BY day ORDER BY day DESC LIMIT {DAYS}"
    )
    latest = tuple(Day(date.fromordinal(day), entry(Results, values)) for day, *values in days)
    if results.hands <= HAND_BY_HAND:
        steps = f"FROM hands WHERE {among(ledgers)} ORDER BY played_at, id"
    else:
        steps = f"{stretches} ORDER BY day, run"
    curve = _curve(db.execute(f"SELECT hands, net, expected {steps}").fetchall())
    return Progress(results, convert(counts, Habits), curve, latest)


def _curve(steps: Sequence[tuple[int, float, float]]) -> tuple[CurvePoint, ...]:
    width = ceil(len(steps) / CURVE_POINTS) or 1
    points = [CurvePoint(0, 0.0, 0.0)]
    for start in range(0, len(steps), width):
        hands, net, expected = map(sum, zip(*steps[start : start + width], strict=True))
        last = points[-1]
        points.append(CurvePoint(last.hands + hands, last.net + net, last.expected + expected))
    return tuple(points[1:])
