"""The postflop solver against flops and turns that were solved with no buckets, and its speed.

python -m tools.benchmarks.solver

Times are CPU time. The exit status is 1 if a target is missed.
"""

import json
import tracemalloc
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game import process
from game.engine.cards import parse_cards
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.events import Street
from game.engine.poker.record import replay
from game.engine.poker.state import Hand
from game.engine.poker.view import SeatView
from game.odds.poker.holdings import holding_index
from game.odds.poker.ranges import parse_range
from game.solver.postflop.precision import FULL, Precision
from game.solver.postflop.subgame import USUAL_SIZES, Subgame, pack, solve
from game.solver.postflop.tree import BettingRound
from game.strategy.solved import is_solvable, prepare, solution_for
from tools.benchmarks.coach.champion import MATCH, hands_of_champion

SOLVED = MATCH.parents[1] / "solved"
REAL_HANDS = 15
_RIGHT, _BLUNDER = 0.01, 0.15
"""A play that loses less of the pot is right, and one that loses more is a blunder."""


class Losses(NamedTuple):
    """An entry for each play of each holding at each decision, as shares of the pot."""

    weights: NDArray[np.float64]
    true: NDArray[np.float64]
    found: NDArray[np.float64]
    margins: NDArray[np.float64]

    def _mean(self, values: NDArray[Any], among: NDArray[np.bool_] | bool = True) -> float:
        return float(np.average(values, weights=self.weights * among))

    @property
    def error(self) -> float:
        return self._mean(np.abs(self.true - self.found))

    @property
    def right_blamed(self) -> float:
        return self._mean(self.found > self.margins, self.true < _RIGHT)

    @property
    def blunders_passed(self) -> float:
        return self._mean(self.found <= self.margins, self.true >= _BLUNDER)

    @property
    def within_margin(self) -> float:
        return self._mean(np.abs(self.true - self.found) <= self.margins)


def _play(side: int, words: str) -> Play:
    verb, _, total = words.partition(" ")
    return Raise(side, int(total)) if total else Fold(side) if verb == "fold" else Call(side)


def _entries(file: Path, precision: Precision) -> Iterator[tuple[float, float, float, float]]:
    spot = json.loads(file.read_text(encoding="utf-8"))
    board, betting = parse_cards(spot["board"]), BettingRound(spot["pot"], spot["stack"])
    ranges = pack([parse_range(text) for text in spot["ranges"]])
    subgame = Subgame(board, ranges, betting, USUAL_SIZES[len(board)], precision)
    for node in spot["nodes"]:
        line = [_play(at % 2, words) for at, words in enumerate(node["line"])]
        solution = solve(subgame, line)
        rows = [solution.plays.index(_play(len(line) % 2, words)) for words in node["plays"]]
        pot = spot["pot"] + sum(play.to for play in line[-2:] if isinstance(play, Raise))
        reach = sum(hand["reach"] for hand in node["hands"].values())
        for cards, hand in node["hands"].items():
            found = solution.values[rows, holding_index(*parse_cards(cards))]
            weight = node["chance"] * hand["reach"] / reach / len(rows)
            for true, own in zip(hand["ev"], found, strict=True):
                losses = (max(hand["ev"]) - true) / pot, (found.max() - own) / pot
                yield weight, *losses, solution.margin / pot


def compare(files: list[Path], precision: Precision) -> Losses:
    return Losses(*np.array([row for file in files for row in _entries(file, precision)]).T)


def _report(what: str, losses: Losses) -> bool:
    print(
        f"{what}: mean error {losses.error:.2%} of the pot (target 1.5%), "
        f"right plays blamed {losses.right_blamed:.2%} (1%), blunders passed "
        f"{losses.blunders_passed:.2%} (2%), within the margin {losses.within_margin:.1%}",
        flush=True,
    )
    return losses.error < 0.015 and losses.right_blamed < 0.01 and losses.blunders_passed < 0.02


def accuracy(street: str) -> bool:
    files = sorted(SOLVED.glob(f"{street}-*.json"))
    return _report(f"{len(files)} {street}s", compare(files, FULL))


def _real_hands() -> Iterator[list[Hand]]:
    """The decisions of each hand that was heads-up from the flop to the river."""
    for record, _ in hands_of_champion():
        hands = [steps[-1].hand for _, steps in replay(record)]
        decisions = list(filter(is_solvable, hands))
        if len({hand.street for hand in decisions}) == 3:
            yield decisions


def speed() -> bool:
    """Of a street's first decision. A later one is ready, unless its size must be solved too."""
    first: dict[Street, list[float]] = {Street.FLOP: [], Street.TURN: [], Street.RIVER: []}
    later: list[float] = []
    *timed, last = islice(_real_hands(), REAL_HANDS + 1)
    for decisions in timed:
        for hand in decisions:
            began = process_time()
            prepare(hand)
            opening = hand.history[-1].street != hand.street
            (first[hand.street] if opening else later).append(process_time() - began)
    for street, times in first.items():
        print(f"{street.name.title()}: median {median(times):.2f} s, longest {max(times):.2f} s")
    print(f"Later decisions: median {median(later):.2f} s, longest {max(later):.2f} s")
    tracemalloc.start()
    for hand in last:
        prepare(hand)
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    print(f"Peak memory of one more hand: {peak:.0f} MB. Targets: flop 2 s, turn 0.7 s, 100 MB")
    return median(first[Street.FLOP]) <= 2 and median(first[Street.TURN]) <= 0.7 and peak <= 100


def _river_entries(hand: Hand) -> NDArray[np.float64]:
    # The earlier streets only supply the ranges, so they are solved alike, and quickly.
    usual = FULL._replace(iterations=(20, 20, FULL.iterations[2]), laps=6)
    longer = usual._replace(iterations=(20, 20, 1000), exploitability=0.0002)
    assert hand.turn is not None
    found, true = (solution_for(SeatView.of(hand, hand.turn), None, p) for p in (usual, longer))
    assert found and true
    weights = np.tile(true.ranges[hand.turn], len(true.plays)) / len(true.plays)
    losses = [(each.values.max(axis=0) - each.values).ravel() / hand.pot for each in (true, found)]
    return np.stack([weights, *losses, np.full_like(weights, found.margin / hand.pot)])


def rivers() -> Losses:
    """No other solver's rivers are at hand, so ours is run much longer, from the same ranges."""
    hands = [hand for decisions in islice(_real_hands(), 8) for hand in decisions]
    return Losses(*np.hstack([_river_entries(h) for h in hands if h.street is Street.RIVER]))


if __name__ == "__main__":
    process.tune()
    passed = [*map(accuracy, ("flop", "turn")), _report("Rivers", rivers()), speed()]
    raise SystemExit(0 if all(passed) else 1)
