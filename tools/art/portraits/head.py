"""Bare heads, turned a little to the right and lit from that side.

A head has its own coordinates: the eyes are on y = 0, the chin is near y = 50, and the nose and
mouth are on x = 5.
"""

from dataclasses import dataclass

from tools.art.portraits.brushes import dab, inked
from tools.art.scenery.paint import WHITE, glow
from tools.art.svg import (
    Point,
    ellipse,
    group,
    line,
    mix,
    number,
    path,
    place,
    polyline,
)


@dataclass(frozen=True)
class Skin:
    base: str

    @property
    def light(self) -> str:
        return mix(self.base, "#fff0dc", 0.3)

    @property
    def shade(self) -> str:
        return mix(self.base, "#7a2c30", 0.27)

    @property
    def crease(self) -> str:
        return mix(self.base, "#3d1014", 0.55)


def _curves(points: list[Point]) -> list[str]:
    """The segments of a smooth closed curve, each from one point to the next."""
    segments = []
    for index, (x, y) in enumerate(points):
        before, end, after = (points[(index + step) % len(points)] for step in (-1, 1, 2))
        first = (x + (end[0] - before[0]) / 6, y + (end[1] - before[1]) / 6)
        second = (end[0] - (after[0] - x) / 6, end[1] - (after[1] - y) / 6)
        segments.append("C" + " ".join(map(number, (*first, *second, *end))))
    return segments


def head(
    skin: Skin, temple: float, cheek: float, jaw: Point, chin: Point, blush: float = 0.2
) -> str:
    """A bare head, from its half-widths and the corners of its jaw and chin."""
    profile = [(temple * 0.36, -48), (temple * 0.87, -32), (temple, -6), (cheek, 14), jaw, chin]
    turned = [(x, y, 5 * (max(y, 0) / chin[1]) ** 2) for x, y in profile]
    near = [(shift - x, y) for x, y, shift in turned]
    far = [(shift + x, y) for x, y, shift in reversed(turned)]
    start, curves = polyline(near[:1]), _curves(near + far)
    outline = start + "".join(curves) + "Z"
    hollow = f"Q{number(8 - jaw[0])} {number(jaw[1] + 2)} {number(14 - cheek)} 22"
    brow = (
        f"C{7 - cheek} 14 {6 - temple} 8 {8 - temple} -4Q{6 - temple} -30 {number(near[0][0])} -48Z"
    )
    cheeks = (
        glow(f"cheek{x}", (x, 17), (radius, 10), (0, "#e8484e", blush), (1, "#e8484e", 0))
        + ellipse(x, 17, radius, 10, f"url(#cheek{x})")
        for x, radius in ((-15, 13), (24, 9))
    )
    return "".join(
        [
            place(
                inked("M4-2C-2-10-9-5-7 5C-6 13-2 19 5 17Z", skin.shade),
                line("M-1 0Q-5 0-3 7Q0 7 0 11", skin.crease, 1.1),
                x=-temple,
            ),
            glow("skin", (14, -8), (46, 62), (0, skin.light, 1), (0.8, skin.base, 1)),
            path(outline, "url(#skin)"),
            path(start + "".join(curves[:5]) + hollow + brow, skin.shade, opacity=0.8),
            *cheeks,
            line(outline, skin.crease, 1.3),
        ]
    )


def neck(skin: Skin, half: float) -> str:
    """In the medallion's coordinates, with the chin's shadow."""
    return place(
        inked(f"M{-half} 115V150L{-half - 8} 168L0 194L{half + 8} 168L{half} 150V115Z", skin.base),
        path(f"M{-half} 115V152Q0 166 {half} 149V115Z", skin.shade),
        x=98,
    )


def paired(near: str, far: str = "") -> str:
    """Two features drawn about an eye, outer side to the right, set on both sides of the nose."""
    return group(near, transform="matrix(-1 0 0 1 -11 0)") + group(
        far or near, transform="matrix(.88 0 0 1 20 0)"
    )


def nose(skin: Skin, width: float, length: float) -> str:
    side = (
        f"M-1 {-length}Q2-9 {-width + 1}-5Q{-width - 2} 0 {-width + 2} 1"
        f"Q2 6 {width} 0Q-1 1 1-7Q3-12-1 {-length}Z"
    )
    return place(
        path(side, skin.shade),
        line(
            f"M4 {5 - length}Q5-10 {width + 1}-5Q{width + 2}-1 {width - 2} 1",
            skin.crease,
            1,
            opacity=0.65,
        ),
        dab((-width, -1), (-width / 2, 1), (2, 2.4), 1.9, skin.crease),
        ellipse(3.4, -4.4, width / 3, 1.7, mix(skin.light, WHITE, 0.3)),
        x=6,
        y=length,
    )
