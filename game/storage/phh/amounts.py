"""The old home of `game.storage.imported.amounts`."""

from game.storage.imported.amounts import amount_text, as_written

__all__ = ["amount_text", "as_written"]
