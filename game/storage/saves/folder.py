"""The saves folder: named saves, the quick save and each game's autosave."""

import os
import re
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from urllib.parse import unquote

from msgspec import Struct
from msgspec.structs import replace

from game.engine.errors import GameError
from game.engine.text import printable
from game.storage import settings
from game.storage.documents import Stamp, stamp_of, write_document
from game.storage.saves.common import Standing
from game.storage.saves.format import FREE_PLAY, SAVES, Lineage, Save, SavedGame
from game.storage.text import TEMPORARY_PATTERN, StorageError, cause_of

_CHECKOUT = Path(__file__).resolve().parents[3]


def default_saves_folder() -> Path:
    """`saves/` in a checkout; the user's data folder once installed."""
    if (_CHECKOUT / "main.py").is_file() and (_CHECKOUT / "sprites").is_dir():
        return _CHECKOUT / "saves"
    from platformdirs import user_data_path

    return user_data_path("holecard", appauthor=False) / "saves"


MAX_SAVE_NAME = 60
AUTOSAVE_PREFIX = "autosave-"
QUICKSAVE = "quicksave"

_UNSAFE = re.compile(
    r"""[<>:"/\\|?*%]
    | ^\.
    | ^(?=(?:con|prn|aux|nul|conin\$|conout\$|com[\d¹²³]|lpt[\d¹²³])\ *(?:\.|$)).
    | ^(?=autosave-|settings$).
    """,
    re.VERBOSE | re.IGNORECASE,
)


def clean_name(typed: str) -> str:
    name = re.sub(r"(?i)(?<=.)\.json$", "", printable(typed)).rstrip()
    if not name.strip("\u200c\u200d "):
        raise StorageError("A save needs a name.")
    if len(name) > MAX_SAVE_NAME:
        raise StorageError(f"A save's name can have {MAX_SAVE_NAME} letters at most.")
    return name


def file_name(name: str) -> str:
    """Escaped as in a URL, so that different names never share a file."""
    return _UNSAFE.sub(lambda found: "%" + found[0].encode().hex("%").upper(), name) + ".json"


def name_of(stem: str) -> str:
    return printable(unquote(stem), 255)


_STAMPED = re.compile(rb'\n  "saved_at": "([^"]+)",(?:\s+"order": ([1-9][0-9]{0,17}),)?')
_HEAD_BYTES = 1024
_SHOWN_TIMES = (2 * 86_400.0, 32e9)
"""The moments that every system can turn into a local date."""


class SaveEntry(Struct, frozen=True):
    """A file in the list of saves. One that cannot be loaded has a `problem` instead."""

    path: Path
    name: str
    when: float
    order: int
    standing: Standing | None = None
    is_autosave: bool = False
    problem: str = ""
    settles: tuple[str, ...] = ()
    """The other lines of a hosted game that this one has finished, by their ids."""
    host: str = ""
    unsettled: bool = False
    """Whether the host may still have to take in its result."""

    @property
    def finished(self) -> bool:
        return bool(self.standing and self.standing.finished)


def _read(path: Path) -> tuple[Save, Standing]:
    save = SAVES.read(path)
    try:
        stands = save.game.standing()
    except GameError as error:
        raise StorageError(f"it is damaged: {printable(str(error)).rstrip('.')}") from None
    if origin := save.lineage.origin:
        # Somebody has a stake in such a game from its first card.
        stands = replace(stands, title=printable(origin.title, 80), played=True)
    return save, stands


def load(path: Path) -> Save:
    try:
        return _read(path)[0]
    except StorageError as error:
        raise StorageError(f"Cannot load {printable(path.name)}: {error}.") from None


def entry_of(path: Path) -> SaveEntry:
    try:
        save, stands = _read(path)
    except StorageError as error:
        when = modified(path)
        return SaveEntry(path, name_of(path.stem), when, _ticks(when), problem=str(error))
    is_autosave, origin = path.stem == AUTOSAVE_PREFIX + save.game_id, save.lineage.origin
    earlier = save.lineage.ancestors if origin and stands.finished else ()
    when = save.saved_at.replace(tzinfo=save.saved_at.tzinfo or UTC).timestamp()
    return SaveEntry(
        path,
        "Autosave" if is_autosave else name_of(path.stem),
        min(max(when, _SHOWN_TIMES[0]), _SHOWN_TIMES[1]),
        save.order or _ticks(when),
        stands,
        is_autosave,
        settles=tuple(line.game_id for line in earlier),
        host=origin.host if origin else "",
        unsettled=bool(origin and not origin.settled),
    )


