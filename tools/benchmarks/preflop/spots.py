"""Short-stacked decisions to measure the advice on."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from game.engine.cards import PACK
from game.engine.poker.actions import Call, Fold, Play
from game.engine.poker.record import HandRecord, final_hand
from game.engine.poker.state import Hand, HandSetup
from game.engine.poker.turns import betting_of
from game.engine.poker.view import Background, SeatView
from game.odds.poker.holdings import CLASS_OF, HOLDINGS

BIG_BLIND = 100
EXAMPLES: list[int] = np.unique(CLASS_OF, return_index=True)[1].tolist()
"""A holding of each class."""


def hand_after(depths: Sequence[float], ante: int = 0, actions: str = "") -> Hand:
    """The stacks are in big blinds, after the ante."""
    seats = range(1, len(depths) + 1)
    blinds = (100, 50) if len(seats) == 2 else (50, 100, *[0] * (len(seats) - 2))
    stacks = tuple(round(BIG_BLIND * depth) + ante for depth in depths)
    setup = HandSetup(tuple(map(str, seats)), stacks, (ante,) * len(seats), blinds, BIG_BLIND)
    deals = [f"d dh p{seat} ????" for seat in seats]
    return final_hand(HandRecord(setup, (*deals, *filter(None, actions.split(", ")))))


def view_of(hand: Hand, hand_class: int = 0, prizes: tuple[int, ...] = ()) -> SeatView:
    """The view of the player in turn, had they been dealt such a hand."""
    assert hand.turn is not None
    cards = tuple(PACK[card] for card in HOLDINGS[:, EXAMPLES[hand_class]])
    players = hand.players_with(hand.turn, replace(hand.players[hand.turn], cards=cards))
    return SeatView(replace(hand, players=players), hand.turn, Background(prizes=prizes))


def letter_of(view: SeatView, play: Play) -> str:
    """As the textbook has it."""
    if isinstance(play, Fold | Call):
        return "f" if isinstance(play, Fold) else "c"
    return "a" if play.to >= betting_of(view.hand).most(view.player) else "r"
