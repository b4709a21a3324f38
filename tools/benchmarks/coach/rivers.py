"""Grades on heads-up rivers, beside a much finer solution with other sizes."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice
from statistics import fmean

import numpy as np

from game.coach.grades import Grade
from game.coach.poker.advice import advise
from game.coach.poker.grading import grade_play
from game.engine.poker.actions import Fold, Play
from game.engine.poker.hand import after
from game.engine.poker.rules import PRESETS, Variant
from game.engine.poker.state import Hand
from game.odds.poker.matchups import Floats
from game.solver.river import ACCURACY, river_start, solve_river
from game.solver.solution import Solution
from game.solver.tree import Sizes
from game.strategy.analysis import QUICK, THOROUGH
from game.strategy.ranges import public_ranges
from tools.benchmarks.coach.hands import holding_view, turns_among_pros
from tools.best_response import exploitability

RIVERS, CHECKED_RIVERS, HOLDINGS_TRIED = 42, 10, 15
FINE, OTHER_SIZES = 0.0003, Sizes(((0.5, 1.0, 2.0), (1.0,)), largest_all_in=8)
COSTLY = 0.1
"""In pots."""
EFFORTS = {"Solved": THOROUGH, "Baseline, the estimate alone": QUICK}


def rivers(count: int) -> Iterator[tuple[Hand, list[Floats]]]:
    firsts = (
        next((hand for hand in turns if river_start(hand)), None)
        for turns in turns_among_pros(PRESETS[Variant.CASH])
    )
    for hand in islice(filter(None, firsts), count):
        yield hand, [public_ranges(hand)[player] for player in hand.live]


def equilibrium_line(
    hand: Hand, ranges: list[Floats], rng: np.random.Generator
) -> Iterator[tuple[Hand, Solution]]:
    """The decisions along one line, drawn by how often the fine solution plays it."""
    while hand.turn is not None:
        solution = solve_river(hand, ranges, accuracy=FINE, sizes=OTHER_SIZES)
        yield hand, solution
        shares = (solution.frequencies @ solution.ranges[hand.turn]).astype(float)
        hand = after(hand, solution.plays[rng.choice(len(shares), p=shares / shares.sum())])


def tallies(count: int) -> dict[str, Counter[str]]:
    rng, found = np.random.default_rng(0), {name: Counter[str]() for name in EFFORTS}
    for start, ranges in rivers(count):
        for hand, fine in list(equilibrium_line(start, ranges, rng)):
            weights = fine.ranges[fine.plays[0].player].astype(float)
            holdings = rng.choice(len(weights), HOLDINGS_TRIED, p=weights / weights.sum())
            for name, tally in found.items():
                _count(tally, name, hand, fine, holdings.tolist())
    return found


def _count(tally: Counter[str], name: str, hand: Hand, fine: Solution, holdings: list[int]) -> None:
    """Frequencies are counted in thousandths."""
    for row, play in enumerate(fine.plays):
        for holding in holdings:
            view = holding_view(hand, holding)
            grade = grade_play(view, play, effort=EFFORTS[name]).grade
            often = round(1000 * float(fine.frequencies[row, holding]))
            tally["equilibrium"] += often
            tally[f"equilibrium {grade}"] += often
            if fine.values[:, holding].max() - fine.values[row, holding] > COSTLY * hand.pot:
                tally.update(["costly", f"costly {grade}"])
            if isinstance(play, Fold):
                tally["facing"] += 1000
                tally["should fold"] += often
                tally["folds"] += 1000 * isinstance(advise(view, EFFORTS[name]).action, Fold)


def _exploitability(hand: Hand, ranges: list[Floats]) -> float:
    @cache
    def strategy(now: Hand) -> tuple[tuple[Play, ...], Floats]:
        solution = solve_river(now, ranges)
        return solution.plays, solution.frequencies

    return exploitability(hand, ranges, strategy) / hand.pot


def report() -> None:
    gains = [_exploitability(*spot) for spot in rivers(CHECKED_RIVERS)]
    print(
        f"A best response to {CHECKED_RIVERS} solved rivers (target: {ACCURACY:.2%} of the pot) "
        f"gains a mean {fmean(gains):.2%}, and at most {max(gains):.2%}"
    )
    for name, tally in tallies(RIVERS).items():
        sound, costly, facing = tally["equilibrium"], tally["costly"], tally["facing"]
        blamed = tally[f"equilibrium {Grade.MISTAKE}"] + tally[f"equilibrium {Grade.BLUNDER}"]
        print(
            f"{name}\n  Equilibrium plays called mistakes or blunders (target: under 1%): "
            f"{blamed / sound:.2%} of {sound / 1000:,.0f}; "
            f"inaccuracies {tally[f'equilibrium {Grade.INACCURACY}'] / sound:.2%}\n"
            f"  Costly plays called good (target: under 3%): "
            f"{tally[f'costly {Grade.GOOD}'] / costly:.2%} of {costly:,}; "
            f"only inaccuracies {tally[f'costly {Grade.INACCURACY}'] / costly:.2%}\n"
            f"  Folds to {tally['folds'] / facing:.0%} of bets and raises, "
            f"where the fine solution folds to {tally['should fold'] / facing:.0%}"
        )
