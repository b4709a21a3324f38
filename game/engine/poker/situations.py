"""The kinds of turn that a player can have, so that like can be counted with like."""

from bisect import bisect
from enum import StrEnum

TRIVIAL = 0.1
"""A raise of less than this many pots says no more than a call, and counts as one."""
_SIZE_LIMITS = (0.27, 0.45, 0.85, 1.4)


class Size(StrEnum):
    """Of a bet or raise after the flop. Files know these by their values."""

    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    """About the pot."""
    HUGE = "huge"


class Situation(StrEnum):
    """Files know these by their values."""

    EARLY = "early"
    """Before the flop, with no raise yet, something to pay, and three or more still to act."""
    LATE = "late"
    """The same with fewer to act."""
    HEADS_UP = "heads-up"
    """The same on the button, against one opponent."""
    FREE = "free"
    """With no raise yet and next to nothing to pay: the big blind's option, or no blinds."""
    DEFEND = "defend"
    """Facing the first raise in the big blind, after limping, or as the last to act."""
    COLD = "cold"
    """Facing the first raise from any other seat."""
    COLD_RERAISED = "cold-reraised"
    RERAISED = "reraised"
    """Facing a re-raise, having already entered the pot."""
    SHOVED = "shoved"
    """Facing a raise of many pots before the flop."""
    LEAD = "lead"
    """After the flop, with no bet yet and the last street's raiser still to act."""
    CONTINUE = "continue"
    """With no bet yet, as the last street's raiser."""
    STAB = "stab"
    """With no bet yet, and nobody who showed strength still to act."""
    RIVER_CONTINUE = "river-continue"
    """The same two on the river, where a bet is seldom anything between a bluff and a winner."""
    RIVER_STAB = "river-stab"
    TINY_BET = "tiny-bet"
    """Facing a bet of this size."""
    SMALL_BET = "small-bet"
    MEDIUM_BET = "medium-bet"
    LARGE_BET = "large-bet"
    HUGE_BET = "huge-bet"
    TINY_AGAIN = "tiny-again"
    """The same, having stayed in against a bet on an earlier street after the flop."""
    SMALL_AGAIN = "small-again"
    MEDIUM_AGAIN = "medium-again"
    LARGE_AGAIN = "large-again"
    HUGE_AGAIN = "huge-again"
    TINY_RAISED = "tiny-raised"
    """Facing a raise of a bet that was of this size."""
    SMALL_RAISED = "small-raised"
    MEDIUM_RAISED = "medium-raised"
    LARGE_RAISED = "large-raised"
    HUGE_RAISED = "huge-raised"


SIZES = tuple(Size)
OPENING = (Situation.EARLY, Situation.LATE, Situation.HEADS_UP)
DEFENDING = (
    Situation.DEFEND,
    Situation.COLD,
    Situation.COLD_RERAISED,
    Situation.RERAISED,
    Situation.SHOVED,
)
CONTINUING = (Situation.CONTINUE, Situation.RIVER_CONTINUE)
UNBET = (Situation.LEAD, *CONTINUING, Situation.STAB, Situation.RIVER_STAB)
FACING_BET = {size: Situation(f"{size}-bet") for size in SIZES}
FACING_ANOTHER = {size: Situation(f"{size}-again") for size in SIZES}
FACING = (*FACING_BET.values(), *FACING_ANOTHER.values())
BET_RAISED = {size: Situation(f"{size}-raised") for size in SIZES}


def size_of(pots: float) -> Size:
    return SIZES[bisect(_SIZE_LIMITS, pots)]
