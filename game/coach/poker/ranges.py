"""The ranges at one moment of a hand, gathered into grids and told in words."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

import numpy as np

from game.coach.poker.grids import (
    CELL_NAMES,
    PlannedPlay,
    RangeGrid,
    RangeGrids,
    RangePart,
    cell_of,
    cell_words,
)
from game.engine.cards import PACK, Cards
from game.engine.poker.actions import Play
from game.engine.poker.ranking import Category, HandRank, rank_hand
from game.engine.poker.view import SeatView
from game.engine.poker.words import move_words
from game.odds.poker.draws import describe_holding
from game.odds.poker.holdings import CLASS_NAMES, CLASS_OF, HOLDINGS, blocked
from game.odds.poker.matchups import EQUITY, Floats, class_of
from game.solver.solution import Solution
from game.strategy.analysis import analyse
from game.strategy.ranges import likely_hands, public_ranges, reads_of
from game.strategy.short_stacks import preflop_ranges

_CELL_OF = np.array([CELL_NAMES.index(name) for name in CLASS_NAMES])[CLASS_OF]
_CLOSE = 0.06
"""Before the flop, a hand whose chance is this near to a half is no favourite."""
_Words = dict[Literal["ahead", "level", "drawing", "behind"], str]
_BEFORE_THE_FLOP: _Words = {
    "ahead": "Favourite over you",
    "level": "About even",
    "behind": "You are the favourite",
}
_AFTER_THE_FLOP: _Words = {
    "ahead": "Beats you",
    "level": "Ties with you",
    "drawing": "Behind, but drawing",
    "behind": "You beat",
}


def range_grids(view: SeatView, played: Play | None = None) -> RangeGrids:
    """`played` is what the player went on to do, if it is their turn."""
    hand, prizes = view.hand, view.background.prizes
    theirs = likely_hands(view, preflop_ranges(hand, prizes, reads_of(view)))
    mine = public_ranges(hand, (), preflop_ranges(hand, prizes)).by_holding(view.player)
    plan: tuple[PlannedPlay, ...] = ()
    analysis = analyse(view, played) if played and len(view.cards) == 2 else None
    if analysis and (solution := analysis.solution):
        mine, plan = solution.ranges[view.player], tuple(_planned(view, solution))
        if analysis.followed is analysis.sound:
            theirs |= {other: solution.ranges[other] for other in solution.stays}
    unseen = ~blocked(view.cards + view.board)
    grids = {other: grid_of(weights, unseen) for other, weights in theirs.items()}
    known = theirs if len(view.cards) == 2 else {}
    parts = {other: parts_of(weights, view.cards, view.board) for other, weights in known.items()}
    return RangeGrids(grids, grid_of(mine, ~blocked(view.board)), plan, parts)


def parts_of(weights: Floats, cards: Cards, board: Cards) -> tuple[RangePart, ...]:
    """As the cards lie now; before the flop, by who is the favourite."""
    kinds: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for holding, standing, kind in _standings(cards, board):
        kinds[standing][kind] += float(weights[holding])
    total = sum(sum(each.values()) for each in kinds.values())
    parts = []
    for standing, words in (_AFTER_THE_FLOP if board else _BEFORE_THE_FLOP).items():
        shares = kinds[standing]
        share, ranked = sum(shares.values()), sorted(shares, key=lambda kind: -shares[kind])
        commonest = [kind for kind in ranked[:3] if shares[kind] > share / 25]
        if share or standing in ("ahead", "behind"):
            parts.append(RangePart(standing, words, share / total, tuple(commonest)))
    return tuple(parts)


@lru_cache(maxsize=4)
def _standings(cards: Cards, board: Cards) -> list[tuple[int, str, str]]:
    """Each holding that an opponent could have, how it stands against these cards, and its kind."""
    mine, found = rank_hand(cards + board), []
    for holding in np.flatnonzero(~blocked(cards + board)):
        held = tuple(PACK[card] for card in HOLDINGS[:, holding])
        if not board:
            lead = EQUITY[CLASS_OF[holding], class_of(cards)] - 0.5
            standing = "ahead" if lead > _CLOSE else "behind" if lead < -_CLOSE else "level"
            kind = cell_words(cell_of(held)).lower().removesuffix(" offsuit")
        elif (theirs := rank_hand(held + board)) < mine and (draw := _draw(held, board, mine)):
            standing, kind = "drawing", draw
        else:
            standing = "ahead" if theirs > mine else "behind" if theirs < mine else "level"
            kind = _made_hand(held, board, theirs)
        found.append((int(holding), standing, kind))
    return found


def _draw(held: Cards, board: Cards, mine: HandRank) -> str:
    """A straight or flush draw, if one of its outs would beat the hand that the player has now."""
    holding = describe_holding(held, board)
    live = any(rank_hand((*held, *board, out)) > mine for out in holding.outs)
    return ("flush draws" if "flush draw" in holding.draws else "straight draws") if live else ""


def _made_hand(held: Cards, board: Cards, rank: HandRank) -> str:
    if rank.category == rank_hand(board).category:
        return "high cards" if rank.category is Category.HIGH_CARD else "only the board’s hand"
    if rank.category is Category.PAIR:
        above = rank.ranks[0] - max(card.rank for card in board)
        return "an overpair" if above > 0 else "a lower pair" if above else "top pair"
    return rank.category.name.lower().replace("_", " ")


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