def _ticks(seconds: float) -> int:
    return int(seconds * 10**6)


def _head(path: Path) -> bytes:
    """Where our own files have all but the game, for a quick look at many."""
    with suppress(OSError), path.open("rb") as file:
        return file.read(_HEAD_BYTES)
    return b""


def modified(path: Path) -> float:
    try:
        return min(max(0.0, path.stat().st_mtime), time.time())
    except OSError:
        return 0.0


def listed(entries: list[SaveEntry]) -> list[SaveEntry]:
    """Named saves, then games in progress, then what cannot be read, then finished games."""

    def place(entry: SaveEntry) -> tuple[bool, bool, bool, int]:
        over = entry.is_autosave and entry.finished
        return over, bool(entry.problem), entry.is_autosave, -entry.order

    return sorted(entries, key=place)


AUTOSAVES_KEPT = 20
_SPARED_BEFORE_STOPPING = 5
"""Each new game brings one autosave up for judgement, so the older ones have had theirs."""
_LONGEST_WRITE_SECONDS = 3600


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


class SaveFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.deleted: set[Path] = set()
        """What the player has deleted in this run."""
        self._entries: dict[Path, tuple[Stamp | None, SaveEntry]] = {}
        self._latest_order: int | None = None

    def paths(self, *, autosaves: bool = True) -> list[Path]:
        """Every save's file: named ones before autosaves, and roughly the latest first."""
        wanted = [path for path in self._saves() if autosaves or not _is_autosave(path)]
        return sorted(wanted, key=lambda path: (_is_autosave(path), -modified(path)))

    def entry(self, path: Path) -> SaveEntry:
        stamp, known = stamp_of(path), self._entries.get(path)
        if known is None or known[0] != stamp:
            known = self._entries[path] = stamp, entry_of(path)
        return known[1]

    def entries(self) -> list[SaveEntry]:
        return listed(list(map(self.entry, self._saves())))

    def latest_unfinished(self) -> tuple[SaveEntry | None, list[SaveEntry]]:
        """The game to continue, and the later autosaves that could not be read."""
        unreadable: list[SaveEntry] = []
        settled: set[Path] = set()
        for entry in self.autosaves():
            if entry.standing is None:
                unreadable.append(entry)
            elif not (entry.finished or entry.path in settled):
                return entry, unreadable
            settled.update(map(self.autosave_path, entry.settles))
        return None, unreadable

    def order_to_continue(self) -> int:
        latest, _ = self.latest_unfinished()
        return latest.order if latest else 0

    def autosaves(self) -> Iterator[SaveEntry]:
        """The latest first, each read only when it is reached."""
        return map(self.entry, self._latest_autosaves())

    def other_lines(self, first_id: str) -> Iterator[tuple[Path, Save]]:
        """The autosaves of free play that came from one new game, the latest first."""
        for path in self._latest_autosaves():
            if first_id.encode() in _head(path):
                with suppress(StorageError):
                    save = load(path)
                    related = save.lineage.first_id(save.game_id) == first_id
                    if related and not save.lineage.origin:
                        yield path, save

    def next_order(self) -> int:
        """The time in microseconds, unless a save has been stamped with a later one."""
        now = _ticks(time.time())
        if self._latest_order is None or self._latest_order >= now:
            orders = map(self._order_of, filter(_is_autosave, self._saves()))
            self._latest_order = max([self._latest_order or 0, *orders])
        self._latest_order = max(now, self._latest_order + 1)
        return self._latest_order

    def path_for(self, typed_name: str) -> Path:
        """Where a save of this name is or would be. Letter case matters on no platform."""
        wanted = file_name(clean_name(typed_name))
        alike = sorted(path for path in self._saves() if _folded(path.name) == _folded(wanted))
        return alike[0] if alike and self.path / wanted not in alike else self.path / wanted

    def find(self, typed_name: str) -> Path:
        """The save that the player means, by its name or its file's."""
        with suppress(StorageError):
            if (path := self.path_for(typed_name)) in self._saves():
                return path
        for path in self._saves():
            known_as = map(_folded, (path.name, path.stem, name_of(path.stem)))
            if _folded(typed_name.strip()) in known_as:
                return path
        raise StorageError(f'There is no save called "{printable(typed_name, 80)}".')

    def save(
        self,
        typed_name: str,
        game_id: str,
        game: SavedGame,
        lineage: Lineage = FREE_PLAY,
        supersedes: Callable[[Save], bool] = lambda old: False,
    ) -> tuple[str, str]:
        """Write a named save. Returns its name, and the new name of any that it displaced.

        An earlier save of that name is lost only if this one `supersedes` it.
        """
        name, path, displaced = clean_name(typed_name), self.path_for(typed_name), ""
        is_taken = path in self._saves()
        if is_taken and (problem := self.entry(path).problem):
            advice = "Delete it, or choose another name."
            raise StorageError(f"{printable(path.name)} was not replaced: {problem}. {advice}")
        try:
            if is_taken and not supersedes(old := load(path)):
                displaced = self.unused_name(name, " (earlier {})")
                write_document(self.path_for(displaced), old)
            self._write(path, name, game_id, game, lineage)
        except StorageError as error:
            raise StorageError(f"Cannot save {name}: {error}.") from None
        return name, displaced

    def autosave_path(self, game_id: str) -> Path:
        return self.path / f"{AUTOSAVE_PREFIX}{game_id}.json"

    def autosave(self, game_id: str, game: SavedGame, lineage: Lineage = FREE_PLAY) -> None:
        self._write(self.autosave_path(game_id), "Autosave", game_id, game, lineage)

    def delete(self, path: Path) -> None:
        """Never a seat at an event: losing it gives the buy-in back, however the game stood."""
        entry = self.entry(path)
        if entry.is_autosave and entry.unsettled:
            raise StorageError("This is your seat at an event. Load it and leave the table first.")
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(f"Cannot delete {name_of(path.stem)}: {cause_of(error)}.") from None
        self.deleted.add(path)

    def tidy(self) -> None:
        """Drop old autosaves that hold no game to come back to, and what a killed process left."""
        long_ago = time.time() - _LONGEST_WRITE_SECONDS
        litter = [
            path
            for path in self._files()
            if path.match(TEMPORARY_PATTERN) and modified(path) < long_ago
        ]
        for path in (*self._spent_autosaves(), *litter):
            with suppress(OSError):
                path.unlink()

    def _spent_autosaves(self) -> Iterator[Path]:
        if sum(map(_is_autosave, self._saves())) <= AUTOSAVES_KEPT:
            return  # without reading any, which would delay the first deal
        spared = 0
        for entry in map(self.entry, self._latest_autosaves()[AUTOSAVES_KEPT:]):
            stands = entry.standing if entry.is_autosave and not entry.unsettled else None
            if stands and (stands.finished or not stands.played):
                yield entry.path
            elif (spared := spared + 1) == _SPARED_BEFORE_STOPPING:
                return

    def unused_name(self, stem: str, ending: str = " {}") -> str:
        taken = {_folded(name_of(path.stem)) for path in self._saves()}
        names = (stem[: MAX_SAVE_NAME - 16].rstrip() + ending.format(n) for n in count(1))
        return next(name for name in names if _folded(name) not in taken)

    def _latest_autosaves(self) -> list[Path]:
        return sorted(filter(_is_autosave, self._saves()), key=self._order_of, reverse=True)

    def _order_of(self, path: Path) -> int:
        """From inside the file, since copying a folder changes the files' own dates."""
        if found := _STAMPED.search(_head(path)):
            with suppress(OSError, ValueError, OverflowError):
                return int(
                    found[2] or _ticks(datetime.fromisoformat(found[1].decode()).timestamp())
                )
        return self.entry(path).order

    def _write(
        self, path: Path, name: str, game_id: str, game: SavedGame, lineage: Lineage
    ) -> None:
        save = Save(
            format=SAVES.marker,
            version=SAVES.version,
            game_id=game_id,
            name=name,
            saved_at=datetime.now(UTC),
            order=self.next_order(),
            lineage=lineage,
            game=game,
        )
        write_document(path, save)

    def _files(self) -> list[Path]:
        try:
            with os.scandir(self.path) as found:
                return [self.path / each.name for each in found if _is_file(each)]
        except OSError:
            return []

    def _saves(self) -> list[Path]:
        return [
            path
            for path in self._files()
            if path.suffix.lower() == ".json"
            and path.name.lower() != settings.FILE_NAME
            and not path.name.startswith("._")  # what macOS leaves on other file systems
        ]


def _is_file(found: os.DirEntry[str]) -> bool:
    # One forbidden link must not hide every save.
    with suppress(OSError):
        return found.is_file()
    return False


def _is_autosave(path: Path) -> bool:
    return path.name.startswith(AUTOSAVE_PREFIX)
