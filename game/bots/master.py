"""The strongest opponent."""

from game.bots.pro import Pro
from game.strategy.analysis import BRISK


class Master(Pro):
    """The pro, but it plays the equilibrium on every heads-up street after the flop."""

    effort = BRISK
