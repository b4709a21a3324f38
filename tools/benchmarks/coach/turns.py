"""The estimate on the turn, beside a few solved turns."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from game.coach.grades import Grade
from game.coach.poker.margins import margin
from game.coach.poker.marks import mark
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.events import Street
from game.engine.poker.hand import after
from game.engine.poker.rules import PRESETS, Variant
from game.engine.poker.state import Hand
from game.strategy.analysis import analyse
from game.strategy.ranges import public_ranges
from tools.benchmarks.coach.hands import holding_view, turns_among_pros
from tools.benchmarks.coach.turn_game import Line, TurnGame

TURNS, HOLDINGS_DRAWN, HOLDINGS_TRIED, ITERATIONS = 4, 200, 40, 120
BET = 0.8


def turns() -> Iterator[Hand]:
    for hands in turns_among_pros(PRESETS[Variant.CASH]):
        first = next((hand for hand in hands if hand.street is Street.TURN), None)
        if first and len(first.live) == 2 and min(first.stacks[p] for p in first.live) > first.pot:
            yield first


def plays_beside_solution(start: Hand) -> Iterator[tuple[float, ...]]:
    """How often it is made, its solved and estimated loss and the margin in pots, and any blame."""
    (first, second), ranges = start.live, public_ranges(start)
    steps = (np.arange(HOLDINGS_DRAWN) + 0.5) / HOLDINGS_DRAWN
    drawn = [np.searchsorted(np.cumsum(ranges[p] / ranges[p].sum()), steps) for p in start.live]
    bet, stack = round(BET * start.pot), min(start.stacks[first], start.stacks[second])
    game = TurnGame(start.board, drawn, start.pot, bet, stack)
    game.solve(ITERATIONS)
    checked = after(start, Call(first))
    decisions: dict[Line, tuple[Hand, list[Play]]] = {
        (): (start, [Call(first), Raise(first, bet)]),
        ("check",): (checked, [Call(second), Raise(second, bet)]),
        ("check", "bet"): (after(checked, Raise(second, bet)), [Fold(first), Call(first)]),
    }
    rng = np.random.default_rng(0)
    for line, (hand, plays) in decisions.items():
        made, values = game.made[line].astype(float), game.values[line]
        arriving = made.sum(axis=0)
        for at in rng.choice(HOLDINGS_DRAWN, HOLDINGS_TRIED, p=arriving / arriving.sum()):
            view = holding_view(hand, drawn[len(line) % 2][at])
            worth = values[:-1, at] / values[-1, at]
            for row, play in enumerate(plays):
                analysis = analyse(view, play)
                doubt = margin(view, analysis.sound.of(play), analysis.sound.best)
                blamed = mark(view, analysis, play).grade is not Grade.GOOD
                losses = np.array([worth.max() - worth[row], analysis.sound.loss(play), doubt])
                yield made[row, at] / arriving[at], *losses / hand.pot, blamed


def report() -> None:
    found = [one for start in islice(turns(), TURNS) for one in plays_beside_solution(start)]
    often, solved, estimated, doubt, blamed = np.array(found).T
    print(
        f"The estimate beside {TURNS} solved turns, over {len(found):,} plays\n"
        f"  Losses overstated by {np.mean(estimated - solved):+.1%} of the pot, give or "
        f"take {np.std(estimated - solved):.1%}; by more than their margin in "
        f"{np.mean(estimated - solved > doubt):.1%}\n"
        f"  Equilibrium plays blamed: {np.average(blamed, weights=often):.1%}. Plays that lose "
        f"over a quarter of the pot passed: {1 - blamed[solved > 0.25].mean():.0%}"
    )
