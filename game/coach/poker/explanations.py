"""What the coach says of a play once it has been made, in at most 200 characters."""

from game.coach.grades import Grade
from game.coach.poker.decision import AnalysedDecision
from game.coach.poker.judging import MIXED, Judgement
from game.coach.poker.openings import is_weak, push_or_fold, rank_of, short_stacked
from game.coach.poker.phrases import how_often, mixture_words, they_fold, winning, wins
from game.coach.poker.reasons import (
    CLOSE,
    SELDOM,
    by_the_read,
    fitting,
    folds_needed,
    for_value,
    insights_of,
    is_bluff,
    odds,
    pots_of,
    reason_for,
    reason_for_advice,
)
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.strategy.boards import cannot_lose
from game.strategy.choices import Choice

_LONGEST = 200
_SIMILAR_SIZE = 1.3
"""Two raises are much the same if neither makes a pot of more than this many times the other's."""
_HUGE = 2.0
"""A raise of this many pots, that is also this many times the advised one."""
_DOING = {
    "fold": "folding",
    "check": "checking",
    "call": "calling",
    "bet": "betting",
    "raise": "raising",
    "go all-in": "going all-in",
}


def explain(decision: AnalysedDecision, played: Play, mark: Judgement) -> str:
    choice = decision.mix.of(played)
    if isinstance(played, Fold) and not decision.view.to_call:
        return "Checking was free. Never fold when you can stay in for nothing."
    if mark.grade is Grade.GOOD:
        return _read_behind(decision, played, mark) or _good_play(decision, choice, mark)
    if decision.pushing:
        return push_or_fold(decision)
    if not isinstance(played, Raise) and (taught := short_stacked(decision, decision.best)):
        return taught
    if isinstance(played, Raise):
        return _poor_raise(decision, choice, played)
    if isinstance(played, Fold):
        return _poor_fold(decision)
    return _poor_call(decision)


def _doing(decision: AnalysedDecision, play: Play) -> str:
    return _DOING[decision.order(play)]


def _strength(decision: AnalysedDecision) -> str:
    if decision.opening:
        return rank_of(decision, enough=not isinstance(decision.best.play, Fold))
    return wins(decision.view, decision.win_chance)


def _read_behind(decision: AnalysedDecision, played: Play, mark: Judgement) -> str:
    """Both sides, if the play is of the kind that a read or sound play calls for, but not both."""
    analysis, kind = decision.analysis, type(played)
    if analysis.differs and kind in (type(analysis.advised), type(analysis.sound.best.play)):
        return reason_for_advice(decision)
    read, usual = analysis.read, analysis.sound.best.play
    if read and mark.mix is read and kind is type(read.best.play) and kind is not type(usual):
        return by_the_read(decision, played, usual)
    return ""


def _good_play(decision: AnalysedDecision, choice: Choice, mark: Judgement) -> str:
    played, advised, mix = choice.play, decision.best.play, mixture_words(decision.mixture)
    if decision.pushing:
        return f"{push_or_fold(decision)}{_short_stack_aside(decision, choice, mark)}"
    same_kind = type(played) is type(advised)
    if same_kind or decision.doing(played) in dict(decision.mixture):
        if size := _better_size(decision, choice, mark):
            rather = size if same_kind else f"{_doing(decision, advised)}, or else {size}"
            return f"{_strength(decision)}. {_preferring(decision, rather, mark)}"
        if same_kind or (insights_of(decision) and not isinstance(played, Fold)):
            return fitting(reason_for(decision, choice), mix and f"A mix: {mix}.", room=_LONGEST)
        bluff = (
            isinstance(played, Raise) and choice.all_fold >= SELDOM and is_bluff(decision, choice)
        )
        right = "A bluff is right some of the time" if bluff else "More than one play is right here"
        return f"{_figures(decision)}. {right}, in a mix: {mix}."
    return f"{_figures(decision)}. {_preferring(decision, _doing(decision, advised), mark)}"


def _figures(decision: AnalysedDecision) -> str:
    """With the price only where it speaks for the advice, as there is no room to say what does."""
    needed, folds = decision.needed, isinstance(decision.best.play, Fold)
    if needed is None or decision.opening or folds != (decision.win_chance < needed):
        return _strength(decision)
    return odds(decision, needed)


def _short_stack_aside(decision: AnalysedDecision, choice: Choice, mark: Judgement) -> str:
    if not choice.range_share and not decision.is_all_in(choice.play):
        return " That keeps it simple, but this play is sound too."
    if decision.mixture:
        return " Either is right."
    return "" if choice is decision.best or not mark.loss else " It is close, so this costs little."


