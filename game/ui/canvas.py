"""Drawing in the viewport's units, at the window's real resolution."""

import math
from collections.abc import Iterable
from concurrent.futures import Future
from typing import Literal

import pygame
from pygame import FRect, Surface

from game.ui import pictures, text
from game.ui.pictures import Size, Sprite
from game.ui.render_target import RenderTarget
from game.ui.theme import BODY, IVORY, SHADE, SMALL_BOLD, SMALLEST, Colour, Style
from game.ui.viewport import Point, Viewport

Align = Literal["left", "centre", "right"]
_ALIGNED = {"left": 0.0, "centre": 0.5, "right": 1.0}
_BAND = 64
_LEADING, _TIGHTEST_LEADING = 1.26, 1.05


class Canvas(RenderTarget):
    def __init__(self, surface: Surface, viewport: Viewport, text_scale: float = 1) -> None:
        super().__init__(surface, viewport)
        self.text_scale = text_scale

    def fill(self, rect: FRect, colour: Colour) -> None:
        place = self.pixel_rect(rect)
        self._add((colour, place.topleft + place.size, self._clip))

    def wash(self, markup: str, size: tuple[int, int]) -> None:
        """Cover the window with a soft drawing, which is rasterised small and stretched."""
        small = pictures.drawing(markup, size, size)
        self.blit(pygame.transform.smoothscale(small, self.surface.size), (0, 0))

    def ground(self, markup: str, size: tuple[int, int]) -> None:
        """An opaque `wash`, straight onto the pixels: the first thing in a backdrop."""
        small = pictures.drawing(markup, size, size).convert(self.surface)
        pygame.transform.smoothscale(small, self.surface.size, self.surface)

    def cover(self, name: str, aspect: float) -> None:
        """Fill the window with a file of `sprites/`, whose edges are cut off if need be."""
        height = max(self.area.height, self.area.width / aspect) + 2
        whole = FRect(0, 0, height * aspect, height)
        self.sprite(name, whole.move_to(center=self.area.center), keep=False)

    def darken(self) -> None:
        """It works on the pixels, so only within `painted` or a backdrop."""
        whole = self.surface.get_rect()
        self.surface.fill((90, 90, 90), whole.clip(self._clip), pygame.BLEND_RGB_MULT)

    def box(
        self,
        rect: FRect,
        fill: Colour,
        radius: float = 10,
        edge: Colour | None = None,
        line: float = 1,
        bottom: Colour | None = None,
    ) -> None:
        """A rounded rectangle; with `bottom`, its fill is a gradient down to that colour."""
        place = self.pixel_rect(rect)
        look = (place.size, radius * self.scale, fill, bottom, edge, self.px(line))
        self.blit(self.cache.get(look, lambda: pictures.rounded_box(*look)), place.topleft)

    def sprite(
        self, name: str, rect: FRect, *, dim: bool = False, tint: Colour = "", keep: bool = True
    ) -> None:
        """A file of `sprites/`. Large ones that go into a backdrop need not be kept."""
        place = self.pixel_rect(rect)
        picture = self.sprite_picture(name, place.size, dim=dim, tint=tint, keep=keep)
        left, top = picture.get_rect(center=place.center).topleft
        if keep:
            self.blit(picture, (left, top))
            return
        # In the window's format it is drawn ten times as fast; in bands, that costs no memory.
        for y in range(0, picture.height, _BAND):
            band = picture.subsurface(0, y, picture.width, min(_BAND, picture.height - y))
            self.blit(band.convert_alpha(), (left, top + y))

    def sprite_picture(
        self, name: str, size: Size, *, dim: bool = False, tint: Colour = "", keep: bool = True
    ) -> Surface:
        def plain() -> Surface:
            if keep:
                return self.cache.get((name, size), lambda: pictures.sprite(name, size))
            return pictures.sprite(name, size, once=True)

        def shaded() -> Surface:
            picture = pygame.transform.grayscale(plain()) if dim else plain().copy()
            if dim:
                picture.fill((160, 166, 178), special_flags=pygame.BLEND_RGB_MULT)
            if tint:
                picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
            return picture

        if not (dim or tint):
            return plain()
        return self.cache.get((name, size, dim, tint), shaded) if keep else shaded()

    def expect(self, sprites: Iterable[Sprite]) -> list[Future[Surface]]:
        """Begin on another core those that are not kept. Any thread may ask."""
        return [pictures.expect(*sprite) for sprite in sprites if not self.cache.keep(sprite)]

    def shape(self, markup: str, rect: FRect, box: Point | None = None) -> None:
        """SVG elements, in coordinates that run from 0 to `box`, or to the rectangle's size."""
        place = self.pixel_rect(rect)
        look = (markup, box or (rect.width, rect.height), place.size)
        self.blit(self.cache.get(look, lambda: pictures.drawing(*look)), place.topleft)

    def picture(self, picture: Surface, centre: Point, zoom: float = 1) -> None:
        if zoom != 1:
            picture = pygame.transform.smoothscale_by(picture, max(zoom, 0.05))
        self.blit(picture, picture.get_rect(center=self.point(centre)).topleft)

    def type_size(self, style: Style) -> float:
        """As it is drawn. Headings gain only as much as body text, for they are legible already."""
        growth = 0 if style.fixed else min(style.size, BODY.size) * (self.text_scale - 1)
        return max(SMALLEST, style.size + growth)

    def line_height(self, style: Style) -> float:
        return self.type_size(style) * _LEADING

    def _type_pixels(self, style: Style) -> int:
        return self.px(self.type_size(style))

    def lettering(self, words: str, style: Style, colour: Colour) -> Surface:
        look = (words, style, self._type_pixels(style), colour)
        return self.cache.get(look, lambda: text.render(*look))

    def text_width(self, words: str, style: Style) -> float:
        return text.width_of(words, style, self._type_pixels(style)) / self.scale

    def wrap(self, words: str, style: Style, width: float) -> tuple[str, ...]:
        return text.wrapped(words, style, self._type_pixels(style), self.px(width))

    def text(
        self,
        words: str,
        at: Point,
        style: Style = BODY,
        colour: Colour = IVORY,
        align: Align = "left",
        width: float = math.inf,
        height: float = math.inf,
    ) -> float:
        """One line, with its middle at the point's height. Returns its width.

        It is made smaller to fit, and cut short only if the smallest type is still too wide.
        """
        style = self.fitted(words, style, width, height)
        if width < math.inf:
            words = text.shortened(words, style, self._type_pixels(style), self.px(width))
        if not words:
            return 0
        picture = self.lettering(words, style, colour)
        x, y = self.point(at)
        left = x - round(picture.width * _ALIGNED[align])
        self.blit(picture, (left, y - (picture.height + 1) // 2))
        return picture.width / self.scale

    def fitted(self, words: str, style: Style, width: float, height: float = math.inf) -> Style:
        """The style, made smaller if that lets the words fit."""
        while (size := self.type_size(style)) > SMALLEST and (
            size * _TIGHTEST_LEADING > height
            or (width < math.inf and self.text_width(words, style) > width)
        ):
            style = style._replace(size=style.size - 1)
        return style

    def paragraph(
        self,
        words: str,
        rect: FRect,
        style: Style = BODY,
        colour: Colour = IVORY,
        align: Align = "left",
    ) -> float:
        """Wrapped from the top of the rectangle, shrunk or cut to fit. Returns its height."""
        while True:
            lines = self.wrap(words, style, rect.width)
            pitch = self.line_height(style)
            room = max(1, int(rect.height / pitch + 0.2))
            if (len(lines) <= room and pitch <= rect.height * 1.2) or self.type_size(
                style
            ) <= SMALLEST:
                break
            style = style._replace(size=style.size - 1)
        shown = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
        x = rect.left + rect.width * _ALIGNED[align]
        for number, line in enumerate(shown):
            y = rect.top + (number + 0.5) * pitch
            self.text(line, (x, y), style, colour, align, rect.width)
        return len(shown) * pitch

    def pill(
        self,
        words: str,
        centre: Point,
        style: Style = SMALL_BOLD,
        colour: Colour = IVORY,
        fill: Colour = SHADE,
        edge: Colour | None = None,
        width: float = 600,
    ) -> FRect:
        """Words on a lozenge of their own, so that they read on any background."""
        height = self.type_size(style) + 9
        padding = (style.size + 9) * 0.85
        style = self.fitted(words, style, width - padding)
        rect = FRect(0, 0, min(self.text_width(words, style) + padding, width), height)
        rect.center = centre
        self.box(rect, fill, height / 2, edge)
        self.text(words, centre, style, colour, "centre", width - padding)
        return rect
