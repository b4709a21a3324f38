"""Why the coach advises a play, in at most 170 characters.

The player sees the chance to win beside the price of a call. Where the play is not the one that
those two suggest, the reason says what else counts.
"""

from game.coach.costs import percent, price
from game.coach.poker.decision import Decision
from game.coach.poker.phrases import (
    draw_name,
    hand_name,
    only_drawing,
    standing,
    wins,
)
from game.coach.poker.reads import by_the_read
from game.engine.poker.actions import Fold, Raise
from game.engine.poker.turns import betting_of
from game.strategy.boards import cannot_lose
from game.strategy.choices import Choice

CLOSE = 0.015
"""A chance to win that is this near the price could go either way."""
_PLAYABLE = 0.55
"""Only a starting hand above this place can hope to win much from a good flop."""


def reason_for_advice(decision: Decision) -> str:
    weighing = decision.weighing
    if weighing.differs:
        return by_the_read(decision, weighing.advised, weighing.sound.best.play)
    return reason_for(decision, decision.best)


def reason_for(decision: Decision, choice: Choice) -> str:
    """The case for a play that is right."""
    view, needed = decision.view, decision.needed
    if decision.pushing:
        return _push_or_fold(decision, choice)
    if cannot_lose(view.cards, view.board) and decision.win_chance < 0.6:
        return "Nothing beats your hand, but most hands tie with it. Stay in for your share."
    if is_about_position(decision):
        return f"{strength(decision)}. {_opening(decision, choice)}"
    if isinstance(choice.play, Raise):
        return _raising(decision, choice)
    if needed is None:
        return wins(view, decision.win_chance) + _checking(decision)
    ending = _folding if isinstance(choice.play, Fold) else _calling
    return odds(decision, needed) + ending(decision, needed)


def is_about_position(decision: Decision) -> bool:
    return decision.unraised and not (decision.view.to_call and decision.call_ends_betting)


def strength(decision: Decision) -> str:
    place = decision.weighing.place
    if place is not None and is_about_position(decision):
        return standing(decision.view, place)
    return wins(decision.view, decision.win_chance)


def odds(decision: Decision, needed: float) -> str:
    view = decision.view
    in_chips = view.to_call / (decision.weighing.pot + view.to_call)
    prizes = "with the prizes at stake " if needed > in_chips + 0.03 else ""
    return f"{wins(view, decision.win_chance)} and {prizes}a call needs {price(needed)}"


def _push_or_fold(decision: Decision, choice: Choice) -> str:
    view, solution = decision.view, decision.weighing.solution
    assert solution is not None
    blinds = betting_of(view.hand).most(view.player) / view.big_blind
    share = float(solution.frequencies[-1].mean())
    prizes = ", counting the prizes," if decision.weighing.counts_places else ""
    rule = (
        f"With {max(blinds, 1):.0f} big blinds at stake, go all-in or fold. From this seat{prizes}"
    )
    if share > 0.995:
        return f"{rule} any two cards should go all-in."
    verdict = "is not among them" if isinstance(choice.play, Fold) else "is one"
    name = _lowered(hand_name(view))
    return f"{rule} {percent(share)} of hands should go all-in, and {name} {verdict}."


def _lowered(name: str) -> str:
    return name[0].lower() + name[1:]


def _opening(decision: Decision, choice: Choice) -> str:
    view, needed, place = decision.view, decision.needed, decision.weighing.place or 0.0
    behind = betting_of(view.hand).spot(view.player).behind
    if isinstance(choice.play, Raise):
        verb = decision.doing(choice.play)
        if not view.pot:
            return "The pot is empty, so bet to give the hand something to win."
        if place < 0.2:
            return f"{verb.capitalize()}, to build the pot while you are probably ahead."
        if place >= 0.5 and choice.all_fold >= 0.15:
            folds = percent(choice.all_fold)
            return f"But a {verb} from here takes the pot at once about {folds} of the time."
        if place >= 0.5:
            return f"But against so few opponents, even a poor hand is worth a {verb}."
        at_once = ", and you may win the pot at once" * (choice.all_fold >= 0.35)
        return f"That is enough to {verb} from this seat{at_once}."
    if isinstance(choice.play, Fold):
        if behind > 2:
            return f"With {behind} players still to act, you need a better one."
        if view.me.bet and not betting_of(view.hand).spot(view.player).in_position:
            return "The call is cheap, but you would act first on every later street."
        return "That is too weak to play, even from this late seat."
    if not view.to_call and place < 0.2 and behind:
        return "Check, to hide it, and raise if somebody bets."
    if not view.to_call:
        return "Check: staying in costs nothing, and there is no need to build the pot."
    if needed is None or decision.win_chance >= needed:
        return "The flop is cheap enough to see, without building the pot."
    return "It is short of the price now, but " + _hope(decision)


