"""Heads and features, turned a little to the right and lit from that side.

A head has its own coordinates: the eyes are on y = 0, the chin is near y = 50, and the nose and
mouth are on x = 5.
"""

from dataclasses import dataclass

from tools.art.portraits.frame import INK, dab, inked
from tools.art.scenery.paint import WHITE, glow
from tools.art.svg import (
    Point,
    circle,
    ellipse,
    group,
    line,
    mix,
    number,
    path,
    place,
    polar,
    polygon,
    polyline,
)

TEETH = "#fffaf0"
THROAT = "#4a1420"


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


@dataclass(frozen=True)
class Eye:
    iris: str
    upper: float = 5.5  # how far each lid arches from the eye's axis
    lower: float = 3.6
    slant: float = 4  # degrees by which the outer corner rises
    gaze: float = -1
    lashes: bool = False
    lid: str = ""  # make-up


def posed(*parts: str, tilt: float = 0, y: float = 91, scale: float = 1.22) -> str:
    """Set a head, or hair that goes with it, into the medallion."""
    return place(*parts, x=98, y=y, scale=scale, turn=tilt)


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


def _eye(skin: Skin, eye: Eye, gaze: float) -> str:
    """One eye about the origin, with its outer corner on the right."""

    def between_lids(x: float, y: float) -> Point:
        arch = 1 - (x / 9) ** 2
        return x, min(max(y, -eye.upper * arch), eye.lower * arch)

    def disc(radius: float, colour: str) -> str:
        rim = (polar(radius, turn, (gaze, -1)) for turn in range(0, 360, 15))
        return path(polygon(between_lids(*point) for point in rim), colour)

    top, bottom = number(-2 * eye.upper), number(2 * eye.lower)
    fold = number(-max(eye.upper + 3.4, 7.6) * 2)
    flick = f"M-9.4 .4Q0 {number(-2 * eye.upper - 4.5)} 9-2.6L13.4-4.6Q12 0 8.6 .8Q0 {top}-9.4 .4Z"
    return "".join(
        [
            path(f"M-10 0Q0 {fold} 11-1L9 0Z", eye.lid or skin.shade),
            path(f"M-9 0Q0 {top} 9 0Q0 {bottom}-9 0Z", TEETH),
            disc(4.9, mix(eye.iris, INK, 0.55)),
            disc(4, eye.iris),
            disc(2.4, INK),
            line(f"M-9 0Q0 {bottom} 9 0", skin.crease, 0.8),
            line(f"M-9 0Q0 {top} 9.4 0", INK, 1.8),
            path(flick, INK) if eye.lashes else "",
            circle(gaze + 1.6, max(-2.6, 2.1 - eye.upper), 1.2, WHITE),
        ]
    )


def paired(near: str, far: str = "") -> str:
    """Two features drawn about an eye, outer side to the right, set on both sides of the nose."""
    return group(near, transform="matrix(-1 0 0 1 -11 0)") + group(
        far or near, transform="matrix(.88 0 0 1 20 0)"
    )


def eyes(skin: Skin, eye: Eye, wink: bool = False) -> str:
    shut = dab((-9, 1), (0, -6), (11, 1), 3, INK) + line("M10-2l3-2M10 3l3 2", skin.crease, 1)
    near = place(_eye(skin, eye, -eye.gaze), turn=-eye.slant)
    return paired(near, shut if wink else place(_eye(skin, eye, eye.gaze), turn=-eye.slant))


def brow(colour: str, width: float, inner: float, peak: float, outer: float) -> str:
    """An eyebrow for `paired`, from its height above the eye at three places."""
    bend = (inner + outer) / 2 - 2 * peak
    return path(
        f"M-10 {number(-inner)}Q3 {number(bend)} 13 {number(-outer)}"
        f"Q4 {number(bend - width * 1.5)} -9 {number(-inner - width)}Z",
        colour,
        stroke=colour,
        stroke_width=0.7,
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


def lips(colour: str, half: float, smile: float, y: float = 32, tilt: float = 0) -> str:
    """Closed, painted lips."""
    left, right = f"{-half} {-smile}", f"{half} {-smile}"
    return place(
        path(f"M{left}C-6 9.5 6 9.5 {right}Z", colour),
        path(f"M{left}Q-6-2.5-3-4.4L0-3L3-4.4Q6-2.5 {right}Q0 3.5 {left}Z", mix(colour, INK, 0.22)),
        dab(
            (-half - 1.5, -smile - 0.5),
            (0, 2 + smile),
            (half + 1.5, -smile - 0.5),
            1.5,
            mix(colour, INK, 0.7),
        ),
        ellipse(2, 3.6, 3, 0.9, WHITE, opacity=0.5),
        x=5.5,
        y=y,
        turn=tilt,
    )


def grin(lip: str, half: float, depth: float, y: float, tilt: float = 0) -> str:
    """An open smile."""
    deep, inner = number(depth * 1.33), number(half * 0.65)
    mouth = f"M{-half} 0Q0 5 {half} 0C{inner} {deep}-{inner} {deep}{-half} 0Z"
    return place(
        path(mouth, THROAT),
        ellipse(0, depth * 0.87, half * 0.36, depth * 0.12, "#d9596a"),
        path(f"M{-half} 0Q0 5 {half} 0L{half - 3} 4.5Q0 11 {3 - half} 4.5Z", TEETH),
        line(mouth, lip, 1.7),
        x=5.5,
        y=y,
        turn=tilt,
    )
