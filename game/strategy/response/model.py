"""How an opponent is expected to play a whole action tree: as people do, and as they have shown."""

from typing import NamedTuple

import numpy as np

from game.engine.poker.actions import Fold, Play, Raise
from game.engine.poker.turns import Betting
from game.engine.poker.view import SeatView
from game.odds.poker.matchups import Floats
from game.solver.postflop.sequences import Sequences
from game.solver.postflop.tree import Node
from game.strategy.ranges import Ranges, Reads, narrowed, read_on


def at_the_table(view: SeatView, play: Play) -> Play:
    """A tree's play as a legal one of this seat. All that can be matched may be less than that."""
    return view.raise_to(play.to) if isinstance(play, Raise) else type(play)(view.player)


class OpponentModel(NamedTuple):
    """It stands at one decision, and its columns are those of the public ranges."""

    betting: Betting
    ranges: Ranges
    reads: Reads
    opponent: int

    def strategy(self, tree: Node, sequences: Sequences) -> Floats:
        """(sequences, columns): each play's chance, where the opponent has the choice."""
        table = np.zeros((sequences.count, len(self.ranges[self.opponent])), np.float32)
        self._fill(table, tree, sequences)
        return table

    def _fill(self, table: Floats, node: Node, sequences: Sequences) -> None:
        betting, player = self.betting, self.betting.hand.turn
        assert player is not None
        plays = [at_the_table(SeatView(betting.hand, player), play) for play in node.plays]
        ranges = [
            narrowed(self.ranges, betting.turn(play), self.reads)
            if isinstance(child, Node) and (player == self.opponent or not betting.hand.board)
            else self.ranges
            for play, child in zip(plays, node.children, strict=True)
        ]
        if player == self.opponent:
            table[sequences.rows(node)] = self._chances(node, ranges)
        for play, child, left in zip(plays, node.children, ranges, strict=True):
            if isinstance(child, Node) and (then := betting.after(play)).hand.turn is not None:
                self._replace(betting=then, ranges=left)._fill(table, child, sequences)

    def _chances(self, node: Node, after: list[Ranges]) -> Floats:
        """The sizes are equally common, and each is made with the hands that it is read as."""
        spot, weights = self.betting.spot(self.opponent), self.ranges[self.opponent]
        policy = self.ranges.policy(spot, read_on(self.opponent, self.reads).lean_at(spot))
        sizes = sum([isinstance(play, Raise) for play in node.plays])
        rows = []
        for play, ranges in zip(node.plays, after, strict=True):
            if isinstance(play, Raise):
                left, share = ranges[self.opponent], float(policy.raises @ weights) / sizes
                rows.append(left * (share / left.sum()) / np.maximum(weights, 1e-30))
            elif isinstance(play, Fold):
                rows.append(policy.folds)
            else:
                rows.append(policy.calls if sizes else policy.calls + policy.raises)
        chances = np.array(rows, np.float32) + np.float32(1e-9)
        shares: Floats = chances / chances.sum(axis=0)
        return shares
