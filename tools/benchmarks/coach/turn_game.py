"""A heads-up turn and all its rivers, solved with one size a street and an all-in raise."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import PACK, Cards
from game.odds.poker.evaluator import evaluate_holdings
from game.odds.poker.holdings import HOLDINGS, blocked

Array = NDArray[np.floating[Any]]
Line = tuple[str, ...]
"""The plays so far; a slash stands for the river card."""

RIVER_BET = 0.75
RIVERS_LEFT = 44


class TurnGame:
    """Weights and values have a row for each river card once it has come, and one row before."""

    def __init__(
        self, board: Cards, holdings: Sequence[NDArray[np.intp]], pot: int, bet: int, stack: int
    ) -> None:
        self.pot, self.bet, self.stack = pot, bet, stack
        rivers = [card for card in PACK if card not in board]
        self._held = [np.array([~blocked([c])[h] for c in rivers], np.float32) for h in holdings]
        bits = [(1 << HOLDINGS[:, h].astype(np.int64)).sum(axis=0) for h in holdings]
        apart = ((bits[0][:, None] & bits[1]) == 0).astype(np.float32)
        ranks = np.array([evaluate_holdings((*board, card)) for card in rivers], np.float32)
        lead = np.sign(ranks[:, holdings[0], None] - ranks[:, None, holdings[1]]) * apart
        self.apart, self._lead = (apart, apart.T), (lead, -lead.transpose(0, 2, 1).copy())
        self._regrets: dict[Line, Array] = {}
        self.made: dict[Line, Array] = {}
        """On the turn: how much of each holding has made each play, over the iterations."""
        self.values: dict[Line, Array] = {}
        """On the turn: each play's worth to each holding, then the weight that the holding met."""

    def solve(self, iterations: int) -> None:
        for self._iteration in range(1, iterations + 1):
            for me in (0, 1):
                mine, theirs = (np.ones_like(self._held[side][:1]) for side in (me, 1 - me))
                self._walk((), me, 0, (0, 0), mine, theirs)

    def _walk(
        self, line: Line, me: int, turn: int, paid: tuple[int, int], mine: Array, theirs: Array
    ) -> Array:
        level = max(paid)
        size = RIVER_BET * (self.pot + 2 * level) if "/" in line else self.bet
        totals = {"check": level, "bet": min(level + round(size), self.stack)}
        if paid[turn] < level:
            totals = {"fold": paid[turn], "call": level}
            totals |= {"raise": self.stack} if level < self.stack else {}
        weights = mine if turn == me else theirs
        regrets = self._regrets.setdefault(line, np.zeros((len(totals), *weights.shape), "f4"))
        strategy = np.maximum(regrets, 1e-9)
        strategy /= strategy.sum(axis=0)
        found = []
        for (play, total), often in zip(totals.items(), strategy, strict=True):
            now = (paid[0], total) if turn else (total, paid[1])
            reach = (mine * often, theirs) if turn == me else (mine, theirs * often)
            found.append(self._after((*line, play), me, turn, now, *reach))
        values = np.array(found)
        if turn == me:
            self._learn(line, values, strategy, mine, theirs @ self.apart[1 - me])
        value: Array = (values * strategy if turn == me else values).sum(axis=0)
        return value

    def _learn(self, line: Line, values: Array, strategy: Array, mine: Array, met: Array) -> None:
        regrets, count = self._regrets[line], self._iteration
        regrets += values - (values * strategy).sum(axis=0)
        regrets *= np.where(regrets > 0, count**1.5 / (count**1.5 + 1), 0.5)
        if "/" not in line:
            self.made[line] = self.made.get(line, 0) + count**3 * (mine * strategy)[:, 0]
            worth = np.vstack([values[:, 0], met])
            self.values[line] = self.values.get(line, 0) + count**3 * worth

    def _after(
        self, line: Line, me: int, turn: int, paid: tuple[int, int], mine: Array, theirs: Array
    ) -> Array:
        stake = self.pot / 2 + min(paid)
        if line[-1] == "fold":
            won: Array = (-stake if turn == me else stake) * theirs @ self.apart[1 - me]
            return won
        if line[-1] != "call" and line[-2:] != ("check", "check"):
            return self._walk(line, me, 1 - turn, paid, mine, theirs)
        if "/" in line:
            return stake * self._showdown(me, theirs)
        mine, theirs = mine * self._held[me], theirs * self._held[1 - me]
        if paid[0] < self.stack:
            rivers = self._walk((*line, "/"), me, 0, paid, mine, theirs)
        else:
            rivers = stake * self._showdown(me, theirs)
        mean: Array = (rivers * self._held[me]).sum(axis=0, keepdims=True) / RIVERS_LEFT
        return mean

    def _showdown(self, me: int, theirs: Array) -> Array:
        lead: Array = (self._lead[me] @ theirs[:, :, None])[:, :, 0]
        return lead
