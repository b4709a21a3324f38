"""python -m tools.benchmarks.preflop"""

import time
from statistics import fmean, median

import numpy as np

from game.engine.poker.actions import Fold
from game.engine.poker.state import Hand
from game.odds.poker.holdings import CLASS_INDEX
from game.odds.poker.matchups import COMBINATIONS
from game.strategy.analysis import THOROUGH, Effort, analyse
from game.strategy.short_stacks import PreflopPrecision, solve_preflop
from tools.benchmarks.preflop.best_response import exploitability
from tools.benchmarks.preflop.spots import hand_after, letter_of, view_of
from tools.benchmarks.preflop.textbook import SPOTS

ESTIMATE = THOROUGH._replace(preflop=PreflopPrecision(1, (-1, 0)))
PUSH_OR_FOLD_ONLY = THOROUGH._replace(preflop=PreflopPrecision(70, (12, 13)))
LONG = PreflopPrecision(500)
HANDS = [hand_after([depth] * seats, ante, actions) for seats, depth, ante, actions, _ in SPOTS]


def speed() -> None:
    times = []
    for hand in HANDS:
        began = time.process_time()
        analyse(view_of(hand))
        times.append(1000 * (time.process_time() - began))
    print(
        f"Advice in the textbook's spots: median {median(times):.0f} ms, most {max(times):.0f} ms"
    )


def textbook(effort: Effort) -> str:
    right = []
    for hand, (*_, answers) in zip(HANDS, SPOTS, strict=True):
        for name, letters in (answer.split(":") for answer in answers.split()):
            view = view_of(hand, CLASS_INDEX[name])
            right.append(letter_of(view, analyse(view, None, effort).advised) in letters)
    return f"{sum(right)} of {len(right)}"


def convergence() -> None:
    errors, beyond = [], []
    for hand in HANDS:
        usual, long = solve_preflop(view_of(hand)), solve_preflop(view_of(hand), None, LONG)
        assert usual and long and hand.turn is not None
        ours, theirs = (s.values.max(axis=0) - s.values for s in (usual.solution, long.solution))
        margins = np.array([choice.error for choice in usual.mix.choices])
        margins = np.maximum(margins[:, None], margins[ours.argmin(axis=0)])
        weights, close = usual.solution.ranges[hand.turn], theirs < hand.setup.big_blind / 20
        errors.append(np.mean(np.abs(ours - theirs) @ weights) / hand.setup.big_blind)
        beyond.append(np.mean((close & (ours - theirs > margins)) @ weights))
    print(
        f"A loss beside {LONG.iterations} iterations: off by a mean {fmean(errors):.3f} big blinds;"
    )
    print(f"  right plays whose loss is overstated by more than the margin: {fmean(beyond):.2%}")


def _entering(hand: Hand, prizes: tuple[int, ...], effort: Effort) -> float:
    mixes = [analyse(view_of(hand, at, prizes), None, effort).sound for at in range(169)]
    return 1 - float(np.average([mix.share_of(Fold) for mix in mixes], weights=COMBINATIONS))


def joins() -> None:
    depths = (11, 12, 13, 14, 15, 16, 17, 18, 39, 40, 42, 44, 46, 48, 50, 51)
    print("The share of hands that enter, at", *depths, "big blinds")
    for name, stacks, actions, prizes in (
        ("Heads-up", (1, 1), "", ()),
        ("Button of six", (1,) * 6, "p3 f, p4 f, p5 f", ()),
        ("Big stack on a bubble", (3, 1, 0.1, 1), "p3 f, p4 f", (50, 30, 20)),
    ):
        hands = [hand_after([depth * each for each in stacks], 0, actions) for depth in depths]
        print(f"  {name}:", *[f"{_entering(hand, prizes, THOROUGH):.0%}" for hand in hands])
        before = [f"{_entering(hand, prizes, PUSH_OR_FOLD_ONLY):.0%}" for hand in hands[1:3]]
        print("    with the estimate above 12, at 12 and 13:", *before)


if __name__ == "__main__":
    speed()
    print(f"Textbook plays advised: {textbook(THOROUGH)}; by the estimate, {textbook(ESTIMATE)}")
    for depth in 10, 15, 20, 25, 40:
        gain = exploitability(hand_after([depth] * 2))
        print(f"At {depth} big blinds a best response gains {gain:.3f} a hand")
    convergence()
    joins()
