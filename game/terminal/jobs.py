"""Moved to `game.terminal.console`."""

from game.terminal.console import watched_job as watched_job

__all__ = ["watched_job"]
