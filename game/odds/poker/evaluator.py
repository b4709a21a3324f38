"""Poker hands ranked in bulk.

A rank is an int16 from 0 (seven high) to 7,461 (a royal flush): higher is better, equal is a tie,
and hands of five, six and seven cards share the scale.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import Card
from game.odds.poker.holdings import HOLDINGS, HOLDINGS_WITH
from game.odds.poker.tables import (
    CARD_BITS,
    CARD_KEYS,
    SUIT_COUNTS_AT,
    SUIT_WIDTH,
    Ranks,
    Sums,
    tables,
)

CardArray = NDArray[np.integer[Any]]

CHUNK = 16_384
"""So many hands at a time keep the working arrays in the processor's cache."""

_ONE_SUIT = (1 << 13) - 1
_SUIT_SHIFTS = SUIT_WIDTH * np.arange(4, dtype=np.int64)[:, None]
# Three more than a suit's count sets its top bit just when the count is five or more.
_THREE_MORE, _TOP_BITS = 0x3333 << SUIT_COUNTS_AT, 0x8888 << SUIT_COUNTS_AT

HOLDING_KEYS: Sums = CARD_KEYS[HOLDINGS].sum(axis=0)
HOLDING_BITS: Sums = CARD_BITS[HOLDINGS].sum(axis=0)
_HOLDING_SUIT_BITS = HOLDING_BITS >> _SUIT_SHIFTS & _ONE_SUIT
# Flushes aside, a board has only 91 different holdings: the pairs of ranks.
_RANK_PAIR_KEYS, _RANK_PAIR_OF = np.unique(
    HOLDING_KEYS & (1 << SUIT_COUNTS_AT) - 1, return_inverse=True
)


def _keys(cards: CardArray) -> Sums:
    total = np.zeros(cards.shape[1], dtype=np.int64)
    for row in cards:
        total += CARD_KEYS.take(row, mode="clip")
    return total


def _flushes(keys: Sums) -> NDArray[np.intp]:
    return np.flatnonzero((keys + _THREE_MORE & _TOP_BITS) != 0)


def _rank_flushes(bits: Sums) -> Ranks:
    ranks: Ranks = tables().by_suit_bits.take(bits >> _SUIT_SHIFTS & _ONE_SUIT).max(axis=0)
    return ranks


def evaluate_sums(keys: Sums, bits: Sums) -> Ranks:
    """Rank hands that are already added up, which lets several players share a board's sums."""
    ranks = tables().ignoring_suits(keys)
    flushes = _flushes(keys)
    ranks[flushes] = _rank_flushes(bits.take(flushes))
    return ranks


def evaluate(cards: CardArray) -> Ranks:
    """The rank of each column of a (7, N) array of different cards. Five or six rows do too."""
    ranks = np.empty(cards.shape[1], dtype=np.int16)
    for start in range(0, len(ranks), CHUNK):
        chunk = cards[:, start : start + CHUNK]
        keys = _keys(chunk)
        ranks[start : start + CHUNK] = tables().ignoring_suits(keys)
        flushes = _flushes(keys)
        ranks[start + flushes] = _rank_flushes(CARD_BITS.take(chunk[:, flushes]).sum(axis=0))
    return ranks


def evaluate_on_boards(boards: CardArray) -> Ranks:
    """(5, B) boards -> (B, 1326) ranks, with -1 where a holding uses a card of the board.

    Boards of three or four rows do too.
    """
    keys = CARD_KEYS.take(boards).sum(axis=0)
    ranks = tables().ignoring_suits(keys[:, None] + _RANK_PAIR_KEYS).take(_RANK_PAIR_OF, axis=1)
    suit_bits = CARD_BITS.take(boards).sum(axis=0) >> _SUIT_SHIFTS & _ONE_SUIT
    suits, suited = np.nonzero(np.bitwise_count(suit_bits) >= 3)
    for suit in set(suits.tolist()):
        rows = suited[suits == suit]
        flushes = tables().by_suit_bits.take(suit_bits[suit, rows, None] | _HOLDING_SUIT_BITS[suit])
        ranks[rows] = np.maximum(ranks[rows], flushes)
    ranks[np.arange(len(ranks))[:, None], HOLDINGS_WITH[boards]] = -1
    return ranks


def evaluate_holdings(board: Sequence[Card]) -> Ranks:
    """The rank of each holding on a board of three to five cards, or -1 if it uses one of them."""
    ranks: Ranks = evaluate_on_boards(np.array(board, dtype=np.intp)[:, None])[0]
    return ranks
