"""Shoulders, clothes and jewels that several sitters share."""

from tools.art.portraits.brushes import INK, cloth, dab, inked
from tools.art.portraits.head import Skin
from tools.art.scenery.paint import GOLD, IVORY, WHITE, diamond
from tools.art.svg import Point, circle, line, mirrored, mix, number, path, place, polar, polygon

SHOULDERS = "M0 200Q14 168 50 160L76 150Q98 178 120 150L148 160Q186 168 200 200L100 230Z"
SLIM_SHOULDERS = "M14 205Q20 174 52 168L78 157Q98 184 118 157L146 168Q180 174 186 205L100 230Z"


def bare_shoulders(skin: Skin) -> str:
    outline = (
        "M18 205Q22 174 54 170Q84 166 85 148L85 120L111 120L111 148"
        "Q112 166 144 170Q178 174 182 205L100 230Z"
    )
    return cloth(outline, skin.base) + "".join(
        [
            path("M85 120V151Q98 162 111 149V120Z", skin.shade),
            mirrored(dab((70, 176), (82, 175), (93, 181), 1.8, skin.shade), axis=98),
        ]
    )


def pearl(x: float, y: float, radius: float) -> str:
    return circle(x, y, radius, "#ece4dc", stroke="#8d7c7c", stroke_width=0.7) + circle(
        x + radius / 4, y - radius / 3, radius / 2.6, WHITE
    )


def bow_tie(colour: str, y: float) -> str:
    wing = inked("M0 0L-18-8Q-22 0-18 9Z", colour) + line("M-5 0L-13-2", mix(colour, INK, 0.4), 1)
    return place(mirrored(wing), inked("M-4-4.5H4V5H-4Z", mix(colour, INK, 0.15)), x=98, y=y)


def jacket(colour: str, lapels: str, shirt: str = IVORY) -> str:
    """With a shirt front and a wing collar, to go over a neck."""
    return "".join(
        [
            cloth(SHOULDERS, colour),
            cloth("M75 149L98 162L121 149L124 160L110 210L86 210L72 160Z", shirt),
            mirrored(
                cloth("M73 151L52 168L63 174L57 181L92 214Z", lapels),
                inked("M78 144L98 160L85 168L75 153Z", WHITE),
                axis=98,
            ),
        ]
    )


def gem(x: float, y: float, radius: float, colour: str) -> str:
    """A cut stone in a gold setting."""
    facet = polygon([(x, y - radius * 1.3), (x + radius, y), (x, y)])
    stone = path(diamond(x, y, radius, radius * 1.3), colour, stroke=GOLD, stroke_width=1.2)
    return stone + path(facet, WHITE, opacity=0.45)


def beads(d: str, colour: str, size: float) -> str:
    """A string of them along a line."""
    spacing = f"0.1 {number(size * 1.1)}"
    return line(d, mix(colour, INK, 0.6), size + 1.1, stroke_dasharray=spacing) + line(
        d, colour, size, stroke_dasharray=spacing
    )


def scalloped(centre: Point, radii: Point, count: int) -> str:
    """Path data for an oval with a puffed edge: curls, fur or foam."""

    def at(step: float, reach: float) -> str:
        x, y = polar(1, step * 360 / count)
        across, down = centre[0] + x * (radii[0] + reach), centre[1] + y * (radii[1] + reach)
        return f"{number(across, 1)} {number(down, 1)}"

    puff = 2 * sum(radii) / count
    return (
        f"M{at(0, 0)}" + "".join(f"Q{at(n + 0.5, puff)} {at(n + 1, 0)}" for n in range(count)) + "Z"
    )
