"""The four personalities that play by rules of thumb."""

from random import Random

from game.bots.base import Decision
from game.bots.reader import Reader
from game.bots.reasons import at_the_price, because, chance_to_win, did
from game.bots.style import Style, before_the_flop
from game.engine.poker.turns import has_forced_bets
from game.engine.poker.view import SeatView
from game.strategy.outlook import Outlook
from game.strategy.ranges import reads_of
from game.strategy.sizing import raise_by_pots

_PATIENCE = 50
"""In hands."""


class Amateur(Reader):
    """Bets good hands, bluffs as its temper takes it, and otherwise weighs the price."""

    overlooks = 1.0
    style: Style
    bets_from: float
    raises_from: float
    """The chance of beating each opponent that it wants for a bet, and for a raise."""
    margin: float
    """The equity that it wants on top of the price of a call; a loose caller's is negative."""
    sizes: tuple[float, ...]
    """In pots. Bluffs and good hands draw from the same ones."""

    def excuse_to_bluff(self, view: SeatView, rng: Random) -> str:
        """Why to bet or raise with a hand that is not worth it, or "" not to."""
        return ""

    def choose(self, view: SeatView, rng: Random) -> Decision:
        outlook = Outlook(view, reads_of(view, self.overlooks))
        if view.board:
            return self._after_the_flop(outlook, rng)
        return before_the_flop(outlook, self._style_for(view), rng)

    def _style_for(self, view: SeatView) -> Style:
        """With no blinds to rise, a game that drags on is settled by playing for more."""
        if has_forced_bets(view.hand.setup):
            return self.style
        hands = max([habits.hands for habits in view.background.habits])
        return self.style._replace(stakes=1 + min(max(hands - _PATIENCE, 0) / _PATIENCE, 2.5))

    def _after_the_flop(self, outlook: Outlook, rng: Random) -> Decision:
        view, spot, equity = outlook.view, outlook.spot, outlook.equity
        if spot.can_raise:
            play = raise_by_pots(view, rng.choice(self.sizes))
            odds = f"{chance_to_win(equity)}; {did(view, play)}"
            wanted = self.raises_from if spot.raises else self.bets_from
            if equity ** (1 / len(spot.opponents)) >= wanted:
                return because(view, play, f"{odds} for value")
            affordable = spot.raises <= 1 and 6 * view.to_call <= outlook.betting.most(view.player)
            if affordable and (excuse := self.excuse_to_bluff(view, rng)):
                return because(view, play, f"{odds} {excuse}")
        pot = view.pot + view.to_call
        needed = spot.price * pot / max(1, pot + self.style.sweetener(view) / 4)
        # The margin shrinks with the price, so nobody folds to a chip or calls with no hope.
        calls = equity >= needed + self.margin * min(1.0, 4 * needed)
        answer = view.call() if calls or not view.to_call else view.fold()
        return at_the_price(view, answer, equity, "out of curiosity")
