"""The plays that take a second press."""

from game.engine.poker.actions import Fold, Play, Raise
from game.engine.poker.view import SeatView


def question_before(view: SeatView, play: Play, *, sized: bool) -> str:
    """What to ask first, or nothing. `sized` is whether the player chose a raise's amount."""
    if isinstance(play, Fold):
        return "" if view.to_call else "Checking is free. Fold anyway?"
    options, stack = view.options, view.stack
    raising = isinstance(play, Raise)
    if isinstance(play, Raise) and not options.min_raise_to <= play.to <= options.max_raise_to:
        return ""  # the rules will say what is allowed
    cost = play.to - view.me.bet if isinstance(play, Raise) else view.to_call
    if cost == stack:
        return "All your chips?"
    unchosen = view.to_call if raising and sized else cost
    if 2 * unchosen > stack:
        return f"That takes {cost:,} of your {stack:,} chips. Sure?"
    if raising and cost + view.me.bet == options.max_raise_to and _covers_someone(view):
        return "Raise the most allowed?"
    return ""


def _covers_someone(view: SeatView) -> bool:
    """Under a pot limit the largest raise is an everyday one, until it puts somebody all-in."""
    others = [view.hand.players[opponent] for opponent in view.opponents]
    return any(other.stack + other.bet <= view.options.max_raise_to for other in others)
