"""The history's tables, and how hands and grades go in and out of their rows.

Any change to the tables needs a new version, and a way up from the old. What is read is checked,
as a column can hold anything.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from math import isfinite
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from game.coach.grades import Accuracy, Grade, Verdict
from game.engine import GameKind
from game.engine.cards import parse_cards, write_cards
from game.session.history import hands
from game.session.history.hands import HandResult, ImportInfo, PastDecision, PlayedHand
from game.session.history.spots import SpotKind

Entry = TypeVar("Entry", bound=Struct)

APPLICATION_ID = int.from_bytes(b"Hole")
VERSION = 3

UNGRADED = -1
"""In `graded_by`, which otherwise holds a coach's version, or NULL if no coach is to grade it."""
BLOCK = 200
"""Hands are summed by day, and within a day by blocks of this many ids."""


class Ledger(Struct, frozen=True):
    """One player's hands of one rule set: hands whose results may be added up."""

    player: str
    game: GameKind
    rules: str
    imported: bool
    unit: str
    """`CHIPS`, a currency such as `USD`, or `ROUNDS` where nothing is staked."""
    stake: hands.StakeName
    ordinary: bool = True
    """A deal that was played again, or a hand under a house rule, is in a ledger of its own."""
    id: int = 0


class Totals(Struct, frozen=True):
    """Of one hand, or any number together. Amounts are in the ledger's unit."""

    hands: int = 0
    won: int = 0
    lost: int = 0
    net: float = 0.0
    net_stakes: float = 0.0
    """Each hand's result in its own big blinds or bets."""
    expected: float = 0.0
    """Without luck. A hand that is not graded counts as its `net`."""
    showdowns: int = 0
    showdowns_won: int = 0
    entered: int = 0
    raised_preflop: int = 0
    bets_after_flop: int = 0
    calls_after_flop: int = 0
    good: int = 0
    inaccuracy: int = 0
    mistake: int = 0
    blunder: int = 0
    loss: float = 0.0
    """What the mistakes gave up, in stakes."""
    earned: float = 0.0
    possible: float = 0.0
    weighed: int = 0
    """The three sums of `Accuracy`."""

    @property
    def even(self) -> int:
        return self.hands - self.won - self.lost

    @property
    def win_rate(self) -> float | None:
        """Stakes won in 100 hands."""
        return 100 * self.net_stakes / self.hands if self.hands else None

    @property
    def accuracy(self) -> Accuracy:
        # Taking old grades out of a running sum leaves rounding errors behind.
        earned = min(max(self.earned, 0.0), self.possible)
        return Accuracy(earned, self.possible, self.weighed) if self.weighed else Accuracy()


TOTALS = Totals.__struct_fields__
HABITS = ("entered", "raised_preflop", "bets_after_flop", "calls_after_flop")
LEDGER = Ledger.__struct_fields__[:-1]
_VERDICT = (
    *("action_index", "played", "advised", "advised_action", "loss", "margin", "weight"),
    *("grade", "basis", "sure"),
)
_HAND = "hands.id, player, game, rules, ordinary, graded_by, game_id, number, hands.played_at, "
_HAND += "hands.seat, counting, record, import_info"
SELECT_HANDS = f"SELECT {_HAND} FROM hands JOIN ledgers ON ledgers.id = hands.ledger"
SELECT_DECISIONS = f"""SELECT street, decisions.seat, situation, decisions.cards,
    {", ".join(f"decisions.{name}" for name in _VERDICT)}, {_HAND} FROM decisions
    CROSS JOIN hands ON hands.id = hand JOIN ledgers ON ledgers.id = hands.ledger"""

_TOTALS = ", ".join(
    f"{field.name} {'REAL' if field.type is float else 'INTEGER'} NOT NULL"
    for field in msgspec.structs.fields(Totals)
)
_SPOT = "street TEXT NOT NULL, seat TEXT NOT NULL, situation TEXT NOT NULL, fault TEXT NOT NULL"


def _sum_hand(row: str, sign: str) -> str:
    return f"""INSERT INTO day_totals VALUES ({row}.ledger, {row}.day, {row}.id / {BLOCK},
        {", ".join(f"{sign}{row}.{name}" for name in TOTALS)}) ON CONFLICT (ledger, day, block)
        DO UPDATE SET {", ".join(f"{name} = {name} + excluded.{name}" for name in TOTALS)};"""


