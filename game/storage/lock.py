"""Keeping other copies of the game out while a file is read, changed and written."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from game.storage.text import StorageError, cause_of

_LONGEST_WAIT = 5.0
_CAUSES = {
    "SQLITE_BUSY": "another copy of the game is using it",
    "SQLITE_CANTOPEN": "its folder cannot be written to",
    "SQLITE_NOTADB": "the .lock file beside it is damaged, and can be deleted",
}


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """It cannot be nested. SQLite's lock is borrowed, as it is portable and dies with its owner."""
    with ExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(path.with_suffix(".lock"), timeout=_LONGEST_WAIT)
            stack.enter_context(closing(lock))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            cause = (
                cause_of(error)
                if isinstance(error, OSError)
                else _CAUSES.get(error.sqlite_errorname, str(error))
            )
            raise StorageError(f"Cannot change {path.parent.name}/{path.name}: {cause}.") from None
        yield
