"""The card room behind the title. The menu lies over its left, so the light is on the right.

It is drawn for the first frame, so shapes are few, gradients seldom overlap and wide outlines are
cut in two: the rasteriser charges for each shape, and for every pixel between its outermost edges.
"""

import random

from tools.art.scenery.paint import DARK_GOLD, GOLD, PALE_GOLD, diamond, fade, glow
from tools.art.scenery.tabletop import tabletop
from tools.art.svg import (
    circle,
    document,
    ellipse,
    line,
    linear_gradient,
    mirrored,
    mix,
    path,
    place,
    polar,
    polygon,
    polyline,
    rect,
)

# The window is drawn about the origin and then moved here, behind the fan of cards.
FOCUS = (1344, 454)
GLASS = 340
SILL = 350
WALL = "#090d14"
LIT_WALL = "#111d28"


def _wall() -> str:
    """Panelling that sinks into the dark on the left."""
    panels = []
    for x in range(30, 800, 170):
        colour = mix(WALL, GOLD, 0.03 + x / 11000)
        side = f"M{x} 996V96h14V80h14V64h43M{x + 14} 996V150"
        gable = f"M{x + 14} 150l57-46l57 46" + diamond(x + 71, 34, 6, 12)
        panels += [mirrored(line(side, colour, 2), axis=x + 71), line(gable, colour, 2)]
    return "".join(
        [
            rect(-2, -2, 704, 1084, WALL),
            linear_gradient("dusk", (700, 0), (930, 0), WALL, "#0c121a", LIT_WALL),
            rect(696, -2, 240, 880, "url(#dusk)"),
            rect(930, -2, 992, 880, LIT_WALL),
            *panels,
        ]
    )


def _sunburst() -> str:
    """Leaded glass: bright and dim rays side by side."""
    panes = []
    for ray in range(-20, 20):
        edges = (ray * 9 - 4.5, ray * 9, ray * 9 + 6)
        # Below the spring of the arch the panes run on to its straight sides.
        ends = [polar(GLASS + 4 if abs(turn) <= 90 else 500, turn) for turn in edges]
        corners = [_inside_jambs(x, y) for x, y in ends]
        panes.append(path(polygon([(0, 0), *corners]), "url(#dim)" if ray % 2 else "url(#bright)"))
    bright = ((0, "#ffe9a8", 1), (0.25, "#e9b04a", 1), (0.62, "#93602a", 1), (1, "#27343a", 1))
    dim = ((0, "#f6cf78", 1), (0.25, "#bd7f2e", 1), (0.62, "#4c3f2c", 1), (1, "#11242f", 1))
    return (
        glow("bright", (0, 0), (420, 420), *bright)
        + glow("dim", (0, 0), (400, 400), *dim)
        + "".join(panes)
        + circle(0, 0, 46, "#ffe9a8")
        + circle(0, 0, 54, "none", stroke="#ffe9a8", stroke_width=3)
    )


def _inside_jambs(x: float, y: float) -> tuple[float, float]:
    share = min(1, (GLASS + 4) / max(abs(x), 1), (SILL + 10) / max(y, 1))
    return x * share, y * share


def _skyline(seed: int, height: int, colour: str, lit_share: float) -> str:
    """Stepped towers that rise towards the sides, leaving the middle to the cards."""
    chance = random.Random(seed)
    towers = windows = ""
    x = -GLASS
    while x < GLASS:
        width = min(36 + 10 * int(chance.random() * 3), GLASS - x)
        middle = x + width / 2
        top = round(SILL - height * (0.42 + (middle / GLASS) ** 2 * 0.75 + chance.random() * 0.4))
        spire = 34 if chance.random() < 0.4 else 0
        steps = (
            (0.5, SILL),
            (0.5, top),
            (0.36, top),
            (0.36, top - 12),
            (0.2, top - 12),
            (0.2, top - 22),
            (0.06, top - 22),
            (0, top - 22 - spire),
        )
        left = [(middle - width * share, y) for share, y in steps]
        right = [(middle + width * share, y) for share, y in reversed(steps)]
        windows += "".join(
            f"M{column} {row}h3v6h-3Z"
            for column in range(x + 7, x + width - 6, 9)
            for row in range(top + 10, SILL - 10, 13)
            if chance.random() < lit_share
        )
        towers += polygon(left + right)
        x += width
    return path(towers, colour) + (path(windows, "#d9a548") if windows else "")


