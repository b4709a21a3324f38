"""What a solver says of one decision, for every holding that the player in turn could have."""

from typing import NamedTuple

from game.engine.poker.actions import Play
from game.odds.poker.matchups import Floats


class Solution(NamedTuple):
    """The arrays are shared: do not change them."""

    plays: tuple[Play, ...]
    values: Floats
    """(plays, 1326): chips gained from now on, with the best play afterwards. A fold is worth 0."""
    frequencies: Floats
    """(plays, 1326): how often each holding makes each play."""
    ranges: dict[int, Floats]
    """By player, weights over the 1,326 holdings as they stand at this decision."""
    stays: dict[int, Floats]
    """By opponent, (plays, 1326): the chance that each holding stays in after each play."""
