"""The saves folder: named saves, the quick save and each game's autosave."""

import contextlib
import os
import time
import unicodedata
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct

from game.engine.errors import GameError
from game.engine.text import printable
from game.storage import settings
from game.storage.documents import read_document, write_document
from game.storage.saves.format import FORMAT, VERSION, Save, SavedGame
from game.storage.saves.names import AUTOSAVE_PREFIX, clean_name, file_name, name_of
from game.storage.saves.standing import Standing, standing
from game.storage.text import TEMPORARY_PATTERN, StorageError, cause_of

AUTOSAVES_KEPT = 20
_LONGEST_WRITE_SECONDS = 3600


class Entry(Struct, frozen=True):
    """A file in the list of saves. One that cannot be loaded has a `problem` instead."""

    path: Path
    name: str
    when: float
    standing: Standing | None = None
    is_autosave: bool = False
    problem: str = ""


def _read(path: Path) -> tuple[Save, Standing]:
    save = read_document(path, Save, FORMAT, VERSION)
    if not 1971 <= save.saved_at.year <= 2999:
        raise StorageError("its date is impossible")
    try:
        return save, standing(save.game)
    except GameError as error:
        raise StorageError(f"it is damaged: {printable(str(error)).rstrip('.')}") from None


def load(path: Path) -> Save:
    try:
        return _read(path)[0]
    except StorageError as error:
        raise StorageError(f"Cannot load {printable(path.name)}: {error}.") from None


def _entry(path: Path) -> Entry:
    try:
        save, stands = _read(path)
    except StorageError as error:
        return Entry(path, name_of(path.stem), _modified(path), problem=str(error))
    is_autosave = path.stem == AUTOSAVE_PREFIX + save.game_id
    name = "Autosave" if is_autosave else name_of(path.stem)
    return Entry(path, name, save.saved_at.timestamp(), stands, is_autosave)


def _modified(path: Path) -> float:
    try:
        return max(0.0, path.stat().st_mtime)
    except OSError:
        return 0.0


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


class SaveFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._last_autosave: Path | None = None

    def entries(self) -> list[Entry]:
        """Every save, newest first."""
        return sorted(map(_entry, self._saves()), key=lambda entry: -entry.when)

    def latest_unfinished(self) -> tuple[Entry | None, list[Entry]]:
        """The game to continue, and the later autosaves that could not be read."""
        unreadable = []
        for entry in self._newest_autosaves():
            if entry.standing is None:
                unreadable.append(entry)
            elif not entry.standing.finished:
                return entry, unreadable
        return None, unreadable

    def path_for(self, typed_name: str) -> Path:
        """Where a save of this name is or would be. Letter case matters on no platform."""
        wanted = file_name(clean_name(typed_name))
        alike = sorted(path for path in self._saves() if _folded(path.name) == _folded(wanted))
        return alike[0] if alike and self.path / wanted not in alike else self.path / wanted

    def find(self, typed_name: str) -> Path:
        """The save that the player means, by its name or its file's."""
        with contextlib.suppress(StorageError):
            if (path := self.path_for(typed_name)) in self._saves():
                return path
        for path in self._saves():
            known_as = map(_folded, (path.name, path.stem, name_of(path.stem)))
            if _folded(typed_name.strip()) in known_as:
                return path
        raise StorageError(f'There is no save called "{printable(typed_name, 80)}".')

    def save(self, typed_name: str, game_id: str, game: SavedGame) -> str:
        """Write a named save, over any readable one of that name. Returns the name as kept."""
        name, path = clean_name(typed_name), self.path_for(typed_name)
        if path in self._saves() and (problem := _entry(path).problem):
            advice = "Delete it, or choose another name."
            raise StorageError(f"{printable(path.name)} was not replaced: {problem}. {advice}")
        try:
            self._write(path, name, game_id, game)
        except StorageError as error:
            raise StorageError(f"Cannot save {name}: {error}.") from None
        return name

    def autosave(self, game_id: str, game: SavedGame) -> None:
        self._last_autosave = None
        self._write(self._autosave_path(game_id), "Autosave", game_id, game)
        self._last_autosave = self._autosave_path(game_id)

    def autosave_has_vanished(self) -> bool:
        """Whether something outside the game has removed the autosave that was last written."""
        return self._last_autosave is not None and not os.path.lexists(self._last_autosave)

    def set_aside_unreadable_autosave(self, game_id: str) -> str:
        """Rename any other file that the autosave would overwrite. Returns its new name, if so."""
        path = self._autosave_path(game_id)
        if path in self._saves() and not _entry(path).is_autosave:
            with contextlib.suppress(OSError):
                return path.rename(path.with_name(f"set-aside-{os.urandom(4).hex()}.json")).name
        return ""

    def delete(self, path: Path) -> None:
        if path == self._last_autosave:
            self._last_autosave = None
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(f"Cannot delete {name_of(path.stem)}: {cause_of(error)}.") from None

    def tidy(self) -> None:
        """Drop the oldest autosaves, finished games first, and what a killed process left."""
        long_ago = time.time() - _LONGEST_WRITE_SECONDS
        litter = [
            path
            for path in self._files()
            if path.match(TEMPORARY_PATTERN) and _modified(path) < long_ago
        ]
        for path in self._surplus_autosaves() + litter:
            with contextlib.suppress(OSError):
                path.unlink()

    def _surplus_autosaves(self) -> list[Path]:
        if len(self._autosaves()) <= AUTOSAVES_KEPT:
            return []  # without reading any, which would delay the first deal
        ours = [entry for entry in self._newest_autosaves() if entry.is_autosave]
        ours.sort(key=lambda entry: bool(entry.standing and entry.standing.finished))
        # The game in play stays, even if a wrong clock has dated all the others later.
        ours.sort(key=lambda entry: entry.path != self._last_autosave)
        return [entry.path for entry in ours[AUTOSAVES_KEPT:]]

    def _autosave_path(self, game_id: str) -> Path:
        return self.path / f"{AUTOSAVE_PREFIX}{game_id}.json"

    def _newest_autosaves(self) -> list[Entry]:
        # By the date inside: copying a folder changes the files' own.
        return sorted(map(_entry, self._autosaves()), key=lambda entry: -entry.when)

    def _autosaves(self) -> list[Path]:
        return [path for path in self._saves() if path.name.startswith(AUTOSAVE_PREFIX)]

    def _write(self, path: Path, name: str, game_id: str, game: SavedGame) -> None:
        write_document(path, Save(FORMAT, VERSION, game_id, name, datetime.now(UTC), game))

    def _files(self) -> list[Path]:
        try:
            # Path.is_file would raise for one forbidden link, and so hide every save.
            return [path for path in self.path.iterdir() if os.path.isfile(path)]  # noqa: PTH113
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
