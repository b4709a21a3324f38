"""Moved to `game.terminal.training`."""

from game.terminal.training import Activity as Activity

__all__ = ["Activity"]
