"""From version 1, which had grades in English, no spots, and one pool for all of a game's rules."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from sqlite3 import Connection
from typing import Any, NamedTuple

import msgspec

from game.engine.blackjack.record import RoundRecord
from game.engine.errors import GameError
from game.engine.poker.betting import options
from game.engine.poker.record import HandRecord, replay
from game.storage.history import games, rows, schema
from game.storage.history.entries import CHIPS, GRADES, ROUNDS, Decision
from game.storage.history.games import Staking
from game.storage.stored.base import Raw
from game.storage.stored.hands import upgrade_hand_from_1
from game.storage.stored.rounds import upgrade_round_from_1

BATCH = 300
_DAMAGE = (msgspec.DecodeError, GameError, TypeError, ValueError, LookupError)
_STAKINGS = {
    "Classic Blackjack": Staking(1, "", ROUNDS),
    "Casino Blackjack": Staking(0, "bet"),
    "EXTREME Poker": Staking(0, ""),
}
"""By the rules' title, for a hand whose record is damaged."""


def begin(db: Connection) -> None:
    db.execute("DROP TABLE rollups")
    for table in ("careers", "hands", "decisions"):
        db.execute(f"ALTER TABLE {table} RENAME TO {table}_1")
    for statement in schema.STATEMENTS:
        db.execute(statement)
    # The old hands keep their ids, so new ones begin above them.
    db.execute("INSERT INTO sqlite_sequence SELECT 'hands', coalesce(max(id), 0) FROM hands_1")


def _under_way(db: Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = 'hands_1'").fetchone())


def remaining(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM hands_1").fetchone()[0]) if _under_way(db) else 0


def move_some(db: Connection) -> int:
    if not _under_way(db):
        return 0
    cursor = db.execute(
        """SELECT hands_1.*, player, game FROM hands_1 JOIN careers_1 ON careers_1.id = career
        ORDER BY hands_1.id DESC LIMIT ?""",
        (BATCH + 1,),
    )
    names = [column[0] for column in cursor.description]
    found = [dict(zip(names, values, strict=True)) for values in cursor.fetchall()]
    for old in found[:BATCH]:
        _move(db, old)
    if len(found) <= BATCH:
        for table in ("decisions_1", "hands_1", "careers_1"):
            db.execute(f"DROP TABLE {table}")
    else:
        db.execute("DELETE FROM decisions_1 WHERE hand > ?", (found[BATCH]["id"],))
        db.execute("DELETE FROM hands_1 WHERE id > ?", (found[BATCH]["id"],))
    return len(found[:BATCH])


def _move(db: Connection, old: Raw) -> None:
    record, text, won = None, old["record"], old["won"]
    staking = _STAKINGS.get(old["rules"], Staking(0, "big blind", CHIPS))
    # A record that cannot be read comes along as it is, and its result still counts.
    with suppress(*_DAMAGE):
        raw, keeping = msgspec.json.decode(text), games.KEEPING[old["game"]]
        _GAMES[old["game"]].upgrade(raw)
        record = games.decode(old["game"], upgraded := msgspec.json.encode(raw).decode())
        text, staking = upgraded, keeping.staking(record)
        if old["pushed"]:  # Taking an empty pot was no win.
            won = keeping.score(record, old["seat"]).won
    net = old["result"] if staking.unit == ROUNDS else old["net"]
    expected = old["expected"] * staking.amount if old["graded"] and record else net
    sums = (
        *(1, won, old["lost"], net, expected, staking.amount, old["showdowns"]),
        *(old[name] for name in ("showdowns_won", *GRADES, "entered", "raised", "bets", "calls")),
    )
    key = rows.key_of(old["game_id"], old["number"], record.actions if record else ())
    graded_by = schema.RELEASED_COACH if old["graded"] else schema.UNGRADED
    same = (old[name] for name in ("game_id", "number", "played_at", "day", "seat", "counting"))
    row = rows.HandRow(
        (old["player"], old["game"], old["rules"], False, staking.unit, staking.name),
        (key, *same, 1, 0, old["cards"], graded_by, *sums, text),
    )
    if rows.write_hand(db, row, old["id"]) and record:
        rows.write_decisions(db, old["id"], _decisions(db, old["id"], record))


def _decisions(
    db: Connection, hand_id: int, record: HandRecord | RoundRecord
) -> Sequence[Decision]:
    """They have no spot, and so count for no leak, until the hand is graded again."""
    found = []
    query = "SELECT action_index, played, advised, loss, grade FROM decisions_1 WHERE hand = ?"
    for index, words, advice, loss, grade in db.execute(query, (hand_id,)).fetchall():
        with suppress(*_DAMAGE):
            played = record.actions[index]
            advised = (
                played if advice == words else _GAMES[record.game].action(record, index, advice)
            )
            found.append(
                Decision(index, "", "", "", played, advised, "", loss, 0.0, grade, False, False)
            )
    return found


def _poker_action(record: HandRecord, index: int, words: str) -> str:
    player, (verb, *rest) = record.actions[index].split()[0], words.replace(",", "").split()
    if verb in ("Fold", "Check", "Call"):
        return f"{player} {'f' if verb == 'Fold' else 'cc'}"
    if rest and rest[0] != "by":
        return f"{player} cbr {int(rest[-1])}"
    for _, steps in islice(replay(record), index, index + 1):
        if choices := options(steps[-1].hand):
            return f"{player} cbr {choices.level + int(rest[-1]) if rest else choices.max_raise_to}"
    raise GameError("it is nobody's turn")


def _blackjack_action(record: RoundRecord, index: int, words: str) -> str:
    return words.split()[0].lower().replace("take", "insure")


class _Game(NamedTuple):
    upgrade: Callable[[object], None]
    action: Callable[[Any, int, str], str]
    """The action that some words of advice stood for, at a place in a record."""


_GAMES = {
    "poker": _Game(upgrade_hand_from_1, _poker_action),
    "blackjack": _Game(upgrade_round_from_1, _blackjack_action),
}
