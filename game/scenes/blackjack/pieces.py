"""Where a view of the blackjack table has its cards and chips."""

from collections.abc import Hashable

from game.engine.blackjack.state import Round, RoundPhase
from game.scenes.looks import card_sprite
from game.session.blackjack.view import BlackjackView
from game.storage.settings import Settings
from game.ui.cards import Pose
from game.ui.chips import Pile
from game.ui.viewport import Point

DEALER_Y, HAND_Y, BET_Y = 103, 329, 434
PLAYER_PLATE: Point = (640, 488)
INSURANCE: Point = (520, BET_Y)
_RACK: Point = (640, 20)
_CARD_WIDTH = 86
_ACROSS = {1: (0,), 2: (-160, 160), 3: (-405, 0, 405), 4: (-405, -140, 140, 405)}
_RAISED = 68
_HOUSE_CHIPS = 10**20
"""The house never runs out; only the changes in its pile are seen."""


def hand_place(index: int, hands: int) -> Point:
    """The outer hands of three or four lie higher, where the table is wider."""
    across = _ACROSS[hands][index]
    return 640 + across, HAND_Y - _RAISED * (abs(across) > 300)


def bet_place(index: int, hands: int) -> Point:
    x, y = hand_place(index, hands)
    return x, y + BET_Y - HAND_Y


def _fan(count: int, centre: float, widest: float, step: float) -> list[float]:
    step = min(step, (widest - _CARD_WIDTH) / max(1, count - 1))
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
    places = _fan(len(round_.dealer), 640, 380, 62)
    for index, (card, x) in enumerate(zip(round_.dealer, places, strict=True)):
        poses[view.number, index] = Pose(card_sprite(card, settings), (x, DEALER_Y), _CARD_WIDTH)
    count = len(round_.hands)
    widest, step = (520, 62) if count == 1 else (300, 48) if count == 2 else (204, 40)
    for number, hand in enumerate(round_.hands):
        middle, y = hand_place(number, count)
        places = _fan(len(hand.cards), middle, widest, step)
        for index, (card, x) in enumerate(zip(hand.cards, places, strict=True)):
            # Keyed by the card, not by its place, so that a split moves it rather than deals it.
            copy = next(n for n in range(32) if (view.number, card, n) not in poses)
            angle = -7 if hand.doubled and index == 2 else 0
            sprite, dim = card_sprite(card, settings), is_waiting(round_, number)
            poses[view.number, card, copy] = Pose(sprite, (x, y), _CARD_WIDTH, angle, dim)
    return poses


def chip_piles(view: BlackjackView) -> dict[Hashable, Pile]:
    piles: dict[Hashable, Pile] = {"bankroll": Pile(view.bankroll, PLAYER_PLATE, counted=True)}
    if round_ := view.round:
        for index, hand in enumerate(round_.hands):
            at = bet_place(index, len(round_.hands))
            piles["bet", index] = Pile(0 if hand.outcome else hand.bet, at)
        piles["insurance"] = Pile(round_.insurance, INSURANCE)
    piles["house"] = Pile(_HOUSE_CHIPS - sum(pile.amount for pile in piles.values()), _RACK)
    return piles
