"""Plays and amounts, as people say them."""

from collections.abc import Callable

from game.engine.poker.actions import Call, Fold, Play
from game.engine.poker.view import SeatView


def raise_words(view: SeatView, total: int, chips: Callable[[int], str] = "{:,}".format) -> str:
    level, structure = view.options.level, view.hand.setup.structure
    if not level:
        return f"Bet {chips(total)}"
    return f"Raise {structure.raise_word} {chips(total - structure.raise_base(level))}"


def move_words(view: SeatView, play: Play, chips: Callable[[int], str] = "{:,}".format) -> str:
    if isinstance(play, Fold):
        return "Fold"
    if isinstance(play, Call):
        return f"Call {chips(view.to_call)}" if view.to_call else "Check"
    return "All-in" if play.to == view.me.bet + view.stack else raise_words(view, play.to, chips)


def round_chips(chips: float) -> int:
    """The nearest round amount: 23 becomes 25, 137 becomes 140 and 1,180 becomes 1,200."""
    if chips < 15:
        return round(chips)
    step = 5
    while step * 20 <= chips:
        step *= 2 if str(step).startswith("5") else 5
    return round(chips / step) * step
