"""A long history in version 1's format, made by repeating a short one."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from game.session.history import FILE_NAME

SAMPLE = Path(__file__).parents[1] / "samples" / "history-1-five-rule-sets.sqlite3"


def old_history(folder: Path, hands: int) -> Path:
    """With 200 hands a day. Its running totals, which an upgrade does not read, stay short."""
    path = Path(shutil.copyfile(SAMPLE, folder / FILE_NAME))
    with closing(sqlite3.connect(path)) as db, db:
        size = db.execute("SELECT max(id) FROM hands").fetchone()[0]
        changes = {
            "hands": {
                "id": "id + :by",
                "game_id": "game_id || :by",
                "played_at": "played_at - :by * 432",
                "day": "day - :by / 200",
            },
            "decisions": {"hand": "hand + :by"},
        }
        for table, changed in changes.items():
            names = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
            values, key = ", ".join(changed.get(name, name) for name in names), next(iter(changed))
            db.executemany(
                f"""INSERT INTO {table} SELECT {values} FROM {table}
                WHERE {key} <= min({size}, {hands} - :by)""",
                [{"by": by} for by in range(size, hands, size)],
            )
    return path
