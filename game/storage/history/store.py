"""The history of everyone who has played from one saves folder."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from sqlite3 import Connection

from msgspec.structs import astuple

from game.engine.poker.record import HandRecord
from game.storage.history import records, rollups
from game.storage.history.database import Database
from game.storage.history.entries import (
    GRADES,
    Game,
    GradedDecision,
    HandSummary,
    PlayedHand,
    Progress,
    StoredHand,
)
from game.storage.history.rollups import COLUMNS, PLACES, local_time
from game.storage.history.scoring import score
from game.storage.text import StorageError

FILE_NAME = "history.sqlite3"
_EXPORT_BATCH = 200
_WORST_GRADE = f"CASE {' '.join(f'WHEN {name} THEN {name!r}' for name in reversed(GRADES))} END"


class History:
    """For one thread at a time. Every failure is a `StorageError`, and changes nothing."""

    def __init__(self, folder: Path) -> None:
        self._database = Database(folder / FILE_NAME)

    def close(self) -> None:
        self._database.close()

    def record(self, hand: PlayedHand) -> int:
        """Keep the hand, in place of any with its game and number, and return its new id."""
        with self._database.writing() as db:
            totals, cards = score(hand)
            db.execute(
                "INSERT OR IGNORE INTO careers (player, game) VALUES (?, ?)",
                (hand.player, hand.game),
            )
            career = _career(db, hand.player, hand.game)
            assert career is not None
            position = _make_room(db, hand, career)
            when = hand.played_at.timestamp(), hand.played_at.astimezone().toordinal()
            record = records.encode(hand.record)
            hand_id = db.execute(
                f"""INSERT INTO hands (career, game_id, number, position, played_at, day, rules,
                seat, counting, cards, record, {COLUMNS})
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, {PLACES})""",
                (
                    *(career, hand.game_id, hand.number, position, *when, hand.rules),
                    *(hand.seat, hand.counting, cards, record, *astuple(totals)),
                ),
            ).lastrowid
            assert hand_id is not None
            rollups.count_in(db, hand_id)
        return hand_id

    def grade(self, hand_id: int, expected: float, decisions: Sequence[GradedDecision]) -> None:
        """Set the hand's grades. If it has been played again meanwhile, they are dropped."""
        with self._database.writing() as db:
            counts = Counter(str(decision.grade) for decision in decisions)
            if unknown := counts.keys() - GRADES:
                raise StorageError(f"{min(unknown)!r} is not a grade")
            if not all(map(math.isfinite, (expected, *(each.loss for each in decisions)))):
                raise StorageError("an expected result or a loss is not a number")
            found = db.execute("SELECT career FROM hands WHERE id = ?", (hand_id,)).fetchone()
            if found is None:
                return
            _withdraw(db, hand_id)
            db.execute(
                """UPDATE hands SET graded = 1, expected = ?,
                good = ?, inaccuracy = ?, mistake = ?, blunder = ? WHERE id = ?""",
                (float(expected), *(counts[grade] for grade in GRADES), hand_id),
            )
            db.executemany(
                "INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                [(hand_id, found[0], *astuple(decision)) for decision in decisions],
            )
            rollups.count_in(db, hand_id)

    def ungraded(self, limit: int) -> list[int]:
        """The ids of hands that wait for their grades, whoever played them, latest first."""
        with self._database.reading() as db:
            ids = db.execute(
                "SELECT id FROM hands WHERE NOT graded ORDER BY id DESC LIMIT ?", (limit,)
            ).fetchall()
            return [hand_id for (hand_id,) in ids]

    def progress(self, player: str, game: Game) -> Progress:
        with self._database.reading() as db:
            career = _career(db, player, game)
            return Progress() if career is None else rollups.progress_of(db, career)

    def hands(self, player: str, game: Game, offset: int, limit: int) -> list[HandSummary]:
        """Newest first."""
        with self._database.reading() as db:
            rows = db.execute(
                f"""SELECT id, number, rules, played_at, cards, result, net, {_WORST_GRADE}
                FROM hands WHERE career = ? ORDER BY played_at DESC, id DESC LIMIT ? OFFSET ?""",
                (_career(db, player, game), limit, offset),
            )
            return [
                HandSummary(hand_id, number, rules, local_time(played_at), *rest)
                for hand_id, number, rules, played_at, *rest in rows
            ]

    def hand(self, hand_id: int) -> StoredHand:
        with self._database.reading() as db:
            return _stored_hand(db, hand_id)

    def find(self, game_id: str, number: int) -> StoredHand | None:
        with self._database.reading() as db:
            query = "SELECT id FROM hands WHERE game_id = ? AND number = ?"
            row = db.execute(query, (game_id, number)).fetchone()
            return _stored_hand(db, row[0]) if row else None

    def players(self) -> list[str]:
        """Everyone who has a hand here, in alphabetical order."""
        with self._database.reading() as db:
            rows = db.execute(
                """SELECT DISTINCT player FROM careers
                WHERE EXISTS (SELECT 1 FROM hands WHERE career = careers.id)"""
            )
            return sorted((player for (player,) in rows), key=str.casefold)

    def poker_records(self, player: str) -> Iterator[tuple[HandRecord, int]]:
        """Each hand with the player's seat, oldest first: what `write_hands` takes."""
        last = (-math.inf, 0)
        while True:
            # In batches, so that a slow export keeps no lock on the file.
            with self._database.reading() as db:
                rows = db.execute(
                    """SELECT played_at, id, record, seat FROM hands
                    WHERE career = ? AND (played_at, id) > (?, ?) ORDER BY played_at, id LIMIT ?""",
                    (_career(db, player, "poker"), *last, _EXPORT_BATCH),
                ).fetchall()
                batch = [(records.decode_hand(row[2]), row[3]) for row in rows]
            if not batch:
                return
            yield from batch
            last = rows[-1][:2]


