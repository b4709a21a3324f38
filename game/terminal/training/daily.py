"""Moved to `game.terminal.training`."""

from game.terminal.training import TextDaily as TextDaily

__all__ = ["TextDaily"]
