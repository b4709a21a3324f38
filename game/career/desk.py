"""Moved to `game.career.manager`."""

from game.career.manager import CareerManager as Desk
from game.career.manager import find_host as find_host
from game.career.manager import report as report

__all__ = ["Desk", "find_host", "report"]
