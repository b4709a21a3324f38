"""Moved to `game.engine`."""

from game.engine import GameKind as GameKind

__all__ = ["GameKind"]
