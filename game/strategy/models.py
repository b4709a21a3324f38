"""Logistic models over whole ranges, with the weights that `tools.fitting.strategy` found."""

import json
from collections.abc import Callable
from functools import cache
from math import exp, inf, log
from pathlib import Path

import numpy as np

from game.odds.poker.matchups import Floats

FITTED_FILE = Path(__file__).with_name("fitted.json")

Fit = dict[str, dict[str, float | list[float]]]
"""By model, the weight of each term."""
Terms = dict[str, float | Floats]
"""A model's inputs by name: one number for all hands, one for each, or several rows of those."""

SUREST = 30.0
_MOST_STEPS, _LEAST_SLOPE = 12, 0.08
_NEAR = 1.5
"""A step of Newton's method that is no longer, in log-odds, comes close enough."""


@cache
def fitted() -> dict[str, dict[str, Floats]]:
    return as_arrays(json.loads(FITTED_FILE.read_text(encoding="utf-8")))


def as_arrays(fit: Fit) -> dict[str, dict[str, Floats]]:
    return {
        model: {term: np.array(weight, dtype=np.float32) for term, weight in weights.items()}
        for model, weights in fit.items()
    }


def score(model: str, terms: Terms) -> Floats:
    """Each hand's log-odds."""
    weights, shared, own = fitted()[model], 0.0, []
    for name, term in terms.items():
        if isinstance(term, np.ndarray):
            own.append(np.dot(weights[name], term))
        else:
            shared += float(weights[name]) * term
    total: Floats = sum(own[1:], own[0] + shared)
    return total


def logit(chance: float) -> float:
    chance = min(max(chance, 1e-4), 1 - 1e-4)
    return log(chance / (1 - chance))


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(min(-log_odds, SUREST)))


def logits(chances: Floats, least: float = 1e-3) -> Floats:
    chances = np.minimum(np.maximum(chances, least), 1 - least)
    log_odds: Floats = np.log(chances / (1 - chances))
    return log_odds


def chances(log_odds: Floats) -> Floats:
    result: Floats = 1 / (1 + np.exp(np.minimum(-log_odds, SUREST)))
    return result


def share_of(log_odds: Floats, weights: Floats) -> float:
    """The share of a range that does a thing, in log-odds."""
    return logit(float(chances(log_odds) @ weights) / max(float(weights.sum()), 1e-30))


def calibrated(log_odds: Floats, weights: Floats, wanted: Callable[[float], float]) -> Floats:
    """The same order of hands, shifted until the wanted share of the range does the thing.

    `wanted` is told the share that does it now. Both are in log-odds.
    """
    whole, goal = max(float(weights.sum()), 1e-30), None
    shift, low, high = 0.0, -inf, inf
    for _ in range(_MOST_STEPS):
        each = chances(log_odds + shift)
        taken = each * weights
        share = min(max(float(taken.sum()) / whole, 1e-6), 1 - 1e-6)
        now = log(share / (1 - share))
        goal = wanted(now) if goal is None else goal
        slope = (share - float(taken @ each) / whole) / (share * (1 - share))
        step = (goal - now) / max(slope, _LEAST_SLOPE)
        if abs(step) < _NEAR:
            return log_odds + (shift + step)
        # Newton's method alone can leap to and fro over the steps in a range of few hands.
        low, high = (shift, high) if step > 0 else (low, shift)
        shift = shift + step if low < shift + step < high else (low + high) / 2
    return log_odds + shift
