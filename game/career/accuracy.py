"""Moved to `game.career.settlement`."""

from game.career.settlement import Accuracy as Accuracy
from game.career.settlement import graded as graded
from game.career.settlement import judge as judge

__all__ = ["Accuracy", "graded", "judge"]
