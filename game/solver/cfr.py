"""Discounted counterfactual regret minimisation (Brown and Sandholm 2019), over two ranges.

Each side in turn sees what every play would have earned with every holding, and shifts towards
those that it regrets not making. The average of its strategies approaches an equilibrium.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.odds.poker.holdings import HOLDING_COUNT
from game.odds.poker.matchups import Floats
from game.solver.sequences import Sequences, Tier, ends
from game.solver.showdown import Indices, Showdown
from game.solver.tree import End, Node

Payoffs = Callable[[Sequence[End]], Floats]
"""(ends, 2, 3): what each side gets with the worse hand, an equal one, and the better one."""

_NEGLIGIBLE = 0.1
"""The least likely holdings are left out, as far as that can cost this share of the accuracy."""
_TRACE = np.float32(1e-18)
_CHECK_EVERY = 10
_MOST_ITERATIONS, _MOST_AFTER_AN_ENTRY = 600, 200


class Entry(NamedTuple):
    """Lets one side choose, holding by holding, whether to come into the tree at all."""

    side: int
    otherwise: Floats
    """What each of the 1,326 holdings is worth if it stays out."""
    least: Floats
    """The share of each that comes in whatever it costs."""


class _Returns:
    """What one side's holdings collect where the betting ends, given how the other side plays."""

    def __init__(
        self, showdown: Showdown, rows: Indices, payoffs: Floats, shape: tuple[int, int]
    ) -> None:
        self.showdown = showdown
        mine, theirs = rows.T
        loss, tie, win = payoffs.T
        self._if_beaten = np.zeros(shape, dtype=np.float32)
        self._if_beaten[mine, theirs] = loss
        shown = win != loss
        self._mine, self._theirs = mine[shown], theirs[shown]
        self._gains = (tie - loss)[shown], (win - tie)[shown]

    def __call__(self, their_reach: Floats) -> Floats:
        values = self.showdown.possible(self._if_beaten @ their_reach)
        # No sequence has two showdowns straight after it, so no row comes twice.
        values[self._mine] += self.showdown.gains(their_reach[self._theirs], *self._gains)
        return values


class _Learner:
    def __init__(
        self, sequences: Sequences, weights: Floats, left_out: float, entry: Entry | None
    ) -> None:
        self.sequences = sequences
        order = np.argsort(weights, kind="stable")
        self.holdings = np.sort(order[weights[order].cumsum() > left_out * weights.sum()])
        self.weights: Floats = weights[self.holdings] / weights[self.holdings].sum()
        self._regrets = np.zeros((sequences.count, len(self.holdings)), dtype=np.float32)
        self._sum = np.zeros_like(self._regrets)
        self._iterations_weight = 0.0
        self._entry = entry
        self._entry_regrets = np.zeros((2, len(self.holdings)), dtype=np.float32)
        self._follow_regrets()

    def _follow_regrets(self) -> None:
        self._strategy = self.sequences.shares(np.maximum(self._regrets, _TRACE))
        start = self.weights
        if self._entry:
            self._coming = regret_shares(self._entry_regrets)[1]
            least = self._entry.least[self.holdings]
            start = start * (least + (1 - least) * self._coming)
        self.reach = self.sequences.reach(self._strategy, start)

    def learn(self, values: Floats, met: Floats | None, iteration: int) -> None:
        def by_strategy(tier: Tier, options: Floats) -> Floats:
            expected: Floats = np.einsum("dph,dph->dh", options, tier.of(self._strategy))
            options -= expected[:, None]
            return expected

        self.sequences.back_up(values, by_strategy)
        if self._entry:
            gain = values[0] - self._entry.otherwise[self.holdings] * met
            regrets = np.stack([-self._coming * gain, (1 - self._coming) * gain])
            discount(self._entry_regrets, regrets, iteration)
        discount(self._regrets, values, iteration)
        self._follow_regrets()
        weight = float(iteration) ** 3
        self._sum += weight * self.reach
        self._iterations_weight += weight

    @property
    def average(self) -> Floats:
        """How much of each holding has made each sequence, with late iterations counting most."""
        return self._sum / np.float32(self._iterations_weight)


def regret_shares(regrets: Floats) -> Floats:
    """Each play of the first axis in proportion to how much it is missed."""
    missed = np.maximum(regrets, _TRACE)
    shares: Floats = missed / missed.sum(axis=0)
    return shares


def discount(regrets: Floats, new: Floats, iteration: int) -> None:
    """Add this iteration's regrets, and let the old ones fade."""
    regrets += new
    kept = iteration**1.5 / (iteration**1.5 + 1)
    # The larger of the two is the first for a positive regret and the second for a negative one.
    np.maximum(regrets * kept, regrets * 0.5, out=regrets)


