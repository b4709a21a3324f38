"""Mouths, in a head's coordinates."""

from tools.art.portraits.brushes import INK, dab
from tools.art.portraits.head import Skin
from tools.art.scenery.paint import WHITE
from tools.art.svg import ellipse, line, mix, number, path, place

TEETH = "#fffaf0"
THROAT = "#4a1420"
TONGUE = "#d9596a"


def closed(skin: Skin, half: float, smile: float) -> str:
    """Closed, unpainted lips. Every mouth is drawn about the origin."""
    return dab(
        (-half, -smile), (0, smile * 2.4), (half, -smile), 2.6, mix(skin.crease, THROAT, 0.5)
    ) + dab((-half / 2, 5.5), (0, 8.5), (half / 2, 5.5), 2.2, skin.shade)


def painted(colour: str, half: float, smile: float) -> str:
    left, right = f"{number(-half)} {number(-smile)}", f"{number(half)} {number(-smile)}"
    corner = (half + 1.5, -smile - 0.5)
    return "".join(
        [
            path(f"M{left}C-6 9.5 6 9.5 {right}Z", colour),
            path(
                f"M{left}Q-6-2.5-3-4.4L0-3L3-4.4Q6-2.5 {right}Q0 3.5 {left}Z",
                mix(colour, INK, 0.22),
            ),
            dab((-corner[0], corner[1]), (0, 2 + smile), corner, 1.5, mix(colour, INK, 0.7)),
            ellipse(2, 3.6, 3, 0.9, WHITE, opacity=0.5),
        ]
    )


def pouting(colour: str) -> str:
    """Painted, and turned down."""
    return "".join(
        [
            path("M-11 4Q-7-4-3-4.6L0-3.4L3-4.6Q7-4 11 4Q0 7.5-11 4Z", colour),
            dab((-12.5, 5), (0, -4.4), (12.5, 5), 2, mix(colour, INK, 0.75)),
            ellipse(1.5, 3, 3, 0.8, WHITE, opacity=0.45),
        ]
    )


def grin(lip: str, thickness: float, half: float, depth: float) -> str:
    """An open smile."""
    deep, inner = number(depth * 1.33), number(half * 0.65)
    top = f"M{-half} 0Q0 5 {half} 0"
    mouth = f"{top}C{inner} {deep}-{inner} {deep}{-half} 0Z"
    return place(
        path(mouth, THROAT),
        ellipse(0, depth * 0.84, half * 0.38, depth * 0.15, TONGUE),
        path(f"{top}L{half - 3} 4.5Q0 11 {3 - half} 4.5Z", TEETH),
        line(mouth, lip, thickness),
        y=-4,
    )


def gasp(lip: str, thickness: float) -> str:
    mouth = "M-10 7C-10-8 10-8 10 7Q9 10 0 8Q-9 10-10 7Z"
    return "".join(
        [
            path(mouth, THROAT),
            ellipse(0, 6.4, 5.5, 2.2, TONGUE),
            path("M-7.4-1Q0-7.6 7.4-1Q0-2-7.4-1Z", TEETH),
            line(mouth, lip, thickness),
        ]
    )


def grimace(lip: str, thickness: float) -> str:
    mouth = "M-13 5Q-12-4 0-3Q13-6 14 4Q13 8 0 5Q-12 9-13 5Z"
    return "".join(
        [
            path(mouth, TEETH),
            line("M-12 3.4Q0-.4 13 2M-6-2V6M0-3V5M7-3V6", THROAT, 0.7, opacity=0.6),
            line(mouth, lip, thickness),
        ]
    )
