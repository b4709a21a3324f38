"""Moved to `game.career.prizes`."""

from game.career.prizes import Glance as Glance
from game.career.prizes import Looks as Looks
from game.career.prizes import glance as glance
from game.career.prizes import looks_won as looks_won

__all__ = ["Glance", "Looks", "glance", "looks_won"]
