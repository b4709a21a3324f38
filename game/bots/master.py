"""The strongest opponent."""

from game.bots.pro import Pro
from game.solver.river import ACCURACY
from game.solver.tree import Sizes
from game.strategy.analysis import QUICK

_SIZES = Sizes(((0.33, 0.75, 1.5), (0.75, 5.0)))
"""Unless it allows for a huge raise, going all-in over its small bets wins too often."""


class Master(Pro):
    """The pro, but it plays the equilibrium on every heads-up river."""

    effort = QUICK._replace(river_accuracy=ACCURACY, river_sizes=_SIZES)
