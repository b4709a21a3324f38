"""Reading one save: to load it, or to show it in a list."""

import re
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.engine.errors import GameError
from game.engine.text import printable
from game.storage.saves.format import Save
from game.storage.saves.names import AUTOSAVE_PREFIX, name_of
from game.storage.saves.standing import Standing, standing
from game.storage.saves.upgrades import SAVES
from game.storage.text import StorageError

_SAVED_AT = re.compile(rb'\n  "saved_at": "([^"]+)"')
_CLOCK_SLACK = 2.0


class Entry(Struct, frozen=True):
    """A file in the list of saves. One that cannot be loaded has a `problem` instead."""

    path: Path
    name: str
    when: float
    standing: Standing | None = None
    is_autosave: bool = False
    problem: str = ""
    settles: tuple[str, ...] = ()
    """The other lines of a hosted game that this one has finished, by their ids."""

    @property
    def finished(self) -> bool:
        return bool(self.standing and self.standing.finished)


def _read(path: Path) -> tuple[Save, Standing]:
    save = SAVES.read(path)
    if not 1971 <= save.saved_at.year <= 2999:
        raise StorageError("its date is impossible")
    try:
        stands = standing(save.game)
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


def entry_of(path: Path) -> Entry:
    try:
        save, stands = _read(path)
    except StorageError as error:
        return Entry(path, name_of(path.stem), modified(path), problem=str(error))
    is_autosave = path.stem == AUTOSAVE_PREFIX + save.game_id
    name = "Autosave" if is_autosave else name_of(path.stem)
    earlier = save.lineage.ancestors if save.lineage.origin and stands.finished else ()
    settles = tuple(line.game_id for line in earlier)
    return Entry(path, name, save.saved_at.timestamp(), stands, is_autosave, "", settles)


def date_of(path: Path) -> float:
    """The date inside, since copying a folder changes the files' own. Quick for our own files."""
    with suppress(OSError, ValueError, OverflowError), path.open("rb") as file:
        if found := _SAVED_AT.search(file.read(512)):
            return datetime.fromisoformat(found[1].decode()).timestamp()
    return entry_of(path).when


def modified(path: Path) -> float:
    try:
        return min(max(0.0, path.stat().st_mtime), time.time())
    except OSError:
        return 0.0


def is_ahead(when: float) -> bool:
    return when > time.time() + _CLOCK_SLACK


def recency(when: float) -> tuple[bool, float]:
    """Sorts the latest first. A date still to come is a wrong clock's, and says nothing."""
    return is_ahead(when), -when


def listed(entries: list[Entry]) -> list[Entry]:
    """Named saves, then games in progress, then what cannot be read, then finished games."""

    def place(entry: Entry) -> tuple[bool, bool, bool, tuple[bool, float]]:
        over = entry.is_autosave and entry.finished
        return over, bool(entry.problem), entry.is_autosave, recency(entry.when)

    return sorted(entries, key=place)
