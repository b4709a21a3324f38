"""Moved to `game.terminal.training`."""

from game.terminal.training import play_daily as play_daily
from game.terminal.training import train as train

__all__ = ["play_daily", "train"]
