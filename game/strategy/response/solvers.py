"""Restricted Nash responses (Johanson, Zinkevich and Bowling 2007).

Part of the opponent's range is held to a model's strategy, and the rest plays as well as it can.
So the answer takes what the model gives away, but only as far as the rest cannot punish that.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.odds.poker.matchups import AVAILABLE, EQUITY, Floats
from game.solver.postflop.abstraction import Abstraction
from game.solver.postflop.cfr import Payoffs, SideSolution, StreetSolver
from game.solver.postflop.sequences import Sequences, Tier, terminal_rows
from game.solver.postflop.tree import BetSizes, Node
from game.solver.preflop.realisation import gain_coefficients

_WINS = EQUITY * AVAILABLE
_TREMBLE = 0.03


class Restriction(NamedTuple):
    side: int
    strategy: Floats
    """(the side's sequences, groups of holdings)."""
    share: float
    """Of the range, the part that is held to it."""


class RestrictedStreetSolver(StreetSolver):
    """After the flop. The opponent is held only on this street."""

    def __init__(
        self,
        tree: Node,
        cards: Abstraction,
        ranges: Sequence[Floats],
        later_sizes: Sequence[BetSizes],
        payoffs: Payoffs,
        restriction: Restriction,
    ) -> None:
        side, strategy, share = self._restriction = restriction
        played = ranges[side] > 0
        start = share * ranges[side][played] / ranges[side].sum()
        self._held = Sequences(tree, side).reach(np.ascontiguousarray(strategy[:, played]), start)
        super().__init__(tree, cards, ranges, later_sizes, payoffs)

    def _enter(self, side: int) -> Floats:
        if side != self._restriction.side:
            return super()._enter(side)
        reach = self._regrets[side].reach((1 - self._restriction.share) * self._ranges[side])
        reach += self._held
        if self._later:
            self._later.enter(side, reach[self._onward[side]] @ self._to_buckets[side])
        return reach


class RestrictedPreflopSolver:
    """Two deep stacks, by class of hand. A flop is worth its equity and the fitted gain."""

    def __init__(self, tree: Node, ranges: Sequence[Floats], restriction: Restriction) -> None:
        ends, start = list(tree.terminals()), tree.betting
        self._sequences = Sequences(tree, 0), Sequences(tree, 1)
        self._ranges, self._restriction = [each / each.sum() for each in ranges], restriction
        self._rows = np.array(list(terminal_rows(tree, self._sequences))).T
        bets = np.array([end.bets for end in ends], np.float32).T
        pots, called = start.pot + bets.sum(axis=0), np.array([e.folder is None for e in ends])
        self._fixed, self._by_equity = [], []
        for side in 0, 1:
            taken = np.array([end.folder == 1 - side for end in ends])
            self._fixed.append((taken * pots - bets[side])[:, None])
            # No end tells who raised last, and with deep stacks that counts for next to nothing.
            depths, position = (start.stack - bets[side]) / pots, np.full(len(ends), 2 * side - 1)
            shares = gain_coefficients(depths, position, 0 * position)
            shares[0] += 1
            self._by_equity.append(shares * (called * pots)[:, None])
        self._reach = [np.zeros((each.count, len(EQUITY)), np.float32) for each in self._sequences]

    def _collected(self, side: int, theirs: Floats) -> Floats:
        weights = theirs[self._rows[1 - side]]
        met = weights @ AVAILABLE.T
        equity = weights @ _WINS.T / np.maximum(met, 1e-30)
        linear, square, cube = self._by_equity[side]
        each = self._fixed[side] + equity * (linear + equity * (square + equity * cube))
        values = np.zeros_like(self._reach[side])
        np.add.at(values, self._rows[side], each * met)
        return values

    def _played(self, side: int, strategy: Floats) -> Floats:
        sequences, (held, model, share) = self._sequences[side], self._restriction
        reach = sequences.reach(strategy, self._ranges[side])
        if side == held:
            reach += share * (sequences.reach(model, self._ranges[side]) - reach)
        return reach

    def run(self, iterations: int) -> None:
        """CFR+, with an average that favours the later iterations."""
        regrets = [np.zeros_like(reach) for reach in self._reach]
        strategies = [self._sequences[side].strategy(regrets[side], 0) for side in (0, 1)]

        def by_strategy(tier: Tier, options: Floats) -> Floats:
            expected: Floats = (options * tier.of(strategies[side])).sum(axis=1)
            options -= expected[:, None]
            return expected

        for iteration in range(1, iterations + 1):
            for side, sequences in enumerate(self._sequences):
                theirs = self._played(1 - side, strategies[1 - side])
                self._reach[1 - side] += (theirs - self._reach[1 - side]) * 3 / (iteration + 2)
                values = self._collected(side, theirs)
                sequences.back_up(values, by_strategy)
                regrets[side] = np.maximum(regrets[side] + values, 0)
                strategies[side] = sequences.strategy(regrets[side], _TREMBLE / iteration)

    def solution(self, side: int) -> SideSolution:
        """Its values are in chips."""
        theirs, sequences = self._reach[1 - side], self._sequences[side]
        values, met = self._collected(side, theirs), theirs @ AVAILABLE.T
        sequences.back_up(values, lambda _, options: options.max(axis=1))
        return SideSolution(sequences, self._reach[side], values, met, 2 * theirs @ _WINS.T - met)
