"""Moved to `game.terminal.training`."""

from game.terminal.training import TextLesson as TextLesson

__all__ = ["TextLesson"]
