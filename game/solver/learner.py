"""Regret matching for push or fold (Brown and Sandholm 2019)."""

import numpy as np

from game.odds.poker.matchups import Floats

_TRACE = np.float32(1e-18)


def regret_shares(regrets: Floats) -> Floats:
    """Each play of the first axis in proportion to how much it is missed."""
    missed = np.maximum(regrets, _TRACE)
    shares: Floats = missed / missed.sum(axis=0)
    return shares


def discount(regrets: Floats, new: Floats, iteration: int) -> None:
    """Add this iteration's regrets, and let the old ones fade."""
    regrets += new
    kept = iteration**1.5 / (iteration**1.5 + 1)
    # The larger of the two is the first for a positive regret and the second for a negative one.
    np.maximum(regrets * kept, regrets * 0.5, out=regrets)
