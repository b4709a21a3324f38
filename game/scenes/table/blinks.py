"""Now and then, one of the faces at a table blinks."""

from collections.abc import Callable, Mapping
from random import Random

from game.ui.canvas import Canvas
from game.ui.motion import Timer
from game.ui.pictures import Sprite

_SHUT, _WAIT = 0.13, (1.8, 4.5)
_NOTICE = 0.2
"""The face is chosen so long ahead, to be rasterised off the window's thread."""


class Blinks:
    def __init__(self) -> None:
        self.shut: int | None = None
        """The seat whose eyes are shut."""
        self._rng = Random(0)
        self._timer = Timer(_SHUT, _WAIT[1])
        self._next: int | None = None

    def update(self, dt: float, canvas: Canvas, calm: Callable[[], Mapping[int, Sprite]]) -> bool:
        """Whether eyes have shut or opened. Between those two frames nothing need be drawn.

        `calm` gives the seats that may blink, each with its picture.
        """
        before, to_go = self.shut, -self._timer.elapsed
        self._timer.update(dt)
        if not self._timer.running:
            self.shut, self._timer = None, Timer(_SHUT, self._rng.uniform(*_WAIT))
        elif to_go > _NOTICE >= to_go - dt and (faces := calm()):
            self._next = self._rng.choice([*faces])
            canvas.expect([faces[self._next]])
        elif not self._timer.waiting and self._next is not None:
            self.shut, self._next = self._next, None
        return self.shut != before
