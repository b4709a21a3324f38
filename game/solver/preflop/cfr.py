"""Counterfactual regret minimisation over a pre-flop tree, with all sequences in one array.

Each player's cards are taken to block those of the others, but theirs not to block each other.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from game.odds.poker.matchups import AVAILABLE, COMBINATIONS, EQUITY, Floats
from game.solver.preflop.payoffs import Indices, payoffs_of
from game.solver.preflop.tree import PreflopTree

_MEETS: Floats = (AVAILABLE * COMBINATIONS / (AVAILABLE @ COMBINATIONS)[:, None]).T.copy()
"""The chance that an opponent has the row's class, given the column's."""
_LOSES: Floats = _MEETS * EQUITY.T

_TRACE, _TINY = np.float32(1e-9), np.float32(1e-30)
_TREMBLE = np.float32(1e-5)
"""Every hand makes every play this often, so that no line is without a range."""
_SLIP, _SLIP_LOSS = 0.003, 0.25
"""The hero also slips into each first play, less often by a factor of e for each so many big blinds
that it loses. So a play that is never right is answered as if made with the hands that suit it."""


class PreflopEquilibrium(NamedTuple):
    """The hero's first decision. The tables are (plays, 169), and values are in big blinds."""

    values: Floats
    frequencies: Floats
    free_frequencies: Floats
    """Those of a hero who is not held to push or fold."""
    stays: dict[int, Floats]
    """By opponent, the chance of staying in after each play, if nobody else has."""
    contested_pots: Floats
    flop_pots: Floats
    """(plays,): the mean pot that somebody else stays for, and that is left to the flop."""


class _SequenceTier(NamedTuple):
    """The sequences that are their players' first, or second, and so on."""

    rows: Indices
    parents: Indices


def _summing(rows: ArrayLike, count: int) -> Floats:
    """The matrix that adds each of some entries into its row."""
    return np.equal.outer(np.arange(count), rows).astype(np.float32)


class _RegretMatcher:
    """Regret matching plus, for some of the decisions."""

    def __init__(self, decisions: list[Sequence[int]]) -> None:
        """Each decision is the sequences of its plays."""
        self.rows = np.array([row for rows in decisions for row in rows], np.intp)
        decision_of = np.repeat(np.arange(len(decisions)), [len(rows) for rows in decisions])
        self._siblings = np.equal.outer(decision_of, decision_of).astype(np.float32)
        self._regrets = np.full((len(self.rows), len(COMBINATIONS)), _TRACE)
        self.strategy = self.shares(self._regrets)

    def shares(self, weights: Floats) -> Floats:
        shares: Floats = weights / (self._siblings @ weights)
        return shares

    def learn(self, values: Floats) -> None:
        """Each decision's regrets are scaled to one size, so a rare line learns as fast as any."""
        regrets = values[self.rows]
        regrets -= self._siblings @ (regrets * self.strategy)
        regrets /= self._siblings @ np.abs(regrets).sum(axis=1, keepdims=True) + _TINY
        regrets += self._regrets
        self._regrets = np.maximum(regrets, _TRACE, out=regrets)
        self.strategy = self.shares(regrets)


