"""Short-stacked advice, beside a heads-up equilibrium found apart from the solver."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.coach.poker.advice import advise
from game.engine.poker.actions import Fold, Raise
from game.engine.poker.hand import after
from game.engine.poker.record import HandRecord, final_hand
from game.engine.poker.state import Hand, HandSetup
from game.odds.poker.holdings import CLASS_OF
from game.odds.poker.matchups import AVAILABLE, COMBINATIONS, EQUITY
from tools.benchmarks.coach.hands import holding_view

PUSHING_DEPTHS, CALLING_DEPTHS = range(2, 13), range(2, 21)
ROUNDS = 3000
EXAMPLES = np.unique(CLASS_OF, return_index=True)[1].tolist()

Flags = NDArray[np.bool_]


def equilibrium(depth: int) -> tuple[Flags, Flags]:
    """By fictitious play: which classes push, and which call."""
    meets = AVAILABLE * COMBINATIONS
    gains = meets * depth * (2 * EQUITY - 1)
    pushes, calls = np.ones(len(meets)), np.ones(len(meets))
    for round_ in range(1, ROUNDS + 1):
        pushing = gains @ calls + meets @ (1 - calls) > -0.5 * meets.sum(axis=1)
        pushes += (pushing - pushes) * 2 / (round_ + 1)
        calls += ((gains @ pushes > -meets @ pushes) - calls) * 2 / (round_ + 1)
    return pushes > 0.5, calls > 0.5


def dealt(depth: int) -> Hand:
    setup = HandSetup(("Big", "Small"), (100 * depth,) * 2, (0, 0), (100, 50), 100)
    return final_hand(HandRecord(setup, ("d dh p1 ????", "d dh p2 ????")))


def stays(hand: Hand) -> Flags:
    advised = [advise(holding_view(hand, holding)).action for holding in EXAMPLES]
    return np.array([not isinstance(play, Fold) for play in advised])


def agreement(depths: Iterable[int], *, calling: bool) -> tuple[float, float]:
    """The coach's, and that of always making the commoner play, over all hands dealt."""
    same, staying = [], []
    for depth in depths:
        hand = after(dealt(depth), Raise(1, 100 * depth)) if calling else dealt(depth)
        right = equilibrium(depth)[calling]
        same.append(np.average(stays(hand) == right, weights=COMBINATIONS))
        staying.append(np.average(right, weights=COMBINATIONS))
    return float(np.mean(same)), float(max(np.mean(staying), 1 - np.mean(staying)))


def report() -> None:
    print("Push or fold, heads-up (target: 98% agreement)")
    for name, depths in ("Pushing", PUSHING_DEPTHS), ("Calling", CALLING_DEPTHS):
        same, baseline = agreement(depths, calling=name == "Calling")
        span = f"{depths[0]} to {depths[-1]} big blinds"
        print(f"  {name} at {span}: {same:.1%}; always the commoner play scores {baseline:.1%}")
