"""Histories of earlier versions.

An upgrade begins by setting the old tables aside, which takes no time, so that new hands can be
kept at once. The old hands then move over a batch at a time, each batch in one transaction: at
every moment a hand is in exactly one of the two places. Their grades stand until the present coach
replaces them.
"""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from sqlite3 import Connection

import msgspec

from game.coach.grades import Basis, Grade, Verdict
from game.engine.blackjack.record import RoundRecord
from game.engine.errors import GameError
from game.engine.poker.betting import options
from game.engine.poker.record import HandRecord, replay
from game.session.history import hands, schema
from game.session.history.hands import ROUNDS, ImportInfo, TableStake
from game.session.history.schema import HandRow, Ledger, Totals
from game.storage.documents import Raw
from game.storage.stored import upgrade_hand_from_1, upgrade_round_from_1

BATCH = 300
_OWNERS = {2: ("ledgers", "ledger"), 1: ("careers", "career")}
"""By version, newest first: the table that says whose a hand is, and the column that names it."""
_DAMAGE = (msgspec.DecodeError, GameError, TypeError, ValueError, LookupError)
_STAKES_1 = {
    "Classic Blackjack": TableStake(1, "", ROUNDS),
    "Casino Blackjack": TableStake(0, "bet"),
    "EXTREME Poker": TableStake(0, ""),
}
"""By the rules' title, for a hand whose record is damaged."""
_CASH_DROP_TABLES = "GGPoker RC"
"""How the keys of Rush & Cash hands begin."""


def begin(db: Connection, version: int) -> None:
    if version < schema.VERSION:
        derived = "type IN ('trigger', 'index') OR name IN ('rollups', 'stretches', 'spots')"
        query = f"SELECT type, name FROM sqlite_master WHERE sql IS NOT NULL AND ({derived})"
        for kind, name in db.execute(query).fetchall():
            # A file of version 2 may still hold tables of version 1.
            db.execute(f'DROP {kind} IF EXISTS "{name}"')
        for table in (_OWNERS[version][0], "hands", "decisions"):
            db.execute(f"ALTER TABLE {table} RENAME TO {table}_{version}")
        for statement in schema.STATEMENTS:
            db.execute(statement)
        # The old hands keep their ids, so new ones begin above them.
        last = max(_scalar(db, f"SELECT max(id) FROM hands_{old}") for old in _set_aside(db))
        db.execute("INSERT INTO sqlite_sequence VALUES ('hands', ?)", (last,))
        db.execute(f"PRAGMA user_version = {schema.VERSION}")
    move_some(db)


def remaining(db: Connection) -> int:
    return sum(_scalar(db, f"SELECT count(*) FROM hands_{old}") for old in _set_aside(db))


def move_some(db: Connection) -> int:
    """Says how many it moved. With the last of them, the old tables go."""
    for version in _set_aside(db):
        owners, owner = _OWNERS[version]
        found = _rows(
            db,
            f"""SELECT *, old.id AS hand_id FROM hands_{version} AS old
            JOIN {owners}_{version} AS owner ON owner.id = {owner} ORDER BY old.id DESC LIMIT ?""",
            BATCH + 1,
        )
        for old in found[:BATCH]:
            decisions = _rows(
                db, f"SELECT * FROM decisions_{version} WHERE hand = ?", old["hand_id"]
            )
            (_move_from_1 if version == 1 else _move_from_2)(db, old, decisions)
        if len(found) <= BATCH:
            for table in ("decisions", "hands", owners):
                db.execute(f"DROP TABLE {table}_{version}")
        else:
            db.execute(f"DELETE FROM decisions_{version} WHERE hand > ?", (found[-1]["hand_id"],))
            db.execute(f"DELETE FROM hands_{version} WHERE id > ?", (found[-1]["hand_id"],))
        if found:
            return len(found[:BATCH])
    return 0


def _set_aside(db: Connection) -> list[int]:
    query = "SELECT count(*) FROM sqlite_master WHERE name = 'hands_{}'"
    return [version for version in _OWNERS if _scalar(db, query.format(version))]


def _scalar(db: Connection, query: str) -> int:
    return int(db.execute(query).fetchone()[0] or 0)


def _rows(db: Connection, query: str, value: int) -> list[Raw]:
    cursor = db.execute(query, (value,))
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, values, strict=True)) for values in cursor.fetchall()]


