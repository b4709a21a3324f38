"""The poker coach, measured: `python -m tools.benchmarks.coach [PART...]`."""

from random import Random

from msgspec.structs import replace

from game.bots.base import Bot, Decision
from game.bots.memory import learn, recall
from game.coach.poker.advice import advise
from game.engine.poker.view import SeatView


class Obedient(Bot):
    """Does as the coach says, for `simulate poker --bots tools.benchmarks.coach:Obedient,...`."""

    def decide(self, view: SeatView, rng: Random) -> Decision:
        habits = tuple(recall(self.memory, name) for name in view.hand.setup.names)
        told = replace(view, background=replace(view.background, habits=habits))
        return Decision(advise(told).action)

    def observe(self, view: SeatView) -> None:
        """Keeps the counts that a game's table keeps for the coach."""
        learn(self.memory, view)
