"""A betting tree solved over two ranges: first by kinds of holding, then if need be by holding."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from game.engine.cards import Cards
from game.odds.poker.evaluator import evaluate_holdings
from game.odds.poker.holdings import HOLDING_COUNT
from game.odds.poker.matchups import Floats
from game.solver.learner import Door, Learner, best_play
from game.solver.lumps import LumpedShowdown, Lumps, kinds_on
from game.solver.sequences import Sequences, ends
from game.solver.showdown import Indices, Showdown
from game.solver.tree import End, Node

Payoffs = Callable[[Sequence[End]], Floats]
"""(ends, 2, 3): what each side gets with the worse hand, an equal one, and the better one."""
Doors = tuple[Door | None, Door | None]
"""By side, over the 1,326 holdings."""

_NEGLIGIBLE = 0.1
"""The least likely holdings are left out, as far as that can cost this share of the accuracy."""
_LUMPED_ACCURACY = 0.7
"""The lumps are solved to this share of the accuracy, which leaves the rest for what they miss."""
_CHECK_EVERY = 10
_MOST_ITERATIONS, _MOST_AFTER_A_DOOR = 600, 200


class _Returns:
    """What one side's holdings collect where the betting ends, given how the other side plays."""

    def __init__(
        self,
        showdown: Showdown | LumpedShowdown,
        rows: Indices,
        payoffs: Floats,
        shape: tuple[int, int],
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


class _Match(NamedTuple):
    """The two sides, learning against each other in turn."""

    sides: Sequence[Learner]
    returns: Sequence[_Returns]

    def iterate(self, iteration: int) -> None:
        for learner, other, returns in zip(self.sides, self.sides[::-1], self.returns, strict=True):
            met = returns.showdown.possible(other.reach[0]) if learner.door else None
            learner.learn(returns(other.reach), met, iteration)

    def exploitability(self) -> float:
        """What a best response gains on the average strategies, as a mean of the two sides."""
        gain = 0.0
        for learner, other, returns in zip(self.sides, self.sides[::-1], self.returns, strict=True):
            theirs = other.average
            gain += learner.shortfall(returns(theirs), returns.showdown.possible(theirs[0]))
        return gain / 2

    def settle(self, accuracy: float, done: int, most: int) -> int:
        """Go on from so many iterations, for at most so many more. Says how many there were."""
        for checked in range(done, done + most, _CHECK_EVERY):
            if checked and self.exploitability() <= accuracy:
                return checked
            for iteration in range(checked, checked + _CHECK_EVERY):
                self.iterate(iteration + 1)
        return done + most


def _likely(weights: Floats, left_out: float) -> Indices:
    order = np.argsort(weights, kind="stable")
    return np.sort(order[weights[order].cumsum() > left_out * weights.sum()])


class Equilibrium:
    """A tree solved until neither side could gain more than the accuracy, on average."""

    def __init__(
        self,
        root: Node,
        board: Cards,
        ranges: Sequence[Floats],
        payoffs: Payoffs,
        accuracy: float,
        doors: Doors = (None, None),
    ) -> None:
        self._ranks = evaluate_holdings(board)
        self._sequences = Sequences(root, 0), Sequences(root, 1)
        self._ends, rows = zip(*ends(root, self._sequences), strict=True)
        self._rows = np.array(rows)
        table = payoffs(self._ends)
        left_out = _NEGLIGIBLE * accuracy / max(float(np.abs(table).max()), 1)
        self._holdings = [_likely(weights, left_out) for weights in ranges]

        kinds, lumps, lumped, self._sides = kinds_on(board), [], [], list[Learner]()
        for sequences, holdings, given, door in zip(
            self._sequences, self._holdings, ranges, doors, strict=True
        ):
            weights = given[holdings] / given[holdings].sum()
            lumps.append(own := Lumps(kinds, holdings, weights))
            rough = door and Door(*[own.mean(part[holdings]) for part in door])
            exact = door and rough and Door(door.otherwise[holdings], rough.least[own.lump_of])
            lumped.append(Learner(sequences, own.weights, rough))
            self._sides.append(Learner(sequences, weights, exact))
        showdowns = [self._showdown(side, self._holdings[side]) for side in (0, 1)]
        between_lumps = [
            LumpedShowdown(self._ranks, showdowns[side], lumps[side], lumps[1 - side])
            for side in (0, 1)
        ]

        most = _MOST_AFTER_A_DOOR if any(doors) else _MOST_ITERATIONS
        match = _Match(lumped, [self._returns(i, between_lumps[i], table) for i in (0, 1)])
        done = match.settle(_LUMPED_ACCURACY * accuracy, 0, most)
        for learner, forerunner, own in zip(self._sides, lumped, lumps, strict=True):
            learner.take_over(forerunner, own)
        match = _Match(self._sides, [self._returns(i, showdowns[i], table) for i in (0, 1)])
        match.settle(accuracy, done, most)

    def _showdown(self, side: int, holdings: Indices) -> Showdown:
        return Showdown(self._ranks, holdings, self._holdings[1 - side])

    def _returns(self, side: int, showdown: Showdown | LumpedShowdown, table: Floats) -> _Returns:
        rows = self._rows[:, ::-1] if side else self._rows
        shape = self._sequences[side].count, self._sequences[1 - side].count
        return _Returns(showdown, rows, table[:, side], shape)

    def reach(self, node: Node) -> Floats:
        """(plays, 1326): the weight of each holding that comes to this node and makes each play."""
        learner = self._sides[node.side]
        reach = np.zeros((len(node.plays), HOLDING_COUNT), dtype=np.float32)
        reach[:, self._holdings[node.side]] = learner.average[learner.sequences.rows(node)]
        return reach

    def start(self, side: int) -> Floats:
        """The weight of each of the 1,326 holdings that comes into the tree."""
        weights = np.zeros(HOLDING_COUNT, dtype=np.float32)
        weights[self._holdings[side]] = self._sides[side].average[0]
        return weights

    def values(self, node: Node, their_range: Floats, payoffs: Payoffs) -> Floats:
        """(plays, 1326): what each play earns with the best play after it, for any holding at all.

        `their_range` is the part of the other side's `start` that comes to this node.
        """
        side, everyone = node.side, np.flatnonzero(self._ranks >= 0)
        returns = self._returns(side, self._showdown(side, everyone), payoffs(self._ends))
        earned = returns(self._sides[1 - side].average)
        self._sequences[side].back_up(earned, best_play)
        met = returns.showdown.possible(their_range[self._holdings[1 - side]])
        values = np.zeros((len(node.plays), HOLDING_COUNT), dtype=np.float32)
        values[:, everyone] = earned[self._sequences[side].rows(node)] / np.maximum(met, 1e-12)
        return values
