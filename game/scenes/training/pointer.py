"""The lesson's pointer: a pool of light on one thing, and a sentence beside it."""

import math
from collections.abc import Sequence
from itertools import product

from pygame import FRect

from game.scenes.looks import portrait_sprite
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.viewport import Point
from game.ui.widgets.base import Widget

_SIZE, _GAP, _TAIL, _CORNER = (380, 134), 26, 13, 14


class Pointer(Widget):
    """A widget only so as to be drawn over the others. It takes no input."""

    focusable = False

    def __init__(self) -> None:
        super().__init__()
        self.enabled = False
        self.sentence = self.instruction = ""
        self.bubble = self._area = FRect()
        self._lit: list[FRect] = []
        self._asked: object = None

    def point_at(
        self, things: Sequence[FRect], area: FRect, keep_clear: Sequence[FRect], text_scale: float
    ) -> None:
        """All are lit, and the sentence goes as near the first as `keep_clear` lets it."""
        lit = [thing.inflate(16, 16) for thing in things]
        if (asked := (lit, area, keep_clear, text_scale)) == self._asked:
            return
        self._asked, self._area, self._lit = asked, area, lit
        size = _SIZE[0], _SIZE[1] + 90 * (text_scale - 1)
        self.bubble = bubble = self._clearest_place(size, keep_clear)
        self.rect = FRect(bubble.left + 88, bubble.top + 9, bubble.width - 98, bubble.height - 56)

    def _clearest_place(self, size: Point, keep_clear: Sequence[FRect]) -> FRect:
        room = self._area.inflate(-16, -16)
        lit = self._lit[0] if self._lit else FRect(room.center, (0, 0))
        corners = product(range(0, int(room.right), 30), range(0, int(room.bottom), 20))
        places = [FRect(corner, size).clamp(room) for corner in corners]
        spared = [*keep_clear, *(rect.inflate(_GAP, _GAP) for rect in self._lit for _ in range(4))]

        def cost(place: FRect) -> float:
            covered = sum(_overlap(place, spared[hit]) for hit in place.collidelistall(spared))
            return covered + 6 * math.dist(_nearest(place, lit.center), lit.center)

        return min(places, key=cost)

    @property
    def button_place(self) -> FRect:
        return FRect(self.bubble.right - 164, self.bubble.bottom - 46, 152, 34)

    def draw(self, canvas: Canvas) -> None:
        bubble = self.bubble
        self._draw_veil(canvas)
        for lit in self._lit:
            canvas.box(lit, theme.CLEAR, _CORNER, theme.GOLD, 3)
        if self._lit:
            self._draw_tail(canvas, self._lit[0])
        canvas.box(bubble, theme.IVORY, _CORNER)
        face = centred((bubble.left + 46, bubble.top + 48), 68, 68)
        canvas.sprite(portrait_sprite("dealer", "pleased" if self.instruction else ""), face)
        canvas.paragraph(self.sentence, self.rect, theme.Style(19, "Semibold"), theme.INK)
        at = (bubble.right - 16, bubble.bottom - 28)
        canvas.text(self.instruction, at, theme.FIGURE, theme.RED_SKIN.top, "right", 370)

    def _draw_veil(self, canvas: Canvas) -> None:
        area = self._area
        path = f"M0 0H{area.width}V{area.height}H0z"
        for lit in self._lit:
            x, y, width, height = lit.move(-area.left, -area.top)
            r = _CORNER
            path += (
                f"M{x + r} {y}h{width - 2 * r}q{r} 0 {r} {r}v{height - 2 * r}q0 {r} -{r} {r}"
                f"h{2 * r - width}q-{r} 0 -{r} -{r}v{2 * r - height}q0 -{r} {r} -{r}z"
            )
        # A move is made looking at the whole table.
        shade = 0.15 if self.instruction else 0.42
        look = f'fill="{theme.WELL}" fill-opacity="{shade}" fill-rule="evenodd"'
        canvas.shape(f'<path d="{path}" {look}/>', area)

    def _draw_tail(self, canvas: Canvas, lit: FRect) -> None:
        bubble = self.bubble
        root = _nearest(bubble.inflate(-2 * (_TAIL + _CORNER), -2 * _TAIL), lit.center)
        tip = _nearest(lit, root)
        sideways = bubble.right <= lit.left or bubble.left >= lit.right
        beside = sideways and bubble.top < tip[1] < bubble.bottom
        dx, dy = (0, _TAIL) if beside else (_TAIL * 1.5, 0)
        box = centred(root, 4 * _TAIL, 4 * _TAIL).union(centred(tip, 4, 4))
        corners = ((root[0] - dx, root[1] - dy), (root[0] + dx, root[1] + dy), tip)
        points = " ".join(f"{x - box.left:.0f},{y - box.top:.0f}" for x, y in corners)
        canvas.shape(f'<polygon points="{points}" fill="{theme.IVORY}"/>', box)


def _overlap(one: FRect, other: FRect) -> float:
    shared = one.clip(other)
    return shared.width * shared.height


def _nearest(rect: FRect, to: Point) -> Point:
    return min(max(to[0], rect.left), rect.right), min(max(to[1], rect.top), rect.bottom)
