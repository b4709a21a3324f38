"""Moved to `game.terminal.play`."""

from game.terminal.play import describe_saves as describe_saves

__all__ = ["describe_saves"]
