"""Discounted counterfactual regret minimisation (CFR) over one street and those that follow it.

Each side in turn sees what every play would have earned, and shifts towards those that it regrets
not making. The average of its strategies approaches an equilibrium.

A line that ends with cards to come is worth exactly what checking down would bring, plus what
betting adds on the later streets. Only that addition is worked out in buckets.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.odds.poker.matchups import Floats
from game.solver.icm import Chips
from game.solver.postflop.abstraction import Abstraction, BucketedStreet
from game.solver.postflop.sequences import TRACE, Indices, Sequences, Tier, terminal_rows
from game.solver.postflop.tree import BetSizes, BettingRound, Node, build_tree

Payoffs = Callable[[Chips, NDArray[np.float64]], Floats]
"""From what each side has paid (..., 2) and the first's share of the pot (...), what each gets."""

_NEARLY_ALL = 0.85
"""On a later street, a bet or raise of this share of the stack becomes all-in."""
_TREMBLE = 0.03
"""Every play is made this often at first, and ever less, so that the replies to all are learnt."""
_CHECK_EVERY = 10
_LARGEST_COPY = 600_000


class ResolveGadget(NamedTuple):
    """Lets one side choose, holding by holding, whether to enter the tree at all."""

    side: int
    alternative: Floats
    """What each holding is worth if it stays out."""
    forced: Floats
    """The share of each that enters whatever it costs."""
    least: float
    """So much of the range enters even at a loss: the holdings that lose least by it."""

    def gains(self, values: Floats, played: Indices, weights: Floats) -> Floats:
        """What entering gains for these holdings, with the subsidy that draws enough of them."""
        gains: Floats = values - self.alternative[played]
        order = np.argsort(-gains, kind="stable")
        marginal = order[weights[order].cumsum()[:-1].searchsorted(self.least)]
        gains -= min(0.0, float(gains[marginal]))
        return gains


class _Regrets:
    """One side's regrets and current strategy: a row a sequence, and any number of columns."""

    def __init__(self, sequences: Sequences, columns: int) -> None:
        self._sequences = sequences
        self._regrets = np.zeros((sequences.count, columns), dtype=np.float32)
        self._strategy = sequences.strategy(self._regrets, 0.0)

    def reach(self, start: Floats) -> Floats:
        return self._sequences.reach(self._strategy, start)

    def update(self, values: Floats, iteration: int) -> Floats:
        """Learn from what each sequence collects, which is used up. Gives each column's value."""

        def by_strategy(tier: Tier, options: Floats) -> Floats:
            expected: Floats = np.einsum("dph,dph->dh", options, tier.of(self._strategy))
            options -= expected[:, None]
            return expected

        self._sequences.back_up(values, by_strategy)
        _accumulate(self._regrets[1:], values[1:], iteration)
        self._strategy = self._sequences.strategy(self._regrets, _TREMBLE / iteration)
        start: Floats = values[0]
        return start


def _accumulate(regrets: Floats, new: Floats, iteration: int) -> None:
    """Old regrets fade, the negative ones quickly (Brown and Sandholm 2019)."""
    regrets += new
    # The larger of the two is the first for a positive regret and the second for a negative one.
    kept = regrets * (iteration**1.5 / (iteration**1.5 + 1))
    regrets *= 0.5
    np.maximum(kept, regrets, out=regrets)


def _best_play(_: Tier, options: Floats) -> Floats:
    best: Floats = options.max(axis=1)
    return best


class _Terminals:
    """A tree's terminals, as arrays."""

    def __init__(self, tree: Node) -> None:
        self.sequences = Sequences(tree, 0), Sequences(tree, 1)
        self.rows = np.array(list(terminal_rows(tree, self.sequences)))
        self.bets = np.array([end.bets for end in tree.terminals()], dtype=np.float64)
        self.called = np.array([end.folder is None for end in tree.terminals()])
        self._folders = np.array([end.folder or 0 for end in tree.terminals()])

    def outcomes(self, payoffs: Payoffs, paid: Chips) -> Floats:
        """(3, ..., terminals, sides): the payoffs of the worse hand, a tie and the better."""
        worse, tie, better = (
            payoffs(paid, np.where(self.called, share, self._folders)) for share in (0, 0.5, 1)
        )
        first = np.arange(2) == 0
        return np.stack([np.where(first, worse, better), tie, np.where(first, better, worse)])

    def table(self, amounts: Floats, side: int) -> Floats:
        """(..., terminals, sides) amounts as (..., the side's sequences, the other's)."""
        counts = self.sequences[side].count, self.sequences[1 - side].count
        table = np.zeros((*amounts.shape[:-2], *counts), dtype=np.float32)
        table[..., self.rows[:, side], self.rows[:, 1 - side]] = amounts[..., side]
        return table


