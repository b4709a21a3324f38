"""Moved to `game.training.daily`."""

from game.training.daily import DailyScore as Score
from game.training.daily import DailyTotal as Total
from game.training.daily import score_hand as score_hand
from game.training.daily import worst_grade as worst_grade

__all__ = ["Score", "Total", "score_hand", "worst_grade"]
