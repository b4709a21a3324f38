"""Moved to `game.session.blackjack.review`."""

from game.session.blackjack.review import position_at as position_at

__all__ = ["position_at"]
