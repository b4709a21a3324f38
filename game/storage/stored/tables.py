"""Moved to `game.storage.stored`."""

from game.storage.stored import StoredPokerRules as StoredPokerRules
from game.storage.stored import StoredTable as StoredTable

__all__ = ["StoredPokerRules", "StoredTable"]
