"""Where a view of the blackjack table has its cards and chips."""

from collections.abc import Hashable

from pygame import FRect

from game.engine.blackjack.state import Round, RoundPhase
from game.scenes.looks import card_sprite
from game.session.blackjack.view import BlackjackView
from game.storage.settings import Settings
from game.ui.cards import Pose
from game.ui.chips import Pile
from game.ui.viewport import Point

DEALER_Y, HAND_Y, BET_Y = 372, 534, 642
PLAYER_PLATE = FRect(398, 660, 138, 48)
INSURANCE: Point = (470, 560)
_RACK: Point = (640, 296)
_DEALER_CARD = 84
_HANDS = {1: (0, 96, 520, 70), 2: (280, 90, 260, 44), 3: (188, 82, 176, 32), 4: (142, 74, 134, 26)}
"""By their number: the distance between them, a card's width, a hand's most, and the fan's step."""
_HOUSE_CHIPS = 10**20
"""The house never runs out; only the changes in its pile are seen."""


def hand_place(index: int, hands: int) -> Point:
    return 640 + (index - (hands - 1) / 2) * _HANDS[hands][0], HAND_Y


def hand_width(hands: int) -> float:
    return _HANDS[hands][2]


def bet_place(index: int, hands: int) -> Point:
    return hand_place(index, hands)[0] - 24 * (hands > 1), BET_Y


def _fan(count: int, centre: float, width: float, widest: float, step: float) -> list[float]:
    step = min(step, (widest - width) / max(1, count - 1))
    return [centre + (index - (count - 1) / 2) * step for index in range(count)]


def is_waiting(round_: Round, index: int) -> bool:
    """Whether this is one of several hands, and another is being played."""
    playing = round_.phase in (RoundPhase.PLAYER, RoundPhase.DEALING)
    return playing and index != round_.active


def card_poses(view: BlackjackView, settings: Settings) -> dict[Hashable, Pose]:
    round_ = view.round
    if round_ is None:
        return {}
    poses: dict[Hashable, Pose] = {}
    places = _fan(len(round_.dealer), 640, _DEALER_CARD, 400, 62)
    for index, (card, x) in enumerate(zip(round_.dealer, places, strict=True)):
        poses[view.number, index] = Pose(card_sprite(card, settings), (x, DEALER_Y), _DEALER_CARD)
    count = len(round_.hands)
    _, width, widest, step = _HANDS[count]
    for number, hand in enumerate(round_.hands):
        middle, y = hand_place(number, count)
        places = _fan(len(hand.cards), middle, width, widest, step)
        for index, (card, x) in enumerate(zip(hand.cards, places, strict=True)):
            # Keyed by the card, not by its place, so that a split moves it rather than deals it.
            copy = next(n for n in range(32) if (view.number, card, n) not in poses)
            angle = -7 if hand.doubled and index == 2 else 0
            sprite, dim = card_sprite(card, settings), is_waiting(round_, number)
            poses[view.number, card, copy] = Pose(sprite, (x, y), width, angle, dim)
    return poses


def chip_piles(view: BlackjackView) -> dict[Hashable, Pile]:
    piles: dict[Hashable, Pile] = {
        "bankroll": Pile(view.bankroll, PLAYER_PLATE.center, counted=True)
    }
    if round_ := view.round:
        for index, hand in enumerate(round_.hands):
            at = bet_place(index, len(round_.hands))
            piles["bet", index] = Pile(0 if hand.outcome else hand.bet, at)
        piles["insurance"] = Pile(round_.insurance, INSURANCE)
    piles["house"] = Pile(_HOUSE_CHIPS - sum(pile.amount for pile in piles.values()), _RACK)
    return piles
