"""Questions about graded decisions."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import islice
from sqlite3 import Connection

import msgspec

from game.engine.errors import GameError
from game.storage.history.database import Database
from game.storage.history.entries import Decision, KeptDecision, Ledger, SpotCount
from game.storage.history.rows import DECISION, among, entry, read_hand

_WRONG = "grade != 'good'"
_IN_SPOT = "street = ? AND situation = ? AND ? IN ('', seat)"

Spot = tuple[str, str, str]
"""Street, seat and situation. An empty seat is any."""


class Decisions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_hand(self, hand_id: int) -> list[Decision]:
        with self._database.reading() as db:
            query = f"SELECT {DECISION} FROM decisions WHERE hand = ? ORDER BY action_index"
            return [entry(Decision, row) for row in db.execute(query, (hand_id,))]

    def costliest(
        self, ledgers: Sequence[Ledger], limit: int, *, by_loss: bool
    ) -> list[KeptDecision]:
        """Unless `by_loss`, by the loss as an amount."""
        measure = "loss" if by_loss else "cost"
        wanted = f"{among(ledgers)} AND {_WRONG} ORDER BY {measure} DESC, id DESC LIMIT ?"
        # With several ledgers, SQLite may take the other index and sort every mistake.
        return self._select(wanted, limit, index=f"mistakes_by_{measure}")

    def with_fault(
        self, ledgers: Sequence[Ledger], spot: Spot, fault: str, limit: int, *, sure: bool
    ) -> list[KeptDecision]:
        """Costliest first."""
        street, seat, situation = spot
        return self._select(
            f"""{among(ledgers)} AND {_WRONG} AND {_IN_SPOT} AND fault = ? AND sure >= ?
            ORDER BY loss DESC, id DESC LIMIT ?""",
            *(street, situation, seat, fault, sure, limit),
        )

    def sure_since(self, ledgers: Sequence[Ledger], mark: int, limit: int) -> list[KeptDecision]:
        """Sure mistakes that were graded after the mark, in that order."""
        with self._database.reading() as db:
            # A mark beyond the end belongs to a history that has been deleted.
            highest = db.execute("SELECT coalesce(max(id), 0) FROM decisions").fetchone()[0]
            wanted = f"id > ? AND +{among(ledgers)} AND sure AND {_WRONG} ORDER BY id"
            query = f"SELECT id, hand, {DECISION} FROM decisions WHERE {wanted}"
            # Counted here, so that only the last page is short though some hands be damaged.
            with closing(db.execute(query, (mark if mark <= highest else 0,))) as rows:
                return list(islice(_with_hands(db, rows), limit))

    def by_spot(self, ledgers: Sequence[Ledger]) -> list[SpotCount]:
        with self._database.reading() as db:
            rows = db.execute(
                f"""SELECT street, seat, situation, fault, sum(times), sum(loss), sum(cost)
                FROM spots WHERE {among(ledgers)} AND street != '' AND times > 0
                GROUP BY street, seat, situation, fault"""
            )
            return [entry(SpotCount, row) for row in rows]

    def latest_faults(self, ledgers: Sequence[Ledger], spot: Spot, limit: int) -> list[str]:
        """The fault of each of the latest decisions in a spot, newest first."""
        street, seat, situation = spot
        with self._database.reading() as db:
            rows = db.execute(
                f"""SELECT fault FROM decisions WHERE {among(ledgers)} AND {_IN_SPOT}
                ORDER BY played_at DESC LIMIT ?""",
                (street, situation, seat, limit),
            )
            return [fault for (fault,) in rows]

    def _select(self, condition: str, *values: object, index: str = "") -> list[KeptDecision]:
        table = f"decisions INDEXED BY {index}" if index else "decisions"
        with self._database.reading() as db:
            query = f"SELECT id, hand, {DECISION} FROM {table} WHERE {condition}"
            return list(_with_hands(db, db.execute(query, values)))


def _with_hands(db: Connection, rows: Iterable[Sequence[int]]) -> Iterator[KeptDecision]:
    for mark, hand_id, *values in rows:
        # One damaged hand must not hide the others.
        with suppress(msgspec.DecodeError, GameError):
            yield KeptDecision(mark, read_hand(db, hand_id), entry(Decision, values))
