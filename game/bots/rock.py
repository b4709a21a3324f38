"""The cautious opponent."""

from game.bots.amateur import Amateur
from game.bots.style import Style


class Rock(Amateur):
    """Plays few hands and bets only strong ones.

    It enters about one pot in eight. After the flop it never bluffs: it bets when it is well
    ahead of the hands that its opponents are likely to hold, and calls only with odds to spare.
    """

    style = Style(opens=-0.75, reraises=-0.5, optimism=-0.08, gamble=3.0)
    bets_from = 0.72
    raises_from = 0.86
    margin = 0.1
    sizes = (0.6, 0.75)
