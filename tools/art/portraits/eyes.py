"""An eye and its brow, about the origin, with the outer corner on the right."""

from dataclasses import dataclass

from tools.art.portraits.brushes import INK, dab
from tools.art.portraits.head import Skin
from tools.art.portraits.mouths import TEETH
from tools.art.scenery.paint import WHITE
from tools.art.svg import Point, circle, line, mix, number, path, place, polar, polygon

Arch = tuple[float, float, float]
"""A brow's height above the eye: at the nose, at its peak and at the temple."""


@dataclass(frozen=True)
class Eye:
    iris: str
    upper: float = 5.5  # how far each lid arches from the eye's axis
    lower: float = 3.6
    slant: float = 4  # degrees by which the outer corner rises
    gaze: float = -1
    rise: float = 1  # how far above the axis it looks
    size: float = 1  # of the iris
    lashes: bool = False
    lid: str = ""  # make-up


def opened(skin: Skin, eye: Eye) -> str:
    def between_lids(x: float, y: float) -> Point:
        arch = 1 - (x / 9) ** 2
        return x, min(max(y, -eye.upper * arch), eye.lower * arch)

    def disc(radius: float, colour: str) -> str:
        rim = (polar(radius * eye.size, turn, (eye.gaze, -eye.rise)) for turn in range(0, 360, 20))
        return path(polygon(between_lids(*point) for point in rim), colour)

    top, bottom = number(-2 * eye.upper), number(2 * eye.lower)
    fold = number(-max(eye.upper + 3.4, 7.6) * 2)
    flick = f"M-9.4 .4Q0 {number(-2 * eye.upper - 4.5)} 9-2.6L13.4-4.6Q12 0 8.6 .8Q0 {top}-9.4 .4Z"
    return place(
        path(f"M-10 0Q0 {fold} 11-1L9 0Z", eye.lid or skin.shade),
        path(f"M-9 0Q0 {top} 9 0Q0 {bottom}-9 0Z", TEETH),
        disc(4.9, mix(eye.iris, INK, 0.55)),
        disc(4, eye.iris),
        disc(2.4, INK),
        line(f"M-9 0Q0 {bottom} 9 0", skin.crease, 0.8),
        line(f"M-9 0Q0 {top} 9.4 0", INK, 1.8),
        path(flick, INK) if eye.lashes else "",
        circle(eye.gaze + 1.4, max(-1.6 - eye.rise, 2.1 - eye.upper), 1.2 * eye.size, WHITE),
        turn=-eye.slant,
    )


def shut(skin: Skin, eye: Eye) -> str:
    return place(
        path("M-10 0Q0-15 11-1Q0 7-10 0Z", eye.lid or skin.shade),
        dab((-10, 0), (0, 7), (10.5, 0), 2.8, INK),
        line("M9 1l4-1M7 2l3 2.4M3.5 3.2l1.6 3", INK, 1.2) if eye.lashes else "",
        turn=-eye.slant,
    )


def beaming(skin: Skin, eye: Eye) -> str:
    """Shut with laughing."""
    return "".join(
        [
            path("M-10 1Q0-16 11 0Q0-7-10 1Z", eye.lid or skin.shade),
            dab((-10, 2), (0, -9), (11, 2), 3.8, INK),
            line("M8-1l5-2M6-3l3-3", INK, 1.3) if eye.lashes else "",
            dab((-6, 6), (1, 2), (9, 6), 1.4, skin.shade),
        ]
    )


def wincing(skin: Skin) -> str:
    """Screwed shut."""
    creases = line("M-5 7Q3 5 10 9M12 0h3", skin.crease, 1)
    return (
        dab((-9, 2), (0, -4), (11, -5), 3.6, INK) + dab((-9, 2), (1, 0), (11, 3), 3, INK) + creases
    )


def brow(colour: str, width: float, arch: Arch, edge: str) -> str:
    inner, peak, outer = arch
    bend = (inner + outer) / 2 - 2 * peak
    return path(
        f"M-10 {number(-inner)}Q3 {number(bend)} 13 {number(-outer)}"
        f"Q4 {number(bend - width * 1.5)} -9 {number(-inner - width)}Z",
        colour,
        stroke=edge,
        stroke_width=0.8,
    )
