"""Moved to `game.career.acquaintance`."""

from game.career.acquaintance import asides as asides

__all__ = ["asides"]
