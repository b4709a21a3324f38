"""Where everything lies on the poker stage."""

from functools import cache
from typing import NamedTuple

from pygame import FRect

from game.ui.layout import centred
from game.ui.viewport import Point

POT: Point = (640, 199)
BANNER = centred((640, 189), 640, 56)
CORNERS = (FRect(6, 5, 164, 46), FRect(1110, 5, 164, 42))
"""Where the stakes are written."""
_MOST_ABREAST = 4
_CAPTION = centred((640, 358), 680, 38)
_PLATE_HEIGHT, _FULL_SIZE = 50, 88


class Slot(NamedTuple):
    """A portrait with a plate beside it, and the cards above the plate."""

    centre: Point
    """Of the words on the plate."""
    bet: Point
    button: Point
    side: int = -1
    """The portrait's: -1 for the left."""
    face_size: float = 88
    words_width: float = 124
    card_width: float = 60
    cards_at: Point | None = None
    is_column: bool = False
    """In a crowded line-up: the cards lie over the portrait too, and nothing overhangs."""

    @property
    def words(self) -> FRect:
        return centred(self.centre, self.words_width, _PLATE_HEIGHT)

    @property
    def face(self) -> FRect:
        (x, y), size = self.centre, self.face_size
        return centred(
            (x + self.side * (self.words_width + size + 2) / 2, y + 30 - size / 2), size, size
        )

    @property
    def plate(self) -> FRect:
        return self.words.union(self.words.move(self.side * self.face_size / 2, 0))

    @property
    def cards(self) -> Point:
        """The middle of the two, when they are face up."""
        return self.cards_at or (self.centre[0], self.words.top - 3 - self.card_width * 0.7)

    @property
    def label(self) -> FRect:
        """The most that the badge under the plate can take."""
        middle = self.plate.union(self.face).centerx
        overhang = self.face_size if self.is_column else 100
        return centred((middle, self.words.bottom + 9), self.words_width + overhang, 22)

    @property
    def tag(self) -> FRect:
        """Over the portrait: the rival's habits, or what has become of the seat."""
        face = self.face
        return centred((face.centerx, max(face.top - 8, 18)), self.face_size + 4, 32)

    def mirrored(self) -> "Slot":
        centre, bet, button = ((1280 - x, y) for x, y in (self.centre, self.bet, self.button))
        return self._replace(centre=centre, bet=bet, button=button, side=-self.side)


class Layout(NamedTuple):
    slots: dict[int, Slot]
    """By seat. A line-up leaves out those who are not in it."""
    pot: Point = POT
    pot_chips: Point = (488, 203)
    deck: Point = (640, 200)
    board_y: float = 283
    board_width: float = 78
    caption: FRect = _CAPTION
    """Under the board: for the outs, or the name of a hand."""
    is_line_up: bool = False

    @property
    def board(self) -> FRect:
        width = self.board_width
        return centred((640, self.board_y), 5 * width + 32, width * 1.4)

    def board_place(self, index: int) -> Point:
        return 640 + (index - 2) * (self.board_width + 8), self.board_y


_PLAYER = Slot((476, 470), (812, 408), (764, 474), card_width=_FULL_SIZE, cards_at=(640, 442))
_LOW_LEFT = Slot((232, 464), (374, 352), (318, 392))
_LEFT = Slot((171, 298), (304, 280), (250, 326))
_HIGH_LEFT = Slot((236, 132), (346, 204), (322, 142))
_TOP_LEFT = Slot((496, 118), (598, 130), (378, 166))
_TOP_FAR_LEFT = Slot((456, 118), (410, 184), (340, 162))
_TOP = Slot((688, 118), (820, 132), (492, 132))
_TOP_BETWEEN = Slot((682, 118), (770, 180), (552, 162))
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
    10: (*_LEFT_SIDE, _TOP_FAR_LEFT, _TOP_BETWEEN, _TOP_FAR_RIGHT, *_RIGHT_SIDE),
}


@cache
def slots(seats: int) -> tuple[Slot, ...]:
    """Clockwise from the player, at the bottom. The fewer the seats, the larger the faces."""
    size = 124 if seats == 2 else 104 if seats <= 6 else 88
    return (_PLAYER, *(slot._replace(face_size=size) for slot in _OPPONENTS[seats]))


@cache
def seated(seats: int) -> Layout:
    return Layout(dict(enumerate(slots(seats))))


def _abreast(count: int) -> list[Slot]:
    pitch, size = {2: (460, 124), 3: (370, 112), 4: (308, 104)}[count]
    row = []
    for place in range(count):
        side = -1 if place < count / 2 else 1
        centre = (640 + (place - (count - 1) / 2) * pitch - side * size / 2, 456)
        row.append(Slot(centre, centre, centre, side, size, 188, _FULL_SIZE))
    return row


def _in_columns(count: int) -> list[Slot]:
    """The cards are at full size up to six hands, and then as large as there is room for."""
    pitch = min(230, 1268 / count)
    width, size = min(_FULL_SIZE, pitch // 2 - 13), 58 if count <= 7 else 48
    words, row = pitch - size - 10, []
    for place in range(count):
        x = 640 + (place - (count - 1) / 2) * pitch
        centre, cards = (x + size / 2, 462), (x, 430 - 0.7 * width)
        row.append(Slot(centre, centre, centre, -1, size, words, width, cards, is_column=True))
    return row


@cache
def lined_up(seats: tuple[int, ...]) -> Layout:
    """An all-in: these seats side by side in the middle."""
    row = (_abreast if len(seats) <= _MOST_ABREAST else _in_columns)(len(seats))
    return Layout(
        dict(zip(seats, row, strict=True)),
        (640, 76),
        (296, 188),
        (1040, 150),
        164,
        _FULL_SIZE,
        centred((640, 262), 1040, 54),
        is_line_up=True,
    )
