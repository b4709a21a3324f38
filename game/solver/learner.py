"""One side of discounted counterfactual regret minimisation (Brown and Sandholm 2019).

It sees what every play would have earned with every holding, and shifts towards those that it
regrets not making. The average of its strategies approaches an equilibrium.
"""

from typing import NamedTuple

import numpy as np

from game.odds.poker.matchups import Floats
from game.solver.lumps import Lumps
from game.solver.sequences import Sequences, Tier

_TRACE = np.float32(1e-18)


class Door(NamedTuple):
    """Lets a side choose, holding by holding, whether to come into the tree at all."""

    otherwise: Floats
    """What each is worth if it stays out."""
    least: Floats
    """The share of each that comes in whatever it costs."""


class Learner:
    def __init__(self, sequences: Sequences, weights: Floats, door: Door | None) -> None:
        self.sequences, self.weights, self.door = sequences, weights, door
        self._regrets = np.zeros((sequences.count, len(weights)), dtype=np.float32)
        self._door_regrets = np.zeros((2, len(weights)), dtype=np.float32)
        self._sum = np.zeros_like(self._regrets)
        self._iterations_weight = 0.0
        self._follow_regrets()

    def take_over(self, lumped: "Learner", lumps: Lumps) -> None:
        """Each holding goes on from where its lump has got to."""
        self._regrets = lumped._regrets.take(lumps.lump_of, axis=1)
        self._door_regrets = lumped._door_regrets.take(lumps.lump_of, axis=1)
        self._sum = lumped._sum.take(lumps.lump_of, axis=1) * lumps.shares
        self._iterations_weight = lumped._iterations_weight
        self._follow_regrets()

    def _follow_regrets(self) -> None:
        self._strategy = self.sequences.shares(np.maximum(self._regrets, _TRACE))
        start = self.weights
        if self.door:
            self._coming = regret_shares(self._door_regrets)[1]
            start = start * (self.door.least + (1 - self.door.least) * self._coming)
        self.reach = self.sequences.reach(self._strategy, start)

    def learn(self, values: Floats, met: Floats | None, iteration: int) -> None:
        """`met` is the weight that each holding faces, for a side with a door."""

        def by_strategy(tier: Tier, options: Floats) -> Floats:
            expected: Floats = np.einsum("dph,dph->dh", options, tier.of(self._strategy))
            options -= expected[:, None]
            return expected

        self.sequences.back_up(values, by_strategy)
        if self.door and met is not None:
            gain = values[0] - self.door.otherwise * met
            regrets = np.stack([-self._coming * gain, (1 - self._coming) * gain])
            discount(self._door_regrets, regrets, iteration)
        discount(self._regrets, values, iteration)
        self._follow_regrets()
        weight = float(iteration) ** 3
        self._sum += weight * self.reach
        self._iterations_weight += weight

    @property
    def average(self) -> Floats:
        """How much of each holding has made each sequence, with late iterations counting most."""
        return self._sum / np.float32(self._iterations_weight)

    def shortfall(self, values: Floats, met: Floats) -> float:
        """What the best response to these values would gain on the average strategy."""
        average = self.average
        earned = float(np.vdot(values, average))
        self.sequences.back_up(values, best_play)
        best = float(values[0] @ average[0])
        if self.door:
            margin = values[0] - self.door.otherwise * met
            wanted = self.weights * np.where(margin > 0, 1, self.door.least)
            best += float(margin @ (wanted - average[0]))
        return (best - earned) / max(float(met @ average[0]), 1e-12)


def best_play(_: Tier, options: Floats) -> Floats:
    best: Floats = options.max(axis=1)
    return best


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
