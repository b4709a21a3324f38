"""What enumeration and sampling have in common: the problem, and the count of who won."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.errors import GameError
from game.odds.poker.ranges import Weights
from game.odds.poker.tables import CARD_BITS, Ranks, Sums


class ImpossibleDealError(GameError):
    """The hands, ranges and board cannot all come from one pack."""


class Choices(NamedTuple):
    """The holdings that one player may have, as the evaluator's sums."""

    keys: Sums
    bits: Sums
    weights: Weights

    @property
    def size(self) -> int:
        return len(self.keys)


class EquityProblem(NamedTuple):
    players: list[Choices]
    board_key: int
    board_bits: int
    to_come: int
    """How many cards the board still lacks."""
    seen_bits: int
    """The board and the known hands."""

    @property
    def unseen(self) -> NDArray[np.intp]:
        return np.flatnonzero((CARD_BITS & self.seen_bits) == 0)


class Outcomes:
    """Running totals by player. Each showdown counts for its weight, or for 1 without any."""

    def __init__(self, players: int) -> None:
        self.wins = np.zeros(players)
        self.ties = np.zeros(players)
        self.tied_shares = np.zeros(players)
        self.showdowns = 0
        self.weight = 0.0
        self.squared_weight = 0.0

    def add(self, ranks: Ranks, weights: Weights | None = None, showdowns: int = 0) -> None:
        """Count the columns of (players, N) ranks: N showdowns, unless they stand for more."""
        best = ranks == ranks.max(axis=0)
        winners = best.view(np.uint8).sum(axis=0, dtype=np.uint8)
        # Ties are rare, so only they pay for a division.
        tied = np.flatnonzero(winners > 1)
        if weights is None:
            firsts = np.array([np.count_nonzero(row) for row in best], dtype=np.float64)
            ties = best.take(tied, axis=1).astype(np.float64)
            self.weight += len(winners)
            self.squared_weight += len(winners)
        else:
            firsts = np.einsum("pn,n->p", best, weights)
            ties = best.take(tied, axis=1) * weights[tied]
            self.weight += float(weights.sum())
            self.squared_weight += float(np.square(weights).sum())
        self.showdowns += showdowns or len(winners)
        self.wins += firsts - ties.sum(axis=1)
        self.ties += ties.sum(axis=1)
        self.tied_shares += (ties / winners[tied]).sum(axis=1)
