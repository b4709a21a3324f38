"""A portrait, as a medallion or a bare figure. Its marks carry a mood to the smallest size."""

import re

from tools.art.portraits.brushes import INK, LOOSE, cropped, inked
from tools.art.portraits.dress import scalloped
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import (
    BLACK,
    DARK_GOLD,
    GOLD,
    PALE_GOLD,
    WHITE,
    brass,
    diamond,
    sparkle,
)
from tools.art.svg import circle, document, flipped, line, mix, path, place, radial_gradient

_LOOSE_OUTLINE = re.compile(f'{LOOSE}([^"]*)')
_TORSO = re.compile(r"^(M(-?\d+) .*)L100 2\d0Z$")
_DROP = "M0-11Q8 1 6.5 5Q5 10 0 10Q-5 10-6.5 5Q-8 1 0-11Z"


class Portrait:
    """Sitters are drawn facing right and may be turned round here.

    `scenery` is what lies behind them. A `jewel` is the colour of the stones in a grander rim.
    """

    def __init__(
        self,
        colour: str,
        mood: Mood,
        scenery: str,
        *parts: str,
        facing_left: bool = False,
        jewel: str = "",
    ) -> None:
        self._wall, self._scenery, self._parts = _lit(colour, mood), scenery, (*parts, _marks(mood))
        self._facing_left, self._jewel = facing_left, jewel

    def medallion(self) -> str:
        wall = self._wall
        drawing = document(
            200,
            200,
            radial_gradient(
                "wall", (100, 80), 125, mix(wall, WHITE, 0.25), wall, mix(wall, BLACK, 0.55)
            ),
            circle(100, 100, 98, "url(#wall)"),
            *self._turned(self._scenery, *self._parts),
            brass("rim", (20, 10), (180, 190)),
            _jewelled_rim(self._jewel) if self._jewel else _plain_rim(),
        )
        return _LOOSE_OUTLINE.sub(lambda found: cropped(found[1]), drawing)

    def figure(self) -> str:
        """With no frame, and square at the foot, to sit behind a table."""
        drawing = document(240, 200, place(*self._turned(*self._parts), x=20))
        return _LOOSE_OUTLINE.sub(lambda found: _TORSO.sub(r"\1V240H\2Z", found[1]), drawing)

    def _turned(self, *parts: str) -> tuple[str, ...]:
        return (flipped(*parts, axis=100),) if self._facing_left else parts


def _lit(colour: str, mood: Mood) -> str:
    if mood is Mood.PLEASED:
        return (
            "#"
            + bytes(min(round(level * 1.2) + 16, 255) for level in bytes.fromhex(colour[1:])).hex()
        )
    return mix(colour, "#232a44", 0.5) if mood is Mood.STUNG else colour


def _plain_rim() -> str:
    shadow = circle(100, 100, 95.8, "none", stroke=INK, stroke_width=1.6, opacity=0.6)
    return shadow + circle(100, 100, 98, "none", stroke="url(#rim)", stroke_width=3.6)


def _jewelled_rim(jewel: str) -> str:
    stone = path(diamond(0, -95, 7, 4.2), jewel, stroke=PALE_GOLD, stroke_width=1.1)
    return "".join(
        [
            circle(100, 100, 91.6, "none", stroke=INK, stroke_width=1.6, opacity=0.6),
            circle(100, 100, 95.9, "none", stroke="url(#rim)", stroke_width=7.8),
            circle(100, 100, 95.9, "none", stroke=INK, stroke_width=3.4),
            circle(
                100, 100, 95.9, "none", stroke=GOLD, stroke_width=1.6, stroke_dasharray="0.1 4.084"
            ),
            *(place(stone, x=100, y=100, turn=turn) for turn in range(0, 360, 45)),
        ]
    )


def _marks(mood: Mood) -> str:
    match mood:
        case Mood.THINKING:
            puffs = ((151, 94, 2.6), (159, 86, 4.2))
            return "".join(
                [
                    *(circle(x, y, r, WHITE, stroke=INK, stroke_width=1.1) for x, y, r in puffs),
                    path(scalloped((167, 66), (15, 10.5), 8), WHITE, stroke=INK, stroke_width=1.1),
                    *(circle(x, 66, 2.4, INK) for x in (159.5, 167, 174.5)),
                ]
            )
        case Mood.PLEASED:
            stars = sparkle(167, 68, 17) + sparkle(178, 96, 9) + sparkle(28, 76, 12)
            return path(stars, "#fff8d8", stroke=DARK_GOLD, stroke_width=0.8)
        case Mood.STUNG:
            drop = inked(_DROP, "#a5e0ff") + line("M-3 2Q-4 5-1 7", WHITE, 1.6)
            return place(drop, x=157, y=72, turn=-24, scale=1.35) + place(
                drop, x=174, y=94, turn=-48, scale=0.9
            )
    return ""
