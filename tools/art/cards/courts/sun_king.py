"""The king of diamonds: in his prime, in white and gold, with a great gem on his sceptre."""

from tools.art.cards.courts.costume import BROAD, GILT, fist, halo, reaching_arm, torso
from tools.art.cards.courts.faces import Face, head, lips
from tools.art.cards.palette import (
    GOLD,
    INK,
    JADE,
    PALE_GOLD,
    PAPER,
    RUBY,
)
from tools.art.cards.shapes import (
    along,
    cord,
    darker,
    dots,
    inked,
    lozenges,
    pearls,
    petals,
    shadow,
    shine,
    sparkles,
    symmetric,
)
from tools.art.svg import flipped, line, path, place, star


def draw(colour: str) -> str:
    face = Face("#8a5436", INK, "#3a2012", "level", "broad", jaw=5, eye_opening=5, gaze=-1)
    black, indigo = "#2a2026", "#27377d"
    rays = (
        petals(66, 116, 7, (-16, 16))
        + petals(66, 124, 7, (0,))
        + petals(66, 106, 5, (-22, -8, 8, 22))
    )
    collar = symmetric("M0 58Q14 58 19 48L52 62C50 96 26 114 0 114")
    sceptre = place(
        cord("M0 20V130", GOLD, 4),
        pearls([(0, 28), (0, 52), (0, 60)], 4, GOLD),
        cord("M-15 0Q-10 22 0 22Q10 22 15 0", GOLD, 3),
        path(sparkles([(4, -36)], 10) + sparkles([(15, -50), (-7, -54)], 5), PAPER),
        inked("M-11 -22H11L20 -10L0 20L-20 -10Z", colour),
        shine("M-11 -22L-7 -10H-20ZM0 -22L7 -10H-7ZM11 -22L20 -10H7Z", 0.55),
        shine("M-7 -10H7L0 20Z", 0.25),
        shadow("M7 -10H20L0 20Z", 0.3),
        x=60,
        y=-22,
        scale=0.95,
    )
    weave = along((-57, 74), (-34, 134), (12, 182), 9)
    suns = [(-76, 106), (-66, 132), (-52, 156), (-36, 177), (-89, 152), (-76, 176)]
    return "".join(
        [
            halo("#f7b04a"),
            torso(BROAD, PAPER),
            line("M10 120Q18 150 14 186M26 116Q32 150 28 186M-6 124Q2 140 2 156", "#cfc2ab", 1.4),
            inked("M-50 61Q-20 140 36 188H-106C-102 150 -92 102 -78 78Q-70 66 -50 61Z", indigo),
            line("M-76 84Q-56 140 -12 188M-92 122Q-76 160 -54 188", darker(indigo, 0.4), 1.4),
            path("".join(star(x, y, 8, 3.6, 8) for x, y in suns), GOLD),
            path(dots(suns, 2), indigo),
            inked("M-50 61Q-24 126 34 188H2Q-48 130 -72 71Z", GOLD),
            path(lozenges(weave, 7, 8), RUBY),
            path(lozenges(weave, 2.5, 3), PAPER),
            inked("M-15 24H15L19 64H-19Z", darker(face.skin, 0.15)),
            inked(collar, GILT),
            place(
                path(petals(34, 60, 7, range(114, 250, 22)), indigo),
                path(petals(42, 58, 4, range(125, 240, 22)), JADE),
                y=50,
            ),
            line("M-27 54C-22 84 22 84 27 54", RUBY, 4),
            flipped(
                inked("M-26 -30H31Q36 -14 30 2H-26Z", black),
                head(face),
                inked(
                    "M-27 12Q-22 26 -17 26Q-14 19 -4 20.5Q8 19 12 26Q22 22 24 -4L28 -4"
                    "C31 26 20 46 6 54Q-6 62 -15 52Q-28 38 -27 12Z",
                    black,
                ),
                line(
                    "M-19 34Q-17 44 -10 50M-3 43V53M5 42Q5 48 2 52M15 32Q15 42 10 47M22 22"
                    "Q22 30 19 36",
                    "#574a56",
                    1,
                ),
                path("M-15 27Q-4 21 9 27Q6 38 -4 37Q-13 37 -15 27Z", face.skin),
                lips("#9c5048", -3.5, 1.4, 1.1),
                cord(dots([(31, 21)], 5.5), GOLD, 1.8),
                place(inked(rays, GOLD), x=1, y=40),
                inked("M-29 -21L-32 -44Q0 -54 34 -44L31 -21Q0 -28 -29 -21Z", GILT),
                line("M-29 -33Q0 -42 31 -33", indigo, 9, stroke_linecap="butt"),
                path(
                    lozenges([(-23, -34.5), (-14, -36.5), (10, -37), (19, -35.6), (27, -34)], 3, 4),
                    PALE_GOLD,
                ),
                inked(lozenges([(-2, -40)], 9, 14), GOLD),
                path(lozenges([(-2, -40)], 5, 9), colour),
            ),
            sceptre,
            reaching_arm(fist(face.skin), PAPER, GOLD, (60, 58), -24, 50),
        ]
    )
