"""The Independent Chip Model: what a stack is worth when places are paid.

A player's chance of coming first is their share of the chips. Given the winner, second place goes
the same way among the rest, and so on down (Malmuth and Harville).
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike, NDArray

Chips = NDArray[np.float64]

_CRUMB = 1e-9
"""A stack that is as good as none beside any larger one."""


@cache
def _placings(seats: int, placed: int) -> tuple[Chips, NDArray[np.intp]]:
    """For each set of so many players who have the best places, and each seat: 1 if it is not
    among them, and the set that it would make by joining them.
    """
    larger = {frozenset(group): at for at, group in enumerate(combinations(range(seats), placed))}
    groups = [frozenset(group) for group in combinations(range(seats), placed - 1)]
    left = np.array([[seat not in group for seat in range(seats)] for group in groups], dtype=float)
    joined = [[larger.get(group | {seat}, 0) for seat in range(seats)] for group in groups]
    return left, np.array(joined)


def prize_shares(stacks: ArrayLike, prizes: Sequence[float]) -> Chips:
    """What each seat can expect of the prizes. The last axis is the seats; more may come before.

    Those without chips share the places that are left.
    """
    chips = np.asarray(stacks, dtype=np.float64)
    seats = chips.shape[-1]
    rows = np.where(chips > 0, chips, _CRUMB).reshape(-1, seats)
    expected, chances = np.zeros_like(rows), np.ones((len(rows), 1))
    for place, prize in enumerate(prizes[:seats], 1):
        left, joined = _placings(seats, place)
        contending = rows[:, None, :] * left
        takes = contending * (chances / contending.sum(axis=2))[:, :, None]
        expected += prize * takes.sum(axis=1)
        chances = np.zeros((len(rows), joined.max() + 1))
        np.add.at(chances.T, joined, takes.transpose(1, 2, 0))
    return expected.reshape(chips.shape)


class IcmValue:
    """What the stacks at the end of a hand are worth to their owners.

    Only differences matter. They are in chips, at the rate that a small pot has for each player as
    the hand begins, so losing a whole stack on the bubble costs far more than the stack. With no
    prizes, or only one, a chip is a chip.
    """

    def __init__(self, starting_stacks: Sequence[int], prizes: Sequence[float] = ()) -> None:
        start = np.array(starting_stacks, dtype=np.float64)
        paid = [*prizes, *[0] * len(start)][: len(start)]
        # What even the last place pays is not being played for.
        self._prizes = [prize - min(paid) for prize in paid]
        while self._prizes and not self._prizes[-1]:
            self._prizes.pop()
        self.counts_places = len(self._prizes) > 1
        if self.counts_places:
            # Of two who go out together, the one who began with more finishes higher.
            self._crumbs = _CRUMB ** (1 + (start[:, None] < np.unique(start)).sum(axis=1))
            step = start.min() / 100
            won = step * (np.eye(len(start)) * len(start) - 1) / (len(start) - 1)
            more, fewer = prize_shares([start + won, start - won], self._prizes)
            self._rates = np.maximum(np.diag(more - fewer) / (2 * step), 1e-300)
            self._at_start = prize_shares(start, self._prizes)

    def __call__(self, stacks: ArrayLike) -> Chips:
        """The last axis is the seats; more may come before."""
        chips = np.asarray(stacks, dtype=np.float64)
        if not self.counts_places:
            return chips
        shares = prize_shares(np.where(chips > 0, chips, self._crumbs), self._prizes)
        worth: Chips = (shares - self._at_start) / self._rates
        return worth
