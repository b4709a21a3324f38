"""The saves folder and all that is kept in it, for one run of the program."""

from collections import deque
from collections.abc import Collection
from datetime import datetime
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from game.engine.errors import GameError
from game.engine.text import printable
from game.session.job import Worker
from game.storage.documents import stamp_of
from game.storage.player_files import PlayerFile, RestorableError
from game.storage.profiles import DEFAULT_NAME, Profiles, player_name
from game.storage.saves.folder import SaveFolder
from game.storage.settings import SettingsFile
from game.storage.text import StorageError, write_atomically

if TYPE_CHECKING:
    from game.session.history.historian import Historian


class Notice(NamedTuple):
    text: str
    is_warning: bool
    restorable: PlayerFile[Any] | None = None
    """A file whose last good copy is on offer."""


class Retried(Protocol):
    def retry(self) -> None: ...


class Home:
    def __init__(self, folder: Path, allowed_bots: Collection[str] = ()) -> None:
        self.folder = folder
        self.allowed_bots = allowed_bots
        self._notices: deque[Notice] = deque(maxlen=20)
        self._restorable: dict[Path, PlayerFile[Any]] = {}
        self.unwritten: dict[Path, Retried] = {}
        """The games that are not all on the disk, by their autosaves."""
        self.saves = SaveFolder(folder)
        self.profiles = Profiles(folder, self.report)
        self.settings = SettingsFile(folder, self.profiles, self.warn)
        self._historian: Historian | None = None
        self.worker = Worker("host")
        """For a host's slow work, which may outlast its game."""
        self._making = Lock()

    @property
    def historian(self) -> "Historian":
        """Made when first wanted, since the first frame must not wait for its imports."""
        from game.session.history.historian import Historian

        with self._making:
            self._historian = self._historian or Historian(self.folder, self.warn)
        return self._historian

    @property
    def player(self) -> str:
        """Whoever played last."""
        return player_name(self.settings.player)

    def sign_in(self, name: str) -> None:
        """Change the player, as the window does. A first name brings the history with it."""
        is_first = self.player == DEFAULT_NAME and name != DEFAULT_NAME
        if is_first and not stamp_of(self.profiles.folder_of(name)):
            self.historian.rename_player(DEFAULT_NAME, name)
        self.settings.change(player=name)

    def warn(self, warning: str) -> None:
        """Leave a warning for the player, from any thread."""
        self._notices.append(Notice(warning, is_warning=True))

    def mention(self, news: str) -> None:
        """As `warn`, where nothing is wrong."""
        self._notices.append(Notice(news, is_warning=False))

    def report(self, error: StorageError) -> None:
        """Trouble with a player's file, which play goes on without."""
        if isinstance(error, RestorableError):
            self._restorable[error.file.path] = error.file
            self._notices.append(Notice(error.problem, True, error.file))
        else:
            self.warn(f"{error} You can play on, but nothing is kept there until it is put right.")

    def restore(self, *files: PlayerFile[Any]) -> list[str]:
        """These files, or else all that have been offered. Returns what to tell the player."""
        told = [file.restore() for file in files or self._restorable.values()]
        self._restorable.clear()
        self.retry_writes()
        return told or ["There is nothing to restore."]

    def retry_writes(self) -> None:
        """Of whatever a full disk, or some other trouble, has kept from its file."""
        for session in list(self.unwritten.values()):
            session.retry()
        self.profiles.retry()

    def take_notices(self) -> list[Notice]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def take_warnings(self) -> list[str]:
        """And the mere news too, as text mode says them."""
        offer = " Type restore to go back to its last good copy."
        return [notice.text + offer * bool(notice.restorable) for notice in self.take_notices()]

    def game_to_continue(self) -> Path:
        self.retry_writes()
        latest, unreadable = self.saves.latest_unfinished()
        problems = [f"Cannot load {entry.name}.json: {entry.problem}." for entry in unreadable]
        if latest is None:
            raise GameError(problems[0] if problems else "There is no unfinished game to continue.")
        for problem in problems:
            self.warn(problem)
        return latest.path

    def close(self) -> None:
        self.worker.stop()
        self.retry_writes()
        if self.unwritten:
            self.warn("A game could not be written in full. It will go on from its last autosave.")
        if self._historian:
            self._historian.close()


def report_crash(error: BaseException, folder: Path) -> str:
    """Write a report, and return what to tell the player."""
    import platform
    import tempfile
    import traceback

    now = datetime.now()
    heading = f"Hole Card, {now:%Y-%m-%d %H:%M}, Python {platform.python_version()}"
    lines = [f"{heading}, {platform.platform()}\n\n", *traceback.format_exception(error)]
    told = "Something went wrong. Continue resumes an unfinished game from its last autosave."
    for place in (folder, Path(tempfile.gettempdir())):
        path = place / f"holecard-crash-{now:%Y%m%d-%H%M%S}.txt"
        try:
            write_atomically(path, "".join(lines).encode(errors="backslashreplace"))
        except StorageError:
            continue
        return f"{told} The report is in {printable(str(path.absolute()))}"
    return f"{told} No report could be written. The cause: {printable(repr(error), 300)}"
