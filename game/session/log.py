"""Moved to `game.session.game`."""

from game.session.game import LOG_LENGTH as LOG_LENGTH
from game.session.game import Line as Line
from game.session.game import Tone as Tone

__all__ = ["LOG_LENGTH", "Line", "Tone"]
