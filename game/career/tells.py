"""The one deliberate leak: in the lower rooms, a rival may show that the flop has helped."""

from game.career.deeds import has_hit
from game.career.hotel import hotel
from game.engine.cards import known
from game.engine.deck import derived_rng
from game.engine.poker.state import Hand

RELIABILITY = 0.7
_WHEN_HIT = 0.5
"""How often a hand that has hit the flop shows it."""


def has_tell(rival: str) -> bool:
    return rival in hotel().rivals and hotel().rivals[rival].hits > 0


def likes_the_flop(hand: Hand, player: int) -> bool:
    """What a tell claims."""
    return has_hit(known(hand.players[player].cards), hand.board[:3])


def shows_tell(rival: str, hand: Hand, player: int, seed: str, number: int) -> bool:
    """It follows from their own cards and the flop, and is the same after a load."""
    if not has_tell(rival):
        return False
    hits = hotel().rivals[rival].hits
    # Just enough false alarms that the true ones are the stated share of all.
    when_missed = _WHEN_HIT * hits / (1 - hits) * (1 - RELIABILITY) / RELIABILITY
    chance = _WHEN_HIT if likes_the_flop(hand, player) else when_missed
    return derived_rng(seed, "tell", number, rival).random() < chance
