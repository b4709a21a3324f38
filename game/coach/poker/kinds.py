"""What kind of hand each of the 1,326 holdings makes on a board, as a player would say it."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import PACK, Cards
from game.engine.poker.ranking import Category, rank_hand
from game.odds.poker.holdings import HOLDINGS
from game.strategy.boards import categories

KINDS = (
    "full houses or better",
    "flushes",
    "straights",
    "three of a kind",
    "two pair",
    "overpairs",
    "top pair",
    "middle pairs",
    "low pairs",
    "flush draws",
    "straight draws",
    "ace-high",
    "high cards",
)
"""A holding is of the first kind that fits. Only what its own cards add to the board counts."""
STRONG = KINDS.index("top pair")
"""The kinds up to this one are worth blocking."""

_RANKS = np.array([card.rank for card in PACK])[HOLDINGS]
_SUITS = np.array([card.suit for card in PACK])[HOLDINGS]


@lru_cache(maxsize=8)
def kinds_on(board: Cards) -> NDArray[np.intp]:
    """Each holding's place in `KINDS`."""
    made, shared = categories(board), rank_hand(board).category
    ranks = sorted({card.rank for card in board}, reverse=True)
    copies = np.bincount([card.rank for card in board], minlength=15)[_RANKS]
    pocket = _RANKS[0] == _RANKS[1]
    pair = np.where(pocket, _RANKS[0], (_RANKS * (copies > 0)).max(axis=0))
    own = made > shared
    fits = [
        own & (made >= Category.FULL_HOUSE),
        own & (made == Category.FLUSH),
        own & (made == Category.STRAIGHT),
        own & (made == Category.THREE_OF_A_KIND),
        own & ~pocket & (copies > 0).all(axis=0),
        own & (pair > ranks[0]),
        own & (pair == ranks[0]),
        own & (pair >= ranks[:2][-1]),
        own,
        _flush_draws(board),
        _straight_draws(board),
        (_RANKS.max(axis=0) == 14) & (ranks[0] < 14) & (made < Category.STRAIGHT),
    ]
    return np.select(fits, list(range(len(fits))), len(fits))


def _flush_draws(board: Cards) -> NDArray[np.bool_]:
    suited = np.bincount([card.suit for card in board], minlength=4)[_SUITS]
    draws: NDArray[np.bool_] = (suited + 1 + (_SUITS[0] == _SUITS[1]) == 4).any(axis=0)
    return draws & (len(board) < 5)


def _straight_draws(board: Cards) -> NDArray[np.bool_]:
    shared = sum({1 << card.rank - 2 for card in board})
    held = shared | 1 << _RANKS[0] - 2 | 1 << _RANKS[1] - 2
    straights, to_come = _straights(), 1 << np.arange(13)[:, None]
    draws: NDArray[np.bool_] = (straights[held | to_come] & ~straights[shared | to_come]).any(
        axis=0
    )
    return draws & (len(board) < 5)


@cache
def _straights() -> NDArray[np.bool_]:
    """Whether each set of ranks, as bits, holds five in a row."""
    runs = np.array([0b1000000001111, *[0b11111 << low for low in range(9)]])[:, None]
    found: NDArray[np.bool_] = (np.arange(1 << 13) & runs == runs).any(axis=0)
    return found