def _career(db: Connection, player: str, game: Game) -> int | None:
    found = db.execute("SELECT id FROM careers WHERE player = ? AND game = ?", (player, game))
    return next((int(career) for (career,) in found), None)


def _withdraw(db: Connection, hand_id: int) -> None:
    rollups.count_out(db, hand_id)
    db.execute("DELETE FROM decisions WHERE hand = ?", (hand_id,))


def _make_room(db: Connection, hand: PlayedHand, career: int) -> int:
    """Remove the hand's earlier playing, if any, and give the new one's place on the curve."""
    earlier = db.execute(
        "SELECT id, career, position FROM hands WHERE game_id = ? AND number = ?",
        (hand.game_id, hand.number),
    ).fetchone()
    if earlier:
        earlier_id, earlier_career, position = earlier
        _withdraw(db, earlier_id)
        db.execute("DELETE FROM hands WHERE id = ?", (earlier_id,))
        if earlier_career == career:
            return int(position)
    return rollups.claim_position(db, career)


def _stored_hand(db: Connection, hand_id: int) -> StoredHand:
    row = db.execute(
        """SELECT player, game, rules, game_id, number, played_at, record, seat, counting,
        result, CASE WHEN graded THEN expected END
        FROM hands JOIN careers ON careers.id = career WHERE hands.id = ?""",
        (hand_id,),
    ).fetchone()
    if row is None:
        raise StorageError("that hand is no longer there; it may have been played again")
    player, game, rules, game_id, number, played_at, text, seat, counting, result, expected = row
    record = records.decode(game, text)
    played = PlayedHand(
        player, game, rules, game_id, number, local_time(played_at), record, seat, bool(counting)
    )
    decisions = db.execute(
        """SELECT action_index, played, advised, loss, grade, explanation
        FROM decisions WHERE hand = ? ORDER BY action_index""",
        (hand_id,),
    )
    graded = tuple(GradedDecision(*decision) for decision in decisions)
    return StoredHand(hand_id, played, result, expected, graded)
