"""Moved to `game.storage.stored`."""

from game.storage.stored import StoredHabits as StoredHabits

__all__ = ["StoredHabits"]
