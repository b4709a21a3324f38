"""The calling station."""

from game.bots.amateur import Amateur
from game.bots.style import Style


class Station(Amateur):
    """Calls too much and seldom raises.

    It limps or calls with about half of its hands, and after the flop pays well over the odds
    to see the next card or the showdown. When it does bet, it has a very good hand.
    """

    style = Style(opens=-1.6, limps=2.6, reraises=-2.5, optimism=0.15)
    bets_from = 0.78
    raises_from = 0.92
    margin = -0.13
    sizes = (0.4, 0.5, 0.65)
