"""The ranges at one moment of a hand, gathered into grids."""

from collections.abc import Iterator

import numpy as np

from game.coach.poker.grids import CELL_NAMES, PlannedPlay, RangeGrid, RangeGrids
from game.engine.poker.actions import Play
from game.engine.poker.view import SeatView
from game.engine.poker.words import move_words
from game.odds.poker.holdings import CLASS_NAMES, CLASS_OF, blocked
from game.odds.poker.matchups import Floats
from game.solver.solution import Solution
from game.strategy.analysis import analyse
from game.strategy.ranges import likely_hands, public_ranges

_CELL_OF = np.array([CELL_NAMES.index(name) for name in CLASS_NAMES])[CLASS_OF]


def range_grids(view: SeatView, played: Play | None = None) -> RangeGrids:
    """`played` is what the player went on to do, if it is their turn."""
    theirs, mine = likely_hands(view), public_ranges(view.hand).by_holding(view.player)
    plan: tuple[PlannedPlay, ...] = ()
    analysis = analyse(view, played) if played and len(view.cards) == 2 else None
    if analysis and (solution := analysis.solution):
        mine, plan = solution.ranges[view.player], tuple(_planned(view, solution))
        if analysis.followed is analysis.sound:
            theirs |= {other: solution.ranges[other] for other in solution.stays}
    unseen = ~blocked(view.cards + view.board)
    grids = {other: grid_of(weights, unseen) for other, weights in theirs.items()}
    return RangeGrids(grids, grid_of(mine, ~blocked(view.board)), plan)


def grid_of(weights: Floats, possible: np.typing.NDArray[np.bool_]) -> RangeGrid:
    totals, counts = np.bincount(_CELL_OF, weights * possible), np.bincount(_CELL_OF, possible)
    means = totals / np.maximum(counts, 1)
    fits = means / means.max()
    width = float(fits @ counts / counts.sum())
    return RangeGrid(tuple(fits.tolist()), tuple((totals / totals.sum()).tolist()), width)


def _planned(view: SeatView, solution: Solution) -> Iterator[PlannedPlay]:
    # The trace gives a plan to hands that are not in the range.
    weights = (solution.ranges[view.player] + 1e-12) * ~blocked(view.board)
    totals = np.maximum(np.bincount(_CELL_OF, weights), 1e-30)
    for play, frequencies in zip(solution.plays, solution.frequencies, strict=True):
        making = np.bincount(_CELL_OF, weights * frequencies)
        share, by_cell = float(making.sum() / totals.sum()), tuple((making / totals).tolist())
        yield PlannedPlay(play, move_words(view, play), share, by_cell)
