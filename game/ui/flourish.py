"""A banner for a big moment, with a burst of sparks or a shower of chips."""

import math
from collections import deque
from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.motion import Timer, ease_out, overshoot
from game.ui.viewport import Point

SECONDS = 1.9
_POP, _GO, _JOLT = 0.24, 0.12, 0.3
_SPARK_SIZES = (10, 14, 18, 24, 30)
_CHIPS = (5, 25, 100, 500, 1000)
_GRAVITY = 900


class Banner(NamedTuple):
    title: str
    detail: str
    sound: str
    skin: theme.Skin = theme.GOLD_SKIN
    picture: str = ""
    effect: Literal["sparks", "chips", "jolt", ""] = "sparks"


class Flourishes:
    """Banners, one after another. Their debris is drawn apart, so that it can pass under cards."""

    def __init__(self, place: FRect, play: Callable[[str], None]) -> None:
        self._place, self._play = place, play
        self._queue: deque[Banner] = deque()
        self._timer = Timer()
        self._lively = False
        self._debris: list[tuple[float, float, float]] = []

    @property
    def showing(self) -> Banner | None:
        return self._queue[0] if self._queue else None

    @property
    def remaining(self) -> float:
        return self._timer.remaining + SECONDS * (len(self._queue) - 1) if self._queue else 0

    @property
    def moving(self) -> bool:
        return bool(self._queue) and self._lively

    @property
    def jolt(self) -> Point:
        """How far the table is knocked out of place."""
        left = 1 - self._timer.elapsed / _JOLT
        if not (self.moving and self._queue[0].effect == "jolt" and left > 0):
            return 0, 0
        return 6 * left * math.sin(left * 22), 3 * left * math.cos(left * 17)

    def add(self, banner: Banner, *, lively: bool) -> None:
        self._queue.append(banner)
        self._lively = lively
        if len(self._queue) == 1:
            self._begin()

    def clear(self) -> None:
        self._queue.clear()

    def update(self, dt: float) -> bool:
        """Whether a banner has gone."""
        self._timer.update(dt)
        if not self._queue or self._timer.running:
            return False
        self._queue.popleft()
        if self._queue:
            self._begin()
        return True

    def draw_debris(self, canvas: Canvas) -> None:
        if not self.moving or self._queue[0].effect not in ("sparks", "chips"):
            return
        for index, (angle, reach, delay) in enumerate(self._debris):
            life = (self._timer.progress - delay) / 0.7
            if not 0 < life < 1:
                continue
            if self._queue[0].effect == "chips" and index % 2:
                self._draw_chip(canvas, _CHIPS[index % 5], angle, reach, life)
            else:
                self._draw_spark(canvas, angle, reach, life)

    def draw(self, canvas: Canvas) -> None:
        if banner := self.showing:
            rect = self._rect(canvas, banner)
            picture = canvas.stamped(
                banner, rect.inflate(8, 8), lambda: _paint(canvas, banner, rect)
            )
            zoom = overshoot(min(1, self._timer.elapsed / _POP)) * min(
                1, self._timer.remaining / _GO
            )
            canvas.picture(picture, rect.center, zoom if self._lively else 1)

    def _begin(self) -> None:
        self._play(self._queue[0].sound)
        self._timer, rng = Timer(SECONDS), Random(self._queue[0].title)
        self._debris = [
            (rng.uniform(0, math.tau), rng.uniform(0.35, 1), rng.uniform(0, 0.3)) for _ in range(44)
        ]

    def _rect(self, canvas: Canvas, banner: Banner) -> FRect:
        title, detail = _styles(self._place)
        words = max(
            canvas.text_width(banner.title, title), canvas.text_width(banner.detail, detail)
        )
        height = self._place.height
        width = words + height * (2.4 if banner.picture else 1.6)
        return centred(self._place.center, min(max(width, 6.5 * height), self._place.width), height)

    def _draw_spark(self, canvas: Canvas, angle: float, reach: float, life: float) -> None:
        (x, y), spread = self._place.center, ease_out(life) * reach
        x, y = x + math.cos(angle) * 560 * spread, y + math.sin(angle) * 190 * spread
        size = _SPARK_SIZES[int(math.sin(life * math.pi) * reach * 4.99)]
        canvas.sprite("props/spark", centred((x, y + 60 * life**2), size, size))

    def _draw_chip(
        self, canvas: Canvas, value: int, angle: float, reach: float, life: float
    ) -> None:
        x, y = self._place.center
        x += math.cos(angle) * 620 * life
        y += _GRAVITY * life**2 - (260 + 300 * reach) * life
        canvas.sprite(f"chips/{value}", centred((x, y), 36, 26))


def _styles(place: FRect) -> tuple[theme.Style, theme.Style]:
    title = theme.Style(round(place.height * 0.47), "Bold", serif=True)
    return title, theme.SMALL_BOLD if place.height < 80 else theme.BODY_BOLD


def _paint(canvas: Canvas, banner: Banner, rect: FRect) -> None:
    """A plaque with pointed ends and a second line inside its edge."""
    skin, (width, height) = banner.skin, rect.size

    def outline(inset: float) -> str:
        tip, end, foot = inset * 1.3, 15 + inset * 0.5, height - inset
        return (
            f"M{tip} {height / 2}L{end} {inset}H{width - end}L{width - tip} {height / 2}"
            f"L{width - end} {foot}H{end}Z"
        )

    markup = (
        '<linearGradient id="g" x1="0%" y1="0%" x2="0%" y2="100%">'
        f'<stop offset="0" stop-color="{skin.top}"/><stop offset="1" stop-color="{skin.bottom}"/>'
        f'</linearGradient><path d="{outline(1)}" fill="url(#g)" stroke="{skin.edge}" '
        f'stroke-width="2"/><path d="{outline(4)}" fill="none" stroke="{skin.text}" '
        'stroke-opacity="0.3"/>'
    )
    canvas.shape(markup, rect)
    words = rect.inflate(-height, 0)
    if banner.picture:
        side = height + 6
        canvas.sprite(
            banner.picture, centred((rect.left + height * 0.85, rect.centery), side, side)
        )
        words = FRect(words.left + height * 0.9, words.top, words.width - height * 0.9, height)
    title, detail = _styles(rect)
    y = rect.top + height * (0.35 if banner.detail else 0.48)
    title = canvas.fitted(banner.title, title, words.width)
    canvas.text(banner.title, (words.centerx, y), title, skin.text, "centre", words.width)
    detail, at = canvas.fitted(banner.detail, detail, words.width), rect.top + height * 0.74
    canvas.text(banner.detail, (words.centerx, at), detail, skin.text, "centre", words.width)
