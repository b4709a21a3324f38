"""How every holding stands on a board. It is the same for all seats, so it is worked out once."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import Cards
from game.odds.poker.evaluator import evaluate_holdings, evaluate_on_boards
from game.odds.poker.holdings import blocked, holding_index
from game.odds.poker.matchups import Floats

_RANKS_BY_CATEGORY = np.cumsum([1277, 2860, 858, 858, 10, 1277, 156, 156, 10])
_CYCLE = np.array(Random(0).sample(range(49), 49))
_STRONG = 0.88
"""A hand that beats this share of all holdings is what a draw hopes to become."""


class Board(NamedTuple):
    ranks: NDArray[np.int16]
    """(run-outs, 1326): each holding's rank on the river, or -1 where it cannot be held."""
    unblocked: Floats
    """1 for the holdings that use no card of the board as it is now, else 0."""
    order: NDArray[np.intp]
    """The holdings from the best to the worst."""
    better: NDArray[np.intp]
    """How many holdings are better than each."""
    promise: Floats
    """Each holding's chance of ending up strong; 0 on the river."""

    def unbeaten(self, weights: Floats) -> Floats:
        """For each holding, the share of this range that is no better."""
        above = np.zeros(len(weights) + 1, dtype=np.float32)
        np.cumsum(weights.take(self.order), out=above[1:])
        shares: Floats = 1 - above.take(self.better) / above[-1]
        return shares


def _runouts(board: Cards, laps: int) -> NDArray[np.intp]:
    """In each lap of a flop, every unseen card comes once on the turn and once on the river."""
    if len(board) == 5:
        return np.array(board)[:, None]
    unseen = np.array([card for card in range(52) if card not in board])
    to_come = unseen[None, :]
    if len(board) == 3:
        rivers = np.concatenate([np.roll(_CYCLE, lap + 1) for lap in range(laps)])
        to_come = unseen[np.array([np.tile(_CYCLE, laps), rivers])]
    return np.vstack([np.repeat(np.array(board)[:, None], to_come.shape[1], axis=1), to_come])


def _share_beaten(ranks: NDArray[np.int16]) -> Floats:
    """For each run-out and holding, roughly the share of all holdings that it beats."""
    # Lumping eight neighbouring ranks together makes the counting several times faster.
    bins = int(_RANKS_BY_CATEGORY[-1]) // 8 + 2
    cells = ((ranks + 8) >> 3) + np.arange(len(ranks))[:, None] * bins
    counts = np.bincount(cells.ravel(), minlength=len(ranks) * bins).reshape(-1, bins)
    counts[:, 0] = 0
    below = (counts.cumsum(axis=1) * 2 - counts).astype(np.float32)
    shares: Floats = (below / below[:, -1:]).take(cells)
    return shares


@lru_cache(maxsize=6)
def study(board: Cards) -> Board:
    """A flop is judged on 49 of its run-outs, a turn on all 48."""
    ranks = evaluate_on_boards(_runouts(board, 1))
    unblocked = (~blocked(board)).astype(np.float32)
    if len(board) == 5:
        merit, promise = ranks[0].astype(np.float32), np.zeros_like(unblocked)
    else:
        beaten = _share_beaten(ranks)
        runouts = np.maximum((ranks >= 0).sum(axis=0, dtype=np.float32), 1)
        # Cubing favours a draw, which ends up best or worst, over a hand that stays middling.
        merit = (beaten * beaten * beaten).sum(axis=0) / runouts
        promise = (beaten > _STRONG).sum(axis=0, dtype=np.float32) / runouts
    order = np.argsort(-merit, kind="stable")
    return Board(ranks, unblocked, order, np.searchsorted(-merit[order], -merit), promise)


def categories(board: Cards) -> NDArray[np.intp]:
    """Each holding's `Category` as it stands."""
    return np.searchsorted(_RANKS_BY_CATEGORY, evaluate_holdings(board), side="right")


@lru_cache(maxsize=6)
def has_nothing(board: Cards) -> Floats:
    """1 for the holdings that make no better kind of hand than the board makes alone."""
    category = categories(board)
    nothing: Floats = (category == category[~blocked(board)].min()).astype(np.float32)
    return nothing


def cannot_lose(cards: Cards, board: Cards) -> bool:
    """Whether the board is complete and no holding beats this one, though some may tie."""
    if len(board) < 5:
        return False
    ranks = study(board).ranks[0]
    return bool(ranks[holding_index(*cards)] >= ranks[~blocked(cards)].max())


class ShowdownTable(NamedTuple):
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

    def ties(self, weights: Floats) -> Floats:
        """The chance of a tie on each run-out."""
        held = np.vecdot(self.possible, weights)
        ties: Floats = np.vecdot(self.wins == 0.5, weights) / np.maximum(held, 1e-30)
        return ties


@lru_cache(maxsize=2)
def showdown(cards: Cards, board: Cards, laps: int = 1) -> ShowdownTable:
    """More laps give a flop more run-outs, and change nothing later."""
    finer = laps > 1 and len(board) == 3
    ranks = evaluate_on_boards(_runouts(board, laps)) if finer else study(board).ranks
    ranks = ranks[ranks[:, holding_index(*cards)] >= 0]
    possible = (ranks >= 0).astype(np.float32)
    wins = (np.sign(ranks[:, holding_index(*cards), None] - ranks) + 1).astype(np.float32)
    wins *= possible
    wins *= 0.5
    return ShowdownTable(wins, possible, (~blocked(cards)).astype(np.float32))