def _hope(decision: Decision) -> str:
    """Why a call that is short of its price can pay, while there is betting to come."""
    view, place = decision.view, decision.weighing.place
    if draw_name(view) or (place is not None and place < _PLAYABLE):
        return "you can win more later when the right cards come."
    if view.to_call < view.big_blind:
        return "the call costs next to nothing."
    return "the pot is not over: they may give up, or you may improve."


def _raising(decision: Decision, choice: Choice) -> str:
    view, verb = decision.view, decision.doing(choice.play)
    called, folds = percent(choice.equity_if_called), percent(choice.all_fold)
    if choice.equity_if_called < 0.5 and decision.win_chance >= 0.6:
        return (
            f"{wins(view, decision.win_chance)}. A {verb} takes the pot about {folds} of the time, "
            f"and you still win {called} when called."
        )
    if choice.equity_if_called >= 0.5:
        if decision.win_chance < max(0.45, decision.needed or 0):
            return (
                f"Some opponents should fold to a {verb}, and against the rest you win about "
                f"{called} of the time. {verb.capitalize()} to thin the field."
            )
        fewer = f", and {called} when called" * (
            choice.equity_if_called < decision.win_chance - 0.03
        )
        return (
            f"{wins(view, decision.win_chance)}{fewer}. "
            f"{verb.capitalize()} for value: make worse hands pay."
        )
    if choice.all_fold < 0.15:
        return (
            f"A {verb} is likely to be called, and you win about {called} of the time against "
            "those who stay in. At this price, that is enough."
        )
    if draw := draw_name(view):
        return (
            f"A {draw} gives a {verb} two ways to win: "
            f"everyone folds (about {folds} of the time), or one of those cards comes."
        )
    if not view.board or choice.equity_if_called >= 0.3:
        return (
            f"A {verb} takes the pot at once about {folds} of the time, "
            f"and if it is called you still win about {called}. Together that pays."
        )
    return (
        f"A bluff: you win only about {called} if called, but a {verb} should make everyone fold "
        f"about {folds} of the time, which pays for the risk."
    )


def _checking(decision: Decision) -> str:
    chance = decision.win_chance
    if chance >= 0.7 and not decision.call_closes_round:
        return ". Check, and let them bet into you with hands that would fold to a bet."
    if only_drawing(decision.view):
        return ". Check, and try to see the next card without paying."
    if chance >= 0.45:
        return ", but a bet would drive out the hands that you beat most easily. Check."
    if decision.call_ends_betting:
        return ", too seldom to bet for value. Check and see the showdown for free."
    return ", too seldom to bet for value. Check: staying in costs nothing."


def _folding(decision: Decision, needed: float) -> str:
    lead = decision.win_chance - needed
    if lead <= -CLOSE:
        return ". At that price, calling loses chips in the long run."
    if lead < CLOSE or decision.call_ends_betting:
        return ". It is close, so a fold gives up little or nothing."
    if decision.call_closes_round:
        return ", but more bets may follow and push you out."
    return ", but others have yet to act, and more bets may follow."


def _calling(decision: Decision, needed: float) -> str:
    view, lead = decision.view, decision.win_chance - needed
    if lead >= CLOSE:
        if decision.win_chance >= 0.6 and view.options.can_raise:
            return ". A call keeps in the worse hands that a raise would drive out."
        return ". At that price, calling gains chips in the long run."
    if lead <= -CLOSE and not decision.call_ends_betting:
        if view.to_call == view.stack or len(view.board) == 5:
            return ", but those yet to act will either fold or add to the pot."
        return ", but " + _hope(decision)
    if lead <= -CLOSE and len(view.opponents) > 1:
        return ", but you have a better chance at the side pot."
    return ". It is close, and always folding such hands would invite bluffs."
