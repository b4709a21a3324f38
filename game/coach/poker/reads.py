"""What the coach makes of each opponent, from the statistics that their plate can show."""

from game.bots.strategy.tendencies import Tendencies, tally_of
from game.engine.poker.habits import Habits
from game.engine.poker.view import SeatView

_ENTERS_BY_SEATS = (0.78, 0.47, 0.36, 0.3, 0.26, 0.23, 0.21, 0.19)
"""The share of hands that a sound player enters, from two seats up."""
_RAISES_OF_ENTERED = 0.7
_BETS_OF_PAID_PLAYS = 0.7


def reads(view: SeatView) -> Tendencies:
    """Opponents of whom nothing is known are taken to be sound."""
    setup = view.hand.setup
    if not setup.structure.has_blinds:
        return Tendencies()
    enters = _ENTERS_BY_SEATS[min(len(setup.names) - 2, len(_ENTERS_BY_SEATS) - 1)]
    seen = zip(setup.names, view.background.habits, strict=False)
    return Tendencies({name: _tallies(habits, enters) for name, habits in seen})


def _tallies(habits: Habits, enters: float) -> dict[str, list[float]]:
    paid_plays = habits.bets_after_flop + habits.calls_after_flop
    return {
        "stays preflop": tally_of(habits.hands, habits.entered, enters),
        "raises preflop": tally_of(habits.entered, habits.raised_preflop, _RAISES_OF_ENTERED),
        "raises postflop": tally_of(paid_plays, habits.bets_after_flop, _BETS_OF_PAID_PLAYS),
    }
