"""Moved to `game.engine.poker.view`."""

from game.engine.poker.view import UNKNOWN as UNKNOWN
from game.engine.poker.view import Background as Background

__all__ = ["UNKNOWN", "Background"]
