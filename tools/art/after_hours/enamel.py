"""Jewellery: coloured enamel in brass cells. A piece reaches about 50 units from its origin."""

from collections.abc import Iterable

from tools.art.cards.shapes import dots, sparkles
from tools.art.cards.suits import OUTLINES
from tools.art.hotel.light import GOLD_LEAF, aslant, picture
from tools.art.scenery.paint import GOLD, PALE_GOLD, WHITE
from tools.art.svg import Point, circle, line, mix, path, place, polar, polygon

INK = "#170d1f"
JET = "#2c2740"
CREAM = "#f7eed8"
STEEL = "#b9c6dc"
RED = "#de2c44"
WINE = "#961a44"
PINK = "#f78bb0"
ORANGE = "#f5822a"
YELLOW = "#ffd23e"
GREEN = "#22a860"
TEAL = "#17aeb0"
ICE = "#a5e2f5"
BLUE = "#2f72e0"
NAVY = "#24307e"
VIOLET = "#8a4ade"
BROWN = "#a05a2a"
TAN = "#e0a868"
NEON = "#ff4fb0"

HEART, SPADE, CLUB, DIAMOND = (OUTLINES[suit] for suit in "hscd")
FLAME = "M0 20C-20 20-19 0-10-9Q-9-2-5-1Q-7-15 4-25Q3-14 11-6C21 6 16 20 0 20Z"


def disc(x: float, y: float, radius: float) -> str:
    return dots([(x, y)], radius)


def oval(x: float, y: float, rx: float, ry: float) -> str:
    return f"M{x - rx:g} {y:g}a{rx:g} {ry:g} 0 1 0 {2 * rx:g} 0a{rx:g} {ry:g} 0 1 0 {-2 * rx:g} 0Z"


def box(x: float, y: float, width: float, height: float, corner: float = 2) -> str:
    """Path data for a rectangle with round corners."""
    c, w, h = corner, width - 2 * corner, height - 2 * corner
    return (
        f"M{x + c:g} {y:g}h{w:g}q{c:g} 0 {c:g} {c:g}v{h:g}q0 {c:g} {-c:g} {c:g}"
        f"h{-w:g}q{-c:g} 0 {-c:g} {-c:g}v{-h:g}q0 {-c:g} {c:g} {-c:g}Z"
    )


def sector(radius: float, start: float, end: float) -> str:
    (x1, y1), (x2, y2) = polar(radius, start), polar(radius, end)
    return f"M0 0L{x1:.1f} {y1:.1f}A{radius:g} {radius:g} 0 0 1 {x2:.1f} {y2:.1f}Z"


def shaded(colour: str, share: float = 0.35) -> str:
    return mix(colour, "#22082e", share)


def glaze(colour: str) -> str:
    """The paint of enamel that is lit from the upper left."""
    return aslant(mix(colour, WHITE, 0.34), colour, shaded(colour, 0.32))


def enamel(d: str, colour: str, rim: float = 2) -> str:
    """A cell with a brass rim, and a dark edge that parts it from whatever is behind."""
    return line(d, INK, rim + 2.6) + path(d, glaze(colour), stroke=GOLD, stroke_width=rim)


def inlay(d: str, colour: str) -> str:
    """A smaller cell within another."""
    return path(d, glaze(colour), stroke=GOLD, stroke_width=1.1)


def brass(d: str) -> str:
    return line(d, INK, 2.6) + path(d, GOLD_LEAF)


def silver(d: str) -> str:
    return line(d, INK, 2.6) + path(d, aslant(WHITE, STEEL, "#eef3fb", "#8a98b8", "#5c6888"))


def glass(d: str) -> str:
    return line(d, INK, 4.4) + path(d, aslant("#6f93b8", "#2c4068"), stroke=GOLD, stroke_width=1.8)


