"""A solved decision as the master plays it, for every holding that it could have."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.engine.poker.actions import Fold, Play
from game.engine.poker.view import SeatView
from game.odds.poker.holdings import holding_index
from game.odds.poker.matchups import Floats
from game.solver.postflop.cfr import SideSolution
from game.solver.postflop.sequences import Indices
from game.solver.postflop.tree import Node
from game.strategy.choices import Basis, Choice, Method, Mix

_SELDOM = 0.08
"""A play that is made less often is only what a short solve has not yet unlearnt."""


class Plan(NamedTuple):
    """One decision. Its tables are over groups of holdings, and their rows are the plays."""

    plays: tuple[Play, ...]
    column_of: Indices
    """For each of the 1,326 holdings."""
    frequencies: Floats
    values: Floats
    """In chips, from this decision on."""
    equities: Floats
    all_fold: Floats
    equities_if_called: Floats
    following: "tuple[Plan | None, ...]"

    def chances(self, play: Play) -> Floats:
        """That each of the 1,326 holdings makes this play."""
        chances: Floats = self.frequencies[[play == each for each in self.plays]].sum(axis=0)
        return chances[self.column_of]

    def mix(self, view: SeatView) -> Mix:
        """As the choices of the holding that this seat has."""
        mine, choices = self.column_of[holding_index(*view.cards)], []
        tables = self.values, self.frequencies, self.all_fold, self.equities_if_called
        for row, play in enumerate(self.plays):
            value, frequency, all_fold, equity = (float(table[row, mine]) for table in tables)
            choices.append(Choice(play, value, frequency, Basis.SOLVED, all_fold, equity))
        if not view.to_call:
            choices.insert(0, Choice(view.fold(), 0.0, 0.0, Basis.SOLVED))
        method = {0: Method.PREFLOP, 5: Method.RIVER}.get(len(view.board), Method.FLOP_OR_TURN)
        return Mix(tuple(choices), method, float(self.equities[mine]))


def _ratio(totals: Floats, weights: Floats) -> Floats:
    ratio: Floats = np.divide(totals, np.maximum(weights, 1e-20), dtype=np.float32)
    return ratio


class Reading(NamedTuple):
    """Of a solution, as far as it is played by: up to the opponent's next raise."""

    sides: Sequence[SideSolution]
    thinker: int
    column_of: Indices

    def plan(self, node: Node, rows: tuple[int, int], made: Play | None = None) -> Plan:
        """`rows` are the sequence of each side that leads here."""
        side, own = node.side, self.sides[node.side]
        mine, met = own.sequences.rows(node), own.met[rows[1 - side]]
        values = _ratio(own.values[mine], met) + node.betting.bets[side]
        equities = self._equities(side, slice(rows[1 - side], rows[1 - side] + 1))
        all_fold, if_called = np.zeros_like(values), np.tile(equities, (len(values), 1))
        following: list[Plan | None] = [None] * len(values)
        for at, (play, child) in enumerate(zip(node.plays, node.children, strict=True)):
            if not isinstance(child, Node):
                continue
            if isinstance(child.plays[0], Fold):
                theirs = self.sides[1 - side].sequences.rows(child)
                all_fold[at] = _ratio(own.met[theirs.start], met).clip(0, 1)
                if_called[at] = self._equities(side, slice(theirs.start + 1, theirs.stop))
            if play == made or (made is None and side == self.thinker):
                row = mine.start + at
                following[at] = self.plan(child, (rows[0], row) if side else (row, rows[1]))
        frequencies = _ratio(own.reach[mine], own.reach[mine].sum(axis=0))
        if side == self.thinker:
            frequencies = _purified(frequencies, values)
        figures = frequencies, values, equities, all_fold, if_called
        return Plan(node.plays, self.column_of, *figures, tuple(following))

    def _equities(self, side: int, theirs: slice) -> Floats:
        own = self.sides[side]
        lead = _ratio(own.lead[theirs].sum(axis=0), own.met[theirs].sum(axis=0))
        return ((1 + lead) / 2).clip(0, 1)


def _purified(frequencies: Floats, values: Floats) -> Floats:
    """A holding that was not solved for makes the play that is worth most."""
    kept = frequencies * (frequencies > _SELDOM)
    kept[values.argmax(axis=0), np.arange(kept.shape[1])] += ~kept.any(axis=0)
    return _ratio(kept, kept.sum(axis=0))
