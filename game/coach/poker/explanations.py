"""What the coach says of a play once it has been made, in at most 150 characters."""

from game.bots.strategy.preflop import Basis
from game.coach.grades import Grade
from game.coach.poker.phrases import only_drawing, percent, standing, wins
from game.coach.poker.reasons import odds, reason_for_advice
from game.coach.poker.weighing import Weighing
from game.engine.poker.actions import Fold, Play, Raise

_SIMILAR_SIZE = 1.6
"""Two raises are much the same if neither costs more than this many times the other."""


def explain(weighing: Weighing, played: Play, grade: Grade) -> str:
    if isinstance(played, Fold) and not weighing.view.to_call:
        return "Checking was free. Never fold when you can stay in for nothing."
    if grade is Grade.GOOD:
        return _good_play(weighing, played)
    if isinstance(played, Raise):
        return _poor_raise(weighing, played)
    if isinstance(played, Fold):
        return _poor_fold(weighing)
    return _poor_call(weighing)


def _strength(weighing: Weighing) -> str:
    plan = weighing.plan
    if plan and plan.basis is Basis.POSITION:
        return standing(weighing.view, plan.figure)
    return wins(weighing.view, weighing.win_chance)


def _doing(weighing: Weighing, play: Play) -> str:
    if isinstance(play, Raise):
        return "raising" if weighing.view.options.level else "betting"
    if isinstance(play, Fold):
        return "folding"
    return "calling" if weighing.view.to_call else "checking"


def _for_value(weighing: Weighing, play: Raise) -> bool:
    ahead = weighing.outlook.raising(play.to).equity_if_called >= 0.5
    return ahead and not only_drawing(weighing.view)


def _good_play(weighing: Weighing, played: Play) -> str:
    advised = weighing.advised
    if isinstance(played, Raise) and isinstance(advised, Raise):
        most, bet = weighing.betting.most(played.player), weighing.view.me.bet
        ratio = (min(played.to, most) - bet) / (min(advised.to, most) - bet)
        if 1 / _SIMILAR_SIZE <= ratio <= _SIMILAR_SIZE:
            return reason_for_advice(weighing)
        rather = "a smaller size" if ratio > 1 else "a larger size"
    elif played == advised:
        return reason_for_advice(weighing)
    else:
        rather = _doing(weighing, advised)
    remark = f"The coach prefers {rather}, but estimates that this costs little."
    return f"{_strength(weighing)}. {remark}"


def _poor_fold(weighing: Weighing) -> str:
    needed = weighing.needed or 0.0
    if weighing.plan and weighing.plan.basis is Basis.POSITION:
        return f"{_strength(weighing)}. That is too good to fold from this seat."
    if weighing.win_chance >= needed + 0.02:
        return f"{odds(weighing, needed)}. Folding gave up a share worth more than its price."
    return reason_for_advice(weighing)


def _poor_call(weighing: Weighing) -> str:
    advised = weighing.advised
    if isinstance(advised, Raise):
        bolder = _doing(weighing, advised)
        if _for_value(weighing, advised):
            return (
                f"{_strength(weighing)}. You let worse hands off cheaply: {bolder} makes them pay."
            )
        if (folds := weighing.outlook.raising(advised.to).all_fold) >= 0.15:
            return (
                f"{_strength(weighing)}. {bolder.capitalize()} would take the pot at once "
                f"about {percent(folds)} of the time."
            )
    return reason_for_advice(weighing)


def _poor_raise(weighing: Weighing, played: Raise) -> str:
    advised, prospect = weighing.advised, weighing.outlook.raising(played.to)
    called, folds = percent(prospect.equity_if_called), percent(prospect.all_fold)
    if weighing.is_oversized(played):
        if _for_value(weighing, played):
            return "Far too much for this pot. It scares off worse hands that would have paid less."
        return (
            "Far too much for this pot. It wins little when everyone folds, "
            f"and when it is called you win only about {called} of the time."
        )
    if isinstance(advised, Raise):
        return _wrong_size(weighing, played, advised)
    better = f"{_doing(weighing, advised).capitalize()} was worth more."
    if prospect.all_fold < 0.05 or weighing.is_token(played):
        return f"Hardly anyone folds to this, and you win about {called} when called. {better}"
    if weighing.plan and weighing.plan.basis is Basis.POSITION:
        return f"{_strength(weighing)}. That is too weak to build a pot with from this seat."
    if _for_value(weighing, played):
        return f"This drives out weak hands that might have paid you later. {better}"
    return (
        f"This takes the pot at once about {folds} of the time, "
        f"but when it is called you win only about {called}. {better}"
    )


def _wrong_size(weighing: Weighing, played: Raise, advised: Raise) -> str:
    if played.to > advised.to:
        return "The right idea, but too large: it risks more, and only stronger hands still call."
    if _for_value(weighing, advised):
        return f"{_strength(weighing)}. The right idea, but too small: worse hands would pay more."
    return "The right idea, but too small: at so low a price, too few hands fold."
