"""What the coach says of a play once it has been made, in at most 200 characters."""

from game.coach.costs import percent
from game.coach.grades import Grade
from game.coach.poker.decision import Decision
from game.coach.poker.margins import pot_if_called
from game.coach.poker.marks import MIXED, Mark
from game.coach.poker.phrases import mixture_words, only_drawing
from game.coach.poker.reads import by_the_read
from game.coach.poker.reasons import (
    CLOSE,
    is_about_position,
    odds,
    reason_for,
    reason_for_advice,
    strength,
)
from game.engine.poker.actions import Fold, Play, Raise
from game.engine.poker.turns import betting_of
from game.strategy.boards import cannot_lose
from game.strategy.choices import Choice

_SIMILAR_SIZE = 1.3
"""Two raises are much the same if neither makes a pot of more than this many times the other's."""
_HUGE, _TINY = 2.0, 0.15
"""Raises, in pots."""
_DOING = {
    "fold": "folding",
    "check": "checking",
    "call": "calling",
    "bet": "betting",
    "raise": "raising",
}


def explain(decision: Decision, played: Play, mark: Mark) -> str:
    choice = decision.mix.of(played)
    if isinstance(played, Fold) and not decision.view.to_call:
        return "Checking was free. Never fold when you can stay in for nothing."
    if mark.grade is Grade.GOOD:
        return _good_play(decision, choice, mark)
    if decision.pushing:
        return reason_for(decision, decision.best)
    if isinstance(played, Raise):
        return _poor_raise(decision, choice, played)
    if isinstance(played, Fold):
        return _poor_fold(decision)
    return _poor_call(decision)


def _doing(decision: Decision, play: Play) -> str:
    return _DOING[decision.doing(play)]


def _for_value(decision: Decision, choice: Choice) -> bool:
    return choice.equity_if_called >= 0.5 and not only_drawing(decision.view)


def _good_play(decision: Decision, choice: Choice, mark: Mark) -> str:
    played, advised, weighing = choice.play, decision.best.play, decision.weighing
    if weighing.differs and type(played) in (type(advised), type(weighing.sound.best.play)):
        return reason_for_advice(decision)
    if mark.mix is not decision.mix and type(played) is not type(advised):
        if mark.mix is weighing.sound:
            return by_the_read(decision, advised, played)
        return by_the_read(decision, played, advised)
    if type(played) is type(advised):
        made, meant = (max(pot_if_called(decision.view, play), 1) for play in (played, advised))
        ratio = made / meant
        if 1 / _SIMILAR_SIZE <= ratio <= _SIMILAR_SIZE or choice.frequency >= MIXED:
            mix = mixture_words(decision.mixture)
            return reason_for(decision, choice) + (mix and f" A mix: {mix}.")
        rather = "a smaller size" if ratio > 1 else "a larger size"
    elif decision.doing(played) in dict(decision.mixture):
        mix = mixture_words(decision.mixture)
        return f"{strength(decision)}. More than one play is right here, in a mix: {mix}."
    else:
        rather = _doing(decision, advised)
    doubt = "its estimate is too rough to fault you" if mark.within_error else "this costs little"
    if decision.pushing and not mark.within_error:
        return f"{reason_for(decision, decision.best)} It is close, so this costs little."
    return f"{strength(decision)}. The coach prefers {rather}, but {doubt}."


def _poor_fold(decision: Decision) -> str:
    view, needed = decision.view, decision.needed
    if cannot_lose(view.cards, view.board):
        return "Nothing could beat your hand. At worst, a call would have split the pot."
    if is_about_position(decision):
        return f"{strength(decision)}. That is too good to fold from this seat."
    if needed is not None and decision.win_chance >= needed + CLOSE:
        return f"{odds(decision, needed)}. Folding gave up a share worth more than its price."
    return reason_for(decision, decision.best)


def _poor_call(decision: Decision) -> str:
    best = decision.best
    if not isinstance(best.play, Raise):
        return reason_for(decision, best)
    bolder = _doing(decision, best.play)
    if _for_value(decision, best):
        return f"{strength(decision)}. You let worse hands off cheaply: {bolder} makes them pay."
    if best.all_fold >= 0.15 and decision.view.pot:
        return (
            f"{strength(decision)}. {bolder.capitalize()} would take the pot at once "
            f"about {percent(best.all_fold)} of the time."
        )
    return reason_for(decision, best)


def _poor_raise(decision: Decision, choice: Choice, played: Raise) -> str:
    view, best = decision.view, decision.best
    called, folds = percent(choice.equity_if_called), percent(choice.all_fold)
    pots = betting_of(view.hand).raise_size(view.player, played.to)
    advised_to = best.play.to if isinstance(best.play, Raise) else 0
    if pots > _HUGE and played.to > advised_to:
        if _for_value(decision, choice):
            return "Far too much for this pot. It scares off worse hands that would have paid less."
        return (
            "Far too much for this pot. It wins little when everyone folds, "
            f"and when it is called you win only about {called} of the time."
        )
    if advised_to:
        return _wrong_size(decision, too_large=played.to > advised_to)
    better = f"{_doing(decision, best.play).capitalize()} was worth more."
    if is_about_position(decision):
        return f"{strength(decision)}. That is too weak to build a pot with from this seat."
    if choice.all_fold < 0.05 or pots < _TINY:
        return f"Hardly anyone folds to this, and you win about {called} when called. {better}"
    if _for_value(decision, choice):
        return f"This drives out weak hands that might have put in chips later. {better}"
    return (
        f"This takes the pot at once about {folds} of the time, "
        f"but when it is called you win only about {called}. {better}"
    )


def _wrong_size(decision: Decision, *, too_large: bool) -> str:
    if too_large:
        return "The right idea, but too large: it risks more, and only stronger hands still call."
    if _for_value(decision, decision.best):
        return f"{strength(decision)}. The right idea, but too small: worse hands would pay more."
    return "The right idea, but too small: at so low a price, too few hands fold."
