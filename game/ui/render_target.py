"""Where drawing goes: units as pixels, the frame, and the parts of it that are kept.

A frame is a list of strokes, so that only what differs from the last frame is painted.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame import FRect, Rect, Surface

from game.ui.pictures import PictureCache
from game.ui.theme import Colour
from game.ui.viewport import Point, Viewport

_SCREENFULS_CACHED = 2.75
Box = tuple[int, int, int, int]
Stroke = tuple[Surface | Colour, Box, Box]
"""A picture or a colour, its place, and the clip. The picture must not change afterwards."""
_UNCLIPPED: Box = (0, 0, 2**15, 2**15)
_MOST_PATCHES = 16


def _apply(surface: Surface, strokes: Iterable[Stroke], within: Rect) -> None:
    clipped_to = None
    for what, place, clip in strokes:
        if clip != clipped_to:
            surface.set_clip(within.clip(clipped_to := clip))
        if isinstance(what, str):
            surface.fill(what, place)
        else:
            surface.blit(what, place)
    surface.set_clip(None)


def _repaint(surface: Surface, before: Sequence[Stroke], strokes: Sequence[Stroke]) -> None:
    """The surface shows `before`. The first of the strokes covers it."""
    old, new = set(before), set(strokes)
    if before and [s for s in before if s in new] == [s for s in strokes if s in old]:
        patches = _merged(Rect(place).clip(clip) for _, place, clip in old ^ new)
    else:
        patches = [surface.get_rect()]
    places = [place for _, place, _ in strokes]
    for patch in patches:
        _apply(surface, [strokes[index] for index in patch.collidelistall(places)], patch)


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """A few that cover them all, and do not overlap."""
    apart: list[Rect] = []
    for rect in filter(None, rects):
        while (met := rect.collidelist(apart)) >= 0:
            rect.union_ip(apart.pop(met))
        apart.append(rect)
    return apart if len(apart) <= _MOST_PATCHES else [apart[0].unionall(apart)]


class RenderTarget:
    def __init__(self, surface: Surface, viewport: Viewport) -> None:
        self.surface = surface
        self.area = viewport.area
        self.scale = viewport.scale
        self.cache = PictureCache(int(_SCREENFULS_CACHED * viewport.pixels[0] * viewport.pixels[1]))
        self._origin: Point = (0, 0)
        self._backdrop: tuple[Hashable, Surface] | None = None
        self._retouched: Surface | None = None
        self._clip = _UNCLIPPED
        self._strokes: list[Stroke] | None = None
        """Those of the frame that is being drawn. At any other time, drawing is done at once."""
        self._shown: list[Stroke] = []
        self._steady: dict[Hashable, tuple[object, list[Stroke]]] = {}

    def px(self, length: float) -> int:
        return int(length * self.scale + 0.5) or 1

    def point(self, point: Point) -> tuple[int, int]:
        x, y = point[0] + self._origin[0], point[1] + self._origin[1]
        return round(x * self.scale), round(y * self.scale)

    def pixel_rect(self, rect: FRect) -> Rect:
        # Spelt out, as this runs a hundred times a frame.
        (left, top, width, height), (x, y), scale = rect, self._origin, self.scale
        size = int(width * scale + 0.5) or 1, int(height * scale + 0.5) or 1
        return Rect((round((left + x) * scale), round((top + y) * scale)), size)

    @contextmanager
    def moved_to(self, origin: Point) -> Iterator[None]:
        before, self._origin = self._origin, origin
        try:
            yield
        finally:
            self._origin = before

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self._clip
        left, top, width, height = self.pixel_rect(rect).clip(before)
        self._clip = left, top, width, height
        try:
            yield
        finally:
            self._clip = before

    @contextmanager
    def frame(self, *, afresh: bool) -> Iterator[None]:
        """Only what has changed since the last frame is painted, unless `afresh`."""
        if afresh:
            self._shown = []
        drawn: list[Stroke] = []
        self._strokes = drawn
        try:
            yield
        finally:
            self._strokes = None
        _repaint(self.surface, self._shown, drawn)
        self._shown = drawn

    def painted(self, picture: Surface, paint: Callable[[], None]) -> Surface:
        """The picture, once `paint` has drawn on it in place of the window."""
        before = self.surface, self._strokes, self._clip
        self.surface, self._strokes, self._clip = picture, None, _UNCLIPPED
        try:
            paint()
        finally:
            self.surface, self._strokes, self._clip = before
        return picture

    def backdrop(
        self, key: Hashable, paint: Callable[[], None], retouch: Callable[[], None] | None = None
    ) -> None:
        """Cover the window with what `paint` draws, which is run again only for a new key.

        So is `retouch`, which draws on top of that, and is kept only while it is asked for.
        """
        if not (self._backdrop and self._backdrop[0] == key):
            self._backdrop = self._retouched = None
            self._shown, self._steady = [], {}
            self._backdrop = key, self.painted(self.blank(), paint)
        if not retouch:
            self._retouched = None
        elif not self._retouched:
            self._retouched = self.painted(self._backdrop[1].copy(), retouch)
        self.blit(self._retouched or self._backdrop[1], (0, 0))

    def blank(self) -> Surface:
        """A black picture that covers the window."""
        size = self.pixel_rect(self.area).size
        # Smooth scaling refuses the format of a screen with few colours.
        return Surface(size, 0, self.surface if self.surface.get_bitsize() >= 24 else 32)

    def steady(self, part: Hashable, state: object, paint: Callable[[], None]) -> None:
        """Draw a part that seldom changes: while its state is equal, `paint` need not be run."""
        if (drawn := self._strokes) is None:
            paint()
            return
        state, start = (state, self._origin, self._clip), len(drawn)
        before, repeated = self._steady.get(part, (None, []))
        if state == before:
            drawn += repeated
        else:
            paint()
            self._steady[part] = state, drawn[start:]

    def blit(self, picture: Surface, corner: tuple[int, int]) -> None:
        """At a pixel. Within a frame, the picture must not change afterwards."""
        self._add((picture, corner + picture.size, self._clip))

    def _add(self, stroke: Stroke) -> None:
        if self._strokes is None:
            _apply(self.surface, [stroke], self.surface.get_rect())
        else:
            self._strokes.append(stroke)

    def stamp(self, key: Hashable, rect: FRect, paint: Callable[[], None]) -> None:
        """Draw what `paint` draws within the rectangle, as one picture that is kept by its key."""
        self.blit(self.stamped(key, rect, paint), self.pixel_rect(rect).topleft)

    def stamped(self, key: Hashable, rect: FRect, paint: Callable[[], None]) -> Surface:
        """The picture of a `stamp`."""
        place = self.pixel_rect(rect)

        def make() -> Surface:
            with self.moved_to((-rect.left, -rect.top)):
                return self.painted(Surface(place.size, pygame.SRCALPHA), paint)

        return self.cache.get((key, place.size), make)
