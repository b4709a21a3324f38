"""How far an estimated loss may be out. `tools.benchmarks.coach` measures it by rolling out."""

from math import hypot

from game.engine.poker.actions import Fold, Play, Raise
from game.engine.poker.events import Street
from game.engine.poker.pots import winnable_pot
from game.engine.poker.turns import betting_of
from game.engine.poker.view import SeatView
from game.strategy.choices import Choice

RANGE_ERROR, LATER_ERROR = 0.06, 0.09
"""As shares of the pot that a play leads to: from guessing hands, and from the betting to come."""
WINNINGS_ERROR = 0.25
"""As a share of a play's value, before the river: how well a strong hand will be paid."""
CUSTOM_ERROR = 0.6
"""As a share of what a play loses for being unusual: sound players shun many that cost little."""


def pot_if_called(view: SeatView, play: Play) -> int:
    """By one opponent. A fold counts for the call that it declines."""
    pot = winnable_pot(view.hand, view.player, view.to_call) + view.to_call
    return pot + 2 * _added(view, play)


def _added(view: SeatView, play: Play) -> int:
    """What the play puts in beyond a call, as far as anybody could match it."""
    return min(play.to - view.options.level, _room(view)) if isinstance(play, Raise) else 0


def _room(view: SeatView) -> int:
    return max(0, betting_of(view.hand).most(view.player) - view.options.level)


def _error(view: SeatView, choice: Choice) -> float:
    """A fold is worth exactly nothing, and a raise is in doubt only as far as it is called."""
    if isinstance(choice.play, Fold):
        return 0.0
    added, least = _added(view, choice.play), betting_of(view.hand).smallest_pot
    called = pot_if_called(view, choice.play)
    expected = max(called - 2 * added * choice.all_fold, least)
    depth = min(1.0, (_room(view) - added) / max(called, least))
    later = 0.0 if view.hand.street is Street.RIVER else depth
    return expected * (RANGE_ERROR + LATER_ERROR * later)


def margin(view: SeatView, played: Choice, advised: Choice) -> float:
    """In chips."""
    errors = [_error(view, played), _error(view, advised)]
    if not any(isinstance(choice.play, Fold) for choice in (played, advised)):
        # Between two ways of playing on, these can reverse the order. Against a fold they cannot.
        errors.append(CUSTOM_ERROR * (advised.custom - played.custom))
        if view.hand.street is not Street.RIVER:
            errors.append(WINNINGS_ERROR * max(played.value, 0))
    return hypot(*errors)
