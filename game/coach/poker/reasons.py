"""Why the coach advises a play, in at most 150 characters.

The player sees the chance to win beside the price of a call. Where the play is not the one that
those two suggest, the reason says what else counts.
"""

from game.bots.strategy.preflop import PUSH_OR_FOLD, Basis
from game.coach.poker.phrases import draw_name, hand_name, holding_name, percent, standing
from game.coach.poker.weighing import Weighing
from game.engine.poker.actions import Fold, Play, Raise


def reason_for_advice(weighing: Weighing) -> str:
    play, plan = weighing.advised, weighing.plan
    if plan and plan.basis is Basis.POSITION and not weighing.call_ends_betting:
        return _opening(weighing, play, plan.figure)
    if isinstance(play, Raise):
        return _raising(weighing, play)
    if weighing.needed is None:
        return _checking(weighing)
    if isinstance(play, Fold):
        return _folding(weighing, weighing.needed)
    return _calling(weighing, weighing.needed)


def odds(weighing: Weighing, needed: float) -> str:
    name, chance = holding_name(weighing.view), percent(weighing.win_chance)
    return f"{name} wins about {chance} of the time and a call needs {percent(needed)}"


def _opening(weighing: Weighing, play: Play, place: float) -> str:
    view, needed = weighing.view, weighing.needed
    priced_in = needed is None or weighing.win_chance >= needed
    spot = weighing.betting.spot(view.player)
    if isinstance(play, Raise):
        if not priced_in:
            why = "Raise: your chance looks low only as it counts players who will often fold."
        elif not view.pot:
            why = "The pot is empty, so bet to give a good hand something to win."
        elif place < 0.2:
            why = "Raise, to build the pot while you are probably ahead."
        else:
            why = "That is enough to raise from this seat, and you may win the pot at once."
    elif isinstance(play, Fold):
        if priced_in:
            why = "The price looks fair, but later bets would too often push you out."
        elif spot.behind > 2:
            why = f"With {spot.behind} players still to act, you need a better one."
        else:
            why = "That is too weak to play, even with few players still to act."
    elif needed is None:
        why = "It is not worth a raise here, so check: staying in costs nothing."
    elif priced_in:
        why = "It is not worth a raise, but the flop is cheap enough to see."
    else:
        why = "It is short of the price now, but a good flop can win much more than the call."
    return f"{hand_name(view)} is {standing(place)}. {why}"


def _raising(weighing: Weighing, play: Raise) -> str:
    view, prospect = weighing.view, weighing.outlook.raising(play.to)
    name, verb = holding_name(view), "raise" if view.options.level else "bet"
    called, folds = percent(prospect.equity_if_called), percent(prospect.all_fold)
    most = weighing.betting.most(view.player)
    if not view.board and most <= PUSH_OR_FOLD * view.big_blind:
        if prospect.all_fold < 0.1:
            return (
                f"With so few chips at stake, bet them all. {name} wins about {called} if called."
            )
        return (
            f"With so few chips at stake, bet them all: you take the pot at once about {folds} "
            f"of the time, and win about {called} if called."
        )
    if prospect.equity_if_called >= 0.5:
        if weighing.win_chance < max(weighing.needed or 0, 0.4):
            return (
                f"{name} wins about {called} against those who would call, as the rest will fold. "
                f"So {verb} to thin the field."
            )
        return (
            f"{name} should win about {called} of the time even when called. "
            f"{verb.capitalize()} for value: make worse hands pay."
        )
    if prospect.all_fold < 0.15:
        return (
            f"{name} wins about {called} if called. With so much in the pot already, "
            f"that makes a {verb} worth its chips."
        )
    if draw := draw_name(view):
        return (
            f"{draw} gives a {verb} two ways to win: "
            f"everyone folds (about {folds} of the time), or your card comes."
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
    view, chance = weighing.view, weighing.win_chance
    wins = f"{holding_name(view)} wins about {percent(chance)} of the time"
    if chance >= 0.7 and not weighing.call_closes_round:
        return f"{wins}, but a bet would scare off worse hands. Check, and let them bet into you."
    if chance >= 0.45:
        return f"{wins}, but the hands that call a bet do better. Check and keep the pot small."
    if draw := draw_name(view):
        return f"{draw} needs another card. Check, and try to see it without paying."
    if weighing.call_ends_betting:
        return f"{wins}, too seldom to bet for value. Check and see the showdown for free."
    return f"{wins}, too seldom to bet for value. Check: staying in costs nothing."


def _folding(weighing: Weighing, needed: float) -> str:
    facts = odds(weighing, needed)
    if percent(weighing.win_chance) == percent(needed):
        return f"{facts}. It is close, but folding is a shade better."
    if weighing.win_chance < needed:
        return f"{facts}. At that price, calling loses chips in the long run."
    if weighing.call_closes_round:
        return f"{facts}, but more bets may follow and push you out."
    return f"{facts}, but others have yet to act, and more bets may follow."


def _calling(weighing: Weighing, needed: float) -> str:
    facts, view = odds(weighing, needed), weighing.view
    if percent(weighing.win_chance) == percent(needed):
        return f"{facts}. It is close, but calling is a shade better."
    if weighing.win_chance < needed:
        if weighing.call_ends_betting:
            return f"{facts}, but you have a better chance at the side pot."
        if not weighing.call_closes_round:
            return f"{facts}, but others will either fold or add to the pot."
        return f"{facts}, but you can win more later when you improve."
    if weighing.win_chance >= 0.6 and view.options.can_raise:
        return f"{facts}. Just call: a raise would drive out worse hands."
    return f"{facts}. At that price, calling gains chips in the long run."
