"""Moved to `game.session.game`."""

from game.session.game import Tally as Tally

__all__ = ["Tally"]
