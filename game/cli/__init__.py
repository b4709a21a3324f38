"""Arguments, and the commands that need no window."""

from game.cli.main import main

__all__ = ["main"]
