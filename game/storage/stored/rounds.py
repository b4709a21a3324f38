"""Moved to `game.storage.stored`."""

from game.storage.stored import StoredBlackjackRules as StoredBlackjackRules
from game.storage.stored import StoredRoundRecord as StoredRoundRecord
from game.storage.stored import upgrade_round_from_1 as upgrade_round_from_1
from game.storage.stored import upgrade_rules_from_1 as upgrade_rules_from_1

__all__ = [
    "StoredBlackjackRules",
    "StoredRoundRecord",
    "upgrade_round_from_1",
    "upgrade_rules_from_1",
]
