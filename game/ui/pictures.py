"""SVG made into pixels at the size it is needed, and kept for as long as it is in use."""

import io
from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Thread

import pygame
from pygame import Surface

from game.ui.assets import SPRITES
from game.ui.theme import Colour

Size = tuple[int, int]


class PictureCache:
    """Drops the least recently used pictures once they hold more pixels than the budget."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._held = 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()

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


_ahead: dict[tuple[str, Size], tuple[Thread, list[Surface]]] = {}


def _rasterised(name: str, size: Size) -> Surface:
    return pygame.image.load_sized_svg(SPRITES / f"{name}.svg", size)


def expect(name: str, size: Size) -> None:
    """Begin a large sprite on another core, since the rasteriser lets go of the interpreter."""
    made: list[Surface] = []
    thread = Thread(target=lambda: made.append(_rasterised(name, size)))
    _ahead.clear()
    _ahead[name, size] = thread, made
    thread.start()


def sprite(name: str, size: Size, *, once: bool = False) -> Surface:
    """A file of `sprites/`, fitted inside the size. To be drawn `once`, it is not worth a copy."""
    thread, made = _ahead.pop((name, size), (None, []))
    if thread:
        thread.join()
    picture = made[0] if made else _rasterised(name, size)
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
    ends = drawing(markup, (narrow, height), (narrow, height))
    if narrow == width:
        return ends
    box = pygame.transform.scale(ends.subsurface(end, 0, 1, ends.height), size)
    for source, target in ((0, 0), (ends.width - end, width - end)):
        box.fill((0, 0, 0, 0), (target, 0, end, height))
        box.blit(ends, (target, 0), (source, 0, end, height), pygame.BLEND_RGBA_MAX)
    return box
