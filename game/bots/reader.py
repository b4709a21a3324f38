"""What the five personalities share: they watch the table, and each has a pre-flop style."""

from abc import abstractmethod
from random import Random

from game.bots.base import Bot, Decision
from game.bots.reasons import because, before_the_flop, chance_to_win
from game.bots.strategy import preflop
from game.bots.strategy.boards import cannot_lose
from game.bots.strategy.sizing import all_in
from game.bots.strategy.tendencies import Tendencies
from game.bots.strategy.values import Outlook
from game.engine.poker.actions import Fold
from game.engine.poker.view import SeatView


class Reader(Bot):
    """Remembers how each opponent plays, and judges its cards against their likely hands."""

    style = preflop.SOUND
    overlooks = 0.0
    """How odd an opponent's play may be, in log-odds, before this bot notices."""

    def observe(self, view: SeatView) -> None:
        if not isinstance(self.memory, dict):
            self.memory = {}
        Tendencies(self.memory).learn(view)

    def decide(self, view: SeatView, rng: Random) -> Decision:
        decision = self._weigh(view, rng)
        # A sure share of the pot can look like a thin call when the bet is huge.
        if isinstance(decision.action, Fold) and cannot_lose(view.cards, view.board):
            return because(view, view.call(), "nothing could beat it; called")
        return decision

    def _weigh(self, view: SeatView, rng: Random) -> Decision:
        tendencies, setup = Tendencies(self.memory, self.overlooks), view.hand.setup
        chips = view.background.starting_chips or 100 * setup.big_blind
        if setup.structure.capped_by_shortest and setup.stacks[view.player] <= chips / 10:
            return _last_stand(view, Outlook(view, tendencies))
        if view.board:
            return self.after_the_flop(view, Outlook(view, tendencies), rng)
        plan = preflop.plan(view, tendencies, self.style_for(view))
        return before_the_flop(view, plan, plan.draw(view, rng))

    def style_for(self, view: SeatView) -> preflop.Style:
        return self.style

    @abstractmethod
    def after_the_flop(self, view: SeatView, outlook: Outlook, rng: Random) -> Decision: ...


def _last_stand(view: SeatView, outlook: Outlook) -> Decision:
    """A short stack caps everyone's raises in EXTREME, so it doubles up or gets out."""
    fair_share = 1 / (len(view.opponents) + 1)
    odds = chance_to_win(outlook.equity)
    if outlook.equity >= 0.85 * fair_share or outlook.calling.value > 0 < view.to_call:
        return because(view, all_in(view), f"{odds}; short of chips, so played for all at stake")
    return because(view, view.check_or_fold(), f"{odds}; kept the last chips for a better hand")
