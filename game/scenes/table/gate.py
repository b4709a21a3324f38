"""Keeps a double click, or a press left over from the last turn, from making a move."""

import math

from game.ui.inputs import DOUBLE_CLICK

DOUBLE_TAP = 0.35
REACTION = 0.12
"""Nobody answers a new position sooner than this, so an earlier press was meant for the last."""


class Gate:
    def __init__(self) -> None:
        self._opened_at = -math.inf
        self._pressed_at = -math.inf
        self._pressed = ""
        self._by_pointer = False

    def open(self, now: float) -> None:
        self._opened_at = max(self._opened_at, now)

    def open_after_dialog(self, now: float) -> None:
        """A second tap of the key that closed a dialog is not a move."""
        self.open(now + DOUBLE_TAP)

    def note(self, control: str, now: float, by_pointer: bool) -> None:
        self._pressed, self._pressed_at, self._by_pointer = control, now, by_pointer

    def admits(self, control: str, now: float, by_pointer: bool, *, confirming: bool) -> bool:
        """Two clicks count as the same control, since one button may replace another."""
        since = now - self._pressed_at
        if now - self._opened_at < REACTION:
            return False
        if (confirming or (by_pointer and self._by_pointer)) and since < DOUBLE_CLICK:
            return False
        if control == self._pressed and since < DOUBLE_TAP:
            return False
        self.note(control, now, by_pointer)
        return True
