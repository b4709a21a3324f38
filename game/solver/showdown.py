"""One range against another on a complete board, for many betting lines at once.

Comparing each holding with each would take a million steps a line. Running sums in order of
strength take a few thousand: one over the whole range, less one over each card's holdings.
"""

import numpy as np
from numpy.typing import NDArray

from game.odds.poker.holdings import HOLDING_COUNT, HOLDINGS
from game.odds.poker.matchups import Floats

Indices = NDArray[np.intp]

_ANY_CARD = 52
_RANKS = 8192
"""More than there are, so that a card and a rank make one number to sort by."""


def _cards_of(holdings: Indices) -> Indices:
    """(3, N): the card that every holding has in common, then its own two."""
    return np.vstack([np.full(len(holdings), _ANY_CARD), HOLDINGS[:, holdings]])


def _incidence(cards: Indices) -> Floats:
    table = np.zeros((cards.shape[1], _ANY_CARD + 1), dtype=np.float32)
    table[np.arange(cards.shape[1]), cards] = 1
    return table


class Showdown:
    """Weights over their holdings go in, a row a line, and sums for each of mine come out."""

    def __init__(self, ranks: NDArray[np.int16], mine: Indices, theirs: Indices) -> None:
        my_cards, their_cards = _cards_of(mine), _cards_of(theirs)
        keys = (their_cards * _RANKS + ranks[theirs]).ravel()
        order = np.argsort(keys, kind="stable")
        self._order = order % len(theirs)
        keys, my_keys = keys[order], my_cards * _RANKS + ranks[mine]
        self._weaker = keys.searchsorted(my_keys, "left")
        self._no_stronger = keys.searchsorted(my_keys, "right")
        self._starts = keys.searchsorted(np.arange(_ANY_CARD + 1) * _RANKS)
        self._their_cards = _incidence(their_cards)
        self._my_cards = _incidence(my_cards).T.copy()
        self._my_cards[:_ANY_CARD] *= -1
        # My very holding is taken away once for each card, so it is given back once.
        place = np.full(HOLDING_COUNT, -1)
        place[theirs] = np.arange(len(theirs))
        self._same = np.maximum(place[mine], 0)
        self._shared = (place[mine] >= 0).astype(np.float32)

    def possible(self, weights: Floats) -> Floats:
        """The weight of their holdings that share no card with mine."""
        total: Floats = weights @ self._their_cards @ self._my_cards
        total += weights.take(self._same, axis=-1) * self._shared
        return total

    def gains(self, weights: Floats, for_a_tie: Floats, more_for_a_win: Floats) -> Floats:
        """What my holdings get on each line beyond what they would get by always losing."""
        lines = len(weights)
        # Summed as complex numbers, two lines go at a time, which is twice as fast.
        columns = np.zeros((weights.shape[1], lines + lines % 2), dtype=np.float32)
        columns[:, :lines] = weights.T
        sums = np.zeros((len(self._order) + 1, columns.shape[1]), dtype=np.float32)
        ordered = columns.take(self._order, axis=0)
        np.cumsum(ordered.view(np.complex64), axis=0, out=sums[1:].view(np.complex64))
        before = sums.take(self._starts, axis=0).T[:lines] @ self._my_cards
        beaten = self._up_to(sums, self._weaker)[:lines] - before
        matched: Floats = self._up_to(sums, self._no_stronger)[:lines] - before
        matched += weights.take(self._same, axis=1) * self._shared
        matched *= for_a_tie[:, None]
        matched += beaten * more_for_a_win[:, None]
        return matched

    @staticmethod
    def _up_to(sums: Floats, places: Indices) -> Floats:
        everyone, first_card, second_card = sums.take(places, axis=0)
        everyone -= first_card
        everyone -= second_card
        rows: Floats = everyone.T
        return rows
