"""Moved to `game.session.game`."""

from game.session.game import NOT_A_DECISION as NOT_A_DECISION
from game.session.game import Frame as Frame

__all__ = ["NOT_A_DECISION", "Frame"]
