"""What the player has chosen, and their records, kept between runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.text import printable
from game.storage.documents import read_document, write_document
from game.storage.text import StorageError

FILE_NAME = "settings.json"
FORMAT, VERSION = "holecard-settings", 1

Speed = Literal["relaxed", "normal", "fast", "instant"]
Back = Literal["crimson", "midnight", "emerald", "ivory"]
Felt = Literal["green", "blue", "red", "charcoal"]


class Records(Struct, frozen=True):
    longest_streak: Annotated[int, Meta(ge=0)] = 0
    biggest_pot: Annotated[int, Meta(ge=0)] = 0


class Settings(Struct, frozen=True):
    format: str = FORMAT
    version: int = VERSION
    player: str = ""
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    speed: Speed = "normal"
    reduced_motion: bool = False
    auto_deal: bool = False
    four_colour: bool = False
    back: Back = "crimson"
    felt: Felt = "green"
    full_screen: bool = False
    window_width: Annotated[int, Meta(ge=960, le=16384)] = 1280
    window_height: Annotated[int, Meta(ge=540, le=16384)] = 720
    table_talk: bool = True
    seat_statistics: bool = False
    coach: bool = False
    coach_pointed_out: bool = False
    counting: bool = False
    records: dict[str, Records] = {}


class SettingsFile:
    """The settings in force. Trouble with the file is reported, and never stops play."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._path = folder / FILE_NAME
        self._warn = warn
        self._last_warning = ""
        self.now = Settings()
        try:
            self.now = self._read()
        except StorageError as error:
            self._report(error)

    @property
    def player(self) -> str:
        return printable(self.now.player, 200)

    def change(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)
        try:
            # Read again: another copy of the game may have changed something else,
            # and a file that we cannot read must not be overwritten.
            write_document(self._path, replace(self._read(), **changes))
        except StorageError as error:
            self._report(error)

    def override(self, **changes: Any) -> None:
        """Change settings for this run only."""
        self.now = replace(self.now, **changes)

    def note_records(self, player: str, reached: Records) -> None:
        held = self.now.records.get(player, Records())
        best = Records(
            max(held.longest_streak, reached.longest_streak),
            max(held.biggest_pot, reached.biggest_pot),
        )
        if best != held:
            self.change(records=self.now.records | {player: best})

    def _read(self) -> Settings:
        try:
            self._path.stat()
        except OSError:
            return self.now
        return read_document(self._path, Settings, FORMAT, VERSION)

    def _report(self, error: StorageError) -> None:
        warning = f"Settings are not being kept in {FILE_NAME}: {error}."
        if warning != self._last_warning:
            self._warn(warning)
        self._last_warning = warning
