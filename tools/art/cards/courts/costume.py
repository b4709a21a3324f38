"""Bodies, hands and trimmings, in the same coordinates as the heads.

The window shows x from -107 to 82 and y from -87 to 186, less the index bays at the top left
(x < -59, y < 17) and the bottom right (x > 34, y > 82).
"""

from tools.art.cards.palette import GOLD, INK, PALE_GOLD
from tools.art.cards.shapes import darker, inked, lighter, shadow
from tools.art.svg import Point, circle, line, linear_gradient, path, place, radial_gradient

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
        inked(outline, colour)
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


def forearm(
    hand: str, sleeve: str, cuff: str, wrist: Point, turn: float, length: float = 58
) -> str:
    """A sleeve that rises from the elbow to a hand at `wrist`."""
    elbow = -length
    cloth = (
        f"M-24 -7Q-40 -13 {elbow} -15C{elbow - 20} -13 {elbow - 20} 23 {elbow} 24Q-40 22 -24 15Z"
    )
    return place(
        hand,
        inked(cloth, sleeve),
        shadow(f"M-28 10Q-44 16 {elbow - 12} 13Q{elbow - 9} 23 {elbow} 24Q-40 22 -28 16Z"),
        line(f"M-36 -3Q-46 -6 {elbow} -5M-36 6L{elbow + 8} 7", darker(sleeve, 0.4), 0.9),
        inked("M-19 -7Q-16 4 -19 14L-30 18Q-27 4 -30 -10Z", cuff),
        path("M-23.5 -1l2.5 5l-2.5 5l-2.5 -5z", darker(cuff, 0.45)),
        x=wrist[0],
        y=wrist[1],
        turn=turn,
    )
