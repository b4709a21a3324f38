"""Keeps a double press, or a press left over from the last turn, from making a move."""

import math

from game.ui.controls import POINTER
from game.ui.inputs import DOUBLE_CLICK

DOUBLE_TAP = 0.35
REACTION = 0.12
"""Nobody answers a new position sooner than this, so an earlier press was meant for the last."""


class Gate:
    """It goes by the key or the mouse, not by the button: one button may replace another."""

    def __init__(self) -> None:
        self._opened_at = -math.inf
        self._pressed_at = -math.inf
        self._source = ""

    def open(self, now: float) -> None:
        self._opened_at = max(self._opened_at, now)

    def open_after_dialog(self, now: float) -> None:
        """A second tap of the key that closed a dialog is not a move."""
        self.open(now + DOUBLE_TAP)

    def note(self, source: str, now: float) -> None:
        self._source, self._pressed_at = source, now

    def is_echo(self, source: str, now: float) -> bool:
        """Whether this is the second half of a double press."""
        within = DOUBLE_CLICK if source == POINTER else DOUBLE_TAP
        return source == self._source and now - self._pressed_at < within

    def admits(self, source: str, now: float, *, confirming: bool) -> bool:
        hasty = confirming and now - self._pressed_at < DOUBLE_CLICK
        if hasty or now - self._opened_at < REACTION or self.is_echo(source, now):
            return False
        self.note(source, now)
        return True
