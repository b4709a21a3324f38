"""Moved to `game.storage.saves.format`."""

from game.storage.saves.format import SAVES as SAVES

__all__ = ["SAVES"]
