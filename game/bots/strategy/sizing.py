"""Bet sizes as people choose them: round numbers, and no scraps left behind."""

from game.bots.strategy.spots import betting_of
from game.engine.poker.actions import Call, Raise
from game.engine.poker.view import SeatView

_COMMITTED = 0.62
"""A raise of more than this share of what can be bet goes for all of it."""


def round_chips(chips: float) -> int:
    """The nearest round amount: 23 becomes 25, 137 becomes 140 and 1,180 becomes 1,200."""
    if chips < 15:
        return round(chips)
    step = 5
    while step * 20 <= chips:
        step *= 2 if str(step).startswith("5") else 5
    return round(chips / step) * step


def all_in(view: SeatView) -> Raise | Call:
    """As much as anyone could match."""
    return view.raise_to(betting_of(view.hand).most(view.player))


def raise_to_about(view: SeatView, total: float) -> Raise | Call:
    """A legal raise to a round total near this one, or a call if raising is not allowed."""
    choices = view.options
    if view.hand.setup.structure.capped_by_shortest:
        # EXTREME names a raise by what it adds, so that is the number to round.
        total = choices.level + round_chips(max(total - choices.level, 2 * view.big_blind))
    else:
        total = max(round_chips(total), choices.min_raise_to)
    if total > _COMMITTED * betting_of(view.hand).most(view.player):
        return all_in(view)
    return view.raise_to(total)


def raise_by_pots(view: SeatView, pots: float) -> Raise | Call:
    """Raise by about this many times what the pot would hold after calling."""
    choices = view.options
    pot = max(view.pot + choices.to_call, betting_of(view.hand).smallest_pot)
    return raise_to_about(view, choices.level + pots * pot)
