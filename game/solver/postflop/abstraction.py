"""The cards as the solver sees them: exact on the street being solved, and in buckets after it.

The cards to come are grouped into classes that do much the same to both ranges, and within each
class the holdings into buckets of like strength. A later street's columns are its classes times
its buckets.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import Cards
from game.odds.poker.evaluator import evaluate_on_boards
from game.odds.poker.holdings import HOLDINGS, blocked
from game.odds.poker.matchups import Floats
from game.solver.postflop.precision import Precision
from game.solver.postflop.sequences import Indices

_QUANTILES = 6
"""A holding on a turn is described by so many parts of its river strengths, in order."""
_K_MEANS_SAMPLE, _K_MEANS_ROUNDS = 100, 6
"""The points for each bucket, and the times that its centre moves."""
_RUNOUTS_AT_ONCE, _COUNTED_AT_ONCE, _POINTS_AT_ONCE = 49, 196, 4096
_BLOCK = 150_000
"""So many pairs of holdings stay in the processor's cache."""


class BucketedStreet(NamedTuple):
    transitions: tuple[Floats, Floats]
    """By side, (classes before, columns of each, columns that follow each). An entry is a chance
    over the root of its class's chance, so one table takes reach forward and values back."""
    leads: Floats
    """(classes, their bucket, my bucket), for side 0: my chance to win less my chance to lose."""
    meets: Floats
    """The same shape: how often the two are dealt together, where 1 is as often as any two."""


class Abstraction(NamedTuple):
    """Its tables are over groups of holdings. If it is exact, each holding is a group."""

    cards: Floats
    """(groups, 52): the chance that a holding of the group has each card."""
    sizes: Floats
    leads: Floats
    """The chance that holdings of two groups can be dealt together and that the column's wins,
    less the chance that the row's does."""
    decided: Floats | None
    """The sum of those chances, if it was asked for."""
    later: tuple[BucketedStreet, ...]


class _Together(NamedTuple):
    """The chance that holdings of two groups share no card: a table too large to keep whole."""

    cards: Floats
    same: Floats
    """A holding shares both of its cards with itself, but is only one holding."""

    def rows(self, some: slice) -> Floats:
        chances: Floats = 1 - self.cards[some] @ self.cards.T
        own = np.arange(len(chances))
        chances[own, own + some.start] += self.same[some]
        return chances

    def times(self, weights: Floats) -> Floats:
        """The table's product with (groups, columns)."""
        product: Floats = self.cards @ -(self.cards.T @ weights)
        product += weights.sum(axis=0)
        product += weights * self.same[:, None]
        return product


def holding_groups(board: Cards, *, exact: bool) -> Indices:
    """The group of each holding that the board leaves, in their order."""
    cards = HOLDINGS[:, ~blocked(board)]
    if exact:
        return np.arange(cards.shape[1])
    suits = cards & 3
    on_board = np.bincount(np.array(board) & 3, minlength=4)[suits]
    can_flush = on_board + 1 + (suits[0] == suits[1]) >= len(board)
    # The suits that are on the flop once are alike.
    kinds = (cards >> 2) * 6 + can_flush * np.where(on_board > 1, suits + 2, 1)
    return np.unique(kinds.max(axis=0) * 78 + kinds.min(axis=0), return_inverse=True)[1]