class PreflopSolver:
    """`ranges` is (seats, 169): how likely each holding of each class is.

    The hero has all the first plays only with the chance `freedom`, and otherwise just the first
    and the last: to fold or to go all-in.
    """

    def __init__(self, tree: PreflopTree, ranges: Floats, freedom: float = 1.0) -> None:
        self.tree, self._freedom = tree, np.float32(freedom)
        seats, count = len(ranges), len(tree.depths)
        rows = [
            (each.player, range(each.first, each.first + each.plays)) for each in tree.decisions
        ]
        self._first = slice(seats, rows[0][1].stop)
        self._hero = _RegretMatcher([each for player, each in rows if player == tree.hero])
        self._others = _RegretMatcher([each for player, each in rows if player != tree.hero])
        self._held = _RegretMatcher([(seats, self._first.stop - 1)])

        self._parents = np.array(
            [*range(seats)] + [d.parent for d in tree.decisions for _ in range(d.plays)]
        )
        depths = np.array(tree.depths)
        tiers = [np.flatnonzero(depths == depth) for depth in range(depths.max() + 1)]
        self._tiers = [_SequenceTier(each, self._parents[each]) for each in tiers]
        self._strategy = np.zeros((count, len(COMBINATIONS)), np.float32)
        self._strategy[:seats] = ranges / (ranges @ _MEETS).mean(axis=1, keepdims=True)
        for learner in self._hero, self._others:
            self._strategy[learner.rows] = learner.strategy
        self._to_parents = [_summing(tier.parents, count) for tier in self._tiers]

        self._payoffs = payoffs = payoffs_of(tree)
        last = np.array([terminal.sequences for terminal in tree.terminals])
        ends = np.arange(len(last))[:, None]
        self._ends_with = np.zeros((len(last), count), np.float32)
        self._ends_with[ends, last] = 1
        self._fixed = np.zeros((count, len(last)), np.float32)
        self._fixed[last, ends] = payoffs.fixed
        self._duel_ends, player, rival = payoffs.duels
        self._rivals, self._rival_of = np.unique(last[self._duel_ends, rival], return_inverse=True)
        self._from_duels = _summing(last[self._duel_ends, player], count)

        self._slips = np.zeros_like(self._strategy[self._first])
        self._reach_sum = np.zeros_like(self._strategy)
        self._free_sum = np.zeros_like(self._slips)
        self._held_sum = np.zeros_like(self._held.strategy)

    def _first_play(self, free: Floats, held: Floats) -> Floats:
        mixed = free * self._freedom
        mixed[:: len(free) - 1] += held * (1 - self._freedom)
        return mixed

    def _reach(self) -> Floats:
        reach = self._strategy + _TREMBLE
        reach[self._first] = self._first_play(reach[self._first], self._held.strategy) + self._slips
        for rows, parents in self._tiers:
            reach[rows] *= reach[parents]
        return reach

    def _terminal_values(self, reach: Floats) -> tuple[Floats, Floats, Floats]:
        """What each sequence earns where it is its player's last, times the chance that the others
        play to there. Also each sequence's chance, and each terminal's, as each class sees them.
        """
        payoffs, met = self._payoffs, reach @ _MEETS
        chances = np.exp(np.maximum(self._ends_with @ np.log(met), -50))
        equity = (reach[self._rivals] @ _LOSES / met[self._rivals])[self._rival_of]
        linear, square, cube = payoffs.by_equity
        won = ((cube * equity + square) * equity + linear) * equity
        if len(firsts := payoffs.first_of_two):
            one, other = equity[firsts], equity[firsts + 1]
            both = one * other
            # The odds against beating both are about the sum of the odds against beating each.
            won[firsts] += payoffs.for_both[:, None] * both / (one + other - both)
        won *= chances[self._duel_ends]
        return (self._fixed @ chances + self._from_duels @ won) / met, met, chances

    def run(self, iterations: int) -> None:
        """The hero and the others learn by turns. Late iterations count most in the average."""
        strategy = self._strategy
        for iteration in range(1, iterations + 1):
            for learner in self._others, self._hero:
                reach = self._reach()
                values = self._terminal_values(reach)[0]
                for tier, to_parents in zip(
                    self._tiers[:0:-1], self._to_parents[:0:-1], strict=True
                ):
                    values += to_parents @ (values[tier.rows] * strategy[tier.rows])
                learner.learn(values)
                strategy[learner.rows] = learner.strategy
            if self._freedom < 1:
                self._held.learn(values)
            losses = values[self._first].max(axis=0) - values[self._first]
            losses -= losses.min(axis=1, keepdims=True)
            slips = _SLIP * np.exp(-np.minimum(losses / _SLIP_LOSS, 12))
            self._slips += (slips - self._slips) * min(1, 2 / iteration)
            weight = np.float32(iteration**3)
            self._reach_sum += weight * reach
            self._free_sum += weight * strategy[self._first]
            self._held_sum += weight * self._held.strategy

    def equilibrium(self) -> PreflopEquilibrium:
        """The average strategies, and what the hero's plays earn against them at best."""
        seats, tree = self._first.start, self.tree
        reach = self._reach_sum * (self._strategy[0].sum() / self._reach_sum[0].sum())
        values, met, chances = self._terminal_values(reach)
        for player, parent, first, plays in tree.decisions[:0:-1]:
            if player == tree.hero:
                values[parent] += values[first : first + plays].max(axis=0)
        others = np.delete(met[:seats], tree.hero, axis=0).prod(axis=0)
        free = self._free_sum / self._free_sum.sum(axis=0)
        frequencies = self._first_play(free, self._held.shares(self._held_sum))
        stays = {other: np.ones_like(free) for other in tree.root.live - {tree.hero}}
        for at, folds in enumerate(tree.first_answers):
            for other, row in folds.items():
                folding = 1 if row is None else reach[row] / reach[self._parents[row]]
                stays[other][at] = np.maximum(1 - folding, 0)
        by_play = _summing([each.branch for each in tree.terminals], len(free)) * chances.sum(
            axis=1
        )
        pots = self._payoffs.pots @ by_play.T / by_play.sum(axis=1)
        return PreflopEquilibrium(values[self._first] / others, frequencies, free, stays, *pots)
