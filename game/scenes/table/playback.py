"""Plays updates one after another, at the table's pace. The game has already saved them."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic

from game.scenes.scene import Context, Pace
from game.scenes.table.dock import Dock
from game.scenes.table.felt import Felt
from game.session.game import Update, View

_BEFORE_AUTO_DEAL, _BEFORE_SUMMARY = 2.2, 3.0
_LEAST_PAUSE = 0.5
"""Even at instant speed, a result stays up for this share of its usual time."""


class Playback(Generic[View]):
    def __init__(self, felt: Felt[View]) -> None:
        self._felt = felt
        self._queue: deque[Update[View]] = deque()
        self._remaining: float | None = None
        """The time left to the update at the head of the queue, once it has begun."""

    @property
    def playing(self) -> bool:
        return bool(self._queue)

    @property
    def lines_to_come(self) -> int:
        """How many of the log's newest lines must not be shown yet."""
        return sum(len(update.lines) for update in self._queue)

    def add(self, updates: Sequence[Update[View]]) -> None:
        self._queue.extend(updates)

    def update(self, dt: float, pace_of: Callable[[View], Pace]) -> None:
        if self._remaining is not None:
            self._remaining -= dt
        while self._queue:
            update = self._queue[0]
            pace = pace_of(update.view)
            if self._remaining is None:
                self._remaining = self._felt.begin(update.event, update.view, pace)
            if self._remaining > 0:
                return
            self._queue.popleft()
            self._remaining = None
            self._felt.finish(update.event, update.view, pace)

    def skip(self) -> None:
        self._remaining = None if self._remaining is None else 0
        self.update(0, lambda view: Pace())
        self._felt.skip()


class Pacing(Generic[View]):
    """How fast a table plays, and how long it stays still."""

    def __init__(self, context: Context, dock: Dock[View]) -> None:
        self.hurrying = False
        """All that is left of this hand is being skipped."""
        self._context = context
        self._dock = dock
        self._still_for = self._pause = 0.0
        self._skipping = False

    def pace_of(self, view: View) -> Pace:
        pace, share = self._context.pace, 0 if self.hurrying else self._dock.haste(view)
        return Pace(pace.motion * share, pace.pause * share)

    def update(self, dt: float) -> None:
        """Time passes with nothing left to play."""
        self._still_for += dt

    def start_pause(self, seconds: float) -> None:
        """The seconds are those of normal speed."""
        self._still_for, self._pause = 0.0, seconds

    @property
    def pause_is_over(self) -> bool:
        pause = self._pause * self.pace_of(self._dock.view).pause
        return self._skipping or self._still_for >= pause

    def skip(self) -> None:
        """Cut the pause short, and with it the play that follows."""
        self._skipping = True

    def take_skip(self) -> bool:
        skipping, self._skipping = self._skipping, False
        return skipping

    @property
    def deal_is_due(self) -> bool:
        wanted = self._context.settings.auto_deal and self._dock.deals_itself()
        return wanted and self._result_has_been_up(_BEFORE_AUTO_DEAL)

    @property
    def summary_is_due(self) -> bool:
        return self._result_has_been_up(_BEFORE_SUMMARY)

    def _result_has_been_up(self, seconds: float) -> bool:
        return self._still_for >= seconds * max(self._context.pace.pause, _LEAST_PAUSE)
