"""Where everything lies on the poker stage. The rivals sit in a row behind the far rail."""

import math
from functools import cache
from typing import NamedTuple

from pygame import FRect

from game.scenes.table.scenery import table_place
from game.ui.layout import centred
from game.ui.viewport import Point

BOARD_WIDTH = 84
BOARD = centred((640, 484), 5 * BOARD_WIDTH + 32, BOARD_WIDTH * 1.4)
CAPTION = centred((640, 563), 560, 36)
"""Under the board: for the outs, the name of a hand, or the result."""
POT: Point = (990, 514)
POT_CHIPS: Point = (990, 476)
DEALER_FACE = centred((1196, 478), 100, 100)

_PLATE_HEIGHT = 48
_ROWS = {
    1: (0, 262),
    2: (460, 244),
    3: (360, 230),
    4: (286, 218),
    5: (236, 204),
    6: (198, 188),
    7: (171, 176),
    8: (150, 166),
    9: (135, 156),
}
"""By the number of rivals: the distance from one to the next, and their height."""
_MOST_WITH_CARDS_BESIDE = 2


class Slot(NamedTuple):
    plate: FRect
    figure: FRect
    """A rival's foot is hidden by the table. The player has a medallion instead."""
    cards: Point
    """The middle of the two, when they are face up."""
    card_width: float
    bet: Point
    button: Point
    badge: FRect
    """The most that the words on what the seat is doing can take."""
    hand_name: FRect
    """Likewise, while its cards are face up."""
    roomy: bool = True
    """Whether face-up cards leave the place of the bet clear."""
    grip: Point | None = None
    """Where face-down cards are held, if not at the plate's corner."""

    @property
    def face(self) -> FRect:
        size = self.figure.height
        if self.figure.width == size:
            return self.figure
        return FRect(self.figure.centerx - 0.3 * size, self.figure.top, 0.6 * size, 0.76 * size)

    @property
    def shown_cards(self) -> FRect:
        return centred(self.cards, 2 * self.card_width + 4, 1.4 * self.card_width)


class Layout(NamedTuple):
    slots: dict[int, Slot]
    """By seat. A line-up leaves out those who are not in it."""
    is_line_up: bool = False


def board_place(index: int) -> Point:
    return BOARD.centerx + (index - 2) * (BOARD_WIDTH + 8), BOARD.centery


def table_for(seats: int) -> FRect:
    return table_place("poker", 1280 if seats <= 4 else 1520 if seats <= 6 else 1720)


def _rail(table: FRect, across: float) -> float:
    """The top of the far rail, so far from the middle. The figures are those of its picture."""
    into_bend = max(0, abs(across) * 1120 / table.width - 330)
    return table.top + (220 - math.sqrt(210**2 - into_bend**2)) * table.height / 460


_PLAYER = Slot(
    plate=FRect(398, 660, 138, _PLATE_HEIGHT),
    figure=FRect(358, 654, 58, 58),
    cards=(640, 648),
    card_width=94,
    bet=(466, 614),
    button=(380, 628),
    badge=centred((466, 642), 136, 22),
    hand_name=centred((640, 701), 200, 22),
)


def _rivals(count: int, table: FRect) -> list[Slot]:
    (pitch, height), row = _ROWS[count], []
    roomy = count <= _MOST_WITH_CARDS_BESIDE
    room = 220 if roomy else pitch - 6
    for place in range(count):
        across = (place - (count - 1) / 2) * pitch
        x, foot = 640 + across, _rail(table, abs(across) + 0.48 * height) + 12
        plate = centred((x, _rail(table, across) + 22), min(164, room - 4), _PLATE_HEIGHT)
        badge = centred((x, plate.bottom + 12), min(room, 176), 22)
        if roomy:
            width, outwards = 76, -1 if across < 0 else 1
            cards = (x + outwards * (plate.width / 2 + width + 14), 420 - 0.7 * width)
            hand_name = badge
        else:
            width = min(62, room // 2 - 2)
            cards = (x, plate.bottom + 2 + 0.7 * width)
            hand_name = centred((x, cards[1] + 0.7 * width - 8), room, 22)
        figure = FRect(x - 0.6 * height, foot - height, 1.2 * height, height)
        bet, button = (x, plate.bottom + 74), (plate.left + 6, plate.top - 8)
        row.append(Slot(plate, figure, cards, width, bet, button, badge, hand_name, roomy))
    return row


@cache
def seated(seats: int) -> Layout:
    """Clockwise from the player. The fewer the rivals, the larger they are."""
    return Layout(dict(enumerate([_PLAYER, *_rivals(seats - 1, table_for(seats))])))


_BOSS = Slot(
    plate=centred((1008, 302), 164, _PLATE_HEIGHT),
    figure=centred((640, 156), 1.2 * 336, 336),
    cards=(790, 372),
    card_width=72,
    bet=(640, 402),
    button=(1104, 334),
    badge=centred((640, 342), 190, 22),
    hand_name=centred((620, 342), 180, 22),
    grip=(828, 272),
)


def facing_boss(is_line_up: bool) -> Layout:
    """Their plate stands aside, to leave the rail to the tug of war."""
    return Layout({0: _PLAYER, 1: _BOSS}, is_line_up)


@cache
def lined_up(seats: int, rivals: tuple[int, ...]) -> Layout:
    """An all-in: only these face the player, as if nobody else were at the table."""
    row = zip(rivals, _rivals(len(rivals), table_for(seats)), strict=True)
    return Layout({0: _PLAYER, **dict(row)}, is_line_up=True)
