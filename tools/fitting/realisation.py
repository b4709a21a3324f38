"""Fit what starting hands win beyond their equity, to flops that the solver has played out.

python -m tools.fitting.realisation
"""

import json
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import numpy as np

from game.engine.cards import PACK
from game.odds.poker.holdings import CLASS_OF, blocked
from game.odds.poker.matchups import AVAILABLE, COMBINATIONS, EQUITY, Floats
from game.odds.poker.ranges import best_classes
from game.solver.postflop.precision import FAST
from game.solver.postflop.subgame import USUAL_SIZES, Subgame, pack, solve
from game.solver.postflop.tree import BettingRound
from game.solver.preflop.realisation import TERMS, WEIGHTS_FILE, gain_coefficients

FITTED, HELD_OUT = range(400), range(400, 500)
POT = 100
_RIDGE = 1e-6


class Sample(NamedTuple):
    """One player's side of one flop, by class of starting hand."""

    situation: tuple[float, int, int]
    equity: Floats
    """Before the flop."""
    gain: Floats
    """The share of the pot won, less the equity on this flop."""
    weight: Floats


def _best(share: float) -> Floats:
    return np.bincount(best_classes(share), minlength=len(COMBINATIONS)).astype(np.float32)


def _pot(rng: Random) -> tuple[float, int | None, list[Floats]]:
    """A limped, raised or re-raised pot: its depth, its last raiser and both ranges."""
    kind, raiser = rng.random(), int(rng.random() < 0.6)
    if kind < 0.25:
        limps = _best(rng.uniform(0.6, 0.95)) - rng.uniform(0.4, 0.9) * _best(rng.uniform(0.1, 0.4))
        checks = 1 - 0.9 * _best(rng.uniform(0.15, 0.35))
        return rng.uniform(3, 18), None, [checks, limps] if raiser else [limps, checks]
    if kind < 0.75:
        depth, width = rng.uniform(1.5, 8), rng.uniform(0.14, 0.75)
        raises = _best(width)
        calls = _best(min(0.9, rng.uniform(0.1, 0.55) + width / 2)) - 0.9 * _best(width / 3)
    else:
        depth, width = rng.uniform(0.5, 2.5), rng.uniform(0.04, 0.14)
        raises = 0.85 * _best(width) + 0.15 * _best(5 * width)
        calls = _best(3.5 * width) - 0.8 * _best(width / 2)
    return depth, raiser, [calls, raises] if raiser else [raises, calls]


def samples_of(seed: int) -> list[Sample]:
    rng = Random(seed)
    board, (depth, raiser, ranges) = tuple(rng.sample(PACK, 3)), _pot(rng)
    ranges = [each + np.float32(0.02) for each in ranges]
    betting = BettingRound(POT, round(depth * POT), 10, full_raises=True)
    found = solve(
        Subgame(board, pack([each[CLASS_OF] for each in ranges]), betting, USUAL_SIZES[3], FAST)
    )
    assert found.equities
    shares = found.frequencies @ found.ranges[0]
    answers = np.array([reply.values.max(axis=0) for reply in found.replies if reply])
    possible, samples = ~blocked(board), []
    counts = np.bincount(CLASS_OF, possible)
    for side, values in enumerate([found.values.max(axis=0), shares @ answers]):
        gain = np.bincount(CLASS_OF, (values / POT - found.equities[side]) * possible)
        theirs = ranges[1 - side] * COMBINATIONS
        equity = (EQUITY * AVAILABLE) @ theirs / (AVAILABLE @ theirs)
        raised = 0 if raiser is None else 1 if raiser == side else -1
        # Hands outside the range count too: the solver must know what they would make.
        weight = counts * (ranges[side] + 0.2)
        figures = np.array(
            [equity, gain / np.maximum(counts, 1), weight / weight.sum()], np.float32
        )
        samples.append(Sample((depth, 2 * side - 1, raised), *figures))
    return samples


def predicted(sample: Sample, weights: Floats | None = None) -> Floats:
    depth, in_position, raised = sample.situation
    by_power = gain_coefficients([depth], [in_position], [raised], weights)[:, 0]
    gain: Floats = (by_power * sample.equity ** np.arange(1, 4)[:, None]).sum(axis=0)
    return gain


def fit(samples: list[Sample]) -> Floats:
    units = np.eye(2 * len(TERMS), dtype=np.float32).reshape(-1, 2, len(TERMS))
    inputs = np.hstack([[predicted(each, unit) for unit in units] for each in samples])
    weighted = inputs * np.hstack([each.weight for each in samples]) / len(samples)
    gains = np.hstack([each.gain for each in samples])
    weights = np.linalg.solve(weighted @ inputs.T + _RIDGE * np.eye(len(units)), weighted @ gains)
    return np.asarray(weights.reshape(2, -1), np.float32)


def error(samples: list[Sample], weights: Floats | None = None) -> float:
    """Of a class's mean gain over the flops, in and out of position: the root mean square."""
    squares = []
    for position in (-1, 1):
        alike = [each for each in samples if each.situation[1] == position]
        weight = np.sum([each.weight for each in alike], axis=0)
        off = np.sum([(predicted(each, weights) - each.gain) * each.weight for each in alike], 0)
        squares.append(np.average((off / weight) ** 2, weights=weight))
    return float(np.sqrt(np.mean(squares)))


def solved(seeds: Iterable[int]) -> list[Sample]:
    return [sample for seed in seeds for sample in samples_of(seed)]


def write(weights: Floats) -> None:
    pairs = zip(TERMS, weights.T.astype(float).round(3).tolist(), strict=True)
    lines = ",\n".join(f"  {json.dumps(term)}: {pair}" for term, pair in pairs)
    WEIGHTS_FILE.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


def main() -> None:
    weights, unseen = fit(solved(FITTED)), solved(HELD_OUT)
    write(weights)
    fitted, plain = error(unseen, weights), error(unseen, 0 * weights)
    print(f"On {len(HELD_OUT)} other flops it errs by {fitted:.1%} of the pot; equity, {plain:.1%}")


if __name__ == "__main__":
    main()
