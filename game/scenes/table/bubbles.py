"""Table talk, in bubbles that find a clear patch near whoever speaks."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from pygame import FRect, Vector2

from game.scenes.table.scenery import STAGE_HEIGHT, STAGE_WIDTH
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.motion import Timer

_STYLE = theme.Style(18, "Semibold")
_BELOW_THE_BAR = FRect(8, 72, STAGE_WIDTH - 16, STAGE_HEIGHT - 80)
_WRAPS = (330, 180)
_TAIL = 26
_LINGER, _PER_LETTER = 2.2, 0.035


@dataclass
class _Bubble:
    text: str
    timer: Timer
    face: FRect | None = None
    rect: FRect | None = None
    lines: tuple[str, ...] = ()


class Bubbles:
    def __init__(self) -> None:
        self.text_scale = 1.0
        """The one that they were placed for."""
        self._said: dict[int, _Bubble] = {}

    @property
    def said(self) -> dict[int, str]:
        return {seat: bubble.text for seat, bubble in self._said.items()}

    @property
    def rects(self) -> list[FRect]:
        return [bubble.rect for bubble in self._said.values() if bubble.rect]

    @property
    def unread(self) -> float:
        """The seconds until the newest has had time to be read."""
        return max([0, *(bubble.timer.remaining - _LINGER for bubble in self._said.values())])

    def say(self, seat: int, text: str) -> None:
        self._said[seat] = _Bubble(text, Timer(_LINGER + _PER_LETTER * len(text)))

    def clear(self) -> None:
        self._said.clear()

    def update(self, dt: float) -> bool:
        """Whether a bubble has gone."""
        before = len(self._said)
        for bubble in self._said.values():
            bubble.timer.update(dt)
        self._said = {seat: each for seat, each in self._said.items() if each.timer.running}
        return len(self._said) < before

    def place(self, canvas: Canvas, faces: Mapping[int, FRect], taken: Sequence[FRect]) -> None:
        """Clear of all that is `taken`, and of the other faces if there is room.

        One that finds no room at all is left to the log.
        """
        taken, resized = [*taken], canvas.text_scale != self.text_scale
        self.text_scale = canvas.text_scale
        for seat, bubble in self._said.items():
            face = faces.get(seat)
            moved = resized or face != bubble.face
            if moved or not bubble.rect or bubble.rect.collidelist(taken) >= 0:
                bubble.face, bubble.rect = face, None
                for spared in (faces.values(), [face]) if face else ():
                    kept_clear = [*taken, *filter(None, spared)]
                    bubble.rect = bubble.rect or _fit(canvas, bubble, kept_clear)
            taken += [bubble.rect.inflate(6, 6)] if bubble.rect else []

    def draw(self, canvas: Canvas) -> None:
        for bubble in self._said.values():
            if bubble.rect and bubble.face:
                _draw(canvas, bubble.lines, bubble.rect, bubble.face)


@cache
def _around() -> list[tuple[int, int]]:
    """Offsets, the nearest first."""
    return sorted(
        product(range(-288, 289, 16), range(-130, 101, 10)), key=lambda to: math.hypot(*to)
    )


def _nearest(rect: FRect, face: FRect) -> Vector2:
    return Vector2(FRect(face.center, (0, 0)).clamp(rect).topleft)


def _fit(canvas: Canvas, bubble: _Bubble, taken: Sequence[FRect]) -> FRect | None:
    """The nearest clear place that is within a tail's reach of the face. It sets the lines."""
    assert bubble.face is not None
    reach = bubble.face.inflate(2 * _TAIL, 2 * _TAIL)
    for wrap in _WRAPS:
        bubble.lines = lines = canvas.wrap(bubble.text, _STYLE, wrap)
        width = max((canvas.text_width(line, _STYLE) for line in lines), default=0) + 28
        home = centred(reach.center, width, len(lines) * canvas.line_height(_STYLE) + 14)
        for offset in _around():
            rect = home.move(offset)
            clear = rect.collidelist(taken) < 0 and _BELOW_THE_BAR.contains(rect)
            if clear and rect.colliderect(reach):
                return rect
    return None


def _draw(canvas: Canvas, lines: tuple[str, ...], rect: FRect, face: FRect) -> None:
    whole, root = rect.inflate(2 * _TAIL, 2 * _TAIL), _nearest(rect.inflate(-30, -24), face)

    def paint() -> None:
        way = (face.center - root).normalize()
        start, across = root - whole.topleft, way.rotate(90) * 11
        corners = (start + across, start + way * (_TAIL + 8), start - across)
        path = "L".join(f"{x:.0f} {y:.0f}" for x, y in corners)
        canvas.box(rect.move(0, 3), "#00000070", 15)
        canvas.shape(f'<path d="M{path}Z" fill="{theme.IVORY}"/>', whole)
        canvas.box(rect, theme.IVORY, 15)
        for index, line in enumerate(lines):
            at = (rect.centerx, rect.top + 7 + (index + 0.5) * canvas.line_height(_STYLE))
            canvas.text(line, at, _STYLE, theme.INK, "centre")

    canvas.stamp((lines, rect.topleft, face.center), whole, paint)
