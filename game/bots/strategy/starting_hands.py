"""The 169 classes of starting hand: their match-ups, their traits and their order of merit."""

import json
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import RANK_LETTERS, Cards
from game.odds.poker.holdings import CLASS_NAMES, CLASS_OF, HOLDINGS, blocked, holding_index

Floats = NDArray[np.float32]

FITTED_FILE = Path(__file__).with_name("fitted.json")

COMBINATIONS: Floats = np.bincount(CLASS_OF).astype(np.float32)
"""How many holdings each class has: 6, 4 or 12."""

EQUITY: Floats = (np.load(Path(__file__).with_name("matchups.npy")) / 10_000).astype(np.float32)
"""The row's share of the pot, all-in against the column."""


def class_of(cards: Cards) -> int:
    return int(CLASS_OF[holding_index(*cards)])


def _availability() -> Floats:
    examples = HOLDINGS.T[np.unique(CLASS_OF, return_index=True)[1]]
    counts = [np.bincount(CLASS_OF, ~blocked(pair)) for pair in examples]
    return (np.array(counts) / COMBINATIONS).astype(np.float32)


AVAILABLE = _availability()
"""The share of the column's holdings that is left when the row's is dealt."""


def equity_against(weights: Floats) -> Floats:
    """Each class's all-in equity against a range of classes."""
    equity: Floats = np.vecdot(EQUITY * AVAILABLE, weights) / np.vecdot(AVAILABLE, weights)
    return equity


def share_above(merit: Floats) -> Floats:
    """For each class, the share of all holdings that is better, counting half of its own."""
    order = np.argsort(-merit, kind="stable")
    shares = np.empty_like(COMBINATIONS)
    shares[order] = (COMBINATIONS[order].cumsum() - COMBINATIONS[order] / 2) / COMBINATIONS.sum()
    return shares


AGAINST_ANY = equity_against(COMBINATIONS)
AGAINST_GOOD = equity_against(COMBINATIONS * (share_above(AGAINST_ANY) < 0.2))


def _traits(name: str) -> dict[str, float]:
    high, low = RANK_LETTERS.index(name[0]), RANK_LETTERS.index(name[1])

    spans = [set(range(start, start + 5)) for start in range(9)] + [{12, 0, 1, 2, 3}]
    suited, pair = name.endswith("s"), high == low
    return {
        "suited": suited,
        "pair": pair,
        "straights": 0 if pair else sum(high in span and low in span for span in spans) / 4,
        "ace": high == 12,
        "suited ace": suited and high == 12,
        "both ten or better": low >= 8,
        "high card": high / 12,
        "low card": low / 12,
    }


TRAITS = tuple(_traits(name) for name in CLASS_NAMES)
"""What makes a hand play better or worse than its all-in equity."""


def opening_features(hand_class: int) -> dict[str, float]:
    equities = {"against any": AGAINST_ANY[hand_class], "against good": AGAINST_GOOD[hand_class]}
    return TRAITS[hand_class] | {name: float(equity) for name, equity in equities.items()}


@cache
def fitted() -> dict[str, dict[str, float]]:
    """The weights that `tools.fitting.preflop` found, by model and feature."""
    weights: dict[str, dict[str, float]] = json.loads(FITTED_FILE.read_text(encoding="utf-8"))
    return weights


def score(model: str, features: dict[str, float]) -> float:
    weights = fitted()[model]
    return sum([weights[name] * value for name, value in features.items()])


@cache
def playability() -> Floats:
    """How readily a strong player enters a pot with each class."""
    scores = [score("opens", opening_features(index)) for index in range(len(CLASS_NAMES))]
    return np.array(scores, dtype=np.float32)


@cache
def opening_places() -> list[float]:
    """Each class's place among all hands for opening: 0.1 is just inside the best tenth."""
    places: list[float] = share_above(playability()).tolist()
    return places
