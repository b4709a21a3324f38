"""One side's part of an action tree in sequence form: a row for each sequence of its own plays."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.odds.poker.matchups import Floats
from game.solver.postflop.tree import Leaf, Node

Indices = NDArray[np.intp]

TRACE = np.float32(1e-20)
"""Stands in for no regret at all, so that there is never a division by zero."""


class Tier(NamedTuple):
    """Decisions at one depth with equally many plays, which are worked on as one array."""

    rows: slice
    plays: int
    parents: Indices
    """For each decision, the row of the side's last play before it."""
    gather: Floats
    """Adds each decision's value to the row of its parent, among the rows of `above`."""
    above: slice

    def of(self, table: Floats) -> Floats:
        """A view of (decisions, plays, holdings)."""
        return table[self.rows].reshape(-1, self.plays, table.shape[1])


class Sequences:
    """Row 0 is the side before it has done anything."""

    def __init__(self, root: Node, side: int) -> None:
        self.count = 1
        self.tiers: list[Tier] = []
        self._first_rows: dict[int, int] = {}
        level = [(node, 0) for node in _next_turns(root, side)]
        while level:
            by_width = defaultdict(list)
            for node, parent in level:
                by_width[len(node.plays)].append((node, parent))
            for decisions in by_width.values():
                self._add(decisions)
            level = [
                (turn, row)
                for node, _ in level
                for row, child in enumerate(node.children, self.rows(node).start)
                for turn in _next_turns(child, side)
            ]

    def _add(self, decisions: list[tuple[Node, int]]) -> None:
        first = self.count
        for node, _ in decisions:
            self._first_rows[id(node)] = self.count
            self.count += len(node.plays)
        parents = np.array([parent for _, parent in decisions])
        above = slice(parents.min(), parents.max() + 1)
        gather = (np.arange(above.start, above.stop)[:, None] == parents).astype(np.float32)
        plays = len(decisions[0][0].plays)
        self.tiers.append(Tier(slice(first, self.count), plays, parents, gather, above))

    def rows(self, node: Node) -> slice:
        first = self._first_rows[id(node)]
        return slice(first, first + len(node.plays))

    def strategy(self, regrets: Floats, tremble: float) -> Floats:
        """Each play as often as it is missed, but never less often than the tremble."""
        strategy = np.maximum(regrets, TRACE)
        for tier in self.tiers:
            part = tier.of(strategy)
            part *= (1 - tier.plays * tremble) / np.add.reduce(part, axis=1, keepdims=True)
        strategy += tremble
        return strategy

    def reach(self, strategy: Floats, start: Floats) -> Floats:
        """How much of each holding makes each whole sequence."""
        reach = np.empty_like(strategy)
        reach[0] = start
        for tier in self.tiers:
            np.multiply(tier.of(strategy), reach[tier.parents, None], out=tier.of(reach))
        return reach

    def back_up(self, values: Floats, choose: Callable[[Tier, Floats], Floats]) -> None:
        """Add to each row the value of the decisions that follow it, as `choose` rates them."""
        for tier in reversed(self.tiers):
            values[tier.above] += tier.gather @ choose(tier, tier.of(values))


def _next_turns(node: Node | Leaf, side: int) -> Iterator[Node]:
    if isinstance(node, Node):
        if node.side == side:
            yield node
        else:
            for child in node.children:
                yield from _next_turns(child, side)


def terminal_rows(
    node: Node | Leaf, sides: tuple[Sequences, Sequences], rows: tuple[int, int] = (0, 0)
) -> Iterator[tuple[int, int]]:
    """The row of each side that leads to each terminal, in the order of `Node.terminals`."""
    if isinstance(node, Leaf):
        yield rows
        return
    for row, child in enumerate(node.children, sides[node.side].rows(node).start):
        yield from terminal_rows(child, sides, (rows[0], row) if node.side else (row, rows[1]))
