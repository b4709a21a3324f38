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
from game.solver.push_fold import solve_push_fold
from game.solver.river import river_start, solve_river
from tools.benchmarks.coach.hands import hands_of, milliseconds
from tools.benchmarks.coach.push_fold import PUSHING_DEPTHS, dealt
from tools.benchmarks.coach.rivers import RIVERS, rivers

LONG_HANDS, USUAL_HANDS = 30, 500


def report() -> None:
    """A seat that never folds sees the longest hands, and a full table the most opponents."""
    tables = [PRESETS[Variant.EXTREME], PokerRules(Variant.CASH, 9, 1000, 5, 10)]
    hands = [seated for rules in tables for seated in islice(hands_of("caller", rules), LONG_HANDS)]
    times = defaultdict(list)
    times["Solving a river (target: 250 ms)"] = [
        milliseconds(partial(solve_river, *spot)) for spot in rivers(RIVERS)
    ]
    times["Solving push or fold"] = [
        milliseconds(partial(solve_push_fold, dealt(depth))) for depth in PUSHING_DEPTHS
    ]
    for record, player in hands:
        for _, hand in positions(record, player):
            if hand.turn == player and not river_start(hand):
                view = SeatView.of(hand, player)
                times["Estimated advice"].append(milliseconds(partial(advise, view)))
    for seated in hands:
        times["Grading a hand"].append(milliseconds(partial(assess, *seated)))
        times["Its graph"].append(milliseconds(partial(win_chances, *seated, revealed=False)))
    for name, taken in times.items():
        print(f"{name}: median {median(taken):.1f} ms, slowest {max(taken):.0f} ms")
    usual = list(islice(hands_of("pro", PRESETS[Variant.CASH]), USUAL_HANDS))
    mean = fmean(milliseconds(partial(assess, *seated)) for seated in usual)
    print(f"The pro's six-seat hands: {mean:.1f} ms each, or {mean / 1.2:.0f} minutes for 50,000")
