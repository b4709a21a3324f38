"""A play in the table's words."""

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
