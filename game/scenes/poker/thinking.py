"""How long an opponent seems to think. It goes by what all can see, so that it is never a tell."""

from game.engine.poker.betting import options
from game.engine.poker.state import Hand

_BEAT, _LONGEST = 0.08, 1.6
_WOBBLES = (0.8, 1.1, 0.9, 1.25, 1.0)


def thinking_time(hand: Hand, hand_number: int) -> float:
    """Seconds at normal speed: a beat when little is asked, longer as more of the stack is."""
    choices = options(hand)
    if choices is None:
        return 0
    share_of_stack = choices.to_call / hand.players[choices.player].stack
    wobble = _WOBBLES[(hand_number * 7 + len(hand.history) * 3) % len(_WOBBLES)]
    return (_BEAT + (_LONGEST - _BEAT) * share_of_stack) * wobble
