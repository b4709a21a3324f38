"""The 169 classes of starting hand: their traits and their order of merit."""

from functools import cache

import numpy as np

from game.engine.cards import RANK_LETTERS
from game.odds.poker.holdings import CLASS_NAMES
from game.odds.poker.matchups import AVAILABLE, COMBINATIONS, EQUITY, Floats
from game.strategy.models import Terms, score

_WINS = EQUITY * AVAILABLE
_STRAIGHTS = [set(range(start, start + 5)) for start in range(9)] + [{12, 0, 1, 2, 3}]


def equity_against(weights: Floats) -> Floats:
    """Each class's all-in equity against a range of classes."""
    equity: Floats = (_WINS @ weights) / (AVAILABLE @ weights)
    return equity


def share_above(merit: Floats, weights: Floats = COMBINATIONS) -> Floats:
    """For each class, the share of a range that is better, counting half of its own."""
    order = np.argsort(-merit, kind="stable")
    shares, ordered = np.empty_like(weights), weights[order]
    shares[order] = (ordered.cumsum() - ordered / 2) / ordered.sum()
    return shares


_GOOD = 0.2
"""About the share of hands that an expert opens with."""
AGAINST_ANY = equity_against(COMBINATIONS)
AGAINST_GOOD = equity_against(COMBINATIONS * (share_above(AGAINST_ANY) < _GOOD))


def _traits(name: str) -> dict[str, float]:
    high, low = RANK_LETTERS.index(name[0]), RANK_LETTERS.index(name[1])
    suited, pair = name.endswith("s"), high == low
    straights = 0 if pair else sum(high in span and low in span for span in _STRAIGHTS) / 4
    return {
        "suited": suited,
        "pair": pair,
        "straights": straights,
        "suited straights": suited * straights,
        "ace": high == 12,
        "suited ace": suited and high == 12,
        "both ten or better": low >= 8,
        "high card": high / 12,
        "low card": low / 12,
    }


TRAITS: Floats = np.array([[*_traits(name).values()] for name in CLASS_NAMES], np.float32).T.copy()
"""(traits, 169): what makes a hand play better or worse than its all-in equity."""

OPENING_TERMS: Terms = {"traits": TRAITS, "against any": AGAINST_ANY, "against good": AGAINST_GOOD}


@cache
def opening_places() -> Floats:
    """Each class's place among all hands for opening: 0.1 is just inside the best tenth."""
    return share_above(score("opens", OPENING_TERMS))