def _by_class(rows: Floats, tables: Floats) -> Floats:
    """Each class's columns times that class's table. One table may serve for all."""
    classes, width, _ = tables.shape
    parts = rows.reshape(-1, classes, width).transpose(1, 0, 2)
    return (parts @ tables).transpose(1, 0, 2).reshape(len(rows), -1)


class _LaterStreet:
    """The betting on the next street, after each line that goes on to it.

    Every line has the same tree, scaled to its pot and cut to its stack, so all are worked on as
    one array: (sequences, lines, columns).
    """

    def __init__(
        self,
        start: BettingRound,
        before: Chips,
        streets: Sequence[tuple[BucketedStreet, BetSizes]],
        payoffs: Payoffs,
    ) -> None:
        """`before` is what each side has paid on each line."""
        (cards, sizes), *rest = streets
        self._leads = cards.leads, np.ascontiguousarray(-cards.leads.transpose(0, 2, 1))
        self._meets = cards.meets, np.ascontiguousarray(cards.meets.transpose(0, 2, 1))
        self.columns = cards.transitions[0].shape[0] * cards.transitions[0].shape[2]
        unit = BettingRound(1000, 10**9)
        ends = _Terminals(build_tree(unit, sizes))
        earlier = before[:, None, None]
        bets, behind = ends.bets / unit.pot * (start.pot + 2 * earlier), start.stack - earlier
        paid = np.where(bets < _NEARLY_ALL * behind, earlier + bets, start.stack)
        loss, _, win = ends.outcomes(payoffs, paid)
        self._even = [ends.table((win + loss) / 2, side) for side in (0, 1)]
        self._stake = [ends.table((win - loss) / 2, side) for side in (0, 1)]
        # Checking down is already counted, and more exactly, on the street before. It is the first
        # terminal of any tree.
        for side in 0, 1:
            for table in self._even[side], self._stake[side]:
                table[:, 0, 0] = -table[:, ends.rows[0, side], ends.rows[0, 1 - side]]
        self._regrets = [_Regrets(each, len(before) * self.columns) for each in ends.sequences]
        self._reach: dict[int, Floats] = {}

        self._next = None
        lines, onward = np.nonzero(ends.called & (paid[:, :, 0] < start.stack))
        if rest:
            self._next = _LaterStreet(start, paid[lines, onward, 0], rest, payoffs)
            self._onward = [(ends.rows[onward, side], lines) for side in (0, 1)]
            self._forward = rest[0][0].transitions
            self._back = [table.transpose(0, 2, 1).copy() for table in self._forward]

    def enter(self, side: int, starts: Floats) -> None:
        """Play the side's current strategy from this reach: (lines, columns)."""
        reach = self._regrets[side].reach(starts.ravel()).reshape(-1, *starts.shape)
        self._reach[side] = reach
        if self._next:
            self._next.enter(side, _by_class(reach[self._onward[side]], self._forward[side]))

    def update(self, side: int, iteration: int) -> Floats:
        """Learn, and give what betting from here adds to checking down: (lines, columns)."""
        theirs = self._reach[1 - side].transpose(1, 0, 2)
        staked = np.empty_like(self._reach[side])
        np.matmul(self._stake[side], theirs, out=staked.transpose(1, 0, 2))
        values = _by_class(staked.reshape(-1, self.columns), self._leads[side])
        values = values.reshape(staked.shape)
        np.matmul(self._even[side], theirs, out=staked.transpose(1, 0, 2))
        values += _by_class(staked.reshape(-1, self.columns), self._meets[side]).reshape(
            values.shape
        )
        if self._next:
            later = self._next.update(side, iteration)
            values[self._onward[side]] += _by_class(later, self._back[side])
        added = self._regrets[side].update(values.reshape(len(values), -1), iteration)
        return added.reshape(-1, self.columns)


