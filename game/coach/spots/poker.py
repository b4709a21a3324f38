"""Poker's spots, and the ways to go wrong in them."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import cast

from game.coach.spots.spot import Choice, Spot
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.events import Acted, Street, Verb
from game.engine.poker.record import HandRecord, parse_action, replay
from game.engine.poker.state import Hand
from game.engine.poker.view import SeatView
from game.engine.poker.words import move_words

SHORT_STACK = 12
"""In big blinds: push or fold."""
SMALL_BET = 0.55
"""Of the pot: a half, however it was rounded."""


def choices(record: HandRecord, player: int) -> Iterator[Choice]:
    for index, ((_, before), (action, after)) in enumerate(pairwise(replay(record))):
        if isinstance(action, Play) and action.player == player:
            view, made = SeatView(before[-1].hand, player), after[0].hand.history[-1]
            # Giving up a pot counts for less than playing for it.
            at_stake = (made.pot / 2 if made.verb is Verb.FOLD else made.pot) + made.paid
            words = partial(_words, view)
            yield Choice(index, spot_of(view), view.cards, at_stake / view.big_blind, words)


def _words(view: SeatView, action: str, scale: int) -> str:
    def chips(amount: int) -> str:
        return (
            f"{amount / scale:,.{len(str(scale)) - 1}f}"
            if amount % scale
            else f"{amount // scale:,}"
        )

    return move_words(view, cast(Play, parse_action(action)), chips)


def spot_of(view: SeatView) -> Spot:
    hand, street = view.hand, view.hand.street.name.lower()
    turns = [turn for turn in hand.history if turn.street is hand.street]
    raises = [turn for turn in turns if turn.verb in (Verb.BET, Verb.RAISE)]
    if hand.street is Street.PREFLOP and any(hand.setup.blinds):
        return Spot(street, _seat(hand, view.player), _over_blinds(view, turns, raises))
    seat = "in-position" if view.player == hand.live[-1] else "out-of-position"
    if not raises:
        return Spot(street, seat, "unbet")
    if hand.street is Street.PREFLOP:
        return Spot(street, seat, "bet" if len(raises) == 1 else "raised")
    if len(raises) > 1:
        return Spot(street, seat, "raise")
    is_small = raises[0].paid <= SMALL_BET * raises[0].pot
    return Spot(street, seat, "small-bet" if is_small else "large-bet")


def _seat(hand: Hand, player: int) -> str:
    count = len(hand.players)
    if count == 2:
        return ("big-blind", "button")[player]
    if player < 2:
        return ("small-blind", "big-blind")[player]
    behind = count - 1 - player
    return ("button", "cutoff", "middle")[behind] if behind < 3 else "early"


def _over_blinds(view: SeatView, turns: list[Acted], raises: list[Acted]) -> str:
    if raises:
        if raises[-1].all_in or view.to_call >= view.stack:
            return "all-in"
        return "raised" if len(raises) == 1 else "reraised"
    if any(turn.paid for turn in turns):
        return "limped"
    stacks = view.hand.setup.stacks
    depth = min(stacks[view.player], max(stacks[other] for other in view.opponents))
    return "short" if depth <= SHORT_STACK * view.big_blind else "unopened"


def fault(played: str, advised: str) -> str:
    match parse_action(played), parse_action(advised):
        case Raise(to=made), Raise(to=better):
            return "" if made == better else "too-small" if made < better else "too-large"
        case Raise(), _:
            return "raise"
        case Call(), Fold():
            return "call"
        case Call(), Raise():
            return "passive"
        case Fold(), Call() | Raise():
            return "fold"
    return ""


_FACED = {
    "small-bet": "small {street} bets",
    "large-bet": "large {street} bets",
    "raise": "raises on the {street}",
    "bet": "bets before the flop",
    "raised": "raises before the flop",
    "reraised": "re-raises before the flop",
    "all-in": "all-ins before the flop",
}
_FACING = {
    "fold": "You fold too often to {faced}",
    "call": "You call {faced} too often",
    "passive": "You only call {faced} with hands worth a raise",
    "raise": "You raise too often against {faced}",
    "too-small": "You raise too little against {faced}",
    "too-large": "You raise too much against {faced}",
}
_LEADING = {
    "unbet": {
        "fold": "You fold {when} when you could check",
        "call": "You check {when} too often",
        "passive": "You check {when} when a bet would pay",
        "raise": "You bet too often {when}",
        "too-small": "You bet too little {when}",
        "too-large": "You bet too much {when}",
    },
    "unopened": {
        "fold": "You fold too many hands that are worth opening",
        "call": "You limp in with too many weak hands",
        "passive": "You limp in with hands worth a raise",
        "raise": "You open too many weak hands",
        "too-small": "You open with too small a raise",
        "too-large": "You open with too large a raise",
    },
    "limped": {
        "fold": "You fold too often after a limp",
        "call": "You limp behind with too many weak hands",
        "passive": "You let limpers in with hands worth a raise",
        "raise": "You raise limpers too often",
        "too-small": "You raise limpers too little",
        "too-large": "You raise limpers too much",
    },
    "short": {
        "fold": "You fold a short stack too often",
        "call": "You limp in too often with a short stack",
        "passive": "You limp with a short stack when you should push",
        "raise": "You push a short stack too often",
        "too-small": "You raise small with a short stack when you should push",
        "too-large": "You push a short stack when a small raise would do",
    },
}
_SEATS = {
    "": "",
    "small-blind": " from the small blind",
    "big-blind": " from the big blind",
    "early": " from early seats",
    "middle": " from the middle seat",
    "cutoff": " from the cutoff",
    "button": " on the button",
    "in-position": " in position",
    "out-of-position": " out of position",
}


def habit(spot: Spot, fault: str) -> str:
    when = "before the flop" if spot.street == "preflop" else f"on the {spot.street}"
    faced = _FACED.get(spot.situation, "").format(street=spot.street)
    sentence = _LEADING.get(spot.situation, _FACING)[fault]
    return sentence.format(when=when, faced=faced) + _SEATS[spot.seat]
