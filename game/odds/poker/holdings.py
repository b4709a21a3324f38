"""The 1,326 pairs of hole cards, and the 169 classes that they fall into before the flop."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import RANK_LETTERS

HOLDINGS: NDArray[np.intp] = np.array(np.tril_indices(52, -1), dtype=np.intp)
"""(2, 1326): the higher card of each holding, then the lower."""

HOLDING_COUNT: int = HOLDINGS.shape[1]

HOLDINGS_WITH: NDArray[np.intp] = np.array(
    [np.flatnonzero(np.any(np.equal(HOLDINGS, card), axis=0)) for card in range(52)]
)
"""(52, 51): the holdings that use each card."""


def class_name(high: int, low: int, suffix: str) -> str:
    """`high` and `low` count from 0 for a two. A pair drops the suffix, "s" or "o"."""
    return RANK_LETTERS[high] + RANK_LETTERS[low] + ("" if high == low else suffix)


CLASS_NAMES: tuple[str, ...] = tuple(
    class_name(high, low, suffix)
    for high in range(12, -1, -1)
    for low in range(high, -1, -1)
    for suffix in ("o" if high == low else "so")
)
CLASS_INDEX = {name: index for index, name in enumerate(CLASS_NAMES)}
CLASS_OF: NDArray[np.intp] = np.array(
    [
        CLASS_INDEX[class_name(high >> 2, low >> 2, "s" if high & 3 == low & 3 else "o")]
        for high, low in HOLDINGS.T.tolist()
    ]
)

for _shared in (HOLDINGS, HOLDINGS_WITH, CLASS_OF):
    _shared.flags.writeable = False


def holding_index(a: int, b: int) -> int:
    """The place in `HOLDINGS` of two different cards, given in either order."""
    high, low = (int(a), int(b)) if a > b else (int(b), int(a))
    return high * (high - 1) // 2 + low


def blocked(cards: Iterable[int]) -> NDArray[np.bool_]:
    """Which holdings use any of these cards."""
    mask = np.zeros(HOLDING_COUNT, dtype=np.bool_)
    mask[HOLDINGS_WITH.take(list(cards), axis=0)] = True
    return mask
