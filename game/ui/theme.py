"""Colours and type. Sizes are in the viewport's units."""

from typing import Literal, NamedTuple

Colour = str
"""`#rrggbb`, or `#rrggbbaa`."""

NIGHT = "#0b1018"
LAMPLIGHT = "#2a3850"
WELL = "#080c12"
PANEL = "#18202c"
PANEL_FOOT = "#111720"
RAISED = "#212b39"
EDGE = "#354356"
SHADE = "#070b10d8"
"""Laid under text that stands on felt or art."""
CLEAR = "#00000000"

IVORY = "#f4efe2"
MUTED = "#a6b3c4"
FAINT = "#8795a8"
GOLD = "#ecbd54"
MINT = "#72dba8"
CORAL = "#ff9489"
SKY = "#8cc0f5"
AMBER = "#ffb067"
INK = "#11161e"


SMALLEST = 14
"""No type is drawn smaller: at 1280 by 800, its capitals are 9 pixels high."""


class Style(NamedTuple):
    size: int
    """At a text size of 100%."""
    weight: Literal["Regular", "Semibold", "Bold", "It"] = "Regular"
    serif: bool = False
    fixed: bool = False
    """It is part of a picture, and does not grow with the text size."""


TAG = Style(14, "Bold")
SMALL = Style(15)
SMALL_BOLD = Style(15, "Semibold")
BODY = Style(17)
BODY_BOLD = Style(17, "Semibold")
FIGURE = Style(19, "Bold")
LARGE = Style(23, "Bold")
HEADING = Style(21, "Bold", serif=True)
TITLE = Style(30, "Bold", serif=True)
BANNER = Style(40, "Bold", serif=True)


class Skin(NamedTuple):
    """A button's colours: its gradient, its edge and its label."""

    top: Colour
    bottom: Colour
    edge: Colour
    text: Colour


PLAIN_SKIN = Skin("#283446", "#1c2532", "#42526a", IVORY)
GOLD_SKIN = Skin("#f5d27c", "#d9a335", "#fbe7b0", INK)
RED_SKIN = Skin("#a52e40", "#771d2c", "#cf5a6a", IVORY)
BLUE_SKIN = Skin("#1c629a", "#134671", "#4b93c9", IVORY)
GREEN_SKIN = Skin("#146d48", "#0d5135", "#41a879", IVORY)
VIOLET_SKIN = Skin("#684aa6", "#48317c", "#9579cf", IVORY)
DISABLED_SKIN = Skin("#18202b", "#18202b", "#263140", FAINT)


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`share` of the way from one opaque colour to the other."""
    pairs = zip(bytes.fromhex(colour[1:7]), bytes.fromhex(other[1:7]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()
