"""Large lettering, and a banner for a big moment with a burst of sparks or a shower of chips."""

import math
from collections import deque
from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.motion import Timer, ease_out, overshoot
from game.ui.viewport import Point

SECONDS = 1.9
_POP, _GO, _JOLT = 0.24, 0.12, 0.3
_SPARK_SIZES = (10, 14, 18, 24, 30)
_CHIPS = (5, 25, 100, 500, 1000)
_GRAVITY = 1250
_DEBRIS = 30
_DETAIL = theme.Style(19, "Semibold")


class Banner(NamedTuple):
    title: str
    detail: str
    sound: str
    skin: theme.Skin = theme.GOLD_SKIN
    picture: str = ""
    effect: Literal["sparks", "chips", "jolt", ""] = "sparks"
    weight: float = 1
    """From 0 to 2: the larger the moment, the larger the lettering and the more debris."""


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
        if not (self.moving and left > 0):
            return 0, 0
        if self._queue[0].effect != "jolt" and self._queue[0].weight < 1.4:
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

    def place_of_banner(self, canvas: Canvas) -> FRect:
        """Empty while there is none."""
        return self._rect(canvas, self._queue[0]) if self._queue else FRect()

    def draw_debris(self, canvas: Canvas) -> None:
        if not self.moving or self._queue[0].effect not in ("sparks", "chips"):
            return
        for index, (angle, reach, delay) in enumerate(self._debris):
            life = (self._timer.progress - delay) / 0.7
            if not 0 < life < 1:
                continue
            if self._queue[0].effect == "chips" and index % 3:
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
            if self._lively and zoom != 1:
                # Roughly: it is large, and too quick for the eye to tell.
                picture = pygame.transform.scale_by(picture, max(zoom, 0.05))
            canvas.picture(picture, rect.center)

    def _begin(self) -> None:
        self._play(self._queue[0].sound)
        self._timer, rng = Timer(SECONDS), Random(self._queue[0].title)
        self._debris = [
            (rng.uniform(0, math.tau), rng.uniform(0.35, 1), rng.uniform(0, 0.3))
            for _ in range(round(_DEBRIS * self._queue[0].weight))
        ]

    def _rect(self, canvas: Canvas, banner: Banner) -> FRect:
        height = self._place.height
        title = canvas.text_width(banner.title, _headline_style(_title_size(banner, height)))
        words = max(title, canvas.text_width(banner.detail, _DETAIL))
        width = words + height * (2.9 if banner.picture else 2)
        return centred(self._place.center, min(width, self._place.width), height)

    def _draw_spark(self, canvas: Canvas, angle: float, reach: float, life: float) -> None:
        (x, y), spread = self._place.center, ease_out(life) * reach
        x, y = x + math.cos(angle) * 560 * spread, y + math.sin(angle) * 190 * spread
        size = _SPARK_SIZES[int(math.sin(life * math.pi) * reach * 4.99)]
        canvas.sprite("props/spark", centred((x, y + 60 * life**2), size, size))

    def _draw_chip(
        self, canvas: Canvas, value: int, angle: float, reach: float, life: float
    ) -> None:
        x, y = self._place.center
        x += math.cos(angle) * 640 * ease_out(life)
        y += _GRAVITY * life**2 - (200 + 640 * reach) * life
        canvas.sprite(f"chips/{value}", centred((x, y), 50, 36))


def sunburst(colour: theme.Colour) -> str:
    """Rays that fade away, on a pool of shadow. For a shape of 200 by 200."""

    def fading(name: str, tone: theme.Colour, opacity: float) -> str:
        return (
            f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="100" cy="100" r="100">'
            f'<stop offset="0.25" stop-color="{tone}" stop-opacity="{opacity}"/>'
            f'<stop offset="1" stop-color="{tone}" stop-opacity="0"/></radialGradient>'
        )

    tips = [Vector2(100, 0).rotate(7.5 * n - 3.75) + Vector2(100) for n in range(48)]
    rays = "".join(
        f"{'L' if n % 2 else 'M100 100L'}{x:.1f} {y:.1f}" for n, (x, y) in enumerate(tips)
    )
    return (
        f"{fading('pool', theme.WELL, 1)}{fading('rays', colour, 0.62)}"
        f'<circle cx="100" cy="100" r="100" fill="url(#pool)"/><path d="{rays}" fill="url(#rays)"/>'
    )


