"""Blackjack's spots, and the ways to go wrong in them."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from game.coach.blackjack.words import move_words
from game.coach.spots.spot import Choice, Spot
from game.engine.blackjack.moves import why_not
from game.engine.blackjack.record import RoundRecord, replay
from game.engine.blackjack.state import Move, Phase, Round, count

_STAKES = {Move.DOUBLE: 2.0, Move.SPLIT: 2.0, Move.INSURE: 0.5, Move.DECLINE: 0.5}
_OBVIOUS = ("low", "high")


def choices(record: RoundRecord, player: int = 0) -> Iterator[Choice]:
    for index, ((_, before), (action, _)) in enumerate(pairwise(replay(record))):
        if isinstance(action, Move):
            round_ = before[-1].round
            spot = spot_of(round_)
            at_stake = _STAKES.get(action, 0.25 if spot.situation in _OBVIOUS else 1.0)
            yield Choice(index, spot, round_.hand.cards, at_stake, partial(_words, round_))


def _words(round_: Round, action: str, scale: int) -> str:
    return move_words(round_, Move(action))


def spot_of(round_: Round) -> Spot:
    """A round has but one street."""
    if round_.phase is Phase.INSURANCE:
        return Spot("play", "strong", "insurance")
    total, soft = count(round_.hand.cards)
    # Nobody splits fives or tens, so they are met as totals.
    if not why_not(round_, Move.SPLIT) and total not in (10, 20):
        situation = "pair"
    elif soft:
        situation = "soft"
    else:
        situation = ("low", "doubling", "stiff", "high")[(total > 8) + (total > 11) + (total > 16)]
    return Spot("play", "weak" if 2 <= round_.upcard_points <= 6 else "strong", situation)


def fault(played: str, advised: str) -> str:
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
}
_HABITS = {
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


def habit(spot: Spot, fault: str) -> str:
    return _HABITS[fault].format(hands=_HANDS[spot.situation]) + _UPCARDS[spot.seat]
