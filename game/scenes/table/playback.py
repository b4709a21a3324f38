"""Plays updates one after another. The game has already decided and saved them."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic

from game.scenes.scene import Pace
from game.scenes.table.felt import Felt
from game.session.game import Update, View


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
