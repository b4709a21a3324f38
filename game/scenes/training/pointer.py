"""The lesson's pointer: a pool of light on one thing, and the dealer's sentence about it."""

from collections.abc import Sequence

from pygame import FRect

from game.scenes.looks import portrait_sprite
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.widgets.base import Widget

_CORNER = 14


class Pointer(Widget):
    """A widget only so as to be drawn over the others. It takes no input."""

    focusable = False

    def __init__(self) -> None:
        super().__init__()
        self.enabled = False
        self.sentence = self.instruction = ""
        self.bubble = self._area = FRect()
        self._lit: list[FRect] = []

    def point_at(self, things: Sequence[FRect], area: FRect, bubble: FRect) -> None:
        """The sentence keeps one place, where it hides nothing of the game."""
        self._area, self._lit = area, [thing.inflate(12, 12) for thing in things]
        self.bubble = bubble
        self.rect = FRect(bubble.left + 14, bubble.top + 10, bubble.width - 28, bubble.height - 72)

    @property
    def button_place(self) -> FRect:
        return FRect(self.bubble.right - 182, self.bubble.bottom - 52, 170, 40)

    def draw(self, canvas: Canvas) -> None:
        bubble = self.bubble
        self._draw_veil(canvas)
        for lit in self._lit:
            canvas.box(lit, theme.CLEAR, _CORNER, theme.GOLD, 3)
        canvas.box(bubble, theme.IVORY, _CORNER)
        face = centred((bubble.left + 40, bubble.bottom - 34), 56, 56)
        canvas.sprite(portrait_sprite("dealer", "pleased" if self.instruction else ""), face)
        canvas.paragraph(self.sentence, self.rect, theme.Style(21, "Semibold"), theme.INK)
        at, room = (bubble.right - 16, face.centery), bubble.right - face.right - 26
        canvas.text(self.instruction, at, theme.LARGE, theme.RED_SKIN.top, "right", room)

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
        shade = 0.15 if self.instruction else 0.5
        look = f'fill="{theme.WELL}" fill-opacity="{shade}" fill-rule="evenodd"'
        canvas.shape(f'<path d="{path}" {look}/>', area)
