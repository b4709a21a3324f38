"""An amount that the player began to type just before the turn came."""

import math

_LONGEST_GAP = 1.2
"""Seconds between two digits of one amount."""


class Typeahead:
    def __init__(self) -> None:
        self._digits, self._typed_at = "", -math.inf

    def add(self, digits: str, now: float) -> None:
        self._digits, self._typed_at = self.take(now) + digits, now

    def take(self, now: float) -> str:
        """Nothing, once the typing has stopped."""
        digits, self._digits = self._digits, ""
        return digits if now - self._typed_at <= _LONGEST_GAP else ""
