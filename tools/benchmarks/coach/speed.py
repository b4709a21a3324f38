"""What the coach costs in CPU time."""

from collections import defaultdict
from functools import partial
from itertools import islice
from statistics import fmean, median

from game.coach.poker.advice import advise
from game.coach.poker.chances import win_chances
from game.coach.poker.grading import assess
from game.coach.poker.positions import positions
from game.engine.poker.rules import PRESETS, PokerRules, Variant
from game.engine.poker.view import SeatView
from game.solver.river import river_start
from tools.benchmarks.coach.hands import hands_of, milliseconds

LONG_HANDS, USUAL_HANDS = 60, 1000


def report() -> None:
    """A seat that never folds sees the longest hands, and a full table the most opponents."""
    tables = [PRESETS[Variant.EXTREME], PokerRules(Variant.CASH, 9, 1000, 5, 10)]
    hands = [seated for rules in tables for seated in islice(hands_of("caller", rules), LONG_HANDS)]
    times = defaultdict(list)
    for record, player in hands:
        for _, hand in positions(record, player):
            if hand.turn == player:
                name = "Solved advice on a river" if river_start(hand) else "Estimated advice"
                times[name].append(milliseconds(partial(advise, SeatView.of(hand, player))))
    for seated in hands:
        times["Grading a hand"].append(milliseconds(partial(assess, *seated)))
        times["Its graph"].append(milliseconds(partial(win_chances, *seated, revealed=False)))
    for name, taken in times.items():
        print(f"{name}: median {median(taken):.1f} ms, slowest {max(taken):.0f} ms")
    usual = list(islice(hands_of("pro", PRESETS[Variant.CASH]), USUAL_HANDS))
    mean = fmean(milliseconds(partial(assess, *seated)) for seated in usual)
    print(f"The pro's six-seat hands: {mean:.1f} ms each, or {mean / 1.2:.0f} minutes for 50,000")
