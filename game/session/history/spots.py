"""What kind of decision it was, told from the record alone, and the ways to go wrong in it.

The codes of spots and faults are stored, so changing one raises `COACH_VERSION`.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple, cast

from game.coach.blackjack.words import move_words as blackjack_words
from game.engine.blackjack import record as rounds
from game.engine.blackjack.moves import why_not
from game.engine.blackjack.state import Move, Round, RoundPhase, count
from game.engine.cards import Cards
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
STREETS = {
    "preflop": "before the flop",
    "flop": "on the flop",
    "turn": "on the turn",
    "river": "on the river",
}


class SpotKind(NamedTuple):
    """In a leak, an empty part stands for any."""

    street: str = ""
    seat: str = ""
    """In blackjack, what the dealer shows."""
    situation: str = ""


class PlayerTurn(NamedTuple):
    spot: SpotKind
    cards: Cards
    words: Callable[[str, int], str]
    """Any action of this turn in a player's words, given how many chips are shown as one."""


def poker_turns(record: HandRecord, player: int) -> Iterator[tuple[int, PlayerTurn]]:
    for index, ((_, before), (action, _)) in enumerate(pairwise(replay(record))):
        if isinstance(action, Play) and action.player == player:
            view = SeatView(before[-1].hand, player)
            yield index, PlayerTurn(poker_spot(view), view.cards, partial(_poker_words, view))
            if isinstance(action, Fold):
                return


def _poker_words(view: SeatView, action: str, scale: int) -> str:
    def chips(amount: int) -> str:
        return (
            f"{amount / scale:,.{len(str(scale)) - 1}f}"
            if amount % scale
            else f"{amount // scale:,}"
        )

    return move_words(view, cast(Play, parse_action(action)), chips)


def poker_spot(view: SeatView) -> SpotKind:
    hand, street = view.hand, view.hand.street.name.lower()
    turns = [turn for turn in hand.history if turn.street is hand.street]
    raises = [turn for turn in turns if turn.verb in (Verb.BET, Verb.RAISE)]
    if hand.street is Street.PREFLOP and any(hand.setup.blinds):
        return SpotKind(street, _seat(hand, view.player), _over_blinds(view, turns, raises))
    seat = "in-position" if view.player == hand.live[-1] else "out-of-position"
    if not raises:
        return SpotKind(street, seat, "unbet")
    if hand.street is Street.PREFLOP:
        return SpotKind(street, seat, "bet" if len(raises) == 1 else "raised")
    if len(raises) > 1:
        return SpotKind(street, seat, "raise")
    is_small = raises[0].paid <= SMALL_BET * raises[0].pot
    return SpotKind(street, seat, "small-bet" if is_small else "large-bet")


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


def poker_fault(played: str, advised: str) -> str:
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


_ANY_SITUATION = {
    "fold": "You fold too many good hands",
    "call": "You call too often when you should fold",
    "passive": "You miss bets and raises",
    "raise": "You bet and raise too often",
    "too-small": "You bet and raise too little",
    "too-large": "You bet and raise too much",
}


def poker_habit(spot: SpotKind, fault: str) -> str:
    if not spot.situation:
        return (
            f"{_ANY_SITUATION[fault]} {STREETS.get(spot.street, '')}".rstrip() + _SEATS[spot.seat]
        )
    faced = _FACED.get(spot.situation, "").format(street=spot.street)
    sentence = _LEADING.get(spot.situation, _FACING)[fault]
    return sentence.format(when=STREETS[spot.street], faced=faced) + _SEATS[spot.seat]


def blackjack_turns(record: rounds.RoundRecord, player: int) -> Iterator[tuple[int, PlayerTurn]]:
    for index, ((_, before), (action, _)) in enumerate(pairwise(rounds.replay(record))):
        if isinstance(action, Move):
            round_ = before[-1].round
            words = partial(_blackjack_words, round_)
            yield index, PlayerTurn(blackjack_spot(round_), round_.hand.cards, words)


def _blackjack_words(round_: Round, action: str, scale: int) -> str:
    return blackjack_words(round_, Move(action))


def blackjack_spot(round_: Round) -> SpotKind:
    """A round has but one street."""
    if round_.phase is RoundPhase.INSURANCE:
        return SpotKind("play", "strong", "insurance")
    total, soft = count(round_.hand.cards)
    # Nobody splits fives or tens, so they are met as totals.
    if not why_not(round_, Move.SPLIT) and total not in (10, 20):
        situation = "pair"
    elif soft:
        situation = "soft"
    else:
        situation = ("low", "doubling", "stiff", "high")[(total > 8) + (total > 11) + (total > 16)]
    return SpotKind("play", "weak" if 2 <= round_.upcard_points <= 6 else "strong", situation)


def blackjack_fault(played: str, advised: str) -> str:
    if played == advised:
        return ""
    missed = advised in (Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
    return f"no-{advised}" if missed and played in (Move.HIT, Move.STAND) else played


_HANDS = {
    "pair": "pairs",
    "soft": "soft hands",
    "low": "8 or less",
    "doubling": "9 to 11",
    "stiff": "12 to 16",
    "high": "17 or more",
    "insurance": "",
    "": "all kinds of hands",
}
_BLACKJACK_HABITS = {
    "hit": "You hit {hands} too often",
    "stand": "You stand too often on {hands}",
    "double": "You double too often on {hands}",
    "split": "You split pairs that are better kept",
    "surrender": "You surrender too often on {hands}",
    "no-double": "You miss doubles on {hands}",
    "no-split": "You keep pairs that are worth splitting",
    "no-surrender": "You play on with {hands} when surrender is cheaper",
    "insure": "You take insurance when it does not pay",
    "decline": "You decline insurance when the count makes it pay",
}
_UPCARDS = {"": "", "weak": " against a 2 to 6", "strong": " against a 7 or higher"}


def blackjack_habit(spot: SpotKind, fault: str) -> str:
    return _BLACKJACK_HABITS[fault].format(hands=_HANDS[spot.situation]) + _UPCARDS[spot.seat]
