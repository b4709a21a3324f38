"""What the coach says of a play once it has been made, in at most 150 characters."""

from game.bots.strategy.preflop import Basis
from game.coach.grades import Grade
from game.coach.poker.phrases import hand_name, holding_name, percent, standing
from game.coach.poker.reasons import odds, reason_for_advice
from game.coach.poker.weighing import Weighing
from game.engine.poker.actions import Fold, Play, Raise


def explain(weighing: Weighing, played: Play, grade: Grade) -> str:
    view, advised = weighing.view, weighing.advised
    if isinstance(played, Fold) and not view.to_call:
        return "Checking was free. Never fold when you can stay in for nothing: any hand may win."
    if grade is Grade.GOOD:
        if type(played) is type(advised):
            return reason_for_advice(weighing)
        return f"{_strength(weighing)}. {_close_call(weighing, played)}"
    if isinstance(played, Raise):
        return _poor_raise(weighing, played)
    if isinstance(played, Fold):
        return _poor_fold(weighing)
    return _poor_call(weighing)


def _strength(weighing: Weighing) -> str:
    view, plan = weighing.view, weighing.plan
    if plan and plan.basis is Basis.POSITION:
        return f"{hand_name(view)} is {standing(plan.figure)}"
    return f"{holding_name(view)} wins about {percent(weighing.win_chance)} of the time"


def _doing(weighing: Weighing, play: Play) -> str:
    if isinstance(play, Raise):
        return "raising" if weighing.view.options.level else "betting"
    if isinstance(play, Fold):
        return "folding"
    return "calling" if weighing.view.to_call else "checking"


def _close_call(weighing: Weighing, played: Play) -> str:
    mine, theirs = _doing(weighing, played), _doing(weighing, weighing.advised)
    if weighing.value_of(played) >= weighing.value_of(weighing.advised):
        return f"The coach leans to {theirs}, but estimates that {mine} loses nothing."
    return f"The coach prefers {theirs}, but estimates that {mine} costs only a little."


def _poor_fold(weighing: Weighing) -> str:
    needed = weighing.needed or 0.0
    if weighing.plan and weighing.plan.basis is Basis.POSITION:
        return f"{_strength(weighing)}. That is too good to fold from this seat."
    if weighing.win_chance >= needed:
        return f"{odds(weighing, needed)}. Folding gave up a share worth more than its price."
    return reason_for_advice(weighing)


def _poor_call(weighing: Weighing) -> str:
    advised = weighing.advised
    if isinstance(advised, Raise):
        mine, theirs = _doing(weighing, weighing.view.call()), _doing(weighing, advised)
        prospect = weighing.outlook.raising(advised.to)
        if prospect.equity_if_called >= 0.5:
            return f"{_strength(weighing)}. {mine.capitalize()} let worse hands off: {theirs} makes them pay."
        if prospect.all_fold >= 0.15:
            folds = percent(prospect.all_fold)
            return f"{_strength(weighing)}, but {theirs} would take the pot at once about {folds} of the time."
    return reason_for_advice(weighing)


def _poor_raise(weighing: Weighing, played: Raise) -> str:
    advised, prospect = weighing.advised, weighing.outlook.raising(played.to)
    called, folds = percent(prospect.equity_if_called), percent(prospect.all_fold)
    if weighing.is_oversized(played):
        if prospect.equity_if_called >= 0.5:
            return "Far too much for this pot. It scares off the worse hands that would have paid a smaller bet."
        return (
            "Far too much for this pot. It wins little when everyone folds, "
            f"and when it is called you win only about {called} of the time."
        )
    if isinstance(advised, Raise):
        if played.to > advised.to:
            return "The right idea, but too large: it risks more chips, and the hands that still call are stronger."
        if weighing.outlook.raising(advised.to).equity_if_called >= 0.5:
            return f"{_strength(weighing)}. The right idea, but too small: worse hands would have paid more."
        return "The right idea, but too small: at so low a price, too few hands fold."
    better = _doing(weighing, advised).capitalize()
    if prospect.all_fold < 0.05:
        return f"Hardly anyone folds here, and you win about {called} of the time when called. {better} was worth more."
    return (
        f"Everyone folds about {folds} of the time, mostly with weak hands, "
        f"and against a call you win about {called}. {better} was worth more."
    )
