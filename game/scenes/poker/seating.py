"""Where everything lies on the poker stage."""

from typing import NamedTuple

from pygame import FRect

from game.ui.layout import centred
from game.ui.viewport import Point

TABLE = FRect(80, 42, 1120, 460)
POT: Point = (640, 174)
POT_CHIPS: Point = (526, 176)
HAND_NAME: Point = (640, 327)
BOARD_CARD_WIDTH = 78
LANDMARKS = {
    "pot": FRect(490, 150, 222, 46),
    "board": FRect(427, 198, 426, 114),
    "dealer": FRect(427, 198, 426, 114),
    "hand": FRect(552, 350, 176, 104),
}


class Slot(NamedTuple):
    centre: Point
    bet: Point
    button: Point
    upright: bool = False

    @property
    def plate(self) -> FRect:
        return centred(self.centre, 120, 108) if self.upright else centred(self.centre, 184, 56)

    @property
    def face(self) -> FRect:
        plate = self.plate
        if self.upright:
            return centred((plate.centerx, plate.top + 29), 54, 54)
        return centred((plate.left + 27, plate.centery), 62, 62)

    def mirrored(self) -> "Slot":
        centre, bet, button = ((1280 - x, y) for x, y in (self.centre, self.bet, self.button))
        return Slot(centre, bet, button, self.upright)


_PLAYER = Slot((640, 478), (778, 378), (524, 412))
_LOW_LEFT = Slot((296, 452), (424, 368), (218, 384))
_LEFT = Slot((92, 300), (226, 282), (192, 334), upright=True)
_HIGH_LEFT = Slot((228, 116), (312, 200), (346, 122))
_TOP_LEFT = Slot((500, 90), (404, 146), (606, 126))
_TOP_FAR_LEFT = Slot((436, 90), (396, 166), (520, 132))
_TOP = Slot((640, 90), (764, 136), (536, 128))
_LOW_RIGHT, _RIGHT, _HIGH_RIGHT, _TOP_RIGHT, _TOP_FAR_RIGHT = (
    slot.mirrored() for slot in (_LOW_LEFT, _LEFT, _HIGH_LEFT, _TOP_LEFT, _TOP_FAR_LEFT)
)
_LEFT_SIDE, _RIGHT_SIDE = (_LOW_LEFT, _LEFT, _HIGH_LEFT), (_HIGH_RIGHT, _RIGHT, _LOW_RIGHT)

_OPPONENTS = {
    2: (_TOP,),
    3: (_HIGH_LEFT, _HIGH_RIGHT),
    4: (_LEFT, _TOP, _RIGHT),
    5: (_LEFT, _TOP_LEFT, _TOP_RIGHT, _RIGHT),
    6: (_LOW_LEFT, _HIGH_LEFT, _TOP, _HIGH_RIGHT, _LOW_RIGHT),
    7: (_LOW_LEFT, _LEFT, _TOP_LEFT, _TOP_RIGHT, _RIGHT, _LOW_RIGHT),
    8: (*_LEFT_SIDE, _TOP, *_RIGHT_SIDE),
    9: (*_LEFT_SIDE, _TOP_LEFT, _TOP_RIGHT, *_RIGHT_SIDE),
    10: (*_LEFT_SIDE, _TOP_FAR_LEFT, _TOP, _TOP_FAR_RIGHT, *_RIGHT_SIDE),
}


def slots(seats: int) -> tuple[Slot, ...]:
    """Clockwise from the player, at the bottom."""
    return (_PLAYER, *_OPPONENTS[seats])


def board_place(index: int) -> Point:
    return 640 + (index - 2) * (BOARD_CARD_WIDTH + 8), 255
