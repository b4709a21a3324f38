"""Moved to `game.terminal.play`."""

from game.terminal.play import play as play

__all__ = ["play"]
