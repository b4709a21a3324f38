"""Advice on the decision at hand, from only what the player can see."""

from collections.abc import Callable

from msgspec import Struct

from game.coach.poker.reasons import reason_for_advice
from game.coach.poker.weighing import Weighing
from game.engine.poker.actions import Call, Fold, Play
from game.engine.poker.view import SeatView


class Advice(Struct, frozen=True):
    action: Play
    move: str
    """The action in the table's words."""
    reason: str
    win_chance: float
    """An estimate, against the likely ranges of all who are still in."""
    needed: float | None
    """The share of the pot that a call pays for; None when checking is free."""


def advise(view: SeatView) -> Advice:
    weighing = Weighing(view)
    play, reason = weighing.advised, reason_for_advice(weighing)
    return Advice(play, move_words(view, play), reason, weighing.win_chance, weighing.needed)


def move_words(view: SeatView, play: Play, chips: Callable[[int], str] = "{:,}".format) -> str:
    if isinstance(play, Fold):
        return "Fold"
    if isinstance(play, Call):
        return f"Call {chips(view.to_call)}" if view.to_call else "Check"
    if play.to == view.me.bet + view.stack:
        return "All-in"
    level = view.options.level
    if not level:
        return f"Bet {chips(play.to)}"
    if view.hand.setup.extreme:
        return f"Raise by {chips(play.to - level)}"
    return f"Raise to {chips(play.to)}"
