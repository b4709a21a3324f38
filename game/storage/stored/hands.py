"""Moved to `game.storage.stored`."""

from game.storage.stored import StoredHandRecord as StoredHandRecord
from game.storage.stored import StoredSetup as StoredSetup
from game.storage.stored import upgrade_hand_from_1 as upgrade_hand_from_1

__all__ = ["StoredHandRecord", "StoredSetup", "upgrade_hand_from_1"]