def _sum_decision(row: str, sign: str) -> str:
    return f"""INSERT INTO spot_totals VALUES ({row}.ledger, {row}.street, {row}.seat,
        {row}.situation, {row}.fault, {sign}1, {sign}{row}.loss, {sign}{row}.cost)
        ON CONFLICT (ledger, street, seat, situation, fault) DO UPDATE SET
        times = times + excluded.times, loss = loss + excluded.loss, cost = cost + excluded.cost;"""


STATEMENTS = (
    f"""CREATE TABLE ledgers (
        player TEXT NOT NULL, game TEXT NOT NULL, rules TEXT NOT NULL, imported INTEGER NOT NULL,
        unit TEXT NOT NULL, stake TEXT NOT NULL, ordinary INTEGER NOT NULL,
        id INTEGER PRIMARY KEY, UNIQUE ({", ".join(LEDGER)}))""",
    f"""CREATE TABLE hands (
        id INTEGER PRIMARY KEY AUTOINCREMENT, ledger INTEGER NOT NULL REFERENCES ledgers,
        key TEXT NOT NULL, game_id TEXT NOT NULL, number INTEGER NOT NULL,
        first_game_id TEXT NOT NULL, deal TEXT NOT NULL,
        played_at REAL NOT NULL, day INTEGER NOT NULL, seat INTEGER NOT NULL,
        counting INTEGER NOT NULL, cards TEXT NOT NULL, pot REAL NOT NULL,
        pot_stakes REAL NOT NULL, rake_paid REAL NOT NULL,
        graded_by INTEGER, provisional INTEGER NOT NULL, {_TOTALS},
        import_info TEXT, record TEXT NOT NULL, UNIQUE (ledger, key))""",
    "CREATE INDEX hands_of_game ON hands (game_id, number) WHERE game_id != ''",
    "CREATE INDEX hands_by_deal ON hands (ledger, deal) WHERE deal != ''",
    "CREATE INDEX hands_in_order ON hands (ledger, played_at)",
    "CREATE INDEX hands_by_coach ON hands (ledger, graded_by, played_at)",
    "CREATE INDEX hands_to_solve ON hands (ledger, loss, pot_stakes) WHERE provisional",
    f"""CREATE TABLE decisions (
        hand INTEGER NOT NULL REFERENCES hands, ledger INTEGER NOT NULL REFERENCES ledgers,
        played_at REAL NOT NULL, {_SPOT}, cards TEXT NOT NULL, cost REAL NOT NULL,
        action_index INTEGER NOT NULL, played TEXT NOT NULL, advised TEXT NOT NULL,
        advised_action TEXT NOT NULL, loss REAL NOT NULL, margin REAL NOT NULL,
        weight REAL NOT NULL, grade TEXT NOT NULL, basis TEXT NOT NULL, sure INTEGER NOT NULL,
        UNIQUE (hand, action_index))""",
    "CREATE INDEX decisions_by_spot ON decisions (ledger, street, situation, played_at)",
    "CREATE INDEX mistakes_by_loss ON decisions (ledger, loss) WHERE grade != 'good'",
    # The triggers keep these two, so that showing progress never has to visit the hands.
    f"""CREATE TABLE day_totals (
        ledger INTEGER NOT NULL REFERENCES ledgers, day INTEGER NOT NULL, block INTEGER NOT NULL,
        {_TOTALS}, PRIMARY KEY (ledger, day, block)) WITHOUT ROWID""",
    f"""CREATE TABLE spot_totals (
        ledger INTEGER NOT NULL REFERENCES ledgers, {_SPOT},
        times INTEGER NOT NULL, loss REAL NOT NULL, cost REAL NOT NULL,
        PRIMARY KEY (ledger, street, seat, situation, fault)) WITHOUT ROWID""",
    *(
        f"CREATE TRIGGER {table}_{event} AFTER {event} ON {table} BEGIN {body} END"
        for table, total in (("hands", _sum_hand), ("decisions", _sum_decision))
        for event, body in (
            ("insert", total("new", "")),
            ("delete", total("old", "-")),
            ("update", total("old", "-") + total("new", "")),
        )
    ),
)


class HandRow(NamedTuple):
    """A hand that is ready to be written: making one is most of the work, and needs no file."""

    ledger: Ledger
    columns: dict[str, Any]


