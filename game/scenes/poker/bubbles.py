"""Table talk, in bubbles that find a clear patch near whoever speaks."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from pygame import FRect, Vector2

from game.scenes.table.frame import STAGE_HEIGHT, STAGE_WIDTH
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.motion import Timer

_STYLE = theme.Style(16, "It")
_STAGE = FRect(2, 2, STAGE_WIDTH - 4, STAGE_HEIGHT - 4)
_WRAPS = (300, 190, 130)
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
        self._said: dict[int, _Bubble] = {}

    @property
    def showing(self) -> bool:
        return bool(self._said)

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
        """Clear of all that is `taken`. One that finds no room is left to the log."""
        taken = [*taken]
        for seat, bubble in self._said.items():
            face = faces.get(seat)
            if face != bubble.face or not bubble.rect or bubble.rect.collidelist(taken) >= 0:
                bubble.face = face
                found = [_fit(canvas, bubble.text, wrap, face, taken) for wrap in _WRAPS if face]
                nearest = min(filter(None, found), key=lambda fit: fit[0], default=(0, None, ()))
                _, bubble.rect, bubble.lines = nearest
            taken += [bubble.rect.inflate(6, 6)] if bubble.rect else []

    def draw(self, canvas: Canvas) -> None:
        for bubble in self._said.values():
            if bubble.rect and bubble.face:
                _draw(canvas, bubble.lines, bubble.rect, bubble.face)


@cache
def _around() -> list[tuple[int, int]]:
    """Offsets, the nearest first."""
    return sorted(
        product(range(-380, 381, 10), range(-200, 201, 8)), key=lambda to: math.hypot(*to)
    )


def _nearest(rect: FRect, face: FRect) -> Vector2:
    return Vector2(FRect(face.center, (0, 0)).clamp(rect).topleft)


def _fit(
    canvas: Canvas, text: str, wrap: float, face: FRect, taken: Sequence[FRect]
) -> tuple[float, FRect, tuple[str, ...]] | None:
    """How far from the face the nearest clear place is, that place, and the lines."""
    lines = canvas.wrap(text, _STYLE, wrap)
    width = max((canvas.text_width(line, _STYLE) for line in lines), default=0) + 24
    home = centred(face.center, width, len(lines) * _STYLE.line_height + 10)
    for offset in _around():
        rect = home.move(offset)
        if rect.collidelist(taken) < 0 and _STAGE.contains(rect):
            return _nearest(rect, face).distance_to(face.center) + 6 * len(lines), rect, lines
    return None


def _draw(canvas: Canvas, lines: tuple[str, ...], rect: FRect, face: FRect) -> None:
    # The ring marks the speaker, where seats lie too close for a tail to.
    canvas.box(face.inflate(8, 8), theme.IVORY, face.width)
    whole, root = rect.inflate(2 * _TAIL, 2 * _TAIL), _nearest(rect.inflate(-26, -22), face)

    def paint() -> None:
        way = (face.center - root).normalize()
        start, across = root - whole.topleft, way.rotate(90) * 9
        corners = (start + across, start + way * (_TAIL + 4), start - across)
        path = "L".join(f"{x:.0f} {y:.0f}" for x, y in corners)
        canvas.box(rect.move(0, 2), "#00000070", 13)
        canvas.shape(f'<path d="M{path}Z" fill="{theme.IVORY}"/>', whole)
        canvas.box(rect, theme.IVORY, 13)
        for index, line in enumerate(lines):
            at = (rect.centerx, rect.top + 5 + (index + 0.5) * _STYLE.line_height)
            canvas.text(line, at, _STYLE, theme.INK, "centre")

    canvas.stamp((lines, rect.topleft, face.center), whole, paint)
