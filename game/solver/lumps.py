"""A river with holdings lumped together where they differ only in suits that make no flush.

That leaves 91 or some 280 kinds of the 1,081. They tie with their own kind and differ only in what
they block, so the solution for the lumps is nearly one for the holdings, and is far quicker.
"""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import Cards
from game.odds.poker.holdings import HOLDINGS
from game.odds.poker.matchups import Floats
from game.solver.showdown import Indices, Showdown


def kinds_on(board: Cards) -> Indices:
    """A number for each of the 1,326 holdings, which those of one kind share."""
    suit, count = Counter([card & 3 for card in board]).most_common(1)[0]
    cards = (HOLDINGS >> 2) * 2 + ((suit == HOLDINGS & 3) & (count >= 3))
    kinds: Indices = cards.max(axis=0) * 26 + cards.min(axis=0)
    return kinds


class Lumps:
    """One side's range, by kind."""

    def __init__(self, kinds: Indices, holdings: Indices, weights: Floats) -> None:
        _, firsts, self.lump_of = np.unique(kinds[holdings], return_index=True, return_inverse=True)
        self.examples: Indices = holdings[firsts]
        self.weights: Floats = np.bincount(self.lump_of, weights).astype(np.float32)
        self.shares: Floats = weights / self.weights[self.lump_of]
        """Each holding's part of its lump."""

    def mean(self, by_holding: Floats) -> Floats:
        return np.bincount(self.lump_of, by_holding * self.shares).astype(np.float32)

    def members(self) -> Floats:
        """(lumps, holdings): each holding's share, in the row of its lump."""
        table = np.zeros((len(self.weights), len(self.shares)), dtype=np.float32)
        table[self.lump_of, np.arange(len(self.shares))] = self.shares
        return table


class LumpedShowdown:
    """As a `Showdown`, between lumps. They are few enough to compare each with each."""

    def __init__(
        self, ranks: NDArray[np.int16], showdown: Showdown, mine: Lumps, theirs: Lumps
    ) -> None:
        self._meets = showdown.possible(theirs.members()) @ mine.members().T
        lead = ranks[mine.examples] - ranks[theirs.examples][:, None]
        self._outcomes = np.vstack([self._meets * (lead >= 0), self._meets * (lead > 0)])

    def possible(self, weights: Floats) -> Floats:
        total: Floats = weights @ self._meets
        return total

    def gains(self, weights: Floats, for_a_tie: Floats, more_for_a_win: Floats) -> Floats:
        stakes = np.hstack([weights * for_a_tie[:, None], weights * more_for_a_win[:, None]])
        total: Floats = stakes @ self._outcomes
        return total