def _best(_: Tier, options: Floats) -> Floats:
    best: Floats = options.max(axis=1)
    return best


class Equilibrium:
    """A tree solved until neither side could gain more than the accuracy, on average."""

    def __init__(
        self,
        root: Node,
        ranks: NDArray[np.int16],
        ranges: Sequence[Floats],
        payoffs: Payoffs,
        accuracy: float,
        entry: Entry | None = None,
    ) -> None:
        self._ranks = ranks
        self._sequences = Sequences(root, 0), Sequences(root, 1)
        self._ends, rows = zip(*ends(root, self._sequences), strict=True)
        self._rows = np.array(rows)
        table = payoffs(self._ends)
        left_out = _NEGLIGIBLE * accuracy / max(float(np.abs(table).max()), 1)
        entries = [entry if entry and entry.side == side else None for side in (0, 1)]
        self._sides = [
            _Learner(self._sequences[side], weights, left_out, entries[side])
            for side, weights in enumerate(ranges)
        ]
        self._returns = [self._returns_of(i, self._sides[i].holdings, table) for i in (0, 1)]
        self._entry = entry
        self.iterations, self.exploitability = 0, np.inf
        most = _MOST_AFTER_AN_ENTRY if entry else _MOST_ITERATIONS
        while self.exploitability > accuracy and self.iterations < most:
            for _ in range(_CHECK_EVERY):
                self._iterate()
            self.exploitability = self._measure()

    def _returns_of(self, side: int, holdings: Indices, table: Floats) -> _Returns:
        showdown = Showdown(self._ranks, holdings, self._sides[1 - side].holdings)
        rows = self._rows[:, ::-1] if side else self._rows
        shape = self._sequences[side].count, self._sequences[1 - side].count
        return _Returns(showdown, rows, table[:, side], shape)

    def _iterate(self) -> None:
        self.iterations += 1
        for side, learner in enumerate(self._sides):
            reach, returns = self._sides[1 - side].reach, self._returns[side]
            enters = self._entry and self._entry.side == side
            met = returns.showdown.possible(reach[0]) if enters else None
            learner.learn(returns(reach), met, self.iterations)

    def _measure(self) -> float:
        """What a best response gains on the average strategies, as a mean of the two sides."""
        averages, gain = [side.average for side in self._sides], 0.0
        for side, returns in enumerate(self._returns):
            mine, theirs = averages[side], averages[1 - side]
            values, met = returns(theirs), returns.showdown.possible(theirs[0])
            earned = float(np.vdot(values, mine))
            self._sequences[side].back_up(values, _best)
            best = float(values[0] @ mine[0])
            if self._entry and self._entry.side == side:
                learner = self._sides[side]
                margin = values[0] - self._entry.otherwise[learner.holdings] * met
                least = self._entry.least[learner.holdings]
                wanted = learner.weights * np.where(margin > 0, 1, least)
                best += float(margin @ (wanted - mine[0]))
            gain += (best - earned) / max(float(met @ mine[0]), 1e-12)
        return gain / 2

    def reach(self, node: Node) -> Floats:
        """(plays, 1326): the weight of each holding that comes to this node and makes each play."""
        learner = self._sides[node.side]
        reach = np.zeros((len(node.plays), HOLDING_COUNT), dtype=np.float32)
        reach[:, learner.holdings] = learner.average[learner.sequences.rows(node)]
        return reach

    def start(self, side: int) -> Floats:
        """The weight of each of the 1,326 holdings that comes into the tree."""
        weights = np.zeros(HOLDING_COUNT, dtype=np.float32)
        weights[self._sides[side].holdings] = self._sides[side].average[0]
        return weights

    def values(self, node: Node, their_range: Floats, payoffs: Payoffs) -> Floats:
        """(plays, 1326): what each play earns with the best play after it, for any holding at all.

        `their_range` is the part of the other side's `start` that comes to this node.
        """
        side, everyone = node.side, np.flatnonzero(self._ranks >= 0)
        other = self._sides[1 - side]
        returns = self._returns_of(side, everyone, payoffs(self._ends))
        earned = returns(other.average)
        self._sequences[side].back_up(earned, _best)
        met = returns.showdown.possible(their_range[other.holdings])
        values = np.zeros((len(node.plays), HOLDING_COUNT), dtype=np.float32)
        values[:, everyone] = earned[self._sequences[side].rows(node)] / np.maximum(met, 1e-12)
        return values
