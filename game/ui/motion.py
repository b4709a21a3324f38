"""Values that change over time. Time is always passed in."""

from game.ui.viewport import Point


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    """Goes a little too far, and settles back."""
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def along(start: Point, end: Point, share: float) -> Point:
    return between(start[0], end[0], share), between(start[1], end[1], share)


class Timer:
    """Runs from 0 to 1 over its duration, after a delay."""

    def __init__(self, duration: float = 0, delay: float = 0) -> None:
        self._duration = duration
        self._elapsed = -delay

    @property
    def running(self) -> bool:
        return self._elapsed < self._duration

    @property
    def waiting(self) -> bool:
        return self._elapsed < 0

    @property
    def elapsed(self) -> float:
        return self._elapsed

    @property
    def remaining(self) -> float:
        return max(0.0, self._duration - self._elapsed)

    @property
    def progress(self) -> float:
        if not self.running:
            return 1.0
        return 0.0 if self.waiting else self._elapsed / self._duration

    def update(self, dt: float) -> None:
        self._elapsed += dt

    def finish(self) -> None:
        self._elapsed = self._duration


class Counter:
    """A number that counts its way to each new value."""

    def __init__(self, value: int = 0) -> None:
        self._start = self.target = value
        self.timer = Timer()

    @property
    def value(self) -> int:
        if not self.timer.running:
            return self.target
        return round(between(self._start, self.target, ease_out(self.timer.progress)))

    def count_to(self, value: int, duration: float) -> None:
        if value != self.target:
            self._start, self.target, self.timer = self.value, value, Timer(duration)
