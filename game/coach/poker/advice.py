"""Advice on the decision at hand, from only what the player can see."""

from msgspec import Struct

from game.coach.poker.reasons import reason_for_advice
from game.coach.poker.weighing import Weighing
from game.engine.poker.actions import Play
from game.engine.poker.view import SeatView
from game.engine.poker.words import move_words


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
