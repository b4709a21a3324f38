"""Moved to `game.terminal.training`."""

from game.terminal.training import TextDrills as TextDrills

__all__ = ["TextDrills"]
