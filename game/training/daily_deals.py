"""Moved to `game.training.daily`."""

from game.training.daily import HANDS as HANDS
from game.training.daily import Item as Item
from game.training.daily import deals_of as deals_of
from game.training.daily import is_playable as is_playable

__all__ = ["HANDS", "Item", "deals_of", "is_playable"]
