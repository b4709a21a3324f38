"""The blackjack solver against its budgets, and the simulator beside blackjack-gui's.

Run as `python -m tools.benchmarks.blackjack`. Times are CPU time. The exit status is 1 if a
target is missed.
"""

import tracemalloc
from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations_with_replacement
from multiprocessing import get_context
from statistics import median
from time import process_time

from blackjack_gui import cli, lib  # type: ignore[import-untyped, unused-ignore]

from game.coach.blackjack.advice import advise
from game.coach.blackjack.chart import chart
from game.coach.blackjack.grading import assess
from game.engine.blackjack.record import RoundRecord
from game.engine.blackjack.rules import BET_STEP, CASINO, MAX_BANKROLL, BlackjackRules
from game.engine.blackjack.shoe import full_shoe, unseen
from game.engine.blackjack.state import PlayerHand, Round, RoundPhase
from game.engine.cards import Card, parse_cards
from game.odds.blackjack.solver import move_values
from game.simulation.blackjack import simulate

CARDS = parse_cards("As 2s 3s 4s 5s 6s 7s 8s 9s Ts")
ROUNDS = 10_000
REPEATS = 15


def seconds(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return process_time() - began


def facing(hand: tuple[Card, ...], upcard: Card) -> Round:
    return Round(
        CASINO, MAX_BANKROLL, (PlayerHand(hand, BET_STEP),), (upcard, None), RoundPhase.PLAYER
    )


def every_hand() -> list[float]:
    """Milliseconds for each two cards and upcard. No two are alike, so no answer is reused."""
    times = []
    for upcard in CARDS:
        for hand in combinations_with_replacement(CARDS, 2):
            seen = facing(hand, upcard)
            times.append(
                1000 * seconds(partial(move_values, seen, unseen(full_shoe(CASINO), seen)))
            )
    return times


def worst_hint() -> None:
    advise(facing((CARDS[1], CARDS[1]), CARDS[1]), full_shoe(CASINO), counting=False)


def one_assessment() -> None:
    actions = ("Ts", "9s", "6s", "8s", "stand")
    assess(RoundRecord(CASINO, 100, BET_STEP, full_shoe(CASINO), actions), counting=False)


def first_and_next_assessment() -> tuple[float, float]:
    return seconds(one_assessment), seconds(one_assessment)


def peak_megabytes() -> float:
    tracemalloc.start()
    one_assessment()
    chart(CASINO)
    every_hand()
    return tracemalloc.get_traced_memory()[1] / 1e6


def peer_rounds() -> None:
    unset = dict.fromkeys(("cards", "dealer_cards", "subset"))
    rules = lib.get_rules("US")
    cli.play(
        Namespace(rules=rules, n_games=ROUNDS, stack=10**7, bet=10, ai=True, count=False, **unset)
    )


def report(name: str, figure: float, unit: str, most: float) -> bool:
    print(f"{name:<42}{figure:>8.1f} {unit}  (at most {most:,})")
    return figure <= most


def solver() -> bool:
    # A new process for each figure, so that nothing is cached.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as cold:
        times = cold.submit(every_hand).result()
        hint = cold.submit(seconds, worst_hint).result()
        whole_chart = cold.submit(seconds, partial(chart, CASINO)).result()
        first, following = cold.submit(first_and_next_assessment).result()
        peak = cold.submit(peak_megabytes).result()
    met = [
        report("Solver, median hand", median(times), "ms", 10),
        report("Solver, worst hand", max(times), "ms", 500),
        report("First hint, 2,2 against a 2", 1000 * hint, "ms", 500),
        report("Whole chart", 1000 * whole_chart, "ms", 2000),
        report("First round graded", 1000 * first, "ms", 1500),
        report("Same round graded again", 1000 * following, "ms", 10),
        report("Peak memory of all these", peak, "MB", 12),
    ]
    return all(met)


def simulator() -> bool:
    tables = {"cut card": CASINO, "fresh shoe": BlackjackRules(fresh_shoe=True)}
    ratios = []
    for name, rules in tables.items():
        # The strategy is worked out once for a run, however long that is.
        chart(rules)
        pairs = [
            (seconds(partial(simulate, rules, ROUNDS, seed, cores=1)), seconds(peer_rounds))
            for seed in range(REPEATS)
        ]
        ours, theirs = (ROUNDS / median(times) for times in zip(*pairs, strict=True))
        ratios.append(median(their_time / our_time for our_time, their_time in pairs))
        print(
            f"Rounds a core-second, {name}: {ours:,.0f} against blackjack-gui's {theirs:,.0f}, "
            f"{ratios[-1]:.2f} times  (at least 1)"
        )
    return min(ratios) >= 1


if __name__ == "__main__":
    raise SystemExit(0 if all([solver(), simulator()]) else 1)
