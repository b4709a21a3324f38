"""The history of everyone who has played from one saves folder."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from game.coach.grades import COACH_VERSION, Grade
from game.engine import GameKind
from game.engine.errors import GameError
from game.session.history import FILE_NAME, schema, upgrades
from game.session.history.database import Database
from game.session.history.hands import ImportInfo, PastDecision, PlayedHand
from game.session.history.schema import Grading, HandRow, Ledger, Totals, entry
from game.session.history.spots import SpotKind
from game.session.job import Job
from game.storage.text import StorageError

CURVE_POINTS, DAYS = 400, 30
HAND_BY_HAND = 5000
"""Up to this many, the curve is drawn from the hands themselves."""
_PAGE = 200
_SUMS = ", ".join(f"coalesce(sum({name}), 0)" for name in schema.TOTALS)
_WORST_GRADE = (
    f"CASE {' '.join(f'WHEN {name} THEN {name.value!r}' for name in reversed(Grade))} END"
)
_CHOSEN = "IN (SELECT value FROM json_each(?))"
_POT_UNKNOWN = "graded_by IS NULL AND json_extract(import_info, '$.pot_unknown')"
_IS_MISTAKE = "grade != 'good'"


class HandSummary(Struct, frozen=True):
    id: int
    number: int
    rules: str
    date: datetime
    cards: str
    net: float
    worst_grade: Grade | None


class CurvePoint(NamedTuple):
    """Where the player stood after this many hands."""

    hands: int
    net: float
    expected: float


class SpotTotal(Struct, frozen=True):
    """The decisions of one spot that had one fault. The good ones have an empty fault."""

    spot: SpotKind
    fault: str
    times: int
    loss: float
    cost: float
    """The loss as an amount."""


class Backlog(NamedTuple):
    """How far the coach has come with some hands."""

    hands: int = 0
    waiting: int = 0
    """For this coach's first grades."""
    unsolved: int = 0
    """Estimated, and still to be solved."""
    to_import_again: int = 0
    """Left ungraded, because their pots are not known."""