class Grading(Struct, frozen=True):
    """A coach's assessment of a hand, ready to be written."""

    hand: PlayedHand
    coach_version: int
    expected: float
    """In stakes."""
    decisions: tuple[PastDecision, ...]
    provisional: bool = False

    def __post_init__(self) -> None:
        """Anything else would spoil the running totals for good."""
        figures = [each.verdict.loss + each.verdict.weight for each in self.decisions]
        if not all(map(isfinite, (self.expected, *figures))):
            raise ValueError("an expected result or a loss is not a number")


def entry(kind: type[Entry], row: Sequence[Any], names: Sequence[str] = ()) -> Entry:
    # Not strict, as SQLite has only numbers for true and false.
    named = dict(zip(names or kind.__struct_fields__, row, strict=True))
    return msgspec.convert(named, kind, strict=False)


def local_time(timestamp: float) -> datetime:
    return datetime.fromtimestamp(timestamp).astimezone()


def row_of(hand: PlayedHand, result: HandResult | None = None) -> HandRow:
    """Without its result, the hand is replayed."""
    record, info, scale = hand.record, hand.imported, hand.scale
    kind = hands.KINDS[record.game]
    stake, result = kind.stake(record), result or kind.result(record, hand.seat)
    net = info.net if info else result.net
    totals = Totals(
        hands=1,
        won=result.won if net == result.net else net > 0,
        lost=net < 0,
        net=net / scale,
        net_stakes=net / stake.chips,
        expected=net / scale,
        showdowns=result.showdown,
        showdowns_won=result.showdown and (result.won_showdown or bool(info and info.won_showdown)),
        **{name: getattr(result.habits, name) for name in HABITS},
    )
    unit = info.unit if info else stake.unit
    ledger = Ledger(
        hand.player, record.game, hand.rules, bool(info), unit, stake.name, hand.ordinary
    )
    columns = {
        "key": hand.key,
        "game_id": hand.game_id,
        "number": hand.number,
        "first_game_id": hand.first_game_id or hand.game_id,
        "deal": "" if info else hands.deal_of(hand.number, record),
        "played_at": hand.played_at.timestamp(),
        "day": hand.played_at.astimezone().toordinal(),
        "seat": hand.seat,
        "counting": hand.counting,
        "cards": result.cards,
        "pot": result.pot / scale,
        "pot_stakes": result.pot / stake.chips,
        # The player paid as much of the rake as the result falls short of the record's.
        "rake_paid": min(max(result.net - net, 0), info.rake) / scale if info else 0,
        "graded_by": UNGRADED if hand.graded and not (info and info.pot_unknown) else None,
        "provisional": False,
        "import_info": msgspec.json.encode(info).decode() if info else None,
        "record": hands.encode(record),
    }
    return HandRow(ledger, columns | msgspec.structs.asdict(totals))


def write_hand(db: Connection, row: HandRow) -> int | None:
    """The hand's id, or None if the history holds it already."""
    ledger, columns = row
    # A file may hold a hand that is here under another title. An upgraded hand brings its id.
    is_import = ledger.imported and "id" not in columns
    held = db.execute(
        """SELECT hands.id, import_info FROM ledgers CROSS JOIN hands ON ledger = ledgers.id
        WHERE player = ? AND game = ? AND (rules = ? OR ?) AND key = ?""",
        (ledger.player, ledger.game, ledger.rules, is_import, columns["key"]),
    ).fetchone()
    if held is None:
        columns = columns | {"ledger": _ledger_id(db, ledger)}
        hand_id = _insert(db, "hands", columns)
        if columns["deal"] and ledger.ordinary:
            _count_deal_once(db, ledger, columns)
        return hand_id
    if held[1] and _lacks_details(held[1]) and not _lacks_details(columns["import_info"]):
        db.execute("DELETE FROM decisions WHERE hand = ?", held[:1])
        db.execute("DELETE FROM hands WHERE id = ?", held[:1])
        _insert(db, "hands", columns | {"id": held[0], "ledger": _ledger_id(db, ledger)})
    return None


def _lacks_details(import_info: str) -> bool:
    """Version 2 kept less of a hand than its file says, so importing it again replaces it."""
    info = msgspec.json.decode(import_info, type=ImportInfo)
    return info.pot_unknown or not info.results


