"""Running totals, kept so that showing progress never has to visit the hands.

A career is one player's hands of one game. Each hand is added to three rows: the whole career,
its day, and its stretch of consecutive hands. Whenever there come to be too many stretches for
the curve, they are joined in pairs.
"""

from collections.abc import Sequence
from datetime import date, datetime
from sqlite3 import Connection
from typing import Any

from msgspec import convert
from msgspec.structs import astuple

from game.storage.history.entries import CurvePoint, Day, Mistake, Progress, Totals

CURVE_POINTS, DAYS, MISTAKES = 400, 30, 20

_NAMES = Totals.__struct_fields__
COLUMNS = ", ".join(_NAMES)
PLACES = ", ".join("?" * len(_NAMES))
_ADD = f"""INSERT INTO rollups (career, span, number, {COLUMNS}) VALUES (?, ?, ?, {PLACES})
    ON CONFLICT (career, span, number)
    DO UPDATE SET {", ".join(f"{name} = {name} + excluded.{name}" for name in _NAMES)}"""


def totals_of(row: Sequence[Any]) -> Totals:
    return convert(dict(zip(_NAMES, row, strict=True)), Totals)


def local_time(timestamp: float) -> datetime:
    return datetime.fromtimestamp(timestamp).astimezone()


def count_in(db: Connection, hand_id: int) -> None:
    _count(db, hand_id, 1)


def count_out(db: Connection, hand_id: int) -> None:
    _count(db, hand_id, -1)


def _count(db: Connection, hand_id: int, sign: int) -> None:
    career, day, stretch, *values = db.execute(
        f"""SELECT career, day, position / stretch_hands, {COLUMNS}
        FROM hands JOIN careers ON careers.id = career WHERE hands.id = ?""",
        (hand_id,),
    ).fetchone()
    change = [sign * value for value in astuple(totals_of(values))]
    spans = (("career", 0), ("day", day), ("stretch", stretch))
    db.executemany(_ADD, [(career, *span, *change) for span in spans])


def claim_position(db: Connection, career: int) -> int:
    """The place of a new hand on the career's curve."""
    position, width = db.execute(
        "SELECT next_position, stretch_hands FROM careers WHERE id = ?", (career,)
    ).fetchone()
    if position >= CURVE_POINTS * width:
        _join_stretches(db, career)
        width *= 2
    db.execute(
        "UPDATE careers SET next_position = ?, stretch_hands = ? WHERE id = ?",
        (position + 1, width, career),
    )
    return int(position)


def _join_stretches(db: Connection, career: int) -> None:
    stretches = "FROM rollups WHERE career = ? AND span = 'stretch'"
    rows = db.execute(f"SELECT career, span, number / 2, {COLUMNS} {stretches}", (career,))
    halves = rows.fetchall()
    db.execute(f"DELETE {stretches}", (career,))
    db.executemany(_ADD, halves)


def progress_of(db: Connection, career: int) -> Progress:
    whole = db.execute(
        f"SELECT {COLUMNS} FROM rollups WHERE career = ? AND span = 'career'", (career,)
    ).fetchone()
    return Progress(totals_of(whole), _curve(db, career), _days(db, career), _mistakes(db, career))


def _curve(db: Connection, career: int) -> tuple[CurvePoint, ...]:
    stretches = db.execute(
        """SELECT hands, result, expected FROM rollups
        WHERE career = ? AND span = 'stretch' AND hands > 0 ORDER BY number""",
        (career,),
    )
    points, last = [], CurvePoint(0, 0.0, 0.0)
    for hands, result, expected in stretches:
        last = CurvePoint(last.hands + hands, last.result + result, last.expected + expected)
        points.append(last)
    return tuple(points)


def _days(db: Connection, career: int) -> tuple[Day, ...]:
    rows = db.execute(
        f"""SELECT number, {COLUMNS} FROM rollups
        WHERE career = ? AND span = 'day' AND hands > 0 ORDER BY number DESC LIMIT ?""",
        (career, DAYS),
    ).fetchall()
    days = [(date.fromordinal(number), totals_of(values)) for number, *values in reversed(rows)]
    return tuple(
        Day(day, t.hands, t.won, t.lost, t.pushed, t.result, t.accuracy) for day, t in days
    )


def _mistakes(db: Connection, career: int) -> tuple[Mistake, ...]:
    rows = db.execute(
        """SELECT hand, action_index, cards, played, advised, loss, grade, played_at
        FROM decisions JOIN hands ON hands.id = hand
        WHERE decisions.career = ? AND grade != 'good' ORDER BY loss DESC, hand DESC LIMIT ?""",
        (career, MISTAKES),
    )
    return tuple(
        Mistake(hand, index, cards, played, advised, loss, grade, local_time(played_at))
        for hand, index, cards, played, advised, loss, grade, played_at in rows
    )