def _arch() -> str:
    def moulding(radius: int, colour: str, width: float) -> str:
        return line(f"M{-radius} {SILL + 20}V0A{radius} {radius} 0 0 1 0 {-radius}", colour, width)

    ticks = "".join(
        polyline([polar(GLASS + 13, turn), polar(GLASS + 29, turn)]) for turn in range(-90, 0, 3)
    )
    metal = ((0, PALE_GOLD, 1), (0.3, GOLD, 1), (0.7, DARK_GOLD, 1), (1, "#4a3414", 1))
    return fade("gilt", (0, -430), (0, SILL), *metal) + mirrored(
        moulding(GLASS + 20, "#0a1018", 42),
        moulding(GLASS + 2, "url(#gilt)", 7),
        moulding(GLASS + 40, "url(#gilt)", 4),
        moulding(GLASS + 53, "#3d3b2c", 2),
        line(ticks, DARK_GOLD, 2),
        line(f"M{-GLASS - 21} 14V{SILL}", DARK_GOLD, 2),
    )


def _keystone() -> str:
    leaves = (
        path(
            f"M{-half} {top}H{half}L{half * 0.55:g} {foot}H{-half * 0.55:g}Z",
            colour,
            stroke="#4a3414",
            stroke_width=1.5,
        )
        for half, top, foot, colour in (
            (46, -394, -338, "#b8862c"),
            (31, -411, -331, GOLD),
            (14, -428, -322, "#f8df94"),
        )
    )
    return "".join(leaves)


def _lamplight() -> str:
    """The gradients that both pilasters use."""
    wash = ((0, "#1c2630", 1), (0.36, "#a07c3c", 1), (0.5, "#3a3a30", 1), (1, "#141d27", 1))
    halo = ((0, "#ffcf70", 0.6), (0.35, "#e6a040", 0.22), (0.7, "#e6a040", 0.05), (1, GOLD, 0))
    return (
        fade("flute", (0, -400), (0, 480), *wash)
        + glow("halo", (0, -52), (105, 140), *halo)
        + linear_gradient("shell", (0, 0), (0, -74), "#fffdf0", PALE_GOLD, "#f0b850")
    )


def _pilaster() -> str:
    """A fluted column with a shell lamp, drawn about the lamp."""
    flutes = "".join(f"M{x} -400h6v880h-6Z" for x in range(-27, 27, 12))
    petals = (
        place(
            path("M0 0L-12-62Q0-80 12-62Z", "url(#shell)", stroke=DARK_GOLD, stroke_width=1.6),
            turn=turn,
            scale=1 - abs(turn) / 170,
        )
        for turn in (-44, 44, -22, 22, 0)
    )
    return "".join(
        [
            rect(-36, -400, 72, 880, "#0a1018"),
            path(flutes, "url(#flute)"),
            ellipse(0, -52, 105, 140, "url(#halo)"),
            *petals,
            path("M-22-8H22V0H15V9H8V20L0 46L-8 20V9H-15V0H-22Z", GOLD),
            path("M0-8H22V0H15V9H8V20L0 46Z", DARK_GOLD),
            circle(0, -8, 7, PALE_GOLD, stroke=DARK_GOLD, stroke_width=1.6),
        ]
    )


def backdrop() -> str:
    window = place(
        _sunburst(),
        _skyline(3, 190, "#3a3029", 0),
        _skyline(8, 130, "#0b121b", 0.26),
        _arch(),
        _keystone(),
        x=FOCUS[0],
        y=FOCUS[1],
    )
    pilasters = _lamplight() + mirrored(place(_pilaster(), x=1792, y=398), axis=FOCUS[0])
    return document(1920, 1080, _wall(), window, pilasters, tabletop())
