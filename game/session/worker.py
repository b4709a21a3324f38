"""Moved to `game.session.job`."""

from game.session.job import Result as Result
from game.session.job import Worker as Worker

__all__ = ["Result", "Worker"]
