"""Moved to `game.session.poker.review`."""

from game.session.poker.review import position_at as position_at

__all__ = ["position_at"]
