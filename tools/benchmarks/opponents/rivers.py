"""What the master gains on the pro.

They differ only on heads-up rivers, so a match takes hours to show it. What each of the pro's
river plays gives up against the equilibrium shows it in a minute.
"""

from math import sqrt
from random import Random
from statistics import fmean, stdev

from msgspec.structs import replace

from game.bots.base import Decision
from game.bots.pro import Pro
from game.engine.poker.view import SeatView
from game.simulation.poker_game import play_game
from game.solver.river import river_start
from game.strategy.weighing import weigh
from tools.benchmarks.opponents.run import CASH, Run


class _Watched(Pro):
    lost = 0.0
    """In big blinds."""

    def decide(self, view: SeatView, rng: Random) -> Decision:
        decision = super().decide(view, rng)
        if river_start(view.hand):
            mix = weigh(view, decision.action).sound
            equilibrium = sum([choice.frequency * choice.value for choice in mix.choices])
            self.lost += (equilibrium - mix.of(decision.action).value) / view.big_blind
        return decision


def master(run: Run) -> None:
    watched, other, losses = _Watched(), Pro(), []
    for deal in range(run.hands(1000)):
        watched.lost = 0.0
        next(play_game([watched, other], replace(CASH, seats=2), f"{run.seed}/{deal}"))
        losses.append(100 * watched.lost)
    mean, margin = fmean(losses), 1.96 * stdev(losses) / sqrt(len(losses))
    figure = f"{mean:+.1f} +/- {margin:.1f} in {len(losses):,} hands"
    run.report("What the pro's rivers give up", figure, "the whole interval above 0", mean > margin)
    result = run.match(("master", "pro"), CASH, hands := 2000)[0]
    print(f"The master against the pro: {run.result(result, hands)}")
