"""Each player's profile, in a folder that also holds whatever else is that player's alone."""

import re
import unicodedata
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.engine.text import printable
from game.storage.documents import MAX_NAME, Count, Format, Stored, write_document
from game.storage.text import StorageError

FILE_NAME = "profile.json"
DEFAULT_NAME = "Player"


class Profile(Stored, frozen=True):
    format: str
    version: int
    name: str
    longest_streak: Count = 0
    biggest_pot: Count = 0
    portrait: str = "player"
    lesson_offered: bool = False


PROFILES = Format("holecard-profile", Profile)


def player_name(typed: str) -> str:
    # Twice: dropping an invisible character can bring a letter and its accent together.
    name = printable(printable(typed), MAX_NAME)
    return name if name.strip("\u200c\u200d ") else DEFAULT_NAME


def player_id(name: str) -> str:
    """Safe as a folder's name everywhere, and different for names that differ only in case."""
    name = unicodedata.normalize("NFC", name)
    letters = re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", name).lower())[:20]
    return f"{letters or 'player'}-{sha256(name.encode(errors='replace')).hexdigest()[:10]}"


class Profiles:
    """Trouble with a file is reported, and never stops play."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._folder = folder / "players"
        self._warn = warn
        self._known: dict[str, Profile] = {}
        self._troubled: set[str] = set()

    def folder_of(self, name: str) -> Path:
        return self._folder / player_id(name)

    def of(self, name: str) -> Profile:
        if name not in self._known:
            self._known[name] = Profile(PROFILES.marker, PROFILES.version, name)
            try:
                self._known[name] = self._read(name)
            except StorageError as error:
                self._report(name, error)
        return self._known[name]

    def change(self, name: str, **changes: Any) -> bool:
        """Whether the change was written. If not, it lasts for this run."""
        ours = self._known[name] = replace(self.of(name), **changes)
        try:
            # Read again: another copy of the game may have changed something else.
            held = replace(self._read(name), **changes)
            changed = _with_records(held, ours.longest_streak, ours.biggest_pot)
            write_document(self.folder_of(name) / FILE_NAME, changed)
        except StorageError as error:
            self._report(name, error)
            return False
        self._known[name] = changed
        self._troubled.discard(name)
        return True

    def note_records(self, name: str, longest_streak: int, biggest_pot: int) -> bool:
        """Whether the player's file now holds records at least as high."""
        higher = _with_records(self.of(name), longest_streak, biggest_pot)
        if higher == self.of(name) and name not in self._troubled:
            return True
        self._known[name] = higher
        return self.change(name)

    def _read(self, name: str) -> Profile:
        path = self.folder_of(name) / FILE_NAME
        try:
            path.stat()
        except OSError:
            return self._known[name]
        return PROFILES.read(path)

    def _report(self, name: str, error: StorageError) -> None:
        if name not in self._troubled:
            self._warn(f"Records are not being kept in {player_id(name)}/{FILE_NAME}: {error}.")
        self._troubled.add(name)


def _with_records(profile: Profile, longest_streak: int, biggest_pot: int) -> Profile:
    return replace(
        profile,
        longest_streak=max(profile.longest_streak, longest_streak),
        biggest_pot=max(profile.biggest_pot, biggest_pot),
    )
