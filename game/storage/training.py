"""A player's training files. Changing a form here needs a new version and an upgrade."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Annotated, Generic, Literal

from msgspec import Meta, field

from game.storage.documents import Count, Document, Format, Stored, write_document
from game.storage.lock import locked
from game.storage.text import StorageError


class Scheduled(Stored, frozen=True):
    """A drill that has been answered, and will come back."""

    stability: Annotated[float, Meta(ge=0.001, le=36_500)]
    difficulty: Annotated[float, Meta(ge=1, le=10)]
    answers: Count
    answered: date
    due: date


class Training(Stored, frozen=True):
    format: str
    version: int
    lessons: tuple[str, ...] = ()
    """Those that have been finished."""
    drills: dict[str, Scheduled] = field(default_factory=dict)
    """By the key of the mistake, which itself stays in the history."""
    retired: tuple[str, ...] = ()
    """The keys of drills that have stuck, or whose grade is no longer sure."""
    day: date | None = None
    answered_that_day: Count = 0
    best_runs: dict[str, Count] = field(default_factory=dict)
    """The most right answers running, by theme."""


class HandResult(Stored, frozen=True):
    """How one hand of a daily deal was played."""

    chips: int
    grades: tuple[Literal["good", "inaccuracy", "mistake", "blunder"], ...]


class Scored(Stored, frozen=True):
    player: HandResult
    master: HandResult
    masters_actions: tuple[str, ...]


class Attempt(Stored, frozen=True):
    """The one attempt that counts at a daily deal. The date gives the table and the cards."""

    format: str
    version: int
    begun: date
    hands: tuple[tuple[str, ...], ...] = ()
    """The actions of each hand so far."""
    scores: tuple[Scored, ...] = ()
    """One for each hand, once all have been played."""


TRAINING = Format("holecard-training", Training)
ATTEMPT = Format("holecard-daily", Attempt)


class PlayersFile(Generic[Document]):
    """Trouble is reported once and never stops play. A file that cannot be read is left alone."""

    def __init__(
        self, path: Path, form: Format[Document], blank: Document, warn: Callable[[str], None]
    ) -> None:
        self.path = path
        self.problem = ""
        self._form = form
        self._known = blank
        self._warn = warn

    def read(self) -> Document:
        """As the file is now, since another copy of the game may have changed it."""
        if not self.problem:
            try:
                self._known = self._from_disk()
            except StorageError as error:
                self.give_up(str(error))
        return self._known

    def change(self, change: Callable[[Document], Document]) -> Document:
        """After trouble, changes last only for as long as this object does."""
        if not self.problem:
            try:
                with locked(self.path):
                    held = self._from_disk()
                    if (changed := change(held)) != held:
                        write_document(self.path, changed)
            except StorageError as error:
                self.give_up(str(error))
            else:
                self._known = changed
                return changed
        self._known = change(self._known)
        return self._known

    def give_up(self, cause: str) -> None:
        self.problem = cause
        self._warn(
            f"Nothing is being kept in {self.path}: {cause.rstrip('.')}. The file is left as it is."
        )

    def _from_disk(self) -> Document:
        try:
            self.path.stat()
        except OSError:
            return self._known
        return self._form.read(self.path)
