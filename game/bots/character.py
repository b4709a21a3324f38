"""What the personalities share."""

from random import Random

from game.bots.base import Bot, Decision
from game.engine.poker.ranking import rank_hand
from game.engine.poker.view import SeatView


class Character(Bot):
    calls_from = 0.5
    raises_from = 0.7
    bluffs = 0.0

    def decide(self, view: SeatView, rng: Random) -> Decision:
        if view.board:
            gain = rank_hand(view.cards + view.board).category - rank_hand(view.board).category
            strength = min(1.0, 0.25 + 0.35 * gain)
        else:
            low, high = sorted(card.rank for card in view.cards)
            strength = (low + high) / 36 + 0.3 * (low == high)
        cheap = view.to_call <= 4 * view.big_blind
        wants = strength >= self.raises_from or rng.random() < self.bluffs
        if wants and view.options.can_raise and (cheap or strength > 0.9):
            total = view.options.level + max(0.7 * (view.pot + view.to_call), 3 * view.big_blind)
            return Decision(view.raise_to(total), "Raised to put on pressure.")
        if view.to_call and strength >= self.calls_from + (0 if cheap else 0.1):
            return Decision(view.call(), "The hand was worth the price.")
        return Decision(view.check_or_fold(), "The hand was not worth more chips.")
