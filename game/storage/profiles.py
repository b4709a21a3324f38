"""Each player's profile, in a folder that also holds whatever else is that player's alone."""

import re
import shutil
import unicodedata
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.engine.text import printable
from game.storage.documents import (
    MAX_NAME,
    Count,
    Document,
    Format,
    Stored,
    stamp_of,
)
from game.storage.player_files import PlayerFile, TolerantFile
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
    """Every player's folder. Trouble with a file goes to `report`, and never stops play."""

    def __init__(self, folder: Path, report: Callable[[StorageError], None]) -> None:
        self._folder = folder / "players"
        self._report = report
        self._files: dict[Path, TolerantFile[Any]] = {}
        self._known: dict[str, Profile] = {}

    def folder_of(self, name: str) -> Path:
        return self._folder / player_id(name)

    def file(
        self,
        name: str,
        file_name: str,
        form: Format[Document],
        blank: Document,
        check: Callable[[Document], object] = lambda document: None,
    ) -> TolerantFile[Document]:
        """A file in the player's folder: the same object all run, so unwritten changes last."""
        path = self.folder_of(name) / file_name
        return self._files.setdefault(
            path, TolerantFile(PlayerFile(path, form, check), blank, self._report)
        )

    def retry(self) -> None:
        """Write whatever could not be written before."""
        for file in list(self._files.values()):
            file.retry()
        self._known.clear()

    def of(self, name: str) -> Profile:
        # Scenes ask in every frame.
        if (profile := self._known.get(name)) is None:
            profile = self._known[name] = self._profile(name).read()
        return profile

    def change(self, name: str, /, **changes: Any) -> None:
        self._known[name] = self._profile(name).change(lambda held: replace(held, **changes))

    def note_records(self, name: str, longest_streak: int, biggest_pot: int) -> bool:
        """Whether the player's file now holds records at least as high."""
        file, profile = self._profile(name), self.of(name)
        raised = partial(_with_records, longest_streak=longest_streak, biggest_pot=biggest_pot)
        if file.problem or raised(profile) != profile:
            self._known[name] = file.change(raised)
        return not file.problem

    def take_name(self, name: str) -> None:
        """A player who had no name keeps their lessons, daily deals, records and runs.

        A career stays with the name that it was begun under, as saves do.
        """
        nameless, named = self.folder_of(DEFAULT_NAME), self.folder_of(name)
        if stamp_of(named) or not stamp_of(nameless):
            return
        try:
            staying = shutil.ignore_patterns("career*", "runs", "*.lock")
            shutil.copytree(nameless, named, ignore=staying)
            if stamp_of(nameless / "runs"):  # Moved, as a copy could be played a second time.
                (nameless / "runs").rename(named / "runs")
        except OSError:
            self._report(StorageError(f"Cannot copy all of players/{nameless.name} for {name}."))
        self.change(name, name=name)

    def _profile(self, name: str) -> TolerantFile[Profile]:
        return self.file(
            name, FILE_NAME, PROFILES, Profile(PROFILES.marker, PROFILES.version, name)
        )


def _with_records(profile: Profile, longest_streak: int, biggest_pot: int) -> Profile:
    return replace(
        profile,
        longest_streak=max(profile.longest_streak, longest_streak),
        biggest_pot=max(profile.biggest_pot, biggest_pot),
    )
