"""Reasons for a bet or raise: for value, as a bluff, or something of both."""

from game.coach.costs import percent
from game.coach.poker.decision import AnalysedDecision
from game.coach.poker.phrases import (
    EMPTY_POT,
    draw_name,
    how_often,
    only_drawing,
    they_fold,
    winning,
    wins,
)
from game.engine.poker.actions import Raise
from game.strategy.choices import Choice

SELDOM = 0.15
"""A bet that takes the pot at once less often is not made for that."""
_AHEAD = 0.495
"""What is shown as 50% or more."""
_THIN = 0.55
_SMALL_BET = 0.5
"""In pots."""


def for_value(decision: AnalysedDecision, choice: Choice) -> bool:
    ahead = choice.equity_if_called >= _AHEAD
    return ahead and not (only_drawing(decision.view) or decision.splitting)


def is_bluff(decision: AnalysedDecision, choice: Choice) -> bool:
    return choice.equity_if_called < (0.3 if decision.win_chance < 0.45 else 0.15)


def pots_of(decision: AnalysedDecision, play: Raise) -> float:
    return decision.betting.raise_size(play.player, play.to)


def folds_needed(decision: AnalysedDecision, play: Raise) -> float:
    """How often a raise must take the pot at once to break even, if it never wins otherwise."""
    view = decision.view
    risk = min(play.to, decision.betting.most(view.player)) - view.me.bet
    return risk / max(risk + view.pot, 1)


def betting(decision: AnalysedDecision, choice: Choice) -> str:
    assert isinstance(choice.play, Raise)
    view, verb, draw = decision.view, decision.doing(choice.play), draw_name(decision.view)
    called, folds = percent(choice.equity_if_called), how_often(choice.all_fold)
    if for_value(decision, choice):
        return _value(decision, choice)
    if not view.pot:
        return f"{wins(view, decision.win_chance)}. {EMPTY_POT}"
    if draw and choice.all_fold >= SELDOM and (only_drawing(view) or decision.win_chance < 0.5):
        return (
            f"A {draw} gives a {verb} two ways to win: "
            f"{they_fold(view)} {folds}, and if not, you may complete it."
        )
    if is_bluff(decision, choice):
        return _bluff(decision, choice, choice.play)
    leads_river = len(view.board) == 5 and not view.to_call and not decision.call_closes_round
    if leads_river and pots_of(decision, choice.play) <= _SMALL_BET:
        return (
            f"{wins(view, decision.win_chance)}, and {called} when called. "
            "A small bet sets the price, where a check may face a larger one."
        )
    if choice.all_fold < SELDOM:
        return (
            f"Few hands fold to this {verb}, and when called you win about {called} of the time. "
            "With what is in the pot already, that is enough."
        )
    return (
        f"A {verb} takes the pot at once {folds}, "
        f"and when it is called you still win about {called}. Together that pays."
    )


def _value(decision: AnalysedDecision, choice: Choice) -> str:
    verb, called = decision.doing(choice.play), percent(choice.equity_if_called)
    if decision.win_chance < max(0.45, decision.needed or 0) and len(decision.view.opponents) > 1:
        return (
            f"Some opponents should fold to a {verb}, and against the rest you win about "
            f"{called} of the time. {verb.capitalize()} to thin the field."
        )
    differs = abs(choice.equity_if_called - decision.win_chance) > 0.03
    figures = wins(decision.view, decision.win_chance)
    figures += f", and {called} of the time when called" * differs
    if choice.equity_if_called < _THIN:
        return f"{figures}. That is just enough to {verb} for value."
    return f"{figures}. {verb.capitalize()} for value: make worse hands pay."


def _bluff(decision: AnalysedDecision, choice: Choice, play: Raise) -> str:
    view = decision.view
    if choice.all_fold >= folds_needed(decision, play) + 0.02:
        verdict = "which pays for the risk"
    elif len(view.board) == 5:
        verdict = "which about breaks even"
    else:
        verdict = "and the cards to come may help"
    return (
        f"A bluff: when called you {winning(choice.equity_if_called)}, "
        f"but {they_fold(view)} {how_often(choice.all_fold)}, {verdict}."
    )
