"""Hands and decisions into rows, and back. What is read is checked: a column can hold anything."""

from collections.abc import Sequence
from datetime import datetime
from hashlib import sha256
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct, convert
from msgspec.structs import astuple

from game.engine.kinds import GameKind
from game.engine.poker.habits import Habits
from game.storage.history import games, schema
from game.storage.history.entries import (
    GRADES,
    Decision,
    Grading,
    KeptHand,
    Ledger,
    Outside,
    PlayedHand,
    Results,
)
from game.storage.text import StorageError

Entry = TypeVar("Entry", bound=Struct)

DECISION = ", ".join(f"decisions.{name}" for name in Decision.__struct_fields__)
_LEDGER = Ledger.__struct_fields__[1:]
_HAND = (
    *("key", "game_id", "number", "played_at", "day", "seat", "counting", "scale", "rake"),
    *("cards", "graded_by", *schema.SUMS, "record"),
)
_FIND_LEDGER = f"SELECT id FROM ledgers WHERE {' AND '.join(f'{name} = ?' for name in _LEDGER)}"
_ADD_HAND = f"""INSERT INTO hands (id, ledger, {", ".join(_HAND)}) VALUES (?, ?{", ?" * len(_HAND)})
    ON CONFLICT (ledger, key) DO NOTHING"""


class HandRow(NamedTuple):
    """A hand that is ready to be written: making one is most of the work, and needs no file."""

    ledger: tuple[str, GameKind, str, bool, str, str]
    values: tuple[Any, ...]


def places(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def among(ledgers: Sequence[Ledger]) -> str:
    return f"ledger IN ({', '.join(f'{ledger.id:d}' for ledger in ledgers)})"


def entry(kind: type[Entry], row: Sequence[Any]) -> Entry:
    # Not strict, as SQLite has only numbers for true and false.
    return convert(dict(zip(kind.__struct_fields__, row, strict=True)), kind, strict=False)


def local_time(timestamp: float) -> datetime:
    return datetime.fromtimestamp(timestamp).astimezone()


def key_of(game_id: str, number: int, actions: Sequence[str]) -> str:
    """With the actions in it, a hand that went differently is kept beside its namesake."""
    return f"{game_id}:{number}:{sha256(' '.join(actions).encode()).hexdigest()[:10]}"


def sums_of(results: Results, habits: Habits) -> tuple[float, ...]:
    counts = (getattr(habits, name) for name in schema.HABITS)
    return (*(getattr(results, name) for name in schema.RESULTS), *counts)


def row_of(hand: PlayedHand, score: games.Score | None = None) -> HandRow:
    """Without its score, the hand is replayed."""
    record, outside = hand.record, hand.outside
    keeping = games.KEEPING[record.game]
    staking, score = keeping.staking(record), score or keeping.score(record, hand.seat)
    if outside:
        key, unit, scale = outside.key, outside.unit, outside.scale
        # The player paid as much of the rake as the result falls short of the record's.
        rake = min(max(score.net - outside.net, 0), outside.rake)
        score = score._replace(net=outside.net, won=outside.net > 0)
    else:
        key, unit, scale, rake = (
            key_of(hand.game_id, hand.number, record.actions),
            staking.unit,
            1,
            0,
        )
    when = hand.played_at.timestamp(), hand.played_at.astimezone().toordinal()
    sums = sums_of(score.results(staking, scale), score.habits)
    return HandRow(
        (hand.player, record.game, hand.rules, outside is not None, unit, staking.name),
        (
            *(key, hand.game_id, hand.number, *when, hand.seat, hand.counting, scale, rake),
            *(score.cards, schema.UNGRADED, *sums, games.encode(record)),
        ),
    )


def write_hand(db: Connection, row: HandRow, hand_id: int | None = None) -> int | None:
    """The hand's id, or None if the history holds it already."""
    if (ledger := db.execute(_FIND_LEDGER, row.ledger).fetchone()) is None:
        added = db.execute(f"INSERT INTO ledgers VALUES (NULL, {places(_LEDGER)})", row.ledger)
        ledger = (added.lastrowid,)
    written = db.execute(_ADD_HAND, (hand_id, *ledger, *row.values))
    return written.lastrowid if written.rowcount else None


def write_grading(db: Connection, grading: Grading) -> None:
    grades = [decision.grade for decision in grading.decisions]
    db.execute(
        """UPDATE hands SET graded_by = ?, expected = ? * stakes - 1.0 * rake / scale,
        good = ?, inaccuracy = ?, mistake = ?, blunder = ? WHERE id = ?""",
        (grading.coach_version, grading.expected, *map(grades.count, GRADES), grading.hand_id),
    )
    db.execute("DELETE FROM decisions WHERE hand = ?", (grading.hand_id,))
    write_decisions(db, grading.hand_id, grading.decisions)


def write_decisions(db: Connection, hand_id: int, decisions: Sequence[Decision]) -> None:
    fields = Decision.__struct_fields__
    db.executemany(
        f"""INSERT INTO decisions (hand, ledger, played_at, cost, {", ".join(fields)})
        SELECT id, ledger, played_at, ? * stakes, {places(fields)} FROM hands WHERE id = ?""",
        [(decision.loss, *astuple(decision), hand_id) for decision in decisions],
    )


class _KeptRow(Struct):
    player: str
    game: GameKind
    rules: str
    imported: bool
    unit: str
    key: str
    game_id: str
    number: int
    played_at: float
    seat: int
    counting: bool
    scale: int
    rake: int
    net: float
    stakes: float
    record: str


def read_hand(db: Connection, hand_id: int) -> KeptHand:
    found = db.execute(
        f"""SELECT {", ".join(_KeptRow.__struct_fields__)}
        FROM hands JOIN ledgers ON ledgers.id = ledger WHERE hands.id = ?""",
        (hand_id,),
    ).fetchone()
    if found is None:
        raise StorageError("that hand is no longer there")
    row = entry(_KeptRow, found)
    outside = Outside(row.key, row.unit, row.scale, round(row.net * row.scale), row.rake)
    played = PlayedHand(
        *(row.player, row.rules, row.game_id, row.number, local_time(row.played_at)),
        *(games.decode(row.game, row.record), row.seat, row.counting),
        outside=outside if row.imported else None,
    )
    return KeptHand(hand_id, row.key, played, row.stakes)
