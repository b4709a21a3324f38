"""The ways for a board to end, grouped so that about 40,000 stand for the 1.7 million.

Suits matter only on a board that gives somebody a flush, and then only the cards of that suit do.
"""

from collections.abc import Sequence
from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from game.odds.poker.tables import CARD_BITS, RANK_KEYS, SUIT_KEYS, SUIT_WIDTH, Sums

_BITS_BY_RANK = CARD_BITS.reshape(13, 4)
_SUIT_MASKS: list[int] = _BITS_BY_RANK.sum(axis=0).tolist()


class Endings(NamedTuple):
    """The evaluator's sums for the cards to come, and how many real endings each stands for."""

    keys: Sums
    bits: Sums
    counts: Sums


def grouped_endings(hands: Sequence[int], board: int) -> Endings:
    """Every ending of the board for these hands. Both are given as the evaluator's bits."""
    to_come = 5 - board.bit_count()
    seen = board + sum(hands)
    unseen = (_BITS_BY_RANK & seen) == 0
    by_rank = unseen.sum(axis=1)
    plain_keys, plain_counts = _rank_patterns(tuple(by_rank.tolist()), to_come)
    groups = []
    for suit, mask in enumerate(_SUIT_MASKS):
        other_suits = tuple((by_rank - unseen[:, suit]).tolist())
        needed = 5 - max(((hand | board) & mask).bit_count() for hand in hands)
        for size in range(max(needed, 0), to_come + 1):
            keys, bits = _one_suit_sets(size)
            free = (bits & seen >> SUIT_WIDTH * suit) == 0
            rest, counts = _rank_patterns(other_suits, to_come - size)
            ranks = np.add.outer(rest, keys[free]).ravel()
            counts = counts.repeat(np.count_nonzero(free))
            places = np.searchsorted(plain_keys, ranks)
            plain_counts = plain_counts - np.bincount(places, counts, len(plain_keys)).astype(int)
            bits = np.tile(bits[free] << SUIT_WIDTH * suit, len(rest))
            groups.append(Endings(ranks + size * SUIT_KEYS[suit], bits, counts))
    groups.append(Endings(plain_keys, np.zeros_like(plain_keys), plain_counts))
    return Endings(*map(np.concatenate, zip(*groups, strict=True)))


@cache
def _one_suit_sets(size: int) -> tuple[Sums, Sums]:
    """The rank keys, ascending, and the bits of each set of `size` cards from one suit."""
    bits = np.flatnonzero(np.bitwise_count(np.arange(1 << 13)) == size).astype(np.int64)
    return (bits[:, None] >> np.arange(13) & 1) @ np.array(RANK_KEYS), bits


def _rank_patterns(by_rank: tuple[int, ...], size: int) -> tuple[Sums, Sums]:
    """The rank keys, ascending, of `size` cards from these, and how many ways each can come."""
    keys, sizes, counts = np.array([[0], [0], [1]], dtype=np.int64)
    for rank_key, held in zip(RANK_KEYS, by_rank, strict=True):
        taken, earlier = np.nonzero(np.arange(held + 1)[:, None] + sizes <= size)
        ways = np.array([comb(held, number) for number in range(held + 1)])
        keys = keys[earlier] + taken * rank_key
        sizes = sizes[earlier] + taken
        counts = counts[earlier] * ways[taken]
    return keys[sizes == size], counts[sizes == size]
