"""Hands, each drawn about the spot that it touches, with the arm hanging down."""

import cmath
import math
from dataclasses import dataclass

from tools.art.portraits.brushes import cloth
from tools.art.portraits.head import Skin
from tools.art.scenery.paint import IVORY
from tools.art.svg import Point, flipped, line, path, place

GLOVE = Skin("#f4f1ea")
FINGER = 6.2
WRIST = 10.5  # half its width


@dataclass(frozen=True)
class Gesture:
    fingers: tuple[str, ...]
    palm: str
    wrist: Point


PINCH = Gesture(
    (
        "M29-14Q36-3 33 14",
        "M17-18Q30-11 29 10",
        "M7-13Q22-15 25 8",
        "M1-3Q14-10 20 8",
        "M0 4Q5 18 18 25",
    ),
    "M17 5Q28 4 36 11Q38 26 34 38H15Q11 30 11 19Q19 16 17 5Z",
    (24.5, 36),
)
FLAT = Gesture(
    ("M10-1L13-19", "M4-3L5-26", "M-2.5-3L-3-28", "M-9-3L-11-24", "M-7 15Q-17 9-20-1"),
    "M-12-5H13Q14 12 9 24H-9Q-13 12-12-5Z",
    (0, 22),
)
GRIP = Gesture(
    ("M12 11H-3", "M12 5H-5", "M12-1.5H-6", "M12-8H-5", "M16-3Q12-15 2-15"),
    "M10-9Q22-8 23 6Q23 18 21 26H3Q2 18 8 13Z",
    (12, 24),
)


def hand(
    gesture: Gesture,
    skin: Skin,
    sleeve: str,
    at: Point,
    turn: float = 0,
    scale: float = 1,
    left: bool = False,
    elbow: float = 0,
) -> str:
    """In the medallion's coordinates, with a cuff and a sleeve that runs off its edge.

    `elbow` is the angle by which the forearm swings away from the thumb.
    """

    swing = cmath.rect(1, math.radians(-elbow))

    def band(start: float, end: float, half: float, flare: float) -> str:
        corners = ((-half, start), (half, start), (half + flare, end), (-half - flare, end))
        offsets = (complex(*gesture.wrist) + complex(x, y) * swing for x, y in corners)
        spots = (
            complex(*at)
            + (-each.conjugate() if left else each) * cmath.rect(scale, math.radians(turn))
            for each in offsets
        )
        return "M" + "L".join(f"{spot.real:.1f} {spot.imag:.1f}" for spot in spots) + "Z"

    drawn = "".join(
        [
            line(gesture.palm, skin.crease, 2.4),
            *(
                line(d, skin.crease, FINGER + 2.2) + line(d, skin.base, FINGER)
                for d in gesture.fingers
            ),
            path(gesture.palm, skin.base),
        ]
    )
    return "".join(
        [
            place(flipped(drawn) if left else drawn, x=at[0], y=at[1], turn=turn, scale=scale),
            cloth(band(3, 130, WRIST + 1.5, 9), sleeve),
            cloth(band(-2, 5, WRIST, 0.8), IVORY),
        ]
    )
