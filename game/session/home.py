"""The saves folder and all that is kept in it, for one run of the program."""

from collections import deque
from collections.abc import Collection
from datetime import datetime
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from game.engine.errors import GameError
from game.engine.text import printable
from game.storage.profiles import Profiles, player_name
from game.storage.saves.folder import SaveFolder
from game.storage.settings import SettingsFile
from game.storage.text import StorageError, write_atomically

if TYPE_CHECKING:
    from game.session.history.historian import Historian


class Notice(NamedTuple):
    text: str
    is_warning: bool


class Home:
    def __init__(self, folder: Path, allowed_bots: Collection[str] = ()) -> None:
        self.folder = folder
        self.allowed_bots = allowed_bots
        self._notices: deque[Notice] = deque(maxlen=20)
        self.saves = SaveFolder(folder)
        self.profiles = Profiles(folder, self.warn)
        self.settings = SettingsFile(folder, self.profiles, self.warn)
        self._historian: Historian | None = None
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

    def warn(self, warning: str) -> None:
        """Leave a warning for the player, from any thread."""
        self._notices.append(Notice(warning, is_warning=True))

    def mention(self, news: str) -> None:
        """As `warn`, where nothing is wrong."""
        self._notices.append(Notice(news, is_warning=False))

    def take_notices(self) -> list[Notice]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def take_warnings(self) -> list[str]:
        """And the mere news too, for a front end that shows both alike."""
        return [notice.text for notice in self.take_notices()]

    def game_to_continue(self) -> Path:
        latest, unreadable = self.saves.latest_unfinished()
        problems = [f"Cannot load {entry.name}.json: {entry.problem}." for entry in unreadable]
        if latest is None:
            raise GameError(problems[0] if problems else "There is no unfinished game to continue.")
        for problem in problems:
            self.warn(problem)
        return latest.path

    def close(self) -> None:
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


Word = Notice  # Moved