def abstract(
    board: Cards, group_of: Indices, ranges: Sequence[Floats], precision: Precision, *, ties: bool
) -> Abstraction:
    """The ranges are weights over the groups. `ties` says whether they differ from coin flips."""
    weights = np.stack([each / each.sum() for each in ranges])
    both, live, sizes = weights.mean(axis=0), np.flatnonzero(~blocked(board)), np.bincount(group_of)
    # One holding stands for each group. Taking them in rotation favours no suit.
    firsts = sizes.cumsum() - sizes
    examples = live[group_of.argsort(kind="stable")[firsts + np.arange(len(sizes)) % sizes]]
    runouts = _runouts(board, precision.laps)
    places = np.empty((runouts.shape[1], len(sizes)), dtype=np.uint8)
    strengths = np.empty(places.shape, dtype=np.float32)
    for some in _slices(len(places), _RUNOUTS_AT_ONCE):
        ranks = evaluate_on_boards(runouts[:, some]).take(examples, axis=1)
        places[some], strengths[some] = _ranked(ranks, both)
    cards = np.zeros((len(sizes), 52), dtype=np.float32)
    np.add.at(cards, (group_of, HOLDINGS[:, live]), 1 / sizes[group_of])
    together = _Together(cards, (1 / sizes).astype(np.float32))
    later: tuple[BucketedStreet, ...] = ()
    if len(board) == 3:
        later = _from_the_flop(strengths, places > 0, weights, together, precision)
    elif len(board) == 4:
        later = (_from_the_turn(strengths, places > 0, weights, together, precision),)
    del strengths
    wins, dealt = _count_wins(places), places > 0
    leads = np.empty(wins.shape, dtype=np.float32)
    decided = np.empty_like(leads) if ties else None
    for rows in _slices(len(sizes), _BLOCK // len(sizes)):
        parts = (dealt[some].astype(np.float32) for some in _slices(len(dealt), _COUNTED_AT_ONCE))
        each = together.rows(rows) / sum(part[:, rows].T @ part for part in parts)
        won, lost = each * wins[:, rows].T, each * wins[rows]
        leads[rows] = won - lost
        if decided is not None:
            decided[rows] = won + lost
    return Abstraction(cards, sizes.astype(np.float32), leads, decided, later)


def _slices(count: int, size: int) -> list[slice]:
    return [slice(first, first + size) for first in range(0, count, size)]


def _runouts(board: Cards, laps: int) -> Indices:
    """(5, runouts). From a flop, each lap pairs every card with the one so many places on."""
    cards = [card for card in range(52) if card not in board]
    # Or a few laps would pair each card only with its neighbours in rank.
    unseen = np.array(Random(0).sample(cards, len(cards)))
    if len(board) == 3:
        turns = np.arange(len(unseen))
        rivers = (turns + np.arange(1, laps + 1)[:, None]) % len(unseen)
        to_come = unseen[np.stack([np.tile(turns, laps), rivers.ravel()])]
    else:
        to_come = unseen[None] if len(board) == 4 else np.zeros((0, 1), dtype=np.intp)
    return np.vstack([np.tile(np.array(board)[:, None], to_come.shape[1]), to_come])


def _ranked(ranks: NDArray[np.int16], weights: Floats) -> tuple[NDArray[np.uint8], Floats]:
    """On each runout, each holding's place from the bottom (0 if it is blocked) and its strength.

    Strength runs from 0 for the nuts to 1. It is the square root of the share of both ranges that
    beats the holding, which tells hands near the nuts apart more finely.
    """
    seen = np.zeros(ranks.max() + 2, dtype=np.bool_)
    seen[ranks + 1] = seen[0] = True
    width = np.count_nonzero(seen)
    cells = (seen.cumsum() - 1).take(ranks + 1) + width * np.arange(len(ranks))[:, None]
    mass = np.bincount(cells.ravel(), np.tile(weights + 1e-9, len(ranks)), width * len(ranks))
    mass = mass.reshape(-1, width).astype(np.float32)
    mass[:, 0] = 0
    below = mass.cumsum(axis=1)
    beaten = 1 - (below - mass / 2) / below[:, -1:]
    places = (mass > 0).cumsum(axis=1, dtype=np.uint8)
    return places.take(cells), np.sqrt(beaten.clip(0, 0.9999)).take(cells)


def _count_wins(places: NDArray[np.uint8]) -> NDArray[np.uint16]:
    count, most = places.shape[1], np.iinfo(np.uint8).max
    wins = np.zeros((count, count), dtype=np.uint16)
    # A blocked holding beats nothing, and as the highest of all nothing beats it.
    against = np.where(places, places, most)
    for rows in _slices(count, _BLOCK // count):
        won = np.empty(wins[rows].shape, dtype=np.bool_)
        for some in _slices(len(places), most):
            tally = np.zeros(won.shape, dtype=np.uint8)
            for mine, theirs in zip(places[some, rows, None], against[some], strict=True):
                tally += np.greater(mine, theirs, out=won).view(np.uint8)
            wins[rows] += tally
    return wins


def _from_the_turn(
    strengths: Floats,
    dealt: NDArray[np.bool_],
    weights: Floats,
    together: _Together,
    precision: Precision,
) -> BucketedStreet:
    classes, buckets = precision.rivers_from_turn
    class_of = _cluster(_filled(strengths, dealt, 0) * np.sqrt(weights.mean(axis=0)), classes)
    table = _transition(class_of, (strengths * buckets).astype(np.intp), dealt, buckets)
    meets = _meetings(table[0], weights, together, classes)
    return BucketedStreet((table, table), _by_order(buckets) * meets, meets)


def _meetings(table: Floats, weights: Floats, together: _Together, classes: int) -> Floats:
    """What the holdings of each bucket block of the other side's buckets, in the same class."""
    by_class = []
    for columns in np.hsplit(table, classes):
        shares = columns * (weights[:, :, None] + 1e-9)
        mine, theirs = shares / np.maximum(shares.sum(axis=1, keepdims=True), 1e-30)
        by_class.append(theirs.T @ together.times(mine))
    meets: Floats = np.stack(by_class) / (weights[0] @ together.times(weights[1, :, None]))
    return meets


def _from_the_flop(
    strengths: Floats,
    dealt: NDArray[np.bool_],
    weights: Floats,
    together: _Together,
    precision: Precision,
) -> tuple[BucketedStreet, BucketedStreet]:
    (classes, buckets), (river_classes, bins) = precision.turns, precision.rivers_from_flop
    cards = len(strengths) // precision.laps
    # Each runout serves twice: either of its cards can be the turn.
    turns, laps = np.arange(cards)[:, None], np.arange(precision.laps)
    rivers = np.hstack([turns + laps + 1, turns - laps - 1]) % cards
    runouts = np.hstack([laps * cards + turns, laps * cards + rivers[:, len(laps) :]])
    size = runouts.shape[1] // _QUANTILES
    means = np.eye(_QUANTILES, dtype=np.float32).repeat(size, axis=0) / size
    on_turn = np.stack([dealt[own].max(axis=0) for own in runouts])
    profiles = np.stack(
        [np.sort(_filled(strengths[own], dealt[own], 0).T) @ means for own in runouts]
    )

    both = weights.mean(axis=0)
    effects = _filled(profiles, on_turn[:, :, None], 0) * np.sqrt(both)[:, None]
    class_of = _cluster(effects.reshape(cards, -1), classes)
    river_class_of = _cluster(effects.reshape(cards, -1), river_classes)[rivers]
    del effects
    bucket_of = _k_means(profiles.reshape(-1, _QUANTILES), (on_turn * both).ravel(), buckets)
    bucket_of = bucket_of.reshape(on_turn.shape)
    del profiles
    to_turn = _transition(class_of, bucket_of, on_turn, buckets)

    moves = np.zeros((2, classes, buckets * river_classes * bins))
    for turn, own in enumerate(runouts):
        cells = (strengths[own] * bins).astype(np.intp)
        cells += (bucket_of[turn] * river_classes + river_class_of[turn, :, None]) * bins
        for side in 0, 1:
            counted = (dealt[own] * (weights[side] + 1e-9)).ravel()
            moves[side, class_of[turn]] += np.bincount(cells.ravel(), counted, moves.shape[2])
    by_bin = moves.reshape(2, classes, buckets, river_classes, bins)
    chances = np.zeros((classes, river_classes))
    np.add.at(chances, (class_of[:, None], river_class_of), 1)
    roots = np.sqrt(chances / chances.sum(axis=1, keepdims=True))[:, None, :, None]
    totals = np.maximum(by_bin.sum(axis=(3, 4), keepdims=True) * roots, 1e-30)
    to_river = (by_bin / totals).astype(np.float32)
    order = _by_order(bins)
    mine, theirs = to_river.reshape(2, classes, buckets, -1)
    leads = (to_river[1] @ order).reshape(theirs.shape) @ mine.transpose(0, 2, 1)
    meets = _meetings(to_turn[0], weights, together, classes)
    street = BucketedStreet((to_turn, to_turn), leads * meets, meets)
    return street, BucketedStreet((mine, theirs), order[None], np.ones_like(order[None]))


def _by_order(buckets: int) -> Floats:
    """The leads of river buckets, the strongest first."""
    places = np.arange(buckets, dtype=np.float32)
    leads: Floats = np.sign(places[:, None] - places)
    return leads


def _filled(values: Floats, known: NDArray[np.bool_], axis: int) -> Floats:
    """With the mean along an axis wherever a card is blocked."""
    counts = np.maximum(known.sum(axis=axis, keepdims=True, dtype=np.float32), 1)
    return np.where(known, values, (values * known).sum(axis=axis, keepdims=True) / counts)


def _transition(
    class_of: Indices, bucket_of: Indices, dealt: NDArray[np.bool_], buckets: int
) -> Floats:
    """From holdings to the columns of the next card, given (cards, holdings) buckets."""
    chances = np.bincount(class_of) / len(class_of)
    holdings, columns = dealt.shape[1], len(chances) * buckets
    cells = np.arange(holdings) * columns + class_of[:, None] * buckets + bucket_of
    shares = dealt / dealt.sum(axis=0) / np.sqrt(chances)[class_of, None]
    table = np.bincount(cells.ravel(), shares.ravel(), holdings * columns)
    return table.reshape(1, holdings, columns).astype(np.float32)


def _cluster(points: Floats, count: int) -> Indices:
    """The cluster of each point, by Ward's method."""
    products = (points @ points.T).astype(np.float64)
    costs = np.diag(products)[:, None] + np.diag(products) - 2 * products
    np.fill_diagonal(costs, np.inf)
    labels, sizes = np.arange(len(points)), np.ones(len(points))
    for _ in range(len(points) - count):
        kept, merged = divmod(int(costs.argmin()), len(points))
        joined = (sizes[kept] + sizes) * costs[kept] + (sizes[merged] + sizes) * costs[merged]
        joined -= sizes * costs[kept, merged]
        costs[kept] = costs[:, kept] = joined / (sizes[kept] + sizes[merged] + sizes)
        costs[merged] = costs[:, merged] = np.inf
        sizes[kept] += sizes[merged]
        labels[labels == merged] = kept
    return np.unique(labels, return_inverse=True)[1]


def _k_means(points: Floats, weights: Floats, count: int) -> Indices:
    """The bucket of each point. The centres are fitted to a sample, drawn by weight."""
    # The root gives rare holdings, which are often the strongest, more say.
    totals = np.sqrt(weights).cumsum(dtype=np.float64)
    steps = (np.arange(count * _K_MEANS_SAMPLE) + 0.5) / (count * _K_MEANS_SAMPLE)
    sample = points[totals.searchsorted(steps * totals[-1])]

    def nearest(some: Floats) -> Indices:
        scores = some @ centres.T
        scores -= np.square(centres).sum(axis=1) / 2
        found: Indices = scores.argmax(axis=1)
        return found

    centres, distances = sample[:count].copy(), np.full(len(sample), np.inf)
    for index in range(count):
        centres[index] = sample[distances.argmax()]
        distances = np.minimum(distances, np.square(sample - centres[index]).sum(axis=1))
    for _ in range(_K_MEANS_ROUNDS):
        members = (nearest(sample) == np.arange(count)[:, None]).astype(np.float32)
        centres = (members @ sample + centres) / (members.sum(axis=1, keepdims=True) + 1)
    return np.concatenate([nearest(points[some]) for some in _slices(len(points), _POINTS_AT_ONCE)])
