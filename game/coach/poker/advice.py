"""Advice on the decision at hand, from only what the player can see."""

from msgspec import Struct

from game.coach.grades import Basis
from game.coach.poker.decision import AnalysedDecision
from game.coach.poker.phrases import mixture_words
from game.coach.poker.reasons import reason_for_advice
from game.engine.poker.actions import Play
from game.engine.poker.view import SeatView
from game.engine.poker.words import move_words
from game.strategy.analysis import THOROUGH, Effort
from game.strategy.solved import prepare


class PokerAdvice(Struct, frozen=True):
    action: Play
    move: str
    """The action in the table's words."""
    reason: str
    win_chance: float
    """Against the likely hands of those who will stay in."""
    needed: float | None
    """The chance to win that pays for a call; None when there is no call to think of."""
    basis: Basis
    mix: str
    """Such as "bet 60%, check 40%"; empty unless more than one kind of play is right."""


def look_ahead(view: SeatView) -> None:
    """A solution rests on nobody's hole cards, so it need not wait for the player's turn."""
    prepare(view.hand, view.background.prizes)


def advise(view: SeatView, effort: Effort = THOROUGH) -> PokerAdvice:
    decision = AnalysedDecision(view, effort=effort)
    play = decision.best.play
    return PokerAdvice(
        play,
        move_words(view, play),
        reason_for_advice(decision),
        decision.win_chance,
        decision.needed,
        decision.best.basis,
        mixture_words(decision.mixture),
    )
