"""What a solver says of one decision, for every holding that the player in turn could have."""

from typing import NamedTuple

import numpy as np

from game.engine.poker.actions import Play
from game.odds.poker.matchups import Floats

_SETTLED = 0.02
"""A play that is made less often than this is what is left of the solver's first guesses."""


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


def settled(frequencies: Floats, values: Floats, tolerance: float) -> Floats:
    """The frequencies without the plays that are very rare, or lose more than the tolerance.

    A holding that is left with none, or never comes this way, makes the play that is worth most.
    """
    best = values.max(axis=0)
    kept = frequencies * ((frequencies >= _SETTLED) & (values >= best - tolerance))
    lost = np.flatnonzero(kept.sum(axis=0) == 0)
    # Among equals the first is the quietest. A fold never ties with a call that cannot lose.
    kept[np.argmax(values[:, lost] >= best[lost] - tolerance * 1e-4, axis=0), lost] = 1
    shares: Floats = kept / kept.sum(axis=0)
    return shares