def wire(d: str, width: float = 3, colour: str = GOLD) -> str:
    lit = line(d, mix(colour, WHITE, 0.5), width * 0.3)
    body = line(d, INK, width + 2.6) + line(d, shaded(colour, 0.12), width)
    return body + place(lit, x=-width / 7, y=-width / 7)


def etch(d: str, width: float = 1.5) -> str:
    return line(d, INK, width, opacity=0.7)


def gleam(d: str, width: float = 2.6) -> str:
    return line(d, WHITE, width, opacity=0.6)


def shade(d: str) -> str:
    return path(d, INK, opacity=0.28)


def glints(*points: Point, size: float = 6) -> str:
    return path(sparkles(points, size), PALE_GOLD)


def bead(x: float, y: float, radius: float, colour: str = CREAM) -> str:
    stone = circle(x, y, radius, glaze(colour), stroke=INK, stroke_width=1.1)
    return stone + circle(x - radius * 0.32, y - radius * 0.36, radius * 0.27, WHITE, opacity=0.9)


def beads(points: Iterable[Point], radius: float, colour: str = CREAM) -> str:
    return "".join(bead(x, y, radius, colour) for x, y in points)


def gem(x: float, y: float, radius: float, colour: str) -> str:
    """An eight-sided cut stone in its setting."""
    outer = [polar(radius, 22.5 + 45 * n, (x, y)) for n in range(8)]
    inner = [polar(radius * 0.55, 22.5 + 45 * n, (x, y)) for n in range(8)]
    tints = (0.35, 0.05, -0.25, -0.5, -0.2, 0.1, 0.45, 0.75)
    facets = (
        path(
            polygon([outer[n - 1], outer[n], inner[n], inner[n - 1]]),
            mix(colour, WHITE, tint) if tint > 0 else shaded(colour, -tint),
        )
        for n, tint in enumerate(tints)
    )
    return enamel(polygon(outer), colour, 3) + "".join(facets)


def brilliant(colour: str) -> str:
    """A diamond from the side, 60 wide."""
    return "".join(
        [
            enamel("M-17-20H17L30-5L0 28L-30-5Z", colour),
            path("M-17-19L-11-5H-29ZM0-19L11-5H-11Z", WHITE, opacity=0.7),
            path("M11-5H29L0 27Z", BLUE, opacity=0.4),
            path("M-11-5H11L0 27Z", WHITE, opacity=0.3),
            line("M-29-5H29M-17-19L-11-5L0-19L11-5L17-19M-11-5L0 27L11-5", WHITE, 0.9),
        ]
    )


def pip(outline: str, x: float, y: float, size: float, colour: str) -> str:
    return place(path(outline, colour), x=x, y=y, scale=size / 100)


def card(suit: str = SPADE, colour: str = INK) -> str:
    """An ace, 36 by 50."""
    index = line("M-14-13L-11.5-21L-9-13M-13-15H-10", colour, 1.4)
    return enamel(box(-18, -25, 36, 50, 4), "#fffaf0", 1.4) + pip(suit, 0, 0, 21, colour) + index


def coin(x: float, y: float, radius: float) -> str:
    ring = circle(x, y, radius * 0.72, "none", stroke="#94661c", stroke_width=radius / 11)
    return brass(disc(x, y, radius)) + ring + path(sparkles([(x, y)], radius * 0.55), "#94661c")


def flame(x: float, y: float, scale: float, turn: float = 0) -> str:
    heart = place(path(FLAME, YELLOW), y=7, scale=0.58)
    return place(enamel(FLAME, ORANGE), heart, x=x, y=y, scale=scale, turn=turn)


def crown(colour: str) -> str:
    """A small crown, 20 wide."""
    return path("M-8 5L-10-6L-4-1L0-8L4-1L10-6L8 5Z", colour, stroke=INK, stroke_width=0.9)


def framed(parts: Iterable[str]) -> str:
    return picture(112, 112, place(*parts, x=56, y=56))
