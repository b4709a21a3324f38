"""Why the coach advises a play, in at most 150 characters.

The player sees the chance to win beside the price of a call. Where the play is not the one that
those two suggest, the reason says what else counts.
"""

from game.bots.strategy.preflop import PUSH_OR_FOLD, Basis
from game.coach.poker.phrases import draw_name, only_drawing, percent, standing, wins
from game.coach.poker.weighing import Weighing
from game.engine.poker.actions import Fold, Play, Raise

_CLOSE = 0.01
"""A call that gains or loses less than this share of the pot could go either way."""


def reason_for_advice(weighing: Weighing) -> str:
    play, plan = weighing.advised, weighing.plan
    if plan and plan.basis is Basis.POSITION and not _by_price_alone(weighing):
        return f"{standing(weighing.view, plan.figure)}. {_opening(weighing, play, plan.figure)}"
    if isinstance(play, Raise):
        return _raising(weighing, play)
    if weighing.needed is None:
        return wins(weighing.view, weighing.win_chance) + _checking(weighing)
    ending = _folding if isinstance(play, Fold) else _calling
    return odds(weighing, weighing.needed) + ending(weighing, weighing.needed)


def odds(weighing: Weighing, needed: float) -> str:
    price = f"{needed:.0%}" if needed >= 0.005 else "under 1%"
    return f"{wins(weighing.view, weighing.win_chance)} and a call needs {price}"


def _by_price_alone(weighing: Weighing) -> bool:
    return weighing.call_ends_betting and not isinstance(weighing.advised, Raise)


def _opening(weighing: Weighing, play: Play, place: float) -> str:
    view, needed = weighing.view, weighing.needed
    priced_in = needed is None or weighing.win_chance >= needed
    behind = weighing.betting.spot(view.player).behind
    if isinstance(play, Raise):
        if not priced_in:
            return (
                "Raise: your chance to win looks low because it counts players who will often fold."
            )
        if not view.pot:
            return "The pot is empty, so bet to give a good hand something to win."
        if place < 0.2:
            return "Raise, to build the pot while you are probably ahead."
        return "That is enough to raise from this seat, and you may win the pot at once."
    if isinstance(play, Fold):
        if priced_in:
            return "The price looks fair, but later bets would too often push you out."
        if behind > 2:
            return f"With {behind} players still to act, you need a better one."
        return "That is too weak to play, even from this late seat."
    if needed is None:
        return "It is not worth building a pot for, so check: staying in costs nothing."
    if priced_in:
        return "It is not worth a raise, but the flop is cheap enough to see."
    return "It is short of the price now, but a good flop can win much more than the call."


def _raising(weighing: Weighing, play: Raise) -> str:
    view, prospect = weighing.view, weighing.outlook.raising(play.to)
    verb = "raise" if view.options.level else "bet"
    called, folds = percent(prospect.equity_if_called), percent(prospect.all_fold)
    underdog = weighing.win_chance < (weighing.needed or 0)
    if not view.board and weighing.betting.most(view.player) <= PUSH_OR_FOLD * view.big_blind:
        if prospect.all_fold >= 0.1:
            return (
                f"With so few chips at stake, play for them all: you take the pot at once about "
                f"{folds} of the time, and win about {called} if called."
            )
        return (
            "With so few chips at stake, play for them all. Against those who stay in, "
            f"you win about {called} of the time, which is enough."
        )
    if prospect.equity_if_called >= 0.5:
        if underdog or weighing.win_chance < 0.45:
            return (
                f"Some opponents should fold to a {verb}, and against the rest you win about "
                f"{called} of the time. {verb.capitalize()} to thin the field."
            )
        return (
            f"{wins(view, prospect.equity_if_called)} even when called. "
            f"{verb.capitalize()} for value: make worse hands pay."
        )
    if draw := draw_name(view):
        return (
            f"A {draw} gives a {verb} two ways to win: "
            f"everyone folds (about {folds} of the time), or one of those cards comes."
        )
    if prospect.all_fold < 0.15:
        return (
            f"A {verb} is likely to be called, but you win about {called} of the time against "
            "those who stay in. That is a good share of a pot this size."
        )
    if not view.board or prospect.equity_if_called >= 0.33:
        return (
            f"A {verb} takes the pot at once about {folds} of the time, "
            f"and if it is called you still win about {called}. Together that pays."
        )
    return (
        f"A bluff: you win only about {called} if called, but a {verb} should make everyone fold "
        f"about {folds} of the time, which pays for the risk."
    )


def _checking(weighing: Weighing) -> str:
    chance = weighing.win_chance
    if chance >= 0.7 and not weighing.call_closes_round:
        return ", but a bet would scare off worse hands. Check, and let them bet into you."
    if only_drawing(weighing.view):
        return ". Check, and try to see the next card without paying."
    if chance >= 0.45:
        return ", but a bet would drive out the hands that you beat most easily. Check."
    if weighing.call_ends_betting:
        return ", too seldom to bet for value. Check and see the showdown for free."
    return ", too seldom to bet for value. Check: staying in costs nothing."


def _is_close(weighing: Weighing, needed: float) -> bool:
    gain = weighing.value_of(weighing.view.call()) / (weighing.pot + weighing.view.to_call)
    return max(abs(gain), abs(weighing.win_chance - needed)) < _CLOSE


def _folding(weighing: Weighing, needed: float) -> str:
    if _is_close(weighing, needed):
        return ". It is close, and folding is the safe choice."
    if weighing.win_chance <= needed - _CLOSE or weighing.call_ends_betting:
        return ". At that price, calling loses chips in the long run."
    if weighing.call_closes_round:
        return ", but more bets may follow and push you out."
    return ", but others have yet to act, and more bets may follow."


def _calling(weighing: Weighing, needed: float) -> str:
    view = weighing.view
    if _is_close(weighing, needed):
        return ". It is close, and a call is just worth it."
    if weighing.win_chance < needed and not weighing.call_ends_betting:
        if not weighing.call_closes_round:
            if (thinned := weighing.outlook.calling.equity_if_called) >= needed + _CLOSE:
                return f", but others will often fold, lifting you to about {percent(thinned)}."
            return ", but those yet to act will either fold or add to the pot."
        if not view.board or draw_name(view):
            return ", but you can win more later when the right cards come."
        return ", but you can win more later if you improve or they give up."
    if weighing.win_chance < needed:
        return ", but you have a better chance at the side pot."
    if weighing.win_chance >= 0.6 and view.options.can_raise:
        return ". Just call: a raise would drive out worse hands."
    return ". At that price, calling gains chips in the long run."
