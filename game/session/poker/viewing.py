"""Moved to `game.session.poker.game`."""

from game.session.poker.game import view_of as view_of

__all__ = ["view_of"]
