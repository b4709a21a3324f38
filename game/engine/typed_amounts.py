"""Moved to `game.engine.text`."""

from game.engine.text import typed_amount as typed_amount

__all__ = ["typed_amount"]
