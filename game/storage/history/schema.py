"""The history's tables. Any change to them needs a new version, and a way up from the old."""

FILE_NAME = "history.sqlite3"
APPLICATION_ID = int.from_bytes(b"Hole")
VERSION = 2

UNGRADED, RELEASED_COACH = -1, 0
"""In `graded_by`, which otherwise holds the coach's version."""
STRETCH = 200
"""Hands are summed by day, and within a day by runs of this many ids."""

RESULTS = (
    *("hands", "won", "lost", "net", "expected", "stakes", "showdowns", "showdowns_won"),
    *("good", "inaccuracy", "mistake", "blunder"),
)
HABITS = ("entered", "raised_preflop", "bets_after_flop", "calls_after_flop")
SUMS = (*RESULTS, *HABITS)

_AMOUNTS = ("net", "expected", "stakes")
_SUMS = ", ".join(f"{name} {'REAL' if name in _AMOUNTS else 'INTEGER'} NOT NULL" for name in SUMS)
_GRADED = ("expected", "good", "inaccuracy", "mistake", "blunder")
_SPOT = "street TEXT NOT NULL, seat TEXT NOT NULL, situation TEXT NOT NULL, fault TEXT NOT NULL"


def _count_spot(row: str, sign: str) -> str:
    return f"""INSERT INTO spots VALUES ({row}.ledger, {row}.street, {row}.seat, {row}.situation,
        {row}.fault, {sign}1, {sign}{row}.loss, {sign}{row}.cost)
        ON CONFLICT (ledger, street, seat, situation, fault) DO UPDATE SET
        times = times + excluded.times, loss = loss + excluded.loss, cost = cost + excluded.cost"""


STATEMENTS = (
    """CREATE TABLE ledgers (
        id INTEGER PRIMARY KEY, player TEXT NOT NULL, game TEXT NOT NULL, rules TEXT NOT NULL,
        imported INTEGER NOT NULL, unit TEXT NOT NULL, stake TEXT NOT NULL,
        UNIQUE (player, game, rules, imported, unit, stake))""",
    f"""CREATE TABLE hands (
        id INTEGER PRIMARY KEY AUTOINCREMENT, ledger INTEGER NOT NULL REFERENCES ledgers,
        key TEXT NOT NULL, game_id TEXT NOT NULL, number INTEGER NOT NULL,
        played_at REAL NOT NULL, day INTEGER NOT NULL, seat INTEGER NOT NULL,
        counting INTEGER NOT NULL, scale INTEGER NOT NULL, rake INTEGER NOT NULL,
        cards TEXT NOT NULL, graded_by INTEGER NOT NULL, {_SUMS}, record TEXT NOT NULL,
        UNIQUE (ledger, key))""",
    "CREATE INDEX hands_of_game ON hands (game_id, number) WHERE game_id != ''",
    "CREATE INDEX hands_in_order ON hands (ledger, played_at)",
    "CREATE INDEX hands_by_coach ON hands (ledger, graded_by, played_at)",
    # An id is never used again, so it marks how far a reader has come.
    f"""CREATE TABLE decisions (
        id INTEGER PRIMARY KEY AUTOINCREMENT, hand INTEGER NOT NULL REFERENCES hands,
        ledger INTEGER NOT NULL REFERENCES ledgers, played_at REAL NOT NULL, cost REAL NOT NULL,
        action_index INTEGER NOT NULL, {_SPOT}, played TEXT NOT NULL, advised TEXT NOT NULL,
        loss REAL NOT NULL, at_stake REAL NOT NULL, grade TEXT NOT NULL,
        solved INTEGER NOT NULL, sure INTEGER NOT NULL, UNIQUE (hand, action_index))""",
    "CREATE INDEX decisions_by_spot ON decisions (ledger, street, situation, played_at)",
    "CREATE INDEX mistakes_by_loss ON decisions (ledger, loss) WHERE grade != 'good'",
    "CREATE INDEX mistakes_by_cost ON decisions (ledger, cost) WHERE grade != 'good'",
    # The triggers keep these two, so that showing progress never has to visit the hands.
    f"""CREATE TABLE stretches (
        ledger INTEGER NOT NULL REFERENCES ledgers, day INTEGER NOT NULL, run INTEGER NOT NULL,
        {_SUMS}, PRIMARY KEY (ledger, day, run)) WITHOUT ROWID""",
    f"""CREATE TABLE spots (
        ledger INTEGER NOT NULL REFERENCES ledgers, {_SPOT},
        times INTEGER NOT NULL, loss REAL NOT NULL, cost REAL NOT NULL,
        PRIMARY KEY (ledger, street, seat, situation, fault)) WITHOUT ROWID""",
    f"""CREATE TRIGGER hand_kept AFTER INSERT ON hands BEGIN
        INSERT INTO stretches VALUES (new.ledger, new.day, new.id / {STRETCH},
        {", ".join(f"new.{name}" for name in SUMS)})
        ON CONFLICT (ledger, day, run)
        DO UPDATE SET {", ".join(f"{name} = {name} + excluded.{name}" for name in SUMS)}; END""",
    f"""CREATE TRIGGER hand_graded AFTER UPDATE OF graded_by ON hands BEGIN
        UPDATE stretches
        SET {", ".join(f"{name} = {name} + (new.{name} - old.{name})" for name in _GRADED)}
        WHERE ledger = new.ledger AND day = new.day AND run = new.id / {STRETCH}; END""",
    f"CREATE TRIGGER decision_kept AFTER INSERT ON decisions BEGIN {_count_spot('new', '')}; END",
    f"CREATE TRIGGER decision_gone AFTER DELETE ON decisions BEGIN {_count_spot('old', '-')}; END",
)
