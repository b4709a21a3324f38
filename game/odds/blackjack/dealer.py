"""How the dealer's hand ends, for many shoes at once.

The chance of drawing some cards in a given order does not depend on the order. So each set of
cards that the dealer can stand on is weighed once, times the orders that the rules allow.
"""

from functools import lru_cache

import numpy as np
from msgspec import Struct

from game.engine.blackjack.shoe import Composition
from game.odds.blackjack import draws
from game.odds.blackjack.draws import Floats, Ints, Total

STANDING_TOTALS = (17, 18, 19, 20, 21)
BROKE = len(STANDING_TOTALS)
"""The place of going over 21, after the standing totals, in a list of the dealer's chances."""

_BATCH = 96
"""Shoes weighed together: enough to keep NumPy busy, few enough to stay in the CPU's cache."""
_LOW_VALUES = 3


class Position(Struct, frozen=True):
    """All that a hand is played against."""

    dealer: Total
    """The dealer's cards that are known."""
    left: Composition
    """The cards that nobody has seen, the hole card among them."""
    discards: Composition
    """What is shuffled and dealt if the shoe runs out."""
    hit_soft_17: bool
    casino: bool
    hole_down: bool = True
    stands_on: int = STANDING_TOTALS[0]

    @property
    def natural_card(self) -> int | None:
        """The place in a composition of the hole card that the dealer peeks for."""
        return {1: 9, 10: 0}.get(self.dealer.pips) if self.casino and self.hole_down else None

    def no_natural(self, shoes: Ints) -> Floats:
        """The chance that the hole card, taken from each shoe, does not end the round."""
        if self.natural_card is None:
            return np.ones(len(shoes))
        chances: Floats = 1 - shoes[:, self.natural_card] / np.maximum(shoes.sum(axis=1), 1)
        return chances


class _Part(Struct, frozen=True):
    """Some of the card values in the dealer's hands. Many hands share a part's counts."""

    values: range
    counts: Ints
    of_hand: Ints


class _Hands(Struct, frozen=True):
    """The sets of cards on which the dealer stands, in order of their total."""

    low: _Part
    high: _Part
    sizes: Ints
    orders: Floats
    by_total: tuple[slice, ...]
    unfinished_orders: Floats
    """For every row of `draws`, the orders of it after which the dealer must still draw."""


def _part(counts: Ints, values: range) -> _Part:
    keys = counts[:, values] @ 32 ** np.arange(len(values), dtype=np.int64)
    _, first, of_hand = np.unique(keys, return_index=True, return_inverse=True)
    return _Part(values, counts[first][:, values].T.copy(), of_hand)


@lru_cache(maxsize=64)
def _standing_hands(
    start: Total, stands_on: int, hit_soft_17: bool, natural_card: int | None
) -> _Hands:
    totals, soft = draws.totals_after(start)
    must_draw = (totals < stands_on) | ((totals == 17) & soft & hit_soft_17)
    orders = np.zeros(len(draws.COUNTS) + 1)
    orders[0] = 1
    for level in draws.LEVELS[: 22 - start.pips]:
        np.add.at(orders, draws.AFTER[level], (orders[level] * must_draw[level])[:, None])
    if natural_card is not None:
        orders[draws.AFTER[0, natural_card]] = 0
    orders = orders[: len(totals)]
    rows = np.flatnonzero(~must_draw & (orders > 0))
    rows = rows[np.argsort(totals[rows], kind="stable")]
    edges = np.searchsorted(totals[rows], range(stands_on, 23)).tolist()
    return _Hands(
        low=_part(draws.COUNTS[rows], range(_LOW_VALUES)),
        high=_part(draws.COUNTS[rows], range(_LOW_VALUES, 10)),
        sizes=draws.SIZES[rows],
        orders=orders[rows],
        by_total=tuple(map(slice, edges, edges[1:])),
        unfinished_orders=orders * must_draw,
    )


def _ways_to_deal(held: Ints, most: int) -> Floats:
    """The ways to deal 0, 1, ... `most` cards in order from so many, along a new first axis."""
    ways = np.ones((most + 1, *held.shape))
    for dealt in range(most):
        ways[dealt + 1] = ways[dealt] * np.maximum(held - dealt, 0)
    return ways


def _ways_of_part(part: _Part, ways: Floats) -> Floats:
    product: Floats = ways[part.counts[0], part.values[0]]
    for counts, value in zip(part.counts[1:], part.values[1:], strict=True):
        product *= ways[counts, value]
    return product.take(part.of_hand, axis=0)


def _stands(hands: _Hands, shoes: Ints) -> Floats:
    most = int(hands.sizes.max())
    chances = np.empty((len(hands.by_total), len(shoes)))
    for start in range(0, len(shoes), _BATCH):
        batch = slice(start, start + _BATCH)
        ways = _ways_to_deal(shoes[batch].T, most)
        any_cards = _ways_to_deal(shoes[batch].sum(axis=1), most)
        each_order = _ways_of_part(hands.low, ways)
        each_order *= _ways_of_part(hands.high, ways)
        each_order *= (1 / np.maximum(any_cards, 1)).take(hands.sizes, axis=0)
        for total, rows in enumerate(hands.by_total):
            chances[total, batch] = np.einsum("h,hs->s", hands.orders[rows], each_order[rows])
    return chances


def _runs_out(hands: _Hands, shoe: Ints) -> float:
    """The chance that the dealer takes every card of the shoe and wants another."""
    size = int(shoe.sum())
    ways = _ways_to_deal(np.append(shoe, size), size)
    each_order = ways[shoe, np.arange(10)].prod() / ways[size, -1]
    return float(hands.unfinished_orders[draws.rows_of(shoe)] * each_order)


def dealer_chances(position: Position, shoes: Ints) -> Floats:
    """A row for each standing total and then for going over 21, with a column for each shoe.

    A natural that the dealer peeks for is left out, so a column adds up to `no_natural`.
    """
    start, stands_on, hit_soft_17 = position.dealer, position.stands_on, position.hit_soft_17
    hands = _standing_hands(start, stands_on, hit_soft_17, position.natural_card)
    stands = _stands(hands, shoes)
    for column in np.flatnonzero(start.pips + shoes @ draws.VALUES < stands_on):
        if chance := _runs_out(hands, shoes[column]):
            so_far = start.plus(np.repeat(draws.VALUES, shoes[column]).tolist())
            rest = _standing_hands(so_far, stands_on, hit_soft_17, None)
            stands[:, column] += chance * _stands(rest, np.array([position.discards]))[:, 0]
    return np.vstack([stands, position.no_natural(shoes) - stands.sum(axis=0)])
