"""The history's file: opened only if it is ours, and written only if it is sound."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import RLock

import msgspec

from game.engine.errors import GameError
from game.engine.text import printable
from game.session.history import schema, upgrades
from game.storage.text import StorageError, cause_of

WAIT_SECONDS = 10.0
"""For another copy of the game to finish its turn at the file."""

_DAMAGED = "the file is damaged"
_FOREIGN = "the file is not a Hole Card history"
_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program keeps the file locked",
    sqlite3.SQLITE_CANTOPEN: "the file or its folder cannot be opened for writing",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk reported an error",
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
}


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return cause_of(error)
    if isinstance(error, msgspec.DecodeError):
        return f"{_DAMAGED} ({error})"
    # The low byte is the kind of error; the rest is detail.
    return _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, str(error))


def _check_format(application_id: int, version: int) -> None:
    if application_id != schema.APPLICATION_ID or version < 1:
        raise StorageError(_FOREIGN)
    if version > schema.VERSION:
        raise StorageError(f"the file is from a newer Hole Card (format {version})")


def _check_header(path: Path) -> None:
    # Read without SQLite, which may recover another program's database merely by opening it.
    with path.open("rb") as file:
        header = file.read(100)
    if not header.startswith(b"SQLite format 3\0"):
        raise StorageError(_FOREIGN)
    if len(header) < 100:
        raise StorageError(_DAMAGED)
    _check_format(int.from_bytes(header[68:72]), int.from_bytes(header[60:64]))


def _temporary_database() -> sqlite3.Connection:
    return sqlite3.connect("", isolation_level=None, check_same_thread=False)


class Database:
    """For any thread, one transaction at a time. The file is made by the first write."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = RLock()
        self._connection = _temporary_database()
        self._is_open = self._closed = self._read_only = False
        self._identity: tuple[int, int] | None = None
        self._sound: bool | None = None

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._connection.close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            self._open(create=False)
            with self._explaining("read"), self._transaction("DEFERRED"):
                self._check_version()
                yield self._connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All of the changes are made, or none."""
        with self._lock:
            self._open(create=True)
            with self._explaining("write"):
                self._check_sound()
                with self._transaction("IMMEDIATE"):
                    self._check_version()
                    yield self._connection

    def _open(self, *, create: bool) -> None:
        if self._closed:
            raise StorageError("The history is closed.")
        with self._explaining("open"):
            # SQLite would go on using a file that has been removed or replaced.
            identity = self._identify()
            if self._is_open and identity == self._identity and (identity or not create):
                return
            self._connection.close()
            self._is_open, self._sound, self._read_only = False, None, False
            if create or os.path.lexists(self._path):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._connection = self._connect()
                identity = self._identify()
            else:
                self._connection = _temporary_database()
            self._create_if_new()
            self._upgrade_if_old()
            self._is_open, self._identity = True, identity

    def _connect(self) -> sqlite3.Connection:
        mode = "rwc"
        if self._path.exists():
            status = self._path.stat()
            if not stat.S_ISREG(status.st_mode):
                raise StorageError("that name belongs to a folder or a device")
            if status.st_size:
                _check_header(self._path)
            # An administrator could write to it all the same.
            self._read_only = not (status.st_mode & 0o222 and os.access(self._path, os.W_OK))
            mode = "ro" if self._read_only else "rw"
        # With no host part, so that a Windows network path stays a path.
        address = self._path.absolute().as_uri().removeprefix("file:")
        address = address if address.startswith("///") else "//" + address
        return sqlite3.connect(
            f"file:{address}?mode={mode}",
            timeout=WAIT_SECONDS,
            isolation_level=None,
            check_same_thread=False,
            uri=True,
        )

    def _identify(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        return status.st_dev, status.st_ino

    def _pragma(self, name: str) -> int:
        return int(self._connection.execute(f"PRAGMA {name}").fetchone()[0])

    def _create_if_new(self) -> None:
        if self._pragma("schema_version") == 0:
            with self._transaction("IMMEDIATE"):
                # Another copy of the game may have got there first.
                if self._pragma("schema_version") == 0:
                    self._connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
                    self._connection.execute(f"PRAGMA user_version = {schema.VERSION}")
                    for statement in schema.STATEMENTS:
                        self._connection.execute(statement)
        self._check_version()

    def _upgrade_if_old(self) -> None:
        is_old = self._pragma("user_version") < schema.VERSION
        if self._read_only and (is_old or upgrades.remaining(self._connection)):
            self._read_a_copy()
        elif is_old:
            self._check_sound()
            with self._transaction("IMMEDIATE"):
                upgrades.begin(self._connection, self._pragma("user_version"))

    def _read_a_copy(self) -> None:
        """An old file that cannot be written is upgraded in a temporary one."""
        with closing(self._connection) as original:
            self._connection = _temporary_database()
            original.backup(self._connection)
        with self._transaction("IMMEDIATE"):
            upgrades.begin(self._connection, self._pragma("user_version"))
            while upgrades.move_some(self._connection):
                pass
        self._connection.execute("PRAGMA query_only = ON")

    def _check_version(self) -> None:
        _check_format(self._pragma("application_id"), self._pragma("user_version"))

    def _check_sound(self) -> None:
        # This reads the whole file, so it waits for the first write and is done only once.
        if self._sound is None:
            self._sound = self._connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
        if not self._sound:
            raise StorageError(_DAMAGED)

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[None]:
        self._connection.execute(f"BEGIN {kind}")
        with self._connection:
            yield

    @contextmanager
    def _explaining(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (
            sqlite3.Error,
            OSError,
            GameError,
            msgspec.DecodeError,
            # SQLite keeps whatever a column is given, so a damaged row can hold anything.
            TypeError,
            ValueError,
            ArithmeticError,
        ) as error:
            if isinstance(error, sqlite3.Error | OSError | StorageError):
                # The file may have been mended by the next call.
                self._is_open = False
            cause = _cause(error).removesuffix(".")
            message = f"Cannot {verb} the history in {self._path}: {cause}."
            raise StorageError(printable(message)) from error
