"""The opponent that raises a lot."""

from random import Random

from game.bots.amateur import Amateur
from game.bots.style import Style
from game.engine.poker.view import SeatView


class Maniac(Amateur):
    """Raises and bets relentlessly.

    It plays more than half of its hands, usually with a raise. After the flop it bets anything
    that may be ahead and most things that are not, and it bets big. Only when the pot has been
    raised again, or a call would cost much of its stack, does it stop to weigh the price.
    """

    style = Style(opens=0.85, limps=0.7, reraises=2.0, optimism=0.16)
    bets_from = 0.55
    raises_from = 0.7
    margin = -0.03
    sizes = (0.75, 1.0, 1.1)

    def excuse_to_bluff(self, view: SeatView, rng: Random) -> str:
        urge = 0.2 if view.to_call else 0.65
        return "to keep up the pressure" if rng.random() < urge else ""
