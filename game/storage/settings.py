"""What the player has chosen, and their records, kept between runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, ValidationError, convert, to_builtins
from msgspec.structs import astuple, replace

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


def _fits(name: str, value: object) -> bool:
    try:
        convert({name: to_builtins(value)}, Settings)
    except ValidationError:
        return False
    return True


def _best_of(held: dict[str, Records], reached: dict[str, Records]) -> dict[str, Records]:
    best = dict(held)
    for player, new in reached.items():
        old = best.get(player, Records())
        if (higher := Records(*map(max, astuple(old), astuple(new)))) != old:
            best[player] = higher
    return best


class SettingsFile:
    """The settings in force. Trouble with the file is reported, and never stops play."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._path = folder / FILE_NAME
        self._warn = warn
        self._last_warning = ""
        self._kept = Settings()
        self._unwritten: dict[str, Any] = {}
        self._overridden: set[str] = set()
        try:
            self._kept = self._read()
        except StorageError as error:
            self._report(error)
        self.now = self._kept

    @property
    def player(self) -> str:
        return printable(self.now.player, 200)

    def change(self, **changes: Any) -> None:
        """A value that the file cannot hold, such as a tiny window's size, lasts for this run."""
        self.override(**changes)
        self._unwritten |= {name: value for name, value in changes.items() if _fits(name, value)}
        try:
            # Read again: another copy of the game may have changed something else,
            # and a file that we cannot read must not be overwritten.
            changed = replace(self._read(), **self._unwritten)
            changed = replace(changed, records=_best_of(changed.records, self.now.records))
            write_document(self._path, changed)
        except StorageError as error:
            self._report(error)
        else:
            self._kept, self._unwritten, self._last_warning = changed, {}, ""

    def override(self, **changes: Any) -> None:
        """Change settings for this run only."""
        self.now = replace(self.now, **changes)
        self._overridden.update(changes)

    def overridden(self, name: str) -> bool:
        """Whether this run has set it, so that it is not just what the file held."""
        return name in self._overridden

    def note_records(self, player: str, reached: Records) -> None:
        records = _best_of(self.now.records, {player: reached})
        if records != self.now.records:
            self.override(records=records)
            self.change()

    def _read(self) -> Settings:
        try:
            self._path.stat()
        except OSError:
            return self._kept
        return read_document(self._path, Settings, FORMAT, VERSION)

    def _report(self, error: StorageError) -> None:
        warning = f"Settings are not being kept in {FILE_NAME}: {error}."
        if warning != self._last_warning:
            self._warn(warning)
        self._last_warning = warning
