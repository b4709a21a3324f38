"""The poker odds engine beside two C libraries: `python -m tools.benchmarks.poker_odds`."""

import sys
import time
import tracemalloc
from collections.abc import Callable
from itertools import combinations
from random import Random

import eval7
import numpy as np
import pkrbot

from game.engine.cards import PACK, parse_cards
from game.odds.poker.equity import equity
from game.odds.poker.evaluator import CardArray, evaluate, evaluate_holdings, evaluate_on_boards
from game.odds.poker.holdings import HOLDINGS
from game.odds.poker.tables import tables

ROUNDS = 5
HANDS = 500_000
TRIALS = 1_000_000
HERO, VILLAIN = parse_cards("AsKs"), parse_cards("QhQd")


def best_times(*jobs: Callable[[], object]) -> list[float]:
    """Each job's least CPU time. They take turns, so a busy spell slows them all alike."""
    times = [float("inf")] * len(jobs)
    for _ in range(ROUNDS):
        for at, job in enumerate(jobs):
            start = time.process_time()
            job()
            times[at] = min(times[at], time.process_time() - start)
    return times


def random_hands(count: int) -> CardArray:
    rng = Random(1)
    return np.array([rng.sample(range(52), 7) for _ in range(count)], dtype=np.uint8).T.copy()


def require(agreed: bool, what: str) -> None:
    if not agreed:
        sys.exit(f"The two sides disagree on {what}, so their times cannot be compared.")


def report(what: str, detail: str, ratio: float, target: float) -> bool:
    verdict = "met" if ratio >= target else "MISSED"
    print(f"{what}: {detail}; {ratio:.2f} times (target {target:g}: {verdict})")
    return ratio >= target


def bulk(cards: CardArray) -> bool:
    pack = [pkrbot.Card(str(card)) for card in PACK]
    hands = [[pack[card] for card in hand] for hand in cards.T.tolist()]

    def theirs() -> list[int]:
        return list(map(pkrbot.evaluate, hands))

    orders = [np.unique(ranks, return_inverse=True)[1] for ranks in (evaluate(cards), theirs())]
    require(np.array_equal(orders[0], orders[1]), "the order of hands")
    own, peer = best_times(lambda: evaluate(cards), theirs)
    rates = f"{HANDS / own / 1e6:.1f} million hands/s, pkrbot {HANDS / peer / 1e6:.1f} million"
    return report("Bulk evaluation", rates, peer / own, 6)


def exact_match_up() -> bool:
    hero, villain = ([pkrbot.Card(str(card)) for card in hand] for hand in (HERO, VILLAIN))
    rest = [pkrbot.Card(str(card)) for card in PACK if card not in HERO + VILLAIN]

    def theirs() -> float:
        rank = pkrbot.evaluate
        wins = ties = boards = 0
        for board in combinations(rest, 5):
            lead = rank([*hero, *board]) - rank([*villain, *board])
            boards += 1
            if lead > 0:
                wins += 1
            elif lead == 0:
                ties += 1
        return (wins + ties / 2) / boards

    def ours() -> float:
        return equity([HERO, VILLAIN], rng=Random(1)).shares[0]

    require(abs(ours() - theirs()) < 1e-12, "AsKs against QhQd")
    own, peer = best_times(ours, theirs)
    times = f"{own * 1e3:.1f} ms, pkrbot loop {peer * 1e3:.0f} ms"
    return report("Exact pre-flop match-up", times, peer / own, 40)


def sampling() -> bool:
    pack = [eval7.Card(str(card)) for card in PACK]
    hero = [pack[card] for card in HERO]
    anything = [((pack[high], pack[low]), 1.0) for high, low in HOLDINGS.T.tolist()]

    def theirs() -> float:
        return float(eval7.py_hand_vs_range_monte_carlo(hero, anything, [], TRIALS))

    def ours() -> float:
        return equity([HERO, None], rng=Random(1), trials=TRIALS).shares[0]

    require(abs(ours() - theirs()) < 0.005, "AsKs against a random hand")
    own, peer = best_times(ours, theirs)
    rates = f"{TRIALS / own / 1e6:.1f} million deals/s, eval7 {TRIALS / peer / 1e6:.1f} million"
    return report("Heads-up sampling", rates, peer / own, 0.7)


def inner_loops(cards: CardArray) -> None:
    batches = np.split(cards[:5, :10_000], 100, axis=1)
    boards = [[PACK[card] for card in board] for board in cards[:5, :1000].T.tolist()]
    batched, single = best_times(
        lambda: [evaluate_on_boards(batch).shape for batch in batches],
        lambda: [evaluate_holdings(board).shape for board in boards],
    )
    print(
        f"All 1,326 holdings: {batched / 10_000 * 1e6:.1f} microseconds a board in batches of 100, "
        f"{single / len(boards) * 1e6:.0f} for one board"
    )


def peak_megabytes(job: Callable[[], object]) -> float:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def first_use() -> bool:
    (seconds,) = best_times(tables.__wrapped__)
    peaks = {
        "building the tables": peak_megabytes(tables.__wrapped__),
        "an exact match-up": peak_megabytes(lambda: equity([HERO, VILLAIN], rng=Random(1))),
        "sampling nine hands": peak_megabytes(lambda: equity([None] * 9, rng=Random(1))),
    }
    print(f"Building the tables: {seconds * 1e3:.0f} ms (budget 150)")
    listed = ", ".join(f"{peak:.1f} MB {what}" for what, peak in peaks.items())
    print(f"Peak memory: {listed} (budget 15)")
    return seconds <= 0.15 and max(peaks.values()) <= 15


def main() -> int:
    cards = random_hands(HANDS)
    met = [bulk(cards), exact_match_up(), sampling(), first_use()]
    inner_loops(cards)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
