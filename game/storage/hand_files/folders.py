"""Where hand histories are to be found, and which of them are new since the last import."""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.storage.documents import Format, Stored, write_document
from game.storage.hand_files.reading import holds_hands
from game.storage.hand_files.sources import sources_in
from game.storage.text import StorageError

FILE_NAME = Path("imports", "folders.json")
HOW_TO_DOWNLOAD = {
    "PokerStars": "Settings, Playing History, Hand History: turn on saving, in English.",
    "GGPoker": "PokerCraft, Game History: tick the sessions and press Download.",
    "Poker Now": "Log / Ledger at the table, then Download Full Log.",
}
MOST_REMEMBERED = 4
"""For each player."""
_CLOCK_SLACK = 3
"""Seconds. Some file systems round a file's time down."""


class HandFolder(Stored, frozen=True):
    player: str
    path: str
    suffix: str = ""
    """Only such files, directly in it. With none, all that is in it and below it."""
    seat_name: str = ""
    """Who the player said they were, where the files did not."""
    read_at: int = 0
    """Files that have not changed since then are not new."""


class _StoredFolders(Stored, frozen=True):
    format: str = "holecard-import-folders"
    version: int = 1
    folders: tuple[HandFolder, ...] = ()


_FORMAT = Format(_StoredFolders().format, _StoredFolders)


class HandFolders:
    """One player's. Trouble with the file is reported, and never stops an import."""

    def __init__(self, saves: Path, player: str, warn: Callable[[str], None]) -> None:
        self._path, self._player, self._warn = saves / FILE_NAME, player, warn

    def remembered(self) -> list[HandFolder]:
        """The latest first."""
        return [folder for folder in self._read() or () if folder.player == self._player]

    def offered(self) -> list[HandFolder]:
        """PokerStars' hidden folders on Windows and macOS, if they exist and are not remembered."""
        found: list[Path] = []
        with suppress(OSError, RuntimeError):
            windows = [Path(local)] if (local := os.environ.get("LOCALAPPDATA")) else []
            for place in (*windows, Path.home() / "Library/Application Support"):
                found += sorted(filter(Path.is_dir, place.glob("PokerStars*/HandHistory")))
        known, folders = self.remembered(), [HandFolder(self._player, str(at)) for at in found]
        return [folder for folder in folders if not any(_covers(each, folder) for each in known)]

    def remember(self, paths: Sequence[Path], seat_name: str | None, when: int) -> None:
        """These were imported, as they stood at that time."""
        known = self.remembered()
        for path in map(Path.absolute, paths[-MOST_REMEMBERED:]):
            folder = HandFolder(self._player, str(path), "", seat_name or "", when)
            if path.is_dir():
                known = [folder, *(each for each in known if not _covers(folder, each))]
            elif path.is_file() and path.suffix:
                folder = replace(folder, path=str(path.parent), suffix=path.suffix.lower())
                # One file says nothing of its neighbours, so those that were new stay new.
                if not any(_covers(each, folder) for each in known):
                    known.insert(0, folder)
        self._write(known)

    def mark_read(self, folders: Sequence[HandFolder], seat_name: str | None, when: int) -> None:
        """All that was new in them at that time is imported."""
        read = [replace(each, seat_name=seat_name or "", read_at=when) for each in folders]
        self._write([*read, *(each for each in self.remembered() if each not in folders)])

    def forget(self, folder: HandFolder) -> None:
        self._write([each for each in self.remembered() if each != folder])

    def _read(self) -> tuple[HandFolder, ...] | None:
        try:
            return _FORMAT.read(self._path).folders if os.path.lexists(self._path) else ()
        except StorageError as error:
            self._warn(f"Cannot read {FILE_NAME}: {error}.")
            return None

    def _write(self, mine: list[HandFolder]) -> None:
        if (stored := self._read()) is not None:
            others = [folder for folder in stored if folder.player != self._player]
            try:
                write_document(
                    self._path, _StoredFolders(folders=(*mine[:MOST_REMEMBERED], *others))
                )
            except (StorageError, UnicodeError) as error:
                self._warn(f"Where these hands came from is not remembered: {error}.")


def seat_name_in(folders: Iterable[HandFolder]) -> str | None:
    return next((folder.seat_name for folder in folders if folder.seat_name), None)


def _covers(outer: HandFolder, inner: HandFolder) -> bool:
    if outer.suffix:
        return (outer.path, outer.suffix) == (inner.path, inner.suffix)
    return Path(inner.path).is_relative_to(outer.path)


def new_files(folders: Iterable[HandFolder]) -> list[Path]:
    """Those with hands that came or grew since their folder was read. Nowhere else is searched."""
    found: dict[Path, None] = {}
    for folder in folders:
        # A clock that was ahead must not hide files until that time comes.
        since = folder.read_at - _CLOCK_SLACK if folder.read_at <= time.time() else 0
        for path in _files_in(folder):
            with suppress(OSError):
                facts = path.stat()
                if max(facts.st_mtime, facts.st_ctime) >= since and holds_hands(path):
                    found[path] = None
    return list(found)


def _files_in(folder: HandFolder) -> Iterator[Path]:
    with suppress(OSError, ValueError):
        if folder.suffix:
            listed = sorted(Path(folder.path).iterdir())
            yield from (p for p in listed if p.suffix.lower() == folder.suffix and p.is_file())
        elif Path(folder.path).is_dir():
            yield from (Path(source.path) for source in sources_in(Path(folder.path)))