def _count_deal_once(db: Connection, ledger: Ledger, columns: Mapping[str, Any]) -> None:
    """The first playing counts, as the later ones knew the cards.

    Up to version 2 no hand had a `first_game_id`, so there the deal alone decides.
    """
    playings = db.execute(
        """SELECT id FROM hands WHERE ledger = :ledger AND deal = :deal AND deal != '' AND (
            first_game_id = :first_game_id
            OR first_game_id = '' AND :first_game_id != :game_id
            OR :first_game_id = '' AND first_game_id != game_id)""",
        columns,
    ).fetchall()
    for (hand_id,) in sorted(playings)[1:]:
        apart = _ledger_id(db, msgspec.structs.replace(ledger, ordinary=False))
        db.execute("UPDATE hands SET ledger = ? WHERE id = ?", (apart, hand_id))
        db.execute("UPDATE decisions SET ledger = ? WHERE hand = ?", (apart, hand_id))


def _ledger_id(db: Connection, ledger: Ledger) -> int:
    columns = {name: getattr(ledger, name) for name in LEDGER}
    same = " AND ".join(f"{name} = :{name}" for name in LEDGER)
    found = db.execute(f"SELECT id FROM ledgers WHERE {same}", columns).fetchone()
    return int(found[0]) if found else _insert(db, "ledgers", columns)


def _insert(db: Connection, table: str, columns: Mapping[str, Any]) -> int:
    statement = f"INSERT INTO {table} ({', '.join(columns)}) VALUES (?{', ?' * (len(columns) - 1)})"
    return db.execute(statement, tuple(columns.values())).lastrowid or 0


def write_grading(db: Connection, grading: Grading) -> None:
    """An estimate never replaces the same coach's solved grades."""
    hand, verdicts = grading.hand, [each.verdict for each in grading.decisions]
    columns: dict[str, Any] = {
        "graded_by": grading.coach_version,
        "provisional": grading.provisional,
        "loss": sum(each.loss for each in verdicts if each.grade is not Grade.GOOD),
        **{grade.value: sum(each.grade is grade for each in verdicts) for grade in Grade},
        **dict(zip(("earned", "possible", "weighed"), Accuracy.of(verdicts), strict=True)),
    }
    same_hand = {"id": hand.id, "game_id": hand.game_id, "number": hand.number}
    changed = db.execute(
        f"""UPDATE hands SET {", ".join(f"{name} = :{name}" for name in columns)},
        expected = :expected - rake_paid
        WHERE id = :id AND game_id = :game_id AND number = :number AND graded_by IS NOT NULL
        AND NOT (graded_by = :graded_by AND :provisional AND NOT provisional)""",
        columns | same_hand | {"expected": grading.expected * hand.stake},
    )
    if changed.rowcount:
        write_decisions(db, hand.id, grading.decisions)


def write_decisions(db: Connection, hand_id: int, decisions: Iterable[PastDecision]) -> None:
    db.execute("DELETE FROM decisions WHERE hand = ?", (hand_id,))
    db.executemany(
        f"""INSERT INTO decisions SELECT id, ledger, played_at{", ?" * (6 + len(_VERDICT))}
        FROM hands WHERE id = ?""",
        [
            (
                *(*each.spot, each.fault, write_cards(each.cards)),
                each.verdict.loss * each.hand.stake,
                *(getattr(each.verdict, name) for name in _VERDICT),
                hand_id,
            )
            for each in decisions
        ],
    )


def read_hand(row: Sequence[Any]) -> PlayedHand:
    """From a row of `SELECT_HANDS`."""
    hand_id, player, game, rules, ordinary, graded_by, game_id, number, when, *rest = row
    seat, counting, record, info = rest
    return PlayedHand(
        *(str(player), str(rules), str(game_id)),
        number=int(number),
        played_at=local_time(when),
        record=hands.decode(msgspec.convert(game, GameKind), record),
        seat=int(seat),
        counting=bool(counting),
        imported=msgspec.json.decode(info, type=ImportInfo) if info else None,
        ordinary=bool(ordinary),
        graded=graded_by is not None,
        id=hand_id,
    )


def read_decision(row: Sequence[Any]) -> PastDecision:
    """From a row of `SELECT_DECISIONS`."""
    street, seat, situation, cards, *rest = row
    verdict, hand = entry(Verdict, rest[: len(_VERDICT)], _VERDICT), rest[len(_VERDICT) :]
    return PastDecision(
        read_hand(hand), verdict, SpotKind(street, seat, situation), parse_cards(cards)
    )
