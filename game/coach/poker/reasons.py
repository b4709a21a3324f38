"""Why the coach advises a play, in at most 170 characters.

The player sees the chance to win beside the price of a call. Where the play is not the one that
those two suggest, the reason says what else counts.
"""

from game.coach.costs import percent, price
from game.coach.poker.decision import AnalysedDecision
from game.coach.poker.insights import Insights
from game.coach.poker.openings import hope, opening, push_or_fold, short_stacked
from game.coach.poker.phrases import (
    EMPTY_POT,
    draw_name,
    how_often,
    only_drawing,
    they_fold,
    winning,
    wins,
)
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.text import printable
from game.strategy.choices import Choice, Note, Trait

LONGEST_REASON = 170
CLOSE = 0.015
"""A chance to win that is this near the price could go either way."""
SELDOM = 0.15
"""A bet that takes the pot at once less often is not made for that."""
_AHEAD = 0.495
"""What is shown as 50% or more."""
_THIN = 0.55
_SMALL_BET = 0.5
"""In pots."""
_LEAST_EVIDENCE = 5
"""Fewer counts than this are not worth quoting."""
_HABITS = {
    Trait.NEVER_BLUFFS: "has bluffed in only {count} of {out_of} bets shown",
    Trait.BLUFFS: "has bluffed in {count} of {out_of} bets shown",
    Trait.FOLDS: "has folded {times} in {out_of}",
    Trait.CALLS: "has folded only {times} in {out_of}",
    Trait.AGGRESSIVE: "has bet or raised {times} in {out_of}",
    Trait.PASSIVE: "has bet or raised only {times} in {out_of}",
}
_NEVER = {
    Trait.NEVER_BLUFFS: "has never bluffed in {out_of} bets shown",
    Trait.CALLS: "has never folded in {out_of} chances",
    Trait.PASSIVE: "has never bet or raised in {out_of} chances",
}
_HONEST, _WILD = (Trait.NEVER_BLUFFS, Trait.PASSIVE), (Trait.BLUFFS, Trait.AGGRESSIVE)


def reason_for_advice(decision: AnalysedDecision) -> str:
    analysis = decision.analysis
    if analysis.differs:
        return by_the_read(decision, analysis.advised, analysis.sound.best.play)
    return reason_for(decision, decision.best)


def reason_for(decision: AnalysedDecision, choice: Choice) -> str:
    """The case for a play that is right."""
    view, needed = decision.view, decision.needed
    if decision.pushing:
        return push_or_fold(decision)
    if taught := short_stacked(decision, choice):
        return taught
    if decision.splitting and not isinstance(choice.play, Fold):
        return "Nothing beats your hand, but most hands tie with it. Stay in for your share."
    if decision.opening:
        return opening(decision, choice)
    if taught := _taught(decision, choice):
        return taught
    if isinstance(choice.play, Raise):
        return betting(decision, choice)
    if needed is None:
        return wins(view, decision.win_chance) + _checking(decision)
    ending = _folding if isinstance(choice.play, Fold) else _calling
    return odds(decision, needed) + ending(decision, needed)


def insights_of(decision: AnalysedDecision) -> Insights | None:
    """Where the advice comes from a solved flop, turn or river."""
    solution, view = decision.analysis.solution, decision.view
    solved = decision.mix is decision.analysis.sound and view.board
    return Insights(decision, solution) if solution and solved else None


def fitting(first: str, *seconds: str, room: int = LONGEST_REASON) -> str:
    """With the first of the second sentences for which there is room."""
    both = (f"{first} {second}" for second in seconds if second)
    return next((each for each in both if len(each) <= room), first)


