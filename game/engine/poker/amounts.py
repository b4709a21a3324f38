"""Moved to `game.engine.poker.words`."""

from game.engine.poker.words import round_chips as round_chips

__all__ = ["round_chips"]
