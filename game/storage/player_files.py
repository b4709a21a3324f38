"""A file of one player's: shared safely between copies of the game, with a last good copy."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from game.engine.errors import GameError
from game.storage.documents import Document, Format, Stamp, stamp_of, write_document
from game.storage.text import StorageError, cause_of

if TYPE_CHECKING:
    from filelock import BaseFileLock

BACKUP_SUFFIX = ".bak"
_LONGEST_WAIT = 5.0


class RestorableError(StorageError):
    """The file is missing or cannot be read, but its last good copy can."""

    def __init__(self, problem: str, file: "PlayerFile[Any]") -> None:
        super().__init__(f"{problem} Its last good copy can be restored.")
        self.problem, self.file = problem, file


class PlayerFile(Generic[Document]):
    """Any method may raise `StorageError`, and has then changed nothing."""

    def __init__(
        self,
        path: Path,
        form: Format[Document],
        check: Callable[[Document], object] = lambda document: None,
    ) -> None:
        """`check` raises `GameError` for contents that are well formed but impossible."""
        self.path = path
        self.backup = path.with_name(path.name + BACKUP_SUFFIX)
        self._form, self._check = form, check
        self._known: tuple[Stamp | None, Document] | None = None

    @property
    def name(self) -> str:
        """As it is found in the saves folder."""
        return "players/" + self.path.as_posix().rpartition("/players/")[2]

    def read(self) -> Document | None:
        """None if there has never been one. One that vanishes in use is written again later."""
        stamp, known = stamp_of(self.path), self._known
        if known and stamp in (None, known[0]):
            return known[1]
        if stamp is None:
            if self._has_backup():
                raise RestorableError(f"The file {self.name} is missing.", self)
            return None
        try:
            document = self._load(self.path)
        except StorageError as error:
            problem = f"Cannot read {self.name}: {error}."
            offer = self._has_backup()
            raise (RestorableError(problem, self) if offer else StorageError(problem)) from None
        self._known = stamp, document
        return document

    def change(self, change: Callable[[Document], Document]) -> Document:
        """One step that no other copy can come between, and that a kill leaves whole or undone."""
        with self.locked():
            before = self.read()
            assert before is not None, "there is no file to change"
            after = change(before)
            if after != before or not (stamp_of(self.path) and stamp_of(self.backup)):
                self.write(after)
            return after

    def write(self, document: Document) -> None:
        try:
            write_document(self.path, document)
        except StorageError as error:
            raise StorageError(f"Cannot write {self.name}: {error}.") from None
        self._known = stamp_of(self.path), document
        # The file itself is safe, and the next write brings its copy up to date.
        with suppress(StorageError):
            write_document(self.backup, document)

    def restore(self) -> str:
        """Put the last good copy in the file's place. Returns what to tell the player."""
        with self.locked():
            self._known = None
            try:
                self.read()
            except RestorableError:
                kept = self.set_aside() if stamp_of(self.path) else ""
                self.write(self._load(self.backup))
                return f"{self.name} is restored." + f" What was there is now {kept}." * bool(kept)
        return f"{self.name} needs no restoring."

    def set_aside(self) -> str:
        """Keep the file, or else its copy, under a new name. Returns it; empty if neither."""
        source = next(filter(stamp_of, (self.path, self.backup)), None)
        if source is None:
            return ""
        names = (self.path.with_stem(f"{self.path.stem}-earlier-{n}") for n in count(1))
        copy = next(path for path in names if not stamp_of(path))
        try:
            shutil.copyfile(source, copy)
        except OSError as error:
            raise StorageError(f"Cannot keep a copy of {self.name}: {cause_of(error)}.") from None
        return self.name.removesuffix(self.path.name) + copy.name

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other copies of the game, and other threads, out for several steps."""
        with ExitStack() as stack:
            try:
                stack.enter_context(self._lock)
            except OSError as error:
                busy = isinstance(error, TimeoutError)
                cause = "another copy of the game is using it" if busy else cause_of(error)
                raise StorageError(f"Cannot change {self.name}: {cause}.") from None
            yield

    @cached_property
    def _lock(self) -> "BaseFileLock":
        from filelock import FileLock  # It brings in asyncio, which launching can do without.

        return FileLock(self.path.with_suffix(".lock"), _LONGEST_WAIT, poll_interval=0.005)

    def _load(self, path: Path) -> Document:
        document = self._form.read(path)
        try:
            self._check(document)
        except GameError as error:
            raise StorageError(f"it is damaged: {str(error).rstrip('.')}") from None
        return document

    def _has_backup(self) -> bool:
        try:
            self._load(self.backup)
        except StorageError:
            return False
        return True


class TolerantFile(Generic[Document]):
    """A player's file whose trouble is reported once, and never stops play.

    Changes that cannot be written wait, and are made to the file as soon as it works again.
    """

    def __init__(
        self, file: PlayerFile[Document], blank: Document, report: Callable[[StorageError], None]
    ) -> None:
        self.file, self.path = file, file.path
        self.problem = ""
        self._blank = self._known = blank
        self._report = report
        self._unwritten: list[Callable[[Document], Document]] = []

    @property
    def unreadable(self) -> bool:
        """Whether what `read` gives is a stand-in for the file."""
        try:
            self.file.read()
        except StorageError:
            return True
        return False

    def read(self) -> Document:
        """As the file is now, since another copy of the game may have changed it."""
        self.retry()
        if not self._unwritten:
            with self._reporting():
                self._known = self.file.read() or self._blank
        return self._known

    def change(self, change: Callable[[Document], Document]) -> Document:
        """`change` may be called again later, so it must depend on nothing that changes."""
        self._known = change(self._known)
        self._unwritten.append(change)
        self.retry()
        return self._known

    def retry(self) -> None:
        if not self._unwritten:
            return
        with self._reporting(), self.file.locked():
            changes = self._unwritten.copy()
            changed = held = self.file.read() or self._blank
            for change in changes:
                changed = change(changed)
            if changed != held:
                self.file.write(changed)
            self._known = changed
            del self._unwritten[: len(changes)]

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            if not self.problem:
                self._report(error)
            self.problem = str(error)
        else:
            self.problem = ""