def _taught(decision: AnalysedDecision, choice: Choice) -> str:
    """Empty if the solution has nothing to say for this play."""
    view, needed, play = decision.view, decision.needed, choice.play
    if not (seen := insights_of(decision)) or not view.pot:
        return ""
    if isinstance(play, Raise):
        return _taught_bet(decision, seen, choice, play)
    standing, bet = wins(view, decision.win_chance), decision.best_raise
    if needed is None:
        against = seen.against(bet.play) if bet and isinstance(bet.play, Raise) else ""
        induces, board = seen.after_a_check(), seen.whose_board(betting=False)
        order = [induces, board, against] if decision.win_chance >= 0.5 else [board, against]
        return fitting(f"{standing}.", *order) if any(order) else ""
    calling, lead = isinstance(play, Call), decision.win_chance - needed
    first = f"{standing}, {'and' if calling else 'but'} {_price(decision, needed)}"
    other = view.fold() if calling else decision.playing_on.play
    if abs(lead) < CLOSE and (decision.call_ends_betting or decision.costs_little(other)):
        first = f"{standing}, close to the {price(needed)} that a call needs"
    elif abs(lead) < CLOSE or (lead > 0) != calling:
        if decision.call_ends_betting:
            return ""
        later = "you can win more later" if calling else "later bets will often push you out"
        first = f"{standing} and {_price(decision, needed)}, but {later}"
    blocker = seen.blocker() if calling and decision.win_chance < 0.5 else ""
    return fitting(f"{first}.", blocker, seen.who_bets(calling=calling))


def _taught_bet(decision: AnalysedDecision, seen: Insights, choice: Choice, play: Raise) -> str:
    view = decision.view
    board = "" if view.to_call else seen.whose_board(betting=True)
    large = pots_of(decision, play) > _SMALL_BET
    rest = [seen.why_this_size(play), board] if large else [board, seen.why_this_size(play)]
    if for_value(decision, choice) and (first := seen.who_calls(play)):
        return fitting(first, *rest)
    if first := seen.who_folds(play):
        draw = draw_name(view)
        return fitting(first, draw and f"If called, you have a {draw}.", seen.blocker(), *rest)
    chances = (
        f"{wins(view, decision.win_chance)}, and a {decision.doing(play)} takes the pot at once"
    )
    if choice.all_fold < SELDOM:
        return ""
    return fitting(f"{chances} {percent(choice.all_fold)} of the time.", seen.blocker(), *rest)


def _price(decision: AnalysedDecision, needed: float) -> str:
    prizes = " with the prizes at stake" * _prizes_raise_the_price(decision, needed)
    return f"a call needs {price(needed)}{prizes}"


def odds(decision: AnalysedDecision, needed: float) -> str:
    return f"{wins(decision.view, decision.win_chance)}. {_price(decision, needed).capitalize()}"


def _prizes_raise_the_price(decision: AnalysedDecision, needed: float) -> bool:
    owed = decision.view.to_call
    return needed > owed / (decision.analysis.pot + owed) + CLOSE


def _checking(decision: AnalysedDecision) -> str:
    chance, bet = decision.win_chance, decision.best_raise
    if bet and is_bluff(decision, bet) and len(decision.view.board) == 5 and decision.mixture:
        return ". A bluff would only about break even, so a check is as good."
    if chance >= 0.6 and decision.before_the_raiser:
        return ". Check to the last bettor, who will often bet again with worse."
    if chance >= 0.7 and not decision.call_closes_round:
        return ". Check, and let them bet with hands that would fold to a bet."
    if only_drawing(decision.view):
        free = "see" if decision.call_closes_round else "try to see"
        return f". Check, and {free} the next card without paying."
    if bet and chance >= 0.45:
        if for_value(decision, bet):
            return ", but a bet would drive out the weakest hands and may be raised. Check."
        return ", but it is mostly better hands that would call a bet. Check."
    weak = ", too seldom to bet for value" * (0.005 <= chance < 0.45)
    if decision.call_ends_betting:
        return f"{weak}. Check, and see the showdown for free."
    return f"{weak}. Check: staying in costs nothing."


