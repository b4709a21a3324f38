"""Moved to `game.session.game`."""

from game.session.game import Finisher as Finisher
from game.session.game import Summary as Summary

__all__ = ["Finisher", "Summary"]
