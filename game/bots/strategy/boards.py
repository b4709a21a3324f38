"""How every holding stands on a board. It is the same for all seats, so it is worked out once."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.strategy.starting_hands import Floats
from game.engine.cards import Cards
from game.odds.poker.evaluator import evaluate_on_boards
from game.odds.poker.holdings import HOLDING_COUNT, blocked, holding_index

_RANK_COUNT = 7462
_CYCLE = np.array(Random(0).sample(range(49), 49))
_FLOP_RUNOUTS = np.array([_CYCLE, np.roll(_CYCLE, 1)])
"""Each unseen card comes once on the turn and once on the river, so that every out counts."""


class Ladder(NamedTuple):
    """Holdings, or classes of them, from the best to the worst."""

    order: NDArray[np.intp]
    place: Floats
    """The share of all holdings that is better than each."""
    promise: Floats
    """How good a bluff each one makes, for its chance of becoming the best hand."""


class Board(NamedTuple):
    ranks: NDArray[np.int16]
    """(run-outs, 1326): each holding's rank on the river, or -1 where it cannot be held."""
    possible: Floats
    """1 where it can be held, else 0."""
    unblocked: Floats
    """The same for the board as it is now."""
    ladder: Ladder


def _runouts(board: Cards) -> NDArray[np.intp]:
    unseen = np.array([card for card in range(52) if card not in board])
    if len(board) == 5:
        return np.array(board)[:, None]
    to_come = unseen[_FLOP_RUNOUTS] if len(board) == 3 else unseen[None, :]
    return np.vstack([np.repeat(np.array(board)[:, None], to_come.shape[1], axis=1), to_come])


def _share_beaten(ranks: NDArray[np.int16]) -> Floats:
    """For each run-out and holding, roughly the share of all holdings that it beats."""
    # Lumping eight neighbouring ranks together makes the counting several times faster.
    bins = _RANK_COUNT // 8 + 2
    cells = ((ranks + 8) >> 3) + np.arange(len(ranks))[:, None] * bins
    counts = np.bincount(cells.ravel(), minlength=len(ranks) * bins).reshape(-1, bins)
    counts[:, 0] = 0
    below = (counts.cumsum(axis=1) * 2 - counts).astype(np.float32)
    shares: Floats = (below / below[:, -1:]).take(cells)
    return shares


@lru_cache(maxsize=12)
def study(board: Cards) -> Board:
    """A flop is judged on 49 of its run-outs, a turn on all 48."""
    ranks = evaluate_on_boards(_runouts(board))
    possible = (ranks >= 0).astype(np.float32)
    unblocked = (~blocked(board)).astype(np.float32)
    if len(board) == 5:
        merit, promise = ranks[0].astype(np.float32), unblocked
    else:
        beaten, runouts = _share_beaten(ranks), np.maximum(possible.sum(axis=0), 1)
        # Cubing favours a draw, which ends up best or worst, over a hand that stays middling.
        merit = (beaten * beaten * beaten).sum(axis=0) / runouts
        promise = 0.2 + 3 * (beaten > 0.88).sum(axis=0, dtype=np.float32) / runouts
    order = np.argsort(-merit, kind="stable")
    place = np.empty(HOLDING_COUNT, dtype=np.float32)
    place[order] = np.arange(HOLDING_COUNT) / unblocked.sum()
    return Board(ranks, possible, unblocked, Ladder(order, place, promise))


def cannot_lose(cards: Cards, board: Cards) -> bool:
    """Whether the board is complete and no holding beats this one, though some may tie."""
    if len(board) < 5:
        return False
    ranks = study(board).ranks[0]
    return bool(ranks[holding_index(*cards)] >= ranks[~blocked(cards)].max())


class Showdown(NamedTuple):
    """One hand against every holding (or class), on each run-out."""

    wins: Floats
    """1 for a win, a half for a tie, and 0 for a loss or a holding that cannot be held."""
    possible: Floats
    available: Floats
    """0 for the holdings that the hand itself rules out."""

    def equities(self, weights: Floats) -> Floats:
        """The share of the pot on each run-out, against a range without the hand's own cards."""
        held = np.vecdot(self.possible, weights)
        equities: Floats = np.vecdot(self.wins, weights) / np.maximum(held, 1e-30)
        return equities


@lru_cache(maxsize=8)
def showdown(cards: Cards, board: Cards) -> Showdown:
    studied = study(board)
    mine = studied.ranks[:, holding_index(*cards)]
    rows = np.flatnonzero(mine >= 0)
    possible = studied.possible[rows]
    wins = (np.sign(mine[rows, None] - studied.ranks[rows]) + 1).astype(np.float32)
    wins *= possible
    wins *= 0.5
    return Showdown(wins, possible, (~blocked(cards)).astype(np.float32))