class History:
    """Every call waits for its answer, on any thread. A `StorageError` changes nothing."""

    def __init__(self, folder: Path) -> None:
        self._database = Database(folder / FILE_NAME)

    def close(self) -> None:
        self._database.close()

    def record(self, hand: PlayedHand) -> int | None:
        """The hand's id, or None if it was here already."""
        with self._database.writing() as db:
            return schema.write_hand(db, schema.row_of(hand))

    def record_rows(self, rows: Iterable[HandRow]) -> int:
        """How many of them were new."""
        with self._database.writing() as db:
            return sum(schema.write_hand(db, row) is not None for row in rows)

    def rename_player(self, old: str, new: str) -> None:
        """Nothing changes if the new name has hands of its own."""
        self.upgrade(Job())
        with self._database.writing() as db:
            if not db.execute("SELECT 1 FROM ledgers WHERE player = ?", (new,)).fetchone():
                db.execute("UPDATE ledgers SET player = ? WHERE player = ?", (new, old))

    def grade(self, gradings: Iterable[Grading]) -> None:
        with self._database.writing() as db:
            for grading in gradings:
                schema.write_grading(db, grading)

    @property
    def upgraded(self) -> float:
        """The share of the hands that are in the present format. No other call sees the rest."""
        with self._database.reading() as db:
            left = upgrades.remaining(db)
        return 1 - left / (left + self.totals(self.ledgers(all_hands=True)).hands) if left else 1.0

    def upgrade(self, job: Job) -> None:
        while (share := self.upgraded) < 1:
            job.reach(share, "Updating the history")
            with self._database.writing() as db:
                upgrades.move_some(db)

    def ledgers(self, player: str | None = None, *, all_hands: bool = False) -> list[Ledger]:
        """Everyone's or one player's, the one with the latest hand first."""
        with self._database.reading() as db:
            found = db.execute(
                """SELECT * FROM ledgers WHERE coalesce(player = ?, 1) AND (ordinary OR ?) ORDER BY
                (SELECT max(played_at) FROM hands WHERE ledger = ledgers.id) DESC""",
                (player, all_hands),
            )
            return [entry(Ledger, row) for row in found]

    def hand(self, hand_id: int) -> PlayedHand:
        with self._database.reading() as db:
            row = db.execute(f"{schema.SELECT_HANDS} WHERE hands.id = ?", (hand_id,)).fetchone()
            if row is None:
                raise StorageError("that hand is no longer there")
            return schema.read_hand(row)

    def find(self, game_id: str, number: int) -> int | None:
        """The id of a game's hand; if it was played more than once, of the latest playing."""
        query = "SELECT max(id) FROM hands WHERE game_id != '' AND game_id = ? AND number = ?"
        hand_id: int | None = self._rows(query, game_id, number)[0][0]
        return hand_id

    def find_imported(self, ledger: Ledger, keys: Iterable[str]) -> list[int]:
        query = f"SELECT id FROM hands WHERE ledger = ? AND key {_CHOSEN} ORDER BY played_at, id"
        return [hand_id for (hand_id,) in self._rows(query, ledger.id, json.dumps(list(keys)))]

    def hands(self, ledgers: Sequence[Ledger], offset: int, limit: int) -> list[HandSummary]:
        """Newest first."""
        newest = "ORDER BY played_at DESC, hands.id DESC"
        with self._database.reading() as db:
            found = db.execute(
                f"""SELECT hands.id, number, rules, played_at, cards, net, {_WORST_GRADE}
                FROM hands JOIN ledgers ON ledgers.id = ledger WHERE hands.id IN
                (SELECT id FROM hands WHERE {_among(ledgers)} {newest} LIMIT ? OFFSET ?)
                {newest}""",
                (limit, offset),
            )
            return [
                entry(HandSummary, (hand_id, number, rules, schema.local_time(when), *rest))
                for hand_id, number, rules, when, *rest in found
            ]

    def each_hand(self, ledgers: Sequence[Ledger]) -> Iterator[PlayedHand | None]:
        """Oldest first, with None for a damaged one. Other threads get their turns meanwhile."""
        place: tuple[float, int] = (-math.inf, 0)
        while page := self._rows(
            f"""SELECT played_at, id FROM hands WHERE {_among(ledgers)}
            AND (played_at, id) > (?, ?) ORDER BY played_at, id LIMIT {_PAGE}""",
            *place,
        ):
            for _, hand_id in page:
                try:
                    yield self.hand(hand_id)
                except StorageError:
                    yield None
            place = page[-1]

    def holdings(self, player: str, game: GameKind) -> list[tuple[int, int, str]]:
        """Each hand's id, with the player's seat and cards."""
        query = """SELECT hands.id, seat, cards FROM hands JOIN ledgers ON ledgers.id = ledger
            WHERE player = ? AND game = ?"""
        return self._rows(query, player, game)

    def totals(self, ledgers: Sequence[Ledger]) -> Totals:
        with self._database.reading() as db:
            query = f"SELECT {_SUMS} FROM day_totals WHERE {_among(ledgers)}"
            return entry(Totals, db.execute(query).fetchone())

    def totals_of(self, hand_ids: Sequence[int]) -> Totals:
        with self._database.reading() as db:
            query = f"SELECT {_SUMS} FROM hands WHERE id {_CHOSEN}"
            return entry(Totals, db.execute(query, (json.dumps(hand_ids),)).fetchone())

    def days(self, ledgers: Sequence[Ledger]) -> list[tuple[date, Totals]]:
        """The latest on which the player played, newest first."""
        with self._database.reading() as db:
            found = db.execute(
                f"""SELECT day, {_SUMS} FROM day_totals WHERE {_among(ledgers)} AND hands > 0
                GROUP BY day ORDER BY day DESC LIMIT {DAYS}"""
            )
            return [(date.fromordinal(day), entry(Totals, sums)) for day, *sums in found]

    def curve(self, ledgers: Sequence[Ledger]) -> list[CurvePoint]:
        if self.totals(ledgers).hands <= HAND_BY_HAND:
            return self._curve(f"hands WHERE {_among(ledgers)} ORDER BY played_at, id")
        return self._curve(f"day_totals WHERE {_among(ledgers)} AND hands > 0 ORDER BY day, block")

    def curve_of(self, hand_ids: Sequence[int]) -> list[CurvePoint]:
        return self._curve(f"hands WHERE id {_CHOSEN} ORDER BY played_at, id", json.dumps(hand_ids))

    def biggest_pots(self, hand_ids: Sequence[int], limit: int, *, in_stakes: bool) -> list[int]:
        size = "pot_stakes" if in_stakes else "pot"
        query = f"SELECT id FROM hands WHERE id {_CHOSEN} ORDER BY {size} DESC, id LIMIT ?"
        return [hand_id for (hand_id,) in self._rows(query, json.dumps(hand_ids), limit)]

    def import_infos(self, hand_ids: Sequence[int]) -> Iterator[tuple[int, ImportInfo]]:
        """Each with the player's seat."""
        query = f"SELECT seat, import_info FROM hands WHERE id {_CHOSEN}"
        for start in range(0, len(hand_ids), _PAGE):
            with self._database.reading() as db:
                rows = db.execute(query, (json.dumps(hand_ids[start : start + _PAGE]),))
                page = [(seat, msgspec.json.decode(text, type=ImportInfo)) for seat, text in rows]
            yield from page

    def backlog(self, ledgers: Sequence[Ledger]) -> Backlog:
        counts = ", ".join(
            f"(SELECT count(*) FROM hands WHERE {_among(ledgers)} AND {state})"
            for state in (f"graded_by < {COACH_VERSION}", "provisional", _POT_UNKNOWN)
        )
        return Backlog(self.totals(ledgers).hands, *self._rows(f"SELECT {counts}")[0])

    def backlog_of(self, hand_ids: Sequence[int]) -> Backlog:
        query = f"""SELECT count(*), total(graded_by < {COACH_VERSION}), total(provisional),
            total({_POT_UNKNOWN}) FROM hands WHERE id {_CHOSEN}"""
        return Backlog(*map(int, self._rows(query, json.dumps(hand_ids))[0]))

    def waiting(self, ledgers: Sequence[Ledger], limit: int) -> list[int]:
        """For first grades: hands just played, just imported, then regrades. Newest first."""
        found = []
        for ledger in ledgers:
            for version in range(schema.UNGRADED, COACH_VERSION):
                rank = int(ledger.imported) if version == schema.UNGRADED else 2
                found += self._rows(
                    """SELECT ?, -played_at, -id FROM hands WHERE ledger = ? AND graded_by = ?
                    ORDER BY played_at DESC, id DESC LIMIT ?""",
                    *(rank, ledger.id, version, limit),
                )
        return [-row[2] for row in sorted(found)[:limit]]

    def unsolved(self, ledgers: Sequence[Ledger], limit: int) -> list[int]:
        """Hands played here, then imported ones. Costliest first, then by the size of the pot."""
        found = []
        for ledger in ledgers:
            found += self._rows(
                """SELECT ?, -loss, -pot_stakes, id FROM hands WHERE ledger = ? AND provisional
                ORDER BY loss DESC, pot_stakes DESC LIMIT ?""",
                *(ledger.imported, ledger.id, limit),
            )
        return [row[3] for row in sorted(found)[:limit]]

    def is_settled(self, hand_id: int) -> bool:
        """Whether no more grading is to come for it."""
        query = f"SELECT 1 FROM hands WHERE id = ? AND (provisional OR graded_by < {COACH_VERSION})"
        return not self._rows(query, hand_id)

    def decisions_of(self, hand_ids: Sequence[int]) -> list[PastDecision]:
        return self._decisions(f"hand {_CHOSEN} ORDER BY hand, action_index", json.dumps(hand_ids))

    def mistakes(
        self,
        ledgers: Sequence[Ledger],
        limit: int = -1,
        *,
        spot: SpotKind = SpotKind(),  # noqa: B008 (it is immutable)
        fault: str = "",
        sure: bool = False,
    ) -> list[PastDecision]:
        """Costliest first, in stakes. `sure` leaves out those that an earlier coach doubted."""
        return self._costliest(
            f"""{_among(ledgers)} AND {_in_spot(spot)} AND ? IN ('', fault) AND sure >= ?""",
            *(*filter(None, spot), fault, sure, limit),
        )

    def mistakes_of(self, hand_ids: Sequence[int], limit: int) -> list[PastDecision]:
        return self._costliest(f"hand {_CHOSEN}", json.dumps(hand_ids), limit)

    def spot_totals(self, ledgers: Sequence[Ledger]) -> list[SpotTotal]:
        with self._database.reading() as db:
            found = db.execute(
                f"""SELECT street, seat, situation, fault, sum(times), sum(loss), sum(cost)
                FROM spot_totals WHERE {_among(ledgers)} AND times > 0
                GROUP BY street, seat, situation, fault"""
            )
            return [entry(SpotTotal, (row[:3], *row[3:])) for row in found]

    def latest_faults(self, ledgers: Sequence[Ledger], spot: SpotKind, limit: int) -> list[str]:
        """The fault of each of the latest decisions in a spot, newest first."""
        query = f"""SELECT fault FROM decisions WHERE {_among(ledgers)} AND {_in_spot(spot)}
            ORDER BY played_at DESC LIMIT ?"""
        return [fault for (fault,) in self._rows(query, *filter(None, spot), limit)]

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._database.reading() as db:
            return db.execute(query, values).fetchall()

    def _curve(self, source: str, *values: object) -> list[CurvePoint]:
        with self._database.reading() as db:
            steps = db.execute(f"SELECT hands, net, expected FROM {source}", values).fetchall()
            width, points = math.ceil(len(steps) / CURVE_POINTS) or 1, [CurvePoint(0, 0.0, 0.0)]
            for start in range(0, len(steps), width):
                sums = map(sum, zip(points[-1], *steps[start : start + width], strict=True))
                points.append(CurvePoint._make(sums))
            return points

    def _costliest(self, condition: str, *values: object) -> list[PastDecision]:
        """The last value is how many."""
        order = "ORDER BY decisions.loss DESC, hand DESC, action_index"
        chosen = f"SELECT rowid FROM decisions WHERE {_IS_MISTAKE} AND {condition} {order} LIMIT ?"
        return self._decisions(f"decisions.rowid IN ({chosen}) {order}", *values)

    def _decisions(self, condition: str, *values: object) -> list[PastDecision]:
        found = []
        for row in self._rows(f"{schema.SELECT_DECISIONS} WHERE {condition}", *values):
            # One damaged hand must not hide the others.
            with suppress(msgspec.DecodeError, GameError, TypeError, ValueError, OverflowError):
                found.append(schema.read_decision(row))
        return found


def _among(ledgers: Sequence[Ledger]) -> str:
    return f"ledger IN ({', '.join(f'{ledger.id:d}' for ledger in ledgers)})"


def _in_spot(spot: SpotKind) -> str:
    """With a place for each part that is not empty."""
    return " AND ".join(f"{name} = ?" for name, part in spot._asdict().items() if part) or "1"
