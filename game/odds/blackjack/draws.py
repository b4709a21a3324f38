"""Every set of cards that a hand could draw without passing 21, as one table.

The rows are in order of pips (an ace is one), so the draws that fit on any hand are the first
rows, and one more card always leads to a later row. Row 0 is the empty draw.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

VALUES = np.arange(1, 11)


class Total(NamedTuple):
    """All that the rules need to know of a hand's cards."""

    pips: int = 0
    has_ace: bool = False

    @classmethod
    def of(cls, values: Iterable[int]) -> "Total":
        return cls().plus(values)

    def plus(self, values: Iterable[int]) -> "Total":
        values = list(values)
        return Total(self.pips + sum(values), self.has_ace or 1 in values)


def _all_draws() -> Ints:
    draws = np.zeros((1, 10), dtype=np.int64)
    for index, card in enumerate(np.eye(10, dtype=np.int64)):
        room = 21 - draws @ VALUES
        copies = range(21 // (index + 1) + 1)
        draws = np.concatenate([draws[room >= n * (index + 1)] + n * card for n in copies])
    return draws[np.argsort(draws @ _KEY_OF_CARD)]


# Five bits count each value, under the pips, so that keys sort as the rows do.
_KEY_OF_CARD = (VALUES << 50) + 32 ** np.arange(10, dtype=np.int64)

COUNTS = _all_draws()
"""How many cards of each value a row holds."""
PIPS: Ints = COUNTS @ VALUES
SIZES: Ints = COUNTS.sum(axis=1)
_KEYS = COUNTS @ _KEY_OF_CARD
AFTER: Ints = np.searchsorted(_KEYS, _KEYS[:, None] + _KEY_OF_CARD)
"""The row after one more card of each value; past the last row if that makes over 21 pips."""
LEVELS = tuple(
    slice(*np.searchsorted(PIPS, (pips, pips + 1)).tolist()) for pips in range(PIPS[-1] + 1)
)
"""The rows that have so many pips."""


def rows_of(counts: Ints) -> Ints:
    return np.searchsorted(_KEYS, counts @ _KEY_OF_CARD)


def totals_after(hand: Total) -> tuple[Ints, NDArray[np.bool_]]:
    """For each draw that fits on the hand: the total that it makes, and whether that is soft."""
    rows = LEVELS[21 - hand.pips].stop
    pips = hand.pips + PIPS[:rows]
    soft = (pips <= 11) & (hand.has_ace | (COUNTS[:rows, 0] > 0))
    return pips + 10 * soft, soft
