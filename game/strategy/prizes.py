"""What winning or losing chips is worth to a player, where places are paid."""

import numpy as np

from game.engine.poker.pots import winnable_pot
from game.engine.poker.view import SeatView
from game.solver.icm import Chips, IcmValue

_STEPS = np.linspace(0, 1, 9)
_NOTHING = 1e-6


class ResultValues:
    """The worth of a result beside a fold, if the rest of the chips go to one opponent."""

    def __init__(self, view: SeatView) -> None:
        prizes = view.background.prizes
        worth = IcmValue(view.hand.setup.stacks, prizes) if len(prizes) > 1 else None
        self._worth = worth if worth and worth.counts_places else None
        self._view = view
        self._curves: dict[int, tuple[Chips, Chips]] = {}

    @property
    def counts_places(self) -> bool:
        return self._worth is not None

    def worth(self, chips: float, opponent: int) -> float:
        """Of ending the hand with so many more chips than now, or fewer."""
        if self._worth is None:
            return chips
        if opponent not in self._curves:
            self._curves[opponent] = self._curve(self._worth, opponent)
        return float(np.interp(chips, *self._curves[opponent]))

    def needed(self) -> float:
        """The chance to win at which a call that ends the betting is as good as a fold."""
        view = self._view
        bettor = max(view.opponents, key=lambda other: view.hand.players[other].bet)
        pot = winnable_pot(view.hand, view.player, view.to_call)
        won, lost = self.worth(pot, bettor), self.worth(-view.to_call, bettor)
        if won - lost < _NOTHING:
            # The prize is the same either way, which leaves the chips.
            won, lost = pot, -view.to_call
        return min(max(lost / (lost - won), 0.0), 1.0)

    def _curve(self, worth: IcmValue, opponent: int) -> tuple[Chips, Chips]:
        view, now = self._view, self._view.hand.stacks
        theirs = view.pot + now[opponent]
        results = np.unique(np.outer([-view.stack, view.pot, theirs, view.pot + sum(now)], _STEPS))
        stacks = np.tile(np.array(now, dtype=np.float64), (len(results), 1))
        stacks[:, view.player] += results
        stacks[:, opponent] = np.maximum(theirs - results, 0)
        # Unless the player wins, a third who is all-in is as likely to take a pot as to go out.
        spared = stacks.copy()
        for other in view.opponents:
            if other != opponent and not now[other]:
                spared[:, other] = (results <= 0) * winnable_pot(view.hand, other, 0)
                spared[:, opponent] = np.maximum(spared[:, opponent] - spared[:, other], 0)
        mine = worth(np.stack([stacks, spared]))[..., view.player].mean(axis=0)
        return results, mine - mine[results == 0]
