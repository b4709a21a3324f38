"""The postflop solver against flops and turns that were solved with no buckets, and its speed."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import parse_cards
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.odds.poker.holdings import holding_index
from game.odds.poker.ranges import parse_range
from game.solver.postflop.precision import Precision
from game.solver.postflop.subgame import USUAL_SIZES, Subgame, pack, solve
from game.solver.postflop.tree import BettingRound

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
