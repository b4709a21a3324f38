"""The history's tables. Any change to them needs a new `VERSION`, and a way up from the old."""

APPLICATION_ID = int.from_bytes(b"Hole")
VERSION = 1

_TOTALS = """
    hands INTEGER NOT NULL, won INTEGER NOT NULL, lost INTEGER NOT NULL, pushed INTEGER NOT NULL,
    net INTEGER NOT NULL, result REAL NOT NULL, expected REAL NOT NULL,
    entered INTEGER NOT NULL, raised INTEGER NOT NULL, bets INTEGER NOT NULL,
    calls INTEGER NOT NULL, flops INTEGER NOT NULL,
    showdowns INTEGER NOT NULL, showdowns_won INTEGER NOT NULL,
    good INTEGER NOT NULL, inaccuracy INTEGER NOT NULL, mistake INTEGER NOT NULL,
    blunder INTEGER NOT NULL"""

STATEMENTS = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
    """CREATE TABLE careers (
        id INTEGER PRIMARY KEY, player TEXT NOT NULL, game TEXT NOT NULL,
        next_position INTEGER NOT NULL DEFAULT 0, stretch_hands INTEGER NOT NULL DEFAULT 1,
        UNIQUE (player, game))""",
    # An id is never used again, so a late grade cannot land on a hand that replaced its own.
    f"""CREATE TABLE hands (
        id INTEGER PRIMARY KEY AUTOINCREMENT, career INTEGER NOT NULL REFERENCES careers,
        game_id TEXT NOT NULL, number INTEGER NOT NULL, position INTEGER NOT NULL,
        played_at REAL NOT NULL, day INTEGER NOT NULL, rules TEXT NOT NULL,
        seat INTEGER NOT NULL, counting INTEGER NOT NULL, cards TEXT NOT NULL,
        graded INTEGER NOT NULL DEFAULT 0, {_TOTALS}, record TEXT NOT NULL,
        UNIQUE (game_id, number))""",
    "CREATE INDEX hands_by_time ON hands (career, played_at)",
    "CREATE INDEX hands_to_grade ON hands (id) WHERE NOT graded",
    """CREATE TABLE decisions (
        hand INTEGER NOT NULL REFERENCES hands, career INTEGER NOT NULL REFERENCES careers,
        action_index INTEGER NOT NULL, played TEXT NOT NULL, advised TEXT NOT NULL,
        loss REAL NOT NULL, grade TEXT NOT NULL, explanation TEXT NOT NULL,
        PRIMARY KEY (hand, action_index)) WITHOUT ROWID""",
    "CREATE INDEX mistakes ON decisions (career, loss) WHERE grade != 'good'",
    f"""CREATE TABLE rollups (
        career INTEGER NOT NULL REFERENCES careers, span TEXT NOT NULL, number INTEGER NOT NULL,
        {_TOTALS}, PRIMARY KEY (career, span, number)) WITHOUT ROWID""",
)
