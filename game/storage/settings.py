"""What has been chosen for this saves folder, kept between runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, ValidationError, convert, field, to_builtins
from msgspec.structs import astuple, replace

from game.engine.text import printable
from game.storage.documents import Format, Raw, Stored, write_document
from game.storage.profiles import DEFAULT_NAME, Profiles, player_name
from game.storage.text import StorageError

FILE_NAME = "settings.json"
LEAST_WINDOW = (960, 540)

Speed = Literal["relaxed", "normal", "fast", "instant"]
BACKS = ("crimson", "midnight", "emerald", "ivory")
FELTS = ("green", "blue", "red", "charcoal")
"""Those that everyone has. A career wins more."""
Look = Annotated[str, Meta(pattern=r"\A[a-z-]{1,40}\Z")]
KeyName = Annotated[str, Meta(pattern=r"\A([A-LN-Z0-9]|Space|Up|Down|Home|End|)\Z")]
ButtonName = Literal["X", "Y", "LB", "RB", "LT", "RT", "LS", "RS", "View", ""]


class _Records1(Stored, frozen=True):
    """What version 1 kept of each player, before there were profiles."""

    longest_streak: Annotated[int, Meta(ge=0)] = 0
    biggest_pot: Annotated[int, Meta(ge=0)] = 0


class Settings(Stored, frozen=True):
    format: str = "holecard-settings"
    version: int = 3
    player: str = ""
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    music_volume: Annotated[int, Meta(ge=0, le=100)] = 35
    muted: bool = False
    speed: Speed = "normal"
    reduced_motion: bool = False
    auto_deal: bool = False
    four_colour: bool = False
    back: Look = "crimson"
    felt: Look = "green"
    full_screen: bool = False
    window_width: Annotated[int, Meta(ge=LEAST_WINDOW[0], le=16384)] = 1280
    window_height: Annotated[int, Meta(ge=LEAST_WINDOW[1], le=16384)] = 720
    table_talk: bool = True
    seat_statistics: bool = False
    coach: bool = False
    coach_pointed_out: bool = False
    counting: bool = False
    text_size: Annotated[int, Meta(ge=100, le=150)] = 100
    keys: dict[str, KeyName] = field(default_factory=dict)
    buttons: dict[str, ButtonName] = field(default_factory=dict)


def _from_1(settings: Raw) -> None:
    """`SettingsFile` has taken the records to the players' profiles."""
    settings.pop("records", None)


def _from_2(settings: Raw) -> None:
    """The text size, keys and buttons are new, and have defaults."""


SETTINGS = Format(Settings().format, Settings, (_from_1, _from_2))


def _fits(name: str, value: object) -> bool:
    try:
        convert({name: to_builtins(value)}, Settings)
    except ValidationError:
        return False
    return True


class SettingsFile:
    """The settings in force. Trouble with the file is reported, and never stops play."""

    def __init__(self, folder: Path, profiles: Profiles, warn: Callable[[str], None]) -> None:
        self._profiles = profiles
        self._holds_records = False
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
        if changes.get("player") and player_name(self.player) == DEFAULT_NAME:
            self._profiles.take_name(changes["player"])
        self.override(**changes)
        self._unwritten |= {name: value for name, value in changes.items() if _fits(name, value)}
        try:
            # Read again: another copy of the game may have changed something else,
            # and a file that we cannot read must not be overwritten.
            changed = replace(self._read(), **self._unwritten)
            if self._holds_records:
                raise StorageError("its records could not be moved to the players' profiles")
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

    def _read(self) -> Settings:
        try:
            self._path.stat()
        except OSError:
            return self._kept
        raw = SETTINGS.read_raw(self._path)
        try:
            old = convert(
                raw.get("records", {}) if raw["version"] == 1 else {}, dict[str, _Records1]
            )
        except ValidationError as error:
            raise StorageError(f"its records are damaged: {printable(str(error), 200)}") from None
        settings = SETTINGS.decode(raw)
        # The records stay in this file until every profile has its own.
        moved = [self._profiles.note_records(name, *astuple(held)) for name, held in old.items()]
        self._holds_records = not all(moved)
        return settings

    def _report(self, error: StorageError) -> None:
        warning = f"Settings are not being kept in {FILE_NAME}: {error}."
        if warning != self._last_warning:
            self._warn(warning)
        self._last_warning = warning
