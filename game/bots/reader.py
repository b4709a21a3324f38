"""What the personalities share: they watch the table, and may have quirks."""

from abc import abstractmethod
from random import Random

from msgspec.structs import replace

from game.bots.base import Bot, Decision
from game.bots.memory import learn, recall
from game.bots.quirks import Quirk
from game.bots.reasons import because, chance_to_win
from game.engine.poker.actions import Fold
from game.engine.poker.turns import betting_of
from game.engine.poker.view import SeatView
from game.strategy.boards import cannot_lose
from game.strategy.outlook import Outlook
from game.strategy.ranges import reads_of
from game.strategy.sizing import all_in


class Reader(Bot):
    """Remembers how each opponent plays, and judges its cards against their likely hands."""

    overlooks = 0.0
    """How odd an opponent's play may be, in log-odds, before this bot notices."""
    quirks: tuple[Quirk, ...] = ()

    def observe(self, view: SeatView) -> None:
        learn(self.memory, view)

    def remembering(self, view: SeatView) -> SeatView:
        """With the habits in its own memory, which may be older than this table's counts."""
        habits = tuple([recall(self.memory, name) for name in view.hand.setup.names])
        return replace(view, background=replace(view.background, habits=habits))

    def decide(self, view: SeatView, rng: Random) -> Decision:
        view = self.remembering(view)
        if _holds_up_the_game(view):
            decision = _last_stand(view, Outlook(view, reads_of(view, self.overlooks)))
        else:
            decision = self.choose(view, rng)
            for quirk in self.quirks:
                decision = quirk(view, decision.action, rng) or decision
        if not isinstance(decision.action, Fold):
            return decision
        # A sure share of the pot can look like a thin call when the bet is huge.
        if cannot_lose(view.cards, view.board):
            return because(view, view.call(), "nothing could beat it; called")
        if betting_of(view.hand).spot(view.player).is_free and not view.board:
            return because(view, view.call(), "called, as it cost next to nothing")
        return decision

    @abstractmethod
    def choose(self, view: SeatView, rng: Random) -> Decision: ...


def _holds_up_the_game(view: SeatView) -> bool:
    """Where a short stack caps everyone's raises, it should double up or get out."""
    setup = view.hand.setup
    short = 10 * setup.stacks[view.player] <= view.background.starting_chips
    return short and setup.structure.capped_by_shortest


def _last_stand(view: SeatView, outlook: Outlook) -> Decision:
    fair_share = 1 / (len(view.opponents) + 1)
    odds = chance_to_win(outlook.equity)
    worth_a_call = view.to_call and outlook.prospect(view.call()).value > 0
    if outlook.equity >= 0.85 * fair_share or worth_a_call:
        return because(view, all_in(view), f"{odds}; short of chips, so played for all at stake")
    return because(view, view.check_or_fold(), f"{odds}; kept the last chips for a better hand")
