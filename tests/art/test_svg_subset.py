"""Pygame silently skips or miscolours much of SVG, so every sprite keeps to what it draws."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

SPRITES = Path(__file__).resolve().parents[2] / "sprites"
FILES = sorted(SPRITES.rglob("*.svg"))

GRADIENTS = {"linearGradient", "radialGradient"}
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
DRAWN = GRADIENTS | SHAPES | {"svg", "g", "defs", "stop"}
IGNORED_ATTRIBUTES = {"clip-path", "mask", "filter", "style", "class"}
GRADIENT_COORDINATES = {"x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy"}
PLAIN_PAINT = re.compile(r"none|#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}")


def tag(element):
    return element.tag.rpartition("}")[2]


def has_fractional_coordinates(gradient):
    if gradient.get("gradientUnits") == "userSpaceOnUse":
        return False
    values = [value for name, value in gradient.items() if name in GRADIENT_COORDINATES]
    return any(value != "0" and not value.endswith("%") for value in values)


def faults(markup):
    elements = list(ElementTree.fromstring(markup).iter())
    gradients = {f"url(#{each.get('id')})" for each in elements if tag(each) in GRADIENTS}
    for element in elements:
        if tag(element) not in DRAWN:
            yield tag(element)
        yield from IGNORED_ATTRIBUTES.intersection(element.keys())
        for name in ("fill", "stroke", "stop-color"):
            paint = element.get(name, "none")
            if paint not in gradients and not PLAIN_PAINT.fullmatch(paint):
                yield paint
        if tag(element) in GRADIENTS and has_fractional_coordinates(element):
            yield "0..1 coordinates"


@pytest.mark.slow
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.relative_to(SPRITES).as_posix())
def test_sprite_keeps_to_the_subset_and_draws_something(file):
    assert list(faults(file.read_bytes())) == []
    assert pygame.image.load_sized_svg(file, (64, 64)).get_bounding_rect().width > 0


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        *(
            (f"<{name}/>", name)
            for name in ("use", "text", "clipPath", "mask", "pattern", "filter")
        ),
        ('<g clip-path="url(#a)"/>', "clip-path"),
        ('<path fill="gold"/>', "gold"),
        ('<path stroke="rgba(0,0,0,.5)"/>', "rgba(0,0,0,.5)"),
        ('<path fill="url(#missing)"/>', "url(#missing)"),
        ('<linearGradient x1="0" x2="1"/>', "0..1 coordinates"),
    ],
)
def test_what_pygame_cannot_draw_is_noticed(markup, fault):
    assert list(faults(f"<svg>{markup}</svg>")) == [fault]
