"""The strongest opponent."""

from game.bots.pro import Pro
from game.solver.river import ACCURACY
from game.strategy.weighing import QUICK


class Master(Pro):
    """The pro, but it plays the equilibrium on every heads-up river."""

    effort = QUICK._replace(river_accuracy=ACCURACY)