def _headline_style(size: int) -> theme.Style:
    return theme.Style(size, "Bold", serif=True, fixed=True)


def headline(canvas: Canvas, words: str, size: int, colour: theme.Colour = theme.GOLD) -> Surface:
    """Lettering that is lit from above and outlined, so that it reads on anything."""

    def make() -> Surface:
        face = canvas.lettering(words, _headline_style(size), "#ffffff").copy()
        edge = canvas.px(size / 17)
        light = Surface((2, 4), pygame.SRCALPHA)
        for y, tone in enumerate(("#ffffff", theme.mix(colour, "#ffffff", 0.6), colour, colour)):
            light.fill(tone, (0, y, 2, 1))
        shadow = face.copy()
        shadow.fill(theme.WELL, special_flags=pygame.BLEND_RGB_MULT)
        face.blit(pygame.transform.smoothscale(light, face.size), (0, 0), None, pygame.BLEND_MULT)
        whole = Surface((face.width + 2 * edge, face.height + 2 * edge), pygame.SRCALPHA)
        for step in range(10):
            way = Vector2(edge, 0).rotate(36 * step)
            whole.blit(shadow, (round(edge + way.x), round(edge + way.y + max(0, way.y) / 2)))
        whole.blit(face, (edge, edge))
        return whole

    return canvas.cache.get(("headline", words, size, colour), make)


def draw_headline(
    canvas: Canvas,
    words: str,
    place: FRect,
    colour: theme.Colour = theme.GOLD,
    zoom: float = 1,
) -> None:
    """As large as the place's height, unless its width is too small."""
    size = canvas.fitted(words, _headline_style(round(place.height)), place.width - 8).size
    canvas.picture(headline(canvas, words, size, colour), place.center, zoom)


def _title_size(banner: Banner, height: float) -> int:
    return round(height * (0.4 + 0.13 * banner.weight))


def _paint(canvas: Canvas, banner: Banner, rect: FRect) -> None:
    """A ribbon with notched ends, and the title standing out of it."""
    skin, (width, height) = banner.skin, rect.size
    golden, top, foot = skin is theme.GOLD_SKIN, height * 0.14, height - 2
    cloth = (
        ("#2b2140", "#120d1f") if golden else (skin.bottom, theme.mix(skin.bottom, "#000000", 0.5))
    )

    def outline(inset: float) -> str:
        notch, end, middle = height * 0.28 + 1.6 * inset, 2.4 * inset, (top + foot) / 2
        return (
            f"M{end} {top + inset}H{width - end}L{width - notch} {middle}"
            f"L{width - end} {foot - inset}H{end}L{notch} {middle}Z"
        )

    markup = (
        '<linearGradient id="g" x1="0%" y1="0%" x2="0%" y2="100%">'
        f'<stop offset="0" stop-color="{cloth[0]}"/><stop offset="1" stop-color="{cloth[1]}"/>'
        f'</linearGradient><path d="{outline(1.5)}" fill="url(#g)" stroke="{theme.GOLD}" '
        f'stroke-width="3"/><path d="{outline(6)}" fill="none" stroke="{skin.edge}" '
        'stroke-opacity="0.35"/>'
    )
    canvas.shape(markup, rect)
    words = rect.inflate(-0.8 * height, 0)
    if banner.picture:
        face = centred((rect.left + height * 0.9, rect.centery + 2), height, height)
        canvas.sprite(banner.picture, face)
        words = FRect(face.right, words.top, words.right - face.right, height)
    y = rect.top + height * (0.39 if banner.detail else 0.53)
    title = centred((words.centerx, y), words.width, _title_size(banner, height))
    draw_headline(canvas, banner.title, title, theme.GOLD if golden else theme.IVORY)
    at = (words.centerx, rect.top + height * 0.8)
    canvas.text(banner.detail, at, _DETAIL, theme.IVORY, "centre", words.width, height * 0.24)
