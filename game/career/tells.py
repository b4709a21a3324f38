"""Moved to `game.career.acquaintance`."""

from game.career.acquaintance import RELIABILITY as RELIABILITY
from game.career.acquaintance import has_tell as has_tell
from game.career.acquaintance import likes_the_flop as likes_the_flop
from game.career.acquaintance import shows_tell as shows_tell

__all__ = ["RELIABILITY", "has_tell", "likes_the_flop", "shows_tell"]
