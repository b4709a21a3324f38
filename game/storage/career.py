"""A player's career, in one file that several copies of the game may share."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from threading import RLock
from typing import Annotated, Any, Literal

from msgspec import Meta, field

from game.storage.documents import Count, Format, Name, Stored, write_document
from game.storage.lock import locked
from game.storage.saves.folder import Stamp, stamp_of
from game.storage.saves.format import GameId
from game.storage.stored import StoredHabits
from game.storage.text import StorageError, cause_of

FILE_NAME = "career.json"

Star = Literal["result", "accuracy", "feat"]
Lines = Annotated[tuple[GameId, ...], Meta(min_length=1)]


class Entry(Stored, frozen=True):
    """A seat at an event that has been paid for, and not yet paid out."""

    event: str
    lines: Lines
    """The game id of each line of play. The last is the one that was played last."""
    charged: Count
    """All that the bankroll has paid in, on whichever line paid most."""
    worth: Count
    """What goes back to the bankroll if that autosave is lost."""
    coached: bool = False
    deeds: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """By the number of each finished hand or round."""


class Ungraded(Stored, frozen=True):
    """A settled entry whose accuracy is still to be judged."""

    event: str
    lines: Lines
    hands: Annotated[int, Meta(ge=0, le=100_000)]


class Acquaintance(Stored, frozen=True, omit_defaults=True):
    """What the player and one rival know of each other."""

    won: Count = 0
    lost: Count = 0
    """Events in which the player finished ahead of them, and behind."""
    last: Literal["", "won", "lost"] = ""
    habits: StoredHabits = StoredHabits()
    tells: Count = 0
    true_tells: Count = 0
    """Of the tells whose cards the player then saw."""
    folds: Count = 0
    calls: Count = 0
    raises: Count = 0
    """The player's own plays, as the rival has seen them."""
    guessed: bool = False
    guessed_wrong_at: Count = 0
    """How many hands had been seen at the last wrong guess."""
    memory: dict[str, Any] = field(default_factory=dict)


class Career(Stored, frozen=True):
    format: str
    version: int
    player: Name
    bankroll: Count
    """Without the chips on any table."""
    room: str
    """Where the player stands."""
    entered: Count = 0
    hands: Count = 0
    played: dict[str, Count] = field(default_factory=dict)
    """How often each event has been settled."""
    stars: dict[str, tuple[Star, ...]] = field(default_factory=dict)
    beaten: tuple[str, ...] = ()
    """The rooms whose boss has been beaten."""
    trophies: tuple[str, ...] = ()
    """In the order that they were won."""
    been_broke: bool = False
    rivals: dict[str, Acquaintance] = field(default_factory=dict)
    entries: dict[str, Entry] = field(default_factory=dict)
    ungraded: dict[str, Ungraded] = field(default_factory=dict)
    """Both by the reference that an entry's saves carry."""


CAREERS = Format("holecard-career", Career)


class CareerFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._known: tuple[Stamp | None, Career] | None = None
        self._holding = False
        self._thread = RLock()

    def read(self) -> Career | None:
        """None if there has never been one. A file that vanishes is written anew by a change."""
        stamp = stamp_of(self.path)
        if stamp and not (self._known and self._known[0] == stamp):
            try:
                self._known = stamp, CAREERS.read(self.path)
            except StorageError as error:
                raise StorageError(f"Cannot read {self._name}: {error}.") from None
        return self._known[1] if self._known else None

    def change(self, change: Callable[[Career], Career]) -> Career:
        """One step that no other copy can come between, and that a kill leaves whole or undone."""
        with self.held():
            before = self.read()
            assert before is not None, "there is no career to change"
            if (after := change(before)) != before:
                self.write(after)
            return after

    def write(self, career: Career) -> None:
        try:
            write_document(self.path, career)
        except StorageError as error:
            raise StorageError(f"Cannot write {self._name}: {error}.") from None
        self._known = stamp_of(self.path), career

    def keep_a_copy(self) -> str:
        """Of the file as it is, readable or not. Returns the copy's name."""
        names = (self.path.with_stem(f"career-earlier-{number}") for number in count(1))
        copy = next(path for path in names if not path.exists())
        try:
            shutil.copyfile(self.path, copy)
        except OSError as error:
            raise StorageError(f"Cannot keep a copy of {self._name}: {cause_of(error)}.") from None
        return f"players/{copy.parent.name}/{copy.name}"

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep other copies of the game, and other threads, out for several steps."""
        with self._thread, ExitStack() as stack:
            if not self._holding:
                stack.enter_context(locked(self.path))
                self._holding = True
                stack.callback(setattr, self, "_holding", False)
            yield

    @property
    def _name(self) -> str:
        return f"the career in players/{self.path.parent.name}/{FILE_NAME}"
