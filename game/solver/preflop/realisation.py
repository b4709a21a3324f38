"""What a hand wins of a pot that goes to the flop with chips behind, beside its equity.

The weights are fitted to solved flops by `tools.fitting.realisation`.
"""

import json
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from game.engine.cards import RANK_LETTERS
from game.odds.poker.holdings import CLASS_NAMES
from game.odds.poker.matchups import Floats

WEIGHTS_FILE = Path(__file__).with_name("realisation.json")

_HALF_DEEP = np.array([1.0, 8.0])
"""In pots behind. Some of what betting adds comes with the first bet, and some only when deep."""


def _traits(name: str) -> dict[str, float]:
    high, low = RANK_LETTERS.index(name[0]), RANK_LETTERS.index(name[1])
    pair = high == low
    return {
        "suited": name.endswith("s"),
        "pair": pair,
        "high pair": pair * (high / 12) ** 3,
        "connected": 0 if pair else max(0, 5 - (high - low)) / 4,
        "ace": high == 12 and not pair,
        "both ten or better": low >= 8 and not pair,
        "high card": high / 12,
        "low card": low / 12,
    }


_TRAITS = np.array([[*_traits(name).values()] for name in CLASS_NAMES], np.float32).T
TERMS = (*_traits("AA"), "always", "in position", "raised last", "equity", "equity cubed")


@cache
def _weights() -> Floats:
    by_term = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return np.array([by_term[term] for term in TERMS], np.float32).T


def gain_coefficients(
    depth: ArrayLike, in_position: ArrayLike, raised_last: ArrayLike, weights: Floats | None = None
) -> Floats:
    """(3, pots, 169): the share gained, as multiples of the equity, its square and its cube.

    `depth` is in pots. The other two are 1 for the player, -1 for the opponent and 0 for neither.
    """
    behind = np.asarray(depth)[:, None]
    each = (behind / (behind + _HALF_DEEP)) @ (_weights() if weights is None else weights)
    always, position, raised, linear, cubic = each[:, len(_TRAITS) :].T[:, :, None]
    swing = each[:, : len(_TRAITS)] @ _TRAITS + always
    swing += position * np.asarray(in_position)[:, None] + raised * np.asarray(raised_last)[:, None]
    # These count most in a close contest, so they go with equity times (1 - equity).
    return np.array([swing + linear, -swing, cubic + 0 * swing], dtype=np.float32)
