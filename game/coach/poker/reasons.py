"""Why the coach advises a play, in at most 170 characters.

The player sees the chance to win beside the price of a call. Where the play is not the one that
those two suggest, the reason says what else counts.
"""

from game.coach.costs import price
from game.coach.poker.bets import betting, for_value, is_bluff
from game.coach.poker.decision import AnalysedDecision
from game.coach.poker.openings import hope, opening, push_or_fold
from game.coach.poker.phrases import only_drawing, wins
from game.coach.poker.reads import by_the_read
from game.engine.poker.actions import Fold, Raise
from game.strategy.choices import Choice

CLOSE = 0.015
"""A chance to win that is this near the price could go either way."""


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
    if decision.splitting and not isinstance(choice.play, Fold):
        return "Nothing beats your hand, but most hands tie with it. Stay in for your share."
    if decision.opening:
        return opening(decision, choice)
    if isinstance(choice.play, Raise):
        return betting(decision, choice)
    if needed is None:
        return wins(view, decision.win_chance) + _checking(decision)
    ending = _folding if isinstance(choice.play, Fold) else _calling
    return odds(decision, needed) + ending(decision, needed)


def odds(decision: AnalysedDecision, needed: float) -> str:
    prizes = " with the prizes at stake" * _prizes_raise_the_price(decision, needed)
    return f"{wins(decision.view, decision.win_chance)}. A call needs {price(needed)}{prizes}"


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
    if lead < CLOSE and decision.costs_little(view.call()):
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
