"""The four personalities that play by rules of thumb after the flop."""

from random import Random

from game.bots.base import Decision
from game.bots.reader import Reader
from game.bots.reasons import at_the_price, because, chance_to_win, price, raising_verb
from game.bots.strategy.preflop import Style, sweetener
from game.bots.strategy.sizing import raise_by_pots
from game.bots.strategy.spots import betting_of, has_forced_bets
from game.bots.strategy.tendencies import Tendencies
from game.bots.strategy.values import Outlook
from game.engine.poker.view import SeatView

_PATIENCE = 50
"""In hands."""


class Character(Reader):
    """Bets good hands, bluffs as its temper takes it, and otherwise weighs the price."""

    overlooks = 1.3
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

    def style_for(self, view: SeatView) -> Style:
        """With no blinds to rise, a game that drags on is settled by playing for more."""
        setup = view.hand.setup
        if has_forced_bets(setup):
            return self.style
        hands = max(map(Tendencies(self.memory).acquaintance, setup.names))
        return self.style._replace(stakes=1 + min(max(hands - _PATIENCE, 0) / _PATIENCE, 2.5))

    def after_the_flop(self, view: SeatView, outlook: Outlook, rng: Random) -> Decision:
        betting, equity = betting_of(view.hand), outlook.equity
        spot = betting.spot(view.player)
        if view.options.can_raise:
            odds, verb = chance_to_win(equity), raising_verb(view)
            play = raise_by_pots(view, rng.choice(self.sizes))
            wanted = self.raises_from if spot.raises else self.bets_from
            if equity ** (1 / spot.rivals) >= wanted:
                return because(view, play, f"{odds}; {verb} for value")
            affordable = spot.raises <= 1 and 6 * view.to_call <= betting.most(view.player)
            if affordable and (excuse := self.excuse_to_bluff(view, rng)):
                return because(view, play, f"{odds}; {verb} {excuse}")
        pot = view.pot + view.to_call
        needed = price(view) * pot / max(1, pot + sweetener(view, self.style) / 4)
        # The margin shrinks with the price, so nobody folds to a chip or calls with no hope.
        calls = equity >= needed + self.margin * min(1.0, 4 * needed)
        answer = view.call() if calls or not view.to_call else view.fold()
        return at_the_price(view, answer, equity, "out of curiosity")
