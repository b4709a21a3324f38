"""The opponents that play to win."""

from random import Random

from game.bots.base import Decision
from game.bots.reader import Reader
from game.bots.reasons import for_choice
from game.engine.poker.view import SeatView
from game.strategy.analysis import BRISK, ESTIMATING, mix_to_play
from game.strategy.response.plan import Plan
from game.strategy.response.thinking import plan_for


class Pro(Reader):
    """Plays to win.

    It draws its plays from the mix that the coach judges by, against what it has learnt of each
    opponent. It solves short stacks before the flop and counts prizes, but to be quick it
    estimates the rest.
    """

    effort = ESTIMATING

    def choose(self, view: SeatView, rng: Random) -> Decision:
        mix = mix_to_play(view, self.effort, rng)
        return for_choice(view, mix, mix.draw(rng))


class Master(Pro):
    """The pro, but against one opponent it solves for an answer to what it has read of them."""

    effort = BRISK

    def plan(self, view: SeatView) -> Plan | None:
        assert self.effort.precision
        return plan_for(view, self.effort.precision)

    def choose(self, view: SeatView, rng: Random) -> Decision:
        if not (plan := self.plan(view)):
            return super().choose(view, rng)
        mix = plan.mix(view)
        return for_choice(view, mix, mix.draw(rng))
