"""The history of everyone who has played from one saves folder."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path

from game.engine.kinds import GameKind
from game.storage.history import rows, upgrades
from game.storage.history.database import Database
from game.storage.history.decisions import Decisions
from game.storage.history.entries import (
    GRADES,
    Grading,
    HandSummary,
    KeptHand,
    Ledger,
    PlayedHand,
    Progress,
)
from game.storage.history.progress import progress_of
from game.storage.history.rows import HandRow, among, entry, places
from game.storage.history.schema import FILE_NAME, UNGRADED

_WORST_GRADE = f"CASE {' '.join(f'WHEN {name} THEN {name!r}' for name in reversed(GRADES))} END"

Place = tuple[float, int]
"""A hand's place in time."""
BEFORE_ALL: Place = (-math.inf, 0)


class History:
    """For one thread at a time. Every failure is a `StorageError`, and changes nothing."""

    def __init__(self, folder: Path) -> None:
        self._database = Database(folder / FILE_NAME)
        self.decisions = Decisions(self._database)

    def close(self) -> None:
        self._database.close()

    @property
    def hands_to_upgrade(self) -> int:
        """Until they have been moved into the present format, no other call sees them."""
        with self._database.reading() as db:
            return upgrades.remaining(db)

    def upgrade_some(self) -> int:
        """Move the newest of them, and say how many that was."""
        with self._database.writing() as db:
            return upgrades.move_some(db)

    def record(self, hand: PlayedHand) -> int | None:
        """The hand's id, or None if it was here already. No hand ever replaces another."""
        with self._database.writing() as db:
            return rows.write_hand(db, rows.row_of(hand))

    def record_rows(self, ready: Iterable[HandRow]) -> int:
        """How many of them were new."""
        with self._database.writing() as db:
            return sum(rows.write_hand(db, row) is not None for row in ready)

    def grade(self, gradings: Iterable[Grading]) -> None:
        with self._database.writing() as db:
            for grading in gradings:
                rows.write_grading(db, grading)

    def ledgers(self, player: str | None = None) -> list[Ledger]:
        """Everyone's or one player's, the one with the latest hand first."""
        with self._database.reading() as db:
            found = db.execute(
                """SELECT * FROM ledgers WHERE coalesce(player = ?, 1) ORDER BY
                (SELECT max(played_at) FROM hands WHERE ledger = ledgers.id) DESC""",
                (player,),
            )
            return [entry(Ledger, row) for row in found]

    def count(self, ledgers: Sequence[Ledger]) -> int:
        with self._database.reading() as db:
            query = f"SELECT total(hands) FROM stretches WHERE {among(ledgers)}"
            return int(db.execute(query).fetchone()[0])

    def count_waiting(self, ledgers: Sequence[Ledger], coach_version: int) -> int:
        """How many hands this coach has yet to grade."""
        with self._database.reading() as db:
            query = f"SELECT count(*) FROM hands WHERE {among(ledgers)} AND graded_by < ?"
            return int(db.execute(query, (coach_version,)).fetchone()[0])

    def waiting(self, ledgers: Sequence[Ledger], coach_version: int, limit: int) -> list[int]:
        """Their ids: hands just played, then just imported, then older grades. Newest first."""
        found: list[tuple[int, float, int]] = []
        with self._database.reading() as db:
            for ledger in ledgers:
                for version in range(UNGRADED, coach_version):
                    rank = int(ledger.imported) if version == UNGRADED else 2
                    found += db.execute(
                        """SELECT ?, -played_at, -id FROM hands WHERE ledger = ? AND graded_by = ?
                        ORDER BY played_at DESC, id DESC LIMIT ?""",
                        (rank, ledger.id, version, limit),
                    )
        return [-row[2] for row in sorted(found)[:limit]]

    def waiting_among(self, hand_ids: Sequence[int], coach_version: int) -> list[int]:
        with self._database.reading() as db:
            query = "SELECT 1 FROM hands WHERE id = ? AND graded_by < ?"
            return [
                each for each in hand_ids if db.execute(query, (each, coach_version)).fetchone()
            ]

    def progress(self, ledgers: Sequence[Ledger]) -> Progress:
        with self._database.reading() as db:
            return progress_of(db, ledgers)

    def hands(self, ledgers: Sequence[Ledger], offset: int, limit: int) -> list[HandSummary]:
        """Newest first."""
        titles = {ledger.id: ledger.rules for ledger in ledgers}
        with self._database.reading() as db:
            page = db.execute(
                f"""SELECT id FROM hands WHERE {among(ledgers)}
                ORDER BY played_at DESC, id DESC LIMIT ? OFFSET ?""",
                (limit, offset),
            ).fetchall()
            found = db.execute(
                f"""SELECT id, number, ledger, played_at, cards, net, {_WORST_GRADE}
                FROM hands WHERE id IN ({places(page)}) ORDER BY played_at DESC, id DESC""",
                [hand_id for (hand_id,) in page],
            )
            return [
                entry(HandSummary, (hand_id, number, titles[ledger], rows.local_time(when), *rest))
                for hand_id, number, ledger, when, *rest in found
            ]

    def holdings(self, player: str, game: GameKind) -> list[tuple[int, int, str]]:
        """Each hand's id, with the player's seat and cards."""
        with self._database.reading() as db:
            return db.execute(
                """SELECT hands.id, seat, cards FROM hands JOIN ledgers ON ledgers.id = ledger
                WHERE player = ? AND game = ?""",
                (player, game),
            ).fetchall()

    def hand(self, hand_id: int) -> KeptHand:
        with self._database.reading() as db:
            return rows.read_hand(db, hand_id)

    def find(self, game_id: str, number: int) -> int | None:
        """The id of a game's hand; if it was played more than once, of the latest playing."""
        with self._database.reading() as db:
            query = "SELECT max(id) FROM hands WHERE game_id != '' AND game_id = ? AND number = ?"
            hand_id: int | None = db.execute(query, (game_id, number)).fetchone()[0]
            return hand_id

    def after(self, ledgers: Sequence[Ledger], place: Place, limit: int) -> list[Place]:
        """The next hands in order of time. The second part of a place is the hand's id."""
        with self._database.reading() as db:
            return db.execute(
                f"""SELECT played_at, id FROM hands WHERE {among(ledgers)}
                AND (played_at, id) > (?, ?) ORDER BY played_at, id LIMIT ?""",
                (*place, limit),
            ).fetchall()
