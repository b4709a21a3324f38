"""How the 169 classes of starting hand fare against each other, all-in before the flop."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import Cards
from game.odds.poker.holdings import CLASS_OF, HOLDINGS, blocked, holding_index

Floats = NDArray[np.float32]

TABLE = Path(__file__).with_name("matchups.npy")

COMBINATIONS: Floats = np.bincount(CLASS_OF).astype(np.float32)
"""How many holdings each class has: 6, 4 or 12."""

EQUITY: Floats = (np.load(TABLE) / 10_000).astype(np.float32)
"""The row's share of the pot, all-in against the column."""


def class_of(cards: Cards) -> int:
    return int(CLASS_OF[holding_index(*cards)])


def _availability() -> Floats:
    examples = HOLDINGS.T[np.unique(CLASS_OF, return_index=True)[1]]
    counts = [np.bincount(CLASS_OF, ~blocked(pair)) for pair in examples]
    return (np.array(counts) / COMBINATIONS).astype(np.float32)


AVAILABLE = _availability()
"""The share of the column's holdings that is left when the row's is dealt."""
