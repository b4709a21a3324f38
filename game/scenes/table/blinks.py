"""Now and then, one of the faces at a table blinks."""

from collections.abc import Sequence
from random import Random

from game.ui.motion import Timer

_SHUT, _WAIT = 0.13, (1.8, 4.5)


class Blinks:
    def __init__(self) -> None:
        self.shut: int | None = None
        """The seat whose eyes are shut."""
        self._rng = Random(0)
        self._timer = Timer(_SHUT, _WAIT[1])

    def due(self, dt: float) -> bool:
        """Whether eyes are to shut or open now. Between those two frames nothing need be drawn."""
        was_waiting = self._timer.waiting
        self._timer.update(dt)
        if self._timer.running:
            return was_waiting and not self._timer.waiting
        self._timer = Timer(_SHUT, self._rng.uniform(*_WAIT))
        return self.shut is not None

    def blink(self, calm: Sequence[int]) -> None:
        """Open the eyes that are shut, or else shut those of one of these seats."""
        self.shut = self._rng.choice(calm) if calm and self.shut is None else None
