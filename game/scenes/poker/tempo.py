"""How quickly a hand is played. It goes by what all can see, so that it is never a tell."""

from game.engine.poker.betting import options
from game.engine.poker.state import Hand
from game.session.poker.runout import is_all_in

_BEAT, _LONGEST = 0.05, 1.6
_WOBBLES = (0.8, 1.1, 0.9, 1.25, 1.0)
_RUSH = 0.3
_UNHURRIED_OPPONENTS, _QUICKEST = 2.4, 0.35


def thinking_time(hand: Hand, hand_number: int) -> float:
    """Seconds at normal speed: a beat when little is asked, longer as more of the stack is."""
    choices = options(hand)
    if choices is None:
        return 0
    share_of_stack = choices.to_call / hand.players[choices.player].stack
    wobble = _WOBBLES[(hand_number * 7 + len(hand.history) * 3) % len(_WOBBLES)]
    return (_BEAT + (_LONGEST - _BEAT) * share_of_stack) * wobble


def haste(hand: Hand, me: int) -> float:
    """A crowd plays briskly, so that the turn comes round as soon; a fold starts a rush."""
    if hand.is_over:
        return 1
    opponents = len([player for player in hand.live if player != me])
    brisk = min(1, max(_QUICKEST, _UNHURRIED_OPPONENTS / max(1, opponents)))
    if hand.players[me].folded:
        return _RUSH * brisk
    return 1 if is_all_in(hand) else brisk
