"""The plays that take a second press."""

from game.engine.poker.actions import Fold, Play, Raise
from game.engine.poker.view import SeatView


def question_before(view: SeatView, play: Play, *, sized: bool) -> str:
    """What to ask first, or nothing. `sized` is whether the player chose a raise's amount."""
    if isinstance(play, Fold):
        return "" if view.to_call else "Checking is free. Fold anyway?"
    options, cost, most = view.options, view.to_call, False
    if isinstance(play, Raise):
        if not options.min_raise_to <= play.to <= options.max_raise_to:
            return ""  # the rules will say what is allowed
        cost, most = play.to - view.me.bet, play.to == options.max_raise_to
    if cost == view.stack:
        return "All your chips?"
    unchosen = view.to_call if sized and not most else cost
    if 2 * unchosen > view.stack:
        return f"That takes {cost:,} of your {view.stack:,} chips. Sure?"
    if most and _covers_someone(view):
        return "Raise the most allowed?"
    return ""


def _covers_someone(view: SeatView) -> bool:
    """Under a pot limit the largest raise is an everyday one, until it puts somebody all-in."""
    others = [view.hand.players[opponent] for opponent in view.opponents]
    return any(other.stack + other.bet <= view.options.max_raise_to for other in others)