def _move_from_2(db: Connection, old: Raw, decisions: Iterable[Raw]) -> None:
    """A record that cannot be read comes along as it is, and its result still counts."""
    same = ("key", "game_id", "number", "played_at", "day", "seat", "counting", "cards")
    columns = msgspec.structs.asdict(Totals())
    columns |= {name: old[name] for name in (*same, "graded_by", "record", *columns) if name in old}
    columns |= {"id": old["hand_id"], "first_game_id": "", "deal": "", "provisional": False}
    columns |= {"pot": 0, "pot_stakes": 0, "rake_paid": old["rake"] / old["scale"]}
    columns["net_stakes"] = old["net"] / old["stakes"] if old["stakes"] else 0
    if old["imported"]:
        columns |= _imported_from_2(old)
    else:
        with suppress(*_DAMAGE):
            columns["deal"] = hands.deal_of(old["number"], hands.decode(old["game"], old["record"]))
    ledger = Ledger(*(old[name] for name in schema.LEDGER[:-1]))
    hand_id = schema.write_hand(db, HandRow(ledger, columns))
    if hand_id and decisions and columns["graded_by"] is not None:
        with suppress(*_DAMAGE):
            found = db.execute(f"{schema.SELECT_HANDS} WHERE hands.id = ?", (hand_id,))
            hand = schema.read_hand(found.fetchone())
            verdicts = map(_verdict_from_2, decisions)
            schema.write_decisions(db, hand_id, hands.decisions_in(hand, verdicts))


def _imported_from_2(old: Raw) -> Raw:
    """Version 2 dropped all boards but the first, and any cash that the house put in the pot."""
    net, changes = round(old["net"] * old["scale"]), {}
    pot_unknown, won_showdown = old["key"].startswith(_CASH_DROP_TABLES), old["showdowns_won"]
    if old["showdowns"] and not won_showdown:
        with suppress(*_DAMAGE):
            first = hands.KINDS["poker"].result(hands.decode("poker", old["record"]), old["seat"])
            # The other board of two pays half of the pot, less the rake.
            won_showdown = changes["showdowns_won"] = 0.45 <= (net - first.net) / first.pot <= 0.51
    if pot_unknown:
        changes |= {"graded_by": None, "expected": old["net"]} | dict.fromkeys(Grade, 0)
    info = ImportInfo(
        *(old["key"], old["unit"], old["scale"], net, old["rake"]),
        won_showdown=bool(won_showdown),
        pot_unknown=pot_unknown,
    )
    return changes | {"import_info": msgspec.json.encode(info).decode()}


def _verdict_from_2(old: Raw) -> Verdict:
    return Verdict(
        *(old["action_index"], "", "", old["loss"], Grade(old["grade"])),
        advised_action=old["advised"],
        basis=Basis.SOLVED if old["solved"] else Basis.ESTIMATE,
        sure=bool(old["sure"]),
    )


def _move_from_1(db: Connection, old: Raw, decisions: Iterable[Raw]) -> None:
    """Version 1 had its advice in English, and one pool for all of a game's rules."""
    record, stake = None, _STAKES_1.get(old["rules"], TableStake(0, "big blind"))
    with suppress(*_DAMAGE):
        raw, kind = msgspec.json.decode(old["record"]), hands.KINDS[old["game"]]
        (upgrade_hand_from_1 if old["game"] == "poker" else upgrade_round_from_1)(raw)
        record = hands.decode(old["game"], text := msgspec.json.encode(raw).decode())
        old["record"], stake = text, kind.stake(record)
        if old["pushed"]:  # Taking an empty pot was no win.
            old["won"] = kind.result(record, old["seat"]).won
    net = old["result"] if stake.unit == ROUNDS else old["net"]
    old |= {
        "key": hands.key_of(old["game_id"], old["number"], record.actions if record else ()),
        "graded_by": 0 if old["graded"] else schema.UNGRADED,
        "expected": old["expected"] * stake.chips if old["graded"] and record else net,
        "imported": False,
        "unit": stake.unit,
        "stake": stake.name,
        "stakes": stake.chips,
        "hands": 1,
        "net": net,
        "scale": 1,
        "rake": 0,
        "raised_preflop": old["raised"],
        "bets_after_flop": old["bets"],
        "calls_after_flop": old["calls"],
    }
    readable = []
    for each in decisions if record else ():
        with suppress(*_DAMAGE):
            assert record is not None
            advised = _advised_action(record, each["action_index"], each["played"], each["advised"])
            readable.append(each | {"advised": advised, "solved": False, "sure": False})
    _move_from_2(db, old, readable)


def _advised_action(record: HandRecord | RoundRecord, index: int, played: str, advice: str) -> str:
    """The action that some words of advice stood for, at a place in a record."""
    if advice == played:
        return record.actions[index]
    verb, *rest = advice.replace(",", "").split()
    if isinstance(record, RoundRecord):
        return verb.lower().replace("take", "insure")
    player = record.actions[index].split()[0]
    if verb in ("Fold", "Check", "Call"):
        return f"{player} {'f' if verb == 'Fold' else 'cc'}"
    if rest and rest[0] != "by":
        return f"{player} cbr {int(rest[-1])}"
    for _, steps in islice(replay(record), index, index + 1):
        if choices := options(steps[-1].hand):
            return f"{player} cbr {choices.level + int(rest[-1]) if rest else choices.max_raise_to}"
    raise GameError("it is nobody's turn")
