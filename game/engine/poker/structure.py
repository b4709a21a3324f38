"""Moved to `game.engine.poker.rules`."""

from game.engine.poker.rules import ANY_RAISE as ANY_RAISE
from game.engine.poker.rules import EXTREME as EXTREME
from game.engine.poker.rules import NO_LIMIT as NO_LIMIT
from game.engine.poker.rules import STRUCTURES as STRUCTURES
from game.engine.poker.rules import Structure as Structure

__all__ = ["ANY_RAISE", "EXTREME", "NO_LIMIT", "STRUCTURES", "Structure"]