class _Matchups:
    """Weights over their holdings go in, a row a sequence, and sums for each of mine come out."""

    def __init__(self, cards: Abstraction, mine: Indices, theirs: Indices) -> None:
        self._cards, self._mine, self._theirs = cards, mine, theirs
        # Between wide ranges, a copy of the table's part would cost much memory and save no time.
        narrow = len(mine) * len(theirs) < _LARGEST_COPY
        self._leads = cards.leads[np.ix_(theirs, mine)] if narrow else None
        self._my_cards, self._their_cards = cards.cards[mine].T.copy(), cards.cards[theirs]
        place = np.full(len(cards.sizes), -1)
        place[theirs] = np.arange(len(theirs))
        self._same = np.maximum(place[mine], 0)
        self._shared = (place[mine] >= 0) / cards.sizes[mine]

    def met(self, weights: Floats) -> Floats:
        """The weight that shares no card with mine."""
        # My very holding is taken away once for each card, so it is given back once.
        met: Floats = weights.take(self._same, axis=-1) * self._shared
        met += weights.sum(axis=-1, keepdims=True)
        met -= weights @ self._their_cards @ self._my_cards
        return met

    def lead(self, weights: Floats) -> Floats:
        """The weight that I beat, less the weight that beats me."""
        if self._leads is None:
            return self._through(self._cards.leads, weights)
        return weights @ self._leads

    def _through(self, table: Floats, weights: Floats) -> Floats:
        spread = np.zeros((len(weights), len(table)), dtype=np.float32)
        spread[:, self._theirs] = weights
        return (spread @ table).take(self._mine, axis=1)

    def collected(self, weights: Floats, met: Floats, payoffs: Floats) -> Floats:
        """By my sequences, given the payoffs of `StreetSolver._tables`."""
        tie, stake, risk = payoffs
        values: Floats = tie @ met
        shown = np.flatnonzero(stake.any(axis=1))
        values[shown] += self.lead(stake[shown] @ weights)
        if self._cards.decided is not None:
            values[shown] += self._through(self._cards.decided, risk[shown] @ weights)
        return values


class SideSolution(NamedTuple):
    """One side's part of an equilibrium. Each table is (sequences, groups of holdings)."""

    sequences: Sequences
    reach: Floats
    """The weight of each holding that makes each of this side's sequences."""
    values: Floats
    """What each sequence earns with the best play after it, times the weight that it meets."""
    met: Floats
    """The weight that each holding meets after each of the other side's sequences."""
    lead: Floats
    """The part of that weight which it beats, less the part which beats it."""


