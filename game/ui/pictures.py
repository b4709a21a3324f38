"""SVG made into pixels at the size it is needed, and kept for as long as it is in use."""

import io
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from threading import Lock

import pygame
from pygame import Surface

from game.ui.assets import SPRITES
from game.ui.theme import Colour

Size = tuple[int, int]
Sprite = tuple[str, Size]
"""A file of `sprites/`, and the pixels that it must fit."""
_MOST_AHEAD = 64


class PictureCache:
    """Drops the least recently used pictures once they hold more pixels than the budget."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._held = 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()

    def keep(self, key: Hashable) -> bool:
        """Whether it is there, in which case it now counts as used. Any thread may ask."""
        try:
            self._pictures.move_to_end(key)
        except KeyError:
            return False
        return True

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        picture = self._pictures.get(key)
        if picture is not None:
            self._pictures.move_to_end(key)
            return picture
        picture = self._pictures[key] = make()
        self._held += picture.width * picture.height
        while self._held > self._budget and len(self._pictures) > 1:
            _, dropped = self._pictures.popitem(last=False)
            self._held -= dropped.width * dropped.height
        return picture


_rasteriser = ThreadPoolExecutor(1, "pictures")
_ahead: OrderedDict[Sprite, Future[Surface]] = OrderedDict()
_ahead_lock = Lock()


def _rasterised(name: str, size: Size) -> Surface:
    return pygame.image.load_sized_svg(SPRITES / f"{name}.svg", size)


def expect(name: str, size: Size) -> Future[Surface]:
    """Begin a sprite on another core, since the rasteriser lets go of the interpreter."""
    with _ahead_lock:
        if (name, size) not in _ahead:
            _ahead[name, size] = _rasteriser.submit(_rasterised, name, size)
        if len(_ahead) > _MOST_AHEAD:
            _ahead.popitem(last=False)
        return _ahead[name, size]


def sprite(name: str, size: Size, *, once: bool = False) -> Surface:
    """A file of `sprites/`, fitted inside the size. To be drawn `once`, it is not worth a copy."""
    with _ahead_lock:
        begun = _ahead.pop((name, size), None)
    picture = begun.result() if begun else _rasterised(name, size)
    return picture if once else picture.convert_alpha()


def drawing(markup: str, box: tuple[float, float], size: Size) -> Surface:
    """SVG elements, in coordinates that run from 0 to `box`."""
    scale = f"scale({size[0] / box[0]:.5f} {size[1] / box[1]:.5f})"
    svg = f'<svg width="{size[0]}" height="{size[1]}"><g transform="{scale}">{markup}</g></svg>'
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size).convert_alpha()


def paint(attribute: str, colour: Colour) -> str:
    """An SVG fill or stroke; the rasteriser does not read alpha from a hex colour."""
    opacity = int(colour[7:] or "ff", 16) / 255
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{opacity:.3f}"'


@lru_cache(maxsize=48)
def _ends(markup: str, size: Size) -> Surface:
    """Labels of many widths share them."""
    return drawing(markup, size, size)


def rounded_box(
    size: Size, radius: float, fill: Colour, bottom: Colour | None, edge: Colour | None, line: int
) -> Surface:
    """Only the two ends are rasterised; the middle is one column of them, stretched."""
    width, height = size
    radius = min(radius, width / 2, height / 2)
    end = int(radius) + line + 1
    narrow = min(width, 2 * end + 1)
    markup, filling = "", paint("fill", fill)
    if bottom:
        markup = (
            '<linearGradient id="g" x1="0%" y1="0%" x2="0%" y2="100%">'
            f'<stop offset="0" stop-color="{fill}"/><stop offset="1" stop-color="{bottom}"/>'
            "</linearGradient>"
        )
        filling = 'fill="url(#g)"'
    inset = line / 2 if edge else 0
    stroke = f'{paint("stroke", edge)} stroke-width="{line}"' if edge else ""
    markup += (
        f'<rect x="{inset}" y="{inset}" width="{narrow - 2 * inset}" height="{height - 2 * inset}"'
        f' rx="{max(0, radius - inset)}" {filling} {stroke}/>'
    )
    if narrow == width:
        return drawing(markup, size, size)
    ends = _ends(markup, (narrow, height))
    box = pygame.transform.scale(ends.subsurface(end, 0, 1, ends.height), size)
    for source, target in ((0, 0), (ends.width - end, width - end)):
        box.fill((0, 0, 0, 0), (target, 0, end, height))
        box.blit(ends, (target, 0), (source, 0, end, height), pygame.BLEND_RGBA_MAX)
    return box
