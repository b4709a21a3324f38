"""How quickly a hand is played. It goes by what all can see, so that it is never a tell."""

import math

from game.engine.poker.betting import options
from game.engine.poker.state import Hand
from game.session.poker.showdown import is_all_in, is_open

_BEAT, _LONGEST = 0.05, 2.0
_WOBBLES = (0.8, 1.1, 0.9, 1.25, 1.0)
_RUSH, _BRISK = 0.35, 1.15
SUSPENSE = 0.85
"""Seconds for which a river that matters lies face down."""
_WHILE_OPEN = {0: 0.75, 3: 0.85, 4: 0.45}
"""By the cards on the board. The turn's outs stay up through the suspense as well."""
_ON_ARRIVAL, _ON_THE_VERDICT, _ONCE_SETTLED = 0.35, 0.3, 0.05


def thinking_time(hand: Hand, hand_number: int) -> float:
    """Seconds at normal speed: a beat when little is asked, longer as more of the stack is."""
    choices = options(hand)
    if choices is None:
        return 0
    share_of_stack = choices.to_call / hand.players[choices.player].stack
    wobble = _WOBBLES[(hand_number * 7 + len(hand.history) * 3) % len(_WOBBLES)]
    return (_BEAT + (_LONGEST - _BEAT) * share_of_stack) * wobble


def all_in_pause(before: Hand, hand: Hand) -> float:
    """Seconds to look at an all-in that has begun, or has a new card: long while it is open."""
    if is_open(hand):
        return _WHILE_OPEN[len(hand.board)]
    if not is_all_in(before):
        return _ON_ARRIVAL
    return _ON_THE_VERDICT if is_open(before) else _ONCE_SETTLED


def haste(hand: Hand, me: int) -> float:
    """The larger the table, the brisker its everyday play. A fold starts a rush."""
    if hand.is_over:
        return 1
    brisk = min(1, _BRISK / math.sqrt(len(hand.players) - 1))
    if hand.players[me].folded:
        return _RUSH * brisk
    return 1 if is_all_in(hand) else brisk
