"""Bodies, hands and trimmings, in the same coordinates as the heads.

The window shows x from -107 to 82 and y from -87 to 186, less the index bays at the top left
(x < -59, y < 17) and the bottom right (x > 34, y > 82).
"""

from tools.art.cards.palette import GOLD, INK, PALE_GOLD, PAPER
from tools.art.cards.shapes import at, darker, inked, lighter, lozenges, shadow, symmetric
from tools.art.cards.suits import sign
from tools.art.svg import (
    Point,
    circle,
    flipped,
    line,
    linear_gradient,
    path,
    place,
    polar,
    radial_gradient,
)

GILT = "url(#gilt)"
BROAD = "M-16 48C-34 60 -66 58 -78 78C-92 102 -102 150 -106 188H60L84 90C76 60 40 62 20 48Z"
SLIM = "M-14 54C-30 64 -54 62 -65 80C-78 104 -88 150 -94 188H60L76 92C68 62 38 66 18 54Z"


def gilding() -> str:
    """The sheen that shapes filled with GILT take on from left to right."""
    return linear_gradient("gilt", (-40, 0), (40, 0), GOLD, PALE_GOLD, GOLD, "#cf952c")


def halo(colour: str) -> str:
    """The disc that sets a king's head off from the wallpaper."""
    return radial_gradient(
        "halo", (0, -8), 56, lighter(colour, 0.6), lighter(colour, 0.4), colour
    ) + circle(0, -8, 56, "url(#halo)", stroke=GOLD, stroke_width=2)


def torso(outline: str, colour: str) -> str:
    """A garment, with the fold and shadow where the near arm hangs."""
    return (
        linear_gradient("cloth", (-30, 70), (30, 190), colour, darker(colour, 0.24))
        + inked(outline, "url(#cloth)")
        + shadow("M-54 96Q-60 140 -66 188H-44Q-54 140 -54 96Z", 0.3)
        + line("M-54 96Q-60 140 -66 188", INK, 1.1)
    )


def hair(outline: str, strands: str, colour: str) -> str:
    return inked(outline, colour) + line(strands, lighter(colour, 0.3), 1.2)


def fist(skin: str) -> str:
    """A hand closed round an upright shaft at the origin, with the wrist to the left."""
    knuckles = (
        "M-22 -4C-15 -6 -12 -12 -4 -12.5L7 -12C13 -12 13 -6 9 -5.5C15 -5.5 15 1 9.5 1"
        "C14.5 1 14 7 8.5 7C12.5 7.5 12 13 6 13C-4 15 -14 13 -22 11Z"
    )
    return (
        inked(knuckles, skin)
        + shadow("M-22 5Q-8 10 9 10L6 13Q-8 15 -22 11Z", 0.18)
        + line("M9 -5.5L-1 -5.6M9.5 1L-1 0.6M8.5 7L-1 6.6", darker(skin, 0.65), 0.9)
        + inked("M-13 -8Q-9 -17 -2 -17.5L4 -17C8 -16 7 -11.5 2 -11.5L-4 -10", skin, 1.1)
    )


def open_hand(skin: str) -> str:
    """A relaxed hand that points right, with the wrist where a fist's is."""
    outline = (
        "M-22 -3C-14 -4 -11 -11 -4 -14Q2 -18 5 -16Q6 -14 -3 -7L16 -9C21 -9 21 -4.5 16 -4"
        "L20 -4C25 -3 24 1 19 1C24 2 22 6 17 6L12 6.5C17 8 15 11.5 11 11.5Q-8 15 -22 10Z"
    )
    return inked(outline, skin, 1.1) + line(
        "M16 -4L3 -2.5M19 1L3 2M12 6.5L2 7", darker(skin, 0.65), 0.8
    )


def _cuff(colour: str) -> str:
    band = inked("M-19 -7Q-16 4 -19 14L-30 18Q-27 4 -30 -10Z", colour)
    return band + path(
        lozenges([(-23.5, -2), (-23, 4), (-23.5, 10)], 1.8, 2.4), darker(colour, 0.45)
    )


def reaching_arm(hand: str, sleeve: str, cuff: str, grip: Point, turn: float, length: float) -> str:
    """An arm that comes in from under the mount at the right, with its hand at `grip`."""
    end = -length
    cloth = f"M-26 -8Q-50 -16 {end} -16V32Q-50 36 -26 17Z"
    folds = f"M-34 -2Q-50 -7 {end * 0.8} -6M-34 6Q-52 12 {end} 10"
    return flipped(
        place(
            shadow(f"M-24 20Q-50 44 {end} 40V0Z"),
            hand,
            inked(cloth, sleeve),
            shadow(f"M-28 11Q-52 26 {end} 22V32Q-50 36 -28 18Z"),
            line(folds, darker(sleeve, 0.4), 1),
            line("M-36 -10.5Q-33 6 -36 22", cuff, 2.4, stroke_linecap="butt"),
            _cuff(cuff),
            x=-grip[0],
            y=grip[1],
            turn=turn,
        )
    )


def bent_arm(hand: str, sleeve: str, cuff: str, grip: Point, turn: float, held: str = "") -> str:
    """The near arm from shoulder to hand, bent at the elbow, with what it holds."""
    above, below = polar(28, turn - 72, grip), polar(32, turn - 120, grip)
    underside = f"Q-100 187 -82 180L{at(below)}"
    outline = f"M-64 80C-80 100 -102 146 -101 168{underside}L{at(above)}L-73 149Q-56 122 -53 94"
    return "".join(
        [
            inked(outline, sleeve),
            shadow(
                f"M-101 168{underside}Q-86 178 -101 160ZM-73 149Q-56 122 -53 94Q-62 128 -82 152Z"
            ),
            line("M-73 149L-84 155M-75 145L-85 144", darker(sleeve, 0.5), 1),
            line("M-68 94Q-86 122 -93 150", lighter(sleeve, 0.25), 2),
            held,
            place(hand, _cuff(cuff), x=grip[0], y=grip[1], turn=turn),
        ]
    )


def arch(colour: str) -> str:
    """The niche that a queen stands in."""
    outline = symmetric("M0 -86C14 -72 52 -72 52 -26L52 90L0 90")
    return path(outline, colour, stroke=PALE_GOLD, stroke_width=1.8)


def gown(neckline: str, colour: str) -> str:
    """A bodice below a neckline that runs from the left shoulder to the right."""
    return torso(f"M-94 188C-88 150 -78 104 -64 80{neckline}L76 92L60 188Z", colour)


def badge(suit: str, colour: str, x: float, y: float, radius: float) -> str:
    return (
        circle(x, y, radius, GOLD, stroke=INK, stroke_width=1.2)
        + circle(x, y, radius * 0.78, PAPER)
        + sign(suit, colour, x, y, radius * 1.15)
    )