class StreetSolver:
    """One street's tree between two ranges, which are weights over the abstraction's groups."""

    def __init__(
        self,
        tree: Node,
        cards: Abstraction,
        ranges: Sequence[Floats],
        later_sizes: Sequence[BetSizes],
        payoffs: Payoffs,
        gadget: ResolveGadget | None = None,
    ) -> None:
        self._cards, self._gadget = cards, gadget
        self._ends = ends = _Terminals(tree)
        self._sequences = ends.sequences
        self._played = [np.flatnonzero(weights) for weights in ranges]
        self._ranges = [weights[weights > 0] / weights.sum() for weights in ranges]
        self._payoffs = self._tables(payoffs)
        self._matchups = [self._matchups_of(side, self._played[side]) for side in (0, 1)]
        self._regrets = [_Regrets(self._sequences[i], len(self._played[i])) for i in (0, 1)]
        self._entry_regrets = np.full((2, len(self._played[gadget.side if gadget else 0])), TRACE)

        onward = np.flatnonzero(ends.called & (ends.bets[:, 0] < tree.betting.stack))
        self._onward, self._later = ends.rows[onward].T, None
        if cards.later and len(onward):
            streets = list(zip(cards.later, later_sizes, strict=True))
            self._later = _LaterStreet(tree.betting, ends.bets[onward, 0], streets, payoffs)
            self._to_buckets = [cards.later[0].transitions[i][0][self._played[i]] for i in (0, 1)]
        self._iterations, self._total_weight = 0, 0.0
        self._reach = [self._enter(side) for side in (0, 1)]
        self._reach_sums = [np.zeros_like(reach) for reach in self._reach]
        self._added_sums = np.zeros(
            (2, len(onward), self._later.columns if self._later else 0), dtype=np.float32
        )

    def _matchups_of(self, side: int, mine: Indices) -> _Matchups:
        return _Matchups(self._cards, mine, self._played[1 - side])

    def _tables(self, payoffs: Payoffs) -> list[Floats]:
        """By side: a tie's payoff, what a win adds and a loss takes, and, where prizes make those
        two differ, what any decided showdown adds."""
        loss, tie, win = self._ends.outcomes(payoffs, self._ends.bets)
        parts = np.stack([tie, (win - loss) / 2, (win + loss) / 2 - tie])
        return [self._ends.table(parts, side) for side in (0, 1)]

    def _enter(self, side: int) -> Floats:
        start = self._ranges[side]
        if self._gadget and self._gadget.side == side:
            forced = self._gadget.forced[self._played[side]]
            start = start * (forced + (1 - forced) * self._entering)
            # Or the early iterations, in which far too much enters, would outweigh all the rest.
            start /= start.sum()
        reach = self._regrets[side].reach(start)
        if self._later:
            self._later.enter(side, reach[self._onward[side]] @ self._to_buckets[side])
        return reach

    @property
    def _entering(self) -> Floats:
        missed = np.maximum(self._entry_regrets, TRACE)
        share: Floats = missed[1] / missed.sum(axis=0)
        return share

    def _add_later(
        self, side: int, values: Floats, added: Floats, theirs: Floats, met: Floats
    ) -> None:
        """Buckets know nothing of blockers, so their values shrink to the weight really met."""
        their_rows = self._onward[1 - side]
        whole = np.maximum(theirs[their_rows].sum(axis=1, keepdims=True), 1e-30)
        values[self._onward[side]] += added * (met[their_rows] / whole)

    def _iterate(self) -> None:
        self._iterations += 1
        weight = float(self._iterations) ** 3
        self._total_weight += weight
        for side in 0, 1:
            theirs, matchups = self._reach[1 - side], self._matchups[side]
            met = matchups.met(theirs)
            values = matchups.collected(theirs, met, self._payoffs[side])
            # Summed here, so that the average of the later values answers the average reach.
            self._reach_sums[1 - side] += weight * theirs
            if self._later:
                added = self._later.update(side, self._iterations)
                self._added_sums[side] += weight * added
                self._add_later(side, values, added @ self._to_buckets[side].T, theirs, met)
            earned = self._regrets[side].update(values, self._iterations)
            if self._gadget and self._gadget.side == side:
                each = earned / np.maximum(met[0], 1e-4)
                gain = self._gadget.gains(each, self._played[side], self._ranges[side])
                regrets = np.stack([-self._entering * gain, (1 - self._entering) * gain])
                _accumulate(self._entry_regrets, regrets, self._iterations)
            self._reach[side] = self._enter(side)

    def run(self, iterations: int, exploitability: float) -> None:
        """With no betting to follow, exploitability can be measured, and may end the run early."""
        while self._iterations < iterations:
            self._iterate()
            due = not self._later and not self._gadget and not self._iterations % _CHECK_EVERY
            if due and self.exploitability() <= exploitability:
                return

    def _average(self, side: int) -> Floats:
        return self._reach_sums[side] / np.float32(self._total_weight)

    def _collected(
        self, side: int, mine: Indices, matchups: _Matchups, payoffs: Floats
    ) -> tuple[Floats, Floats]:
        """What each sequence collects from the other side's average strategy, and whom it meets."""
        theirs = self._average(1 - side)
        met = matchups.met(theirs)
        values = matchups.collected(theirs, met, payoffs)
        if self._later:
            added = self._added_sums[side] @ self._cards.later[0].transitions[side][0][mine].T
            self._add_later(side, values, added / self._total_weight, theirs, met)
        return values, met

    def exploitability(self) -> float:
        """What a best response on this street gains, as a mean of the two sides."""
        gains = []
        for side, mine in enumerate(self._played):
            values, met = self._collected(side, mine, self._matchups[side], self._payoffs[side])
            average = self._average(side)
            earned = float(np.vdot(values, average))
            self._sequences[side].back_up(values, _best_play)
            best = float(values[0] @ average[0])
            gains.append((best - earned) / max(float(met[0] @ average[0]), 1e-12))
        return sum(gains) / 2

    def solution(self, side: int, payoffs: Payoffs) -> SideSolution:
        """For every holding, in the range or not, valued by these payoffs."""
        everyone = np.arange(len(self._cards.sizes))
        matchups = self._matchups_of(side, everyone)
        values, met = self._collected(side, everyone, matchups, self._tables(payoffs)[side])
        self._sequences[side].back_up(values, _best_play)
        reach = np.zeros_like(values)
        reach[:, self._played[side]] = self._average(side)
        lead = matchups.lead(self._average(1 - side))
        return SideSolution(self._sequences[side], reach, values, met, lead)