def _better_size(decision: AnalysedDecision, choice: Choice, mark: Judgement) -> str:
    """Empty unless the play is a raise that is unlike the coach's own, and is worth less."""
    best = decision.best if isinstance(decision.best.play, Raise) else decision.best_raise
    if not (best and isinstance(choice.play, Raise) and mark.loss) or choice.frequency >= MIXED:
        return ""
    assert isinstance(best.play, Raise)
    made, meant = 1 + 2 * pots_of(decision, choice.play), 1 + 2 * pots_of(decision, best.play)
    if 1 / _SIMILAR_SIZE <= made / meant <= _SIMILAR_SIZE:
        return ""
    return f"a {'smaller' if made > meant else 'larger'} {decision.doing(choice.play)}"


def _preferring(decision: AnalysedDecision, rather: str, mark: Judgement) -> str:
    if mark.unclear:
        doubt = "cannot tell if this costs anything"
    elif mark.mix is decision.mix:
        doubt = "this costs little"
    elif mark.mix is decision.analysis.sound:
        doubt = "against a sound player this would do"
    else:
        doubt = "against these players this will do"
    return f"The coach prefers {rather}, but {doubt}."


def _poor_fold(decision: AnalysedDecision) -> str:
    view, needed, best = decision.view, decision.needed, decision.best
    if cannot_lose(view.cards, view.board):
        return "Nothing could beat your hand. At worst, a call would have split the pot."
    if decision.opening and not is_weak(decision):
        return f"{_strength(decision)}. That is too good to fold from this seat."
    if insights_of(decision):
        return reason_for(decision, best)
    call_pays = not decision.opening and decision.playing_on.value > 0
    if call_pays and needed is not None and decision.win_chance >= needed + CLOSE:
        return f"{odds(decision, needed)}, so the hand was worth playing on."
    return reason_for(decision, best)


def _poor_call(decision: AnalysedDecision) -> str:
    best = decision.best
    if decision.opening and isinstance(best.play, Fold) and "raise" in dict(decision.mixture):
        return f"{_strength(decision)}. Raise it or fold it: a call cannot win the pot at once."
    if not isinstance(best.play, Raise):
        return reason_for(decision, best)
    bolder = _doing(decision, best.play)
    if insights_of(decision):
        return f"{bolder.capitalize()} was worth more. {reason_for(decision, best)}"
    if for_value(decision, best) and decision.win_chance >= 0.5:
        return f"{_strength(decision)}. You let worse hands off cheaply: {bolder} makes them pay."
    if best.all_fold >= SELDOM and decision.view.pot:
        return (
            f"{_strength(decision)}. {bolder.capitalize()} was worth more: "
            f"it takes the pot at once {how_often(best.all_fold)}."
        )
    return reason_for(decision, best)


def _poor_raise(decision: AnalysedDecision, choice: Choice, played: Raise) -> str:
    view, advised = decision.view, decision.best.play
    called = winning(choice.equity_if_called)
    better = f"{_doing(decision, advised).capitalize()} was worth more."
    usual = pots_of(decision, advised) if isinstance(advised, Raise) else 0.0
    seen = insights_of(decision)
    if seen and not isinstance(advised, Raise) and (why := seen.against(played)):
        return fitting(why, better, room=_LONGEST)
    if pots_of(decision, played) > _HUGE * max(usual, 1) and not isinstance(advised, Fold):
        if for_value(decision, choice):
            return "Far too much for this pot. It scares off worse hands that would have paid less."
        return (
            f"Far too much for this pot. It wins little when {they_fold(view)}, "
            f"and when it is called you {called}."
        )
    if isinstance(advised, Raise):
        return _wrong_size(decision, too_large=played.to > advised.to)
    if decision.opening:
        rank = rank_of(decision, enough=False)
        return f"{rank}. That is too weak to build a pot with from this seat. {better}"
    if for_value(decision, choice) and isinstance(advised, Call):
        return f"{_strength(decision)}. {_too_eager(decision, choice)} {better}"
    if not view.pot:
        return f"The pot is empty, so a bluff wins nothing. When called, you {called}. {better}"
    if choice.all_fold < SELDOM:
        return f"This will most likely be called, and then you {called}. {better}"
    if decision.win_chance >= 0.5:
        catch = "but mostly from worse hands, and"
    elif choice.all_fold < folds_needed(decision, played):
        catch = "too seldom for what it risks, and"
    else:
        catch = "but"
    return (
        f"This takes the pot at once {how_often(choice.all_fold)}, "
        f"{catch} when it is called you {called}. {better}"
    )


def _too_eager(decision: AnalysedDecision, choice: Choice) -> str:
    """Against a raise with a hand that is ahead."""
    if decision.before_the_raiser:
        return "The last bettor would often have bet again, with a worse hand."
    if choice.all_fold >= SELDOM:
        return "This drives out weak hands that might have put in chips later."
    return "This opens you to a raise from the hands that beat you."


def _wrong_size(decision: AnalysedDecision, *, too_large: bool) -> str:
    if too_large:
        return "The right idea, but too large: it risks more, and only stronger hands still call."
    if for_value(decision, decision.best):
        return f"{_strength(decision)}. The right idea, but too small: worse hands would pay more."
    return "The right idea, but too small: at so low a price, too few hands fold."
