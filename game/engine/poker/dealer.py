"""Moved to `game.engine.poker.hand`."""

from game.engine.poker.hand import dealer_action as dealer_action

__all__ = ["dealer_action"]
