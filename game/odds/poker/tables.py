"""The evaluator's look-up tables, under 1 MB, derived from the engine's ranking.

A set of cards is summed up by two numbers, each the plain sum of its cards' own. Its *key* counts
ranks and suits. Its *bits* hold one bit a card, and are needed only for a flush.

    key, bits  0-16   how many of each rank from two to eight, in base 5
    key, bits 17-31   how many of each rank from nine to ace, in base 5
    key, bits 32-47   how many of each suit, four bits a suit
"""

from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import PACK
from game.engine.poker.ranking import HandRank, rank_hand

Ranks = NDArray[np.int16]
Sums = NDArray[np.int64]

_LOW_RANKS, _HIGH_RANKS = 7, 6
_LOW_WIDTH, _HIGH_WIDTH = 17, 15
_MOST_CARDS = 7
SUIT_COUNTS_AT = _LOW_WIDTH + _HIGH_WIDTH
SUIT_WIDTH = 16
"""How far apart the suits lie in a set's bits."""

RANK_KEYS = [5**rank for rank in range(_LOW_RANKS)] + [
    5**rank << _LOW_WIDTH for rank in range(_HIGH_RANKS)
]
SUIT_KEYS = [1 << SUIT_COUNTS_AT + 4 * suit for suit in range(4)]
CARD_KEYS: Sums = np.array(
    [RANK_KEYS[card >> 2] + SUIT_KEYS[card.suit] for card in PACK], dtype=np.int64
)
CARD_BITS: Sums = np.array(
    [1 << (card >> 2) + SUIT_WIDTH * card.suit for card in PACK], dtype=np.int64
)


class _Places(NamedTuple):
    """A perfect hash, with no gaps, of the ranks of up to seven cards."""

    block_of_low: NDArray[np.int32]
    place_of_high: NDArray[np.int32]
    size: int

    def find(self, keys: Sums) -> NDArray[np.int32]:
        # Clipping is quicker than checking bounds.
        places = self.block_of_low.take(keys & (1 << _LOW_WIDTH) - 1, mode="clip")
        high = keys >> _LOW_WIDTH
        high &= (1 << _HIGH_WIDTH) - 1
        places += self.place_of_high.take(high, mode="clip")
        return places


class Tables(NamedTuple):
    places: _Places
    by_place: Ranks
    by_suit_bits: Ranks
    """The best flush in the 13 bits of one suit, or 0 if they are too few."""

    def ignoring_suits(self, keys: Sums) -> Ranks:
        return self.by_place.take(self.places.find(keys), mode="clip")


def _patterns(ranks: int) -> tuple[NDArray[np.intp], NDArray[np.int8]]:
    """The base-5 number and size of each way to hold up to seven cards, the fewest cards first."""
    sizes = np.zeros(1, dtype=np.int8)
    for _ in range(ranks):
        sizes = np.add.outer(np.arange(5, dtype=np.int8), sizes).ravel()
    numbers = np.flatnonzero(sizes <= _MOST_CARDS)
    numbers = numbers[np.argsort(sizes[numbers], kind="stable")]
    return numbers, sizes[numbers]


def _lay_out_places() -> _Places:
    # Each pattern of low ranks gets a block that holds the patterns of high ranks it has room for.
    lows, low_sizes = _patterns(_LOW_RANKS)
    highs, high_sizes = _patterns(_HIGH_RANKS)
    lengths = np.searchsorted(high_sizes, _MOST_CARDS - low_sizes, side="right")
    block_of_low = np.zeros(5**_LOW_RANKS, dtype=np.int32)
    block_of_low[lows] = np.cumsum(lengths) - lengths
    place_of_high = np.zeros(5**_HIGH_RANKS, dtype=np.int32)
    place_of_high[highs] = np.arange(len(highs))
    return _Places(block_of_low, place_of_high, int(lengths.sum()))


def _score(rank: HandRank) -> int:
    return int.from_bytes(bytes((rank.category, *rank.ranks)))


def _five_card_hands() -> tuple[Sums, Sums, Ranks]:
    """The keys of the hands without a flush, the bits of the flushes, and the ranks of both."""
    keys, bits, scores = [], [], []
    for ranks in combinations_with_replacement(range(13), 5):
        if ranks[0] != ranks[4]:
            keys.append(sum([RANK_KEYS[rank] for rank in ranks]))
            mixed_suits = [PACK[4 * rank + at % 4] for at, rank in enumerate(ranks)]
            scores.append(_score(rank_hand(mixed_suits)))
    for clubs in combinations(PACK[::4], 5):
        bits.append(sum([1 << (card >> 2) for card in clubs]))
        scores.append(_score(rank_hand(clubs)))
    order = np.argsort(np.argsort(np.array(scores, dtype=np.int64))).astype(np.int16)
    return np.array(keys, dtype=np.int64), np.array(bits, dtype=np.int64), order


def _fill_by_place(places: _Places, keys: Sums, ranks: Ranks) -> Ranks:
    """A hand of six or seven is the best of the hands one card smaller that it contains."""
    by_place = np.zeros(places.size, dtype=np.int16)
    by_place[places.find(keys)] = ranks
    for _ in range(5, _MOST_CARDS):
        key_at = np.zeros(places.size, dtype=np.int64)
        for rank, rank_key in enumerate(RANK_KEYS):
            half = keys & (1 << _LOW_WIDTH) - 1 if rank < _LOW_RANKS else keys
            has_room = half // rank_key % 5 < 4
            grown = keys[has_room] + rank_key
            found = places.find(grown)
            by_place[found] = np.maximum(by_place[found], ranks[has_room])
            key_at[found] = grown
        filled = np.flatnonzero(key_at)
        keys, ranks = key_at[filled], by_place[filled]
    return by_place


def _fill_by_suit_bits(bits: Sums, ranks: Ranks) -> Ranks:
    by_suit_bits = np.zeros(1 << 13, dtype=np.int16)
    by_suit_bits[bits] = ranks
    for rank in range(13):
        without, having = by_suit_bits.reshape(-1, 2, 1 << rank).swapaxes(0, 1)
        np.maximum(having, without, out=having)
    return by_suit_bits


@cache
def tables() -> Tables:
    """Built at first use. Two threads that arrive together each build a whole, equal set."""
    places = _lay_out_places()
    keys, bits, ranks = _five_card_hands()
    return Tables(
        places,
        _fill_by_place(places, keys, ranks[: len(keys)]),
        _fill_by_suit_bits(bits, ranks[len(keys) :]),
    )
