"""Shading and lamplight.

A paint's name spells out its gradient, so a shape needs no set-up and can go in any drawing:
`picture` defines the paints that it finds. A colour may end in two digits of opacity.
"""

import re

from tools.art.scenery.paint import BLACK, DARK_GOLD, GOLD, PALE_GOLD
from tools.art.svg import circle, document, element, group, mix, number, path, polygon

LAMPLIGHT = "#ffc866"
BRONZE = "#4a3210"

_LONGEST_NAME = 63  # the rasteriser cuts a longer one short
_SHAPES = {
    "a": ("linearGradient", {"x1": "0%", "y1": "0%", "x2": "100%", "y2": "0%"}),
    "d": ("linearGradient", {"x1": "0%", "y1": "0%", "x2": "0%", "y2": "100%"}),
    "s": ("linearGradient", {"x1": "0%", "y1": "0%", "x2": "100%", "y2": "100%"}),
    "o": ("radialGradient", {"cx": "50%", "cy": "50%", "r": "50%"}),
}


def _paint(shape: str, colours: tuple[str, ...]) -> str:
    name = shape + "".join(colours).replace("#", "-")
    if len(name) > _LONGEST_NAME:
        raise ValueError(f"too many colours in one paint: {colours}")
    return f"url(#{name})"


def across(*colours: str) -> str:
    return _paint("a", colours)


def down(*colours: str) -> str:
    return _paint("d", colours)


def aslant(*colours: str) -> str:
    return _paint("s", colours)


def outwards(*colours: str) -> str:
    return _paint("o", colours)


def dark(colour: str, share: float = 0.4) -> str:
    return mix(colour, "#07050c", share)


def pale(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#fff3d6", share)


def rounded(colour: str) -> str:
    """The paint of an upright cylinder."""
    return across(dark(colour, 0.55), pale(colour, 0.12), colour, dark(colour), dark(colour, 0.7))


GILT = across(DARK_GOLD, GOLD, PALE_GOLD, GOLD, "#c8942f", DARK_GOLD)
OLD_GILT = across(BRONZE, "#b88a34", "#d9b25a", DARK_GOLD, BRONZE)
GOLD_LEAF = aslant(PALE_GOLD, GOLD, "#f6d884", "#c8942f", DARK_GOLD)


def stretched(*parts: str, x: float = 0, y: float = 0, wide: float = 1, tall: float = 1) -> str:
    steps = " ".join(number(each, 3) for each in (wide, 0, 0, tall, x, y))
    return group(*parts, transform=f"matrix({steps})")


def halo(
    x: float, y: float, rx: float, ry: float, colour: str = LAMPLIGHT, strength: float = 0.5
) -> str:
    """A soft pool of light, or of shade."""
    falloff = outwards(*(colour + opacity for opacity in ("ff", "a0", "48", "14", "00")))
    pool = circle(0, 0, 100, falloff, opacity=strength)
    return stretched(pool, x=x, y=y, wide=rx / 100, tall=ry / 100)


def contact_shadow(half_width: float) -> str:
    return halo(0, 0, half_width * 1.7, half_width * 0.3, BLACK, 0.9)


def beam(top: float, foot: float, length: float, colour: str, strength: float) -> str:
    """A cone of light that falls from the origin, between two half-widths."""
    cone = polygon([(-top, 0), (top, 0), (foot, length), (-foot, length)])
    return path(cone, down(colour, colour + "60", colour + "00"), opacity=strength)


def _definition(name: str) -> str:
    shape, *colours = name.split("-")
    tag, geometry = _SHAPES[shape]
    stops = (
        element(
            "stop",
            offset=index / (len(colours) - 1),
            stop_color=f"#{colour[:6]}",
            stop_opacity=int(colour[6:] or "ff", 16) / 255,
        )
        for index, colour in enumerate(colours)
    )
    return element(tag, "".join(stops), id=name, **geometry)


def picture(width: float, height: float, *parts: str) -> str:
    """A whole file, with the paints that it uses."""
    names = sorted(set(re.findall(r"url\(#([adso]-[-0-9a-f]+)\)", "".join(parts))))
    return document(width, height, element("defs", "".join(map(_definition, names))), *parts)
