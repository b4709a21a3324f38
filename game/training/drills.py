"""A run of drills: the day's set, a leak's, or a theme without end."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from datetime import date
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import TYPE_CHECKING

from game.engine.deck import derived_rng
from game.session.home import Home
from game.session.job import Worker
from game.session.phrases import counted
from game.storage.text import StorageError
from game.training.schedule import Schedule, today
from game.training.spots import Drill, Marking
from game.training.themes import THEMES, spots_of

if TYPE_CHECKING:
    from game.session.history.hands import PastDecision
    from game.session.history.leaks import Leak

SET_SIZE = 12
"""At about 25 seconds each, with the reading."""
_AHEAD = 3
_FILLERS = ("opening", "chart", "push", "flops", "rivers")
"""The quickest to find come first. The count needs a shoe to itself."""


class Drills:
    """Spots are found a few ahead, on a thread of their own, until `close`."""

    def __init__(
        self,
        schedule: Schedule,
        title: str,
        spots: Callable[[], Iterator[Drill]],
        theme: str = "",
        size: int = SET_SIZE,
    ) -> None:
        self.schedule = schedule
        self.title = title
        self.theme = theme
        """Only a theme is endless."""
        self.size = size
        self.results: list[bool] = []
        self.run = 0
        """How many of the latest answers were right."""
        self.best_run = schedule.file.read().best_runs.get(theme, 0)
        self._source = spots
        self._spots = islice(spots(), None if theme else size)
        self._own_missed = 0
        self._finder = Worker("drills")
        self._ahead: deque[Future[Drill | None]] = deque()

    def next_spot(self) -> "Future[Drill | None]":
        """It gives None after the last."""
        while len(self._ahead) <= _AHEAD:
            self._ahead.append(self._finder.submit(lambda: next(self._spots, None)))
        return self._ahead.popleft()

    @property
    def complete(self) -> bool:
        return not self.theme and len(self.results) >= self.size

    def keep(self, spot: Drill, marking: Marking) -> str:
        """Write down an answer. Returns the footnote, with what becomes of a mistake's drill."""
        day = today()
        if not self.theme:
            self.schedule.count_answer(day)
        elif marking.right and self.run >= self.best_run:
            self.schedule.note_run(self.theme, self.run + 1)
        if not spot.mistake:
            return spot.footnote
        self._own_missed += not marking.right
        due = self.schedule.note_answer(spot.mistake, marking.right, day)
        return f"{spot.footnote} {_fate(due, day)}"

    def count(self, marking: Marking) -> None:
        """After `keep`, which the window leaves to a worker: this changes what is on show."""
        self.results.append(marking.right)
        self.run = self.run + 1 if marking.right else 0
        self.best_run = max(self.best_run, self.run)

    def again(self) -> "Drills":
        return Drills(self.schedule, self.title, self._source, self.theme)

    @property
    def outlook(self) -> str:
        if self._own_missed:
            return f"{counted(self._own_missed, 'drill')} of your own will come back soon."
        return "Mistakes that you make at the tables come here as drills."

    @property
    def score(self) -> str:
        return f"{sum(self.results)} of {len(self.results)} right"

    def close(self) -> None:
        self._finder.stop()


def _fate(due: date | None, day: date) -> str:
    if due is None:
        return "It has stuck, and will not come back."
    days = (due - day).days
    return f"It comes back {'tomorrow' if days == 1 else 'in ' + counted(days, 'day')}."


def left_today(schedule: Schedule) -> int:
    return max(0, SET_SIZE - schedule.answered_on(today()))


def todays_drills(home: Home, schedule: Schedule) -> Drills:
    """The mistakes that are due, and fresh spots: the rest of the day's set, or else a new one."""

    def spots() -> Iterator[Drill]:
        day = today()
        rng = derived_rng("drills", schedule.player, str(day), schedule.answered_on(day))
        try:
            yield from _own(schedule, schedule.due(day))
        except StorageError as error:
            home.warn(f"{error} These drills are fresh spots instead.")
        themes = [spots_of(word, schedule.player, rng) for word in _FILLERS]
        yield from map(next, cycle(themes))

    return Drills(schedule, "Today’s drills", spots, size=left_today(schedule) or SET_SIZE)


def theme_drills(schedule: Schedule, word: str, rng: Random | None = None) -> Drills:
    spots = partial(spots_of, word, schedule.player, rng or Random())
    return Drills(schedule, THEMES[word].title, spots, word)


def leak_drills(home: Home, schedule: Schedule, leak: "Leak") -> Drills:
    """The leak's own hands, due or not, made up to a full set from the nearest theme."""

    def spots() -> Iterator[Drill]:
        from game.session.history.leaks import examples_of

        mistakes = examples_of(home.historian.history, schedule.player, leak)
        kept = schedule.file.read()
        # Those that have been drilled least come first, so that a second set is not the first.
        mistakes.sort(key=lambda m: (m.key in kept.retired, schedule.answers_to(m.key)))
        yield from _own(schedule, mistakes)
        yield from spots_of(_nearest_theme(leak), schedule.player, Random())

    return Drills(schedule, "Mending a leak", spots)


def _nearest_theme(leak: "Leak") -> str:
    by_street = {"preflop": "opening", "flop": "flops", "turn": "flops", "river": "rivers"}
    short = leak.spot.street == "preflop" and leak.spot.situation in ("short", "all-in")
    return (
        "push"
        if short
        else by_street.get(leak.spot.street, "flops" if leak.game == "poker" else "chart")
    )


def _own(schedule: Schedule, mistakes: "Iterable[PastDecision]") -> Iterator[Drill]:
    from game.training.decisions import own_mistake

    for mistake in mistakes:
        if spot := own_mistake(mistake, schedule.answers_to(mistake.key)):
            yield spot
        else:
            schedule.drop(mistake.key)