def _folding(decision: AnalysedDecision, needed: float) -> str:
    view, lead = decision.view, decision.win_chance - needed
    if lead <= -CLOSE:
        stake = "prize money" if decision.analysis.counts_places else "chips"
        return f", so calling loses {stake} in the long run."
    if lead < CLOSE and decision.costs_little(decision.playing_on.play):
        return ". It is close, so a fold gives up little or nothing."
    if decision.call_ends_betting or view.to_call == view.stack:
        if lead < 0:
            return ". It falls short, if only just."
        return ", but that is too thin an edge for what a call would risk."
    joint = "and" if lead < 0 else "but"
    if decision.call_closes_round:
        return f", {joint} later bets will often push you out before the showdown."
    return f", {joint} others have yet to act, and more bets may push you out."


def _calling(decision: AnalysedDecision, needed: float) -> str:
    view, lead = decision.view, decision.win_chance - needed
    if lead >= CLOSE:
        if decision.win_chance >= 0.6 and view.options.can_raise and not only_drawing(view):
            return ". Calling keeps in the worse hands that a raise would drive out."
        return ", so calling pays in the long run."
    if lead > -CLOSE and decision.costs_little(view.fold()):
        bluffs = ", and always folding such hands would invite bluffs" * bool(view.board)
        return f". It is close{bluffs or ', so a fold would be about as good'}."
    if decision.call_ends_betting:
        if lead < 0 and len(view.opponents) > 1:
            return ", but you have a better chance at the side pot."
        return ". The edge is thin, but in this pot it is worth a call."
    joint = "but" if lead < 0 else "and"
    if view.to_call == view.stack or len(view.board) == 5:
        return f", {joint} those yet to act will either fold or add to the pot."
    return f", {joint} {hope(decision)}"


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


def by_the_read(decision: AnalysedDecision, play: Play, usual: Play) -> str:
    """The read calls for the play, where against a sound player the other would be right."""
    lessons = _lessons(decision, play, usual)
    notes = [note for note in decision.analysis.notes if note.out_of >= _LEAST_EVIDENCE]
    order = decision.order(play)
    if note := next((note for note in notes if note.trait in lessons), None):
        advice = f"{_habit(decision, note)}, so {lessons[note.trait]}: {order}."
    else:
        advice = f"The habits seen at this table tip the balance: {order}."
    return f"{advice} Against a sound player you would {decision.order(usual)}. Either is good."


def _lessons(decision: AnalysedDecision, play: Play, usual: Play) -> dict[Trait, str]:
    """The traits that are a reason to depart from the usual play in this way, and why."""
    ahead, facing = decision.win_chance >= 0.55, not decision.unraised and decision.view.to_call
    weak_bet = dict.fromkeys(_WILD if facing else (), "this bet may be weak")
    strong_bet = dict.fromkeys(_HONEST if facing else (), "this bet is strong")
    if isinstance(play, Raise):
        if ahead:
            return {Trait.CALLS: "worse hands will pay", **weak_bet}
        return {Trait.FOLDS: "expect a fold", **weak_bet}
    if isinstance(usual, Fold):
        return weak_bet
    if isinstance(usual, Call):
        return strong_bet
    if ahead and isinstance(play, Call):
        can_bet = decision.view.to_call or not decision.call_closes_round
        return dict.fromkeys(_WILD if can_bet else (), "let them do the betting")
    return {Trait.CALLS: "expect a call", **strong_bet}


def _habit(decision: AnalysedDecision, note: Note) -> str:
    """Such as "Nadia has never bluffed in 9 bets shown"."""
    words = _HABITS[note.trait] if note.times else _NEVER.get(note.trait, _HABITS[note.trait])
    times = "once" if note.times == 1 else f"{note.times:,} times"
    counted = words.format(count=f"{note.times:,}", times=times, out_of=f"{note.out_of:,}")
    return f"{printable(decision.view.hand.setup.names[note.player], 20)} {counted}"
