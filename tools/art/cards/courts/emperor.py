"""The king of clubs: seen from the side as on a frieze, with a ringleted beard and an orb."""

from tools.art.cards.courts.costume import BROAD, GILT, halo, open_hand, reaching_arm, torso
from tools.art.cards.courts.faces import Face, neck, profile
from tools.art.cards.palette import (
    GOLD,
    INK,
    JADE,
    PALE_GOLD,
)
from tools.art.cards.shapes import (
    cord,
    darker,
    inked,
    jewel,
    lighter,
    lozenges,
    pearls,
    shadow,
    shine,
    stamped,
)
from tools.art.cards.suits import sign
from tools.art.svg import circle, line, path, place


def draw(colour: str) -> str:
    face = Face("#cf9a68", "#3d3a48", brows="raised", eye_opening=5.5, gaze=-2.5)
    slate, plum = "#55556a", "#6c2a6e"
    ringlets = [
        (-27, 46),
        (-18, 46),
        (-9, 44),
        (0, 40),
        (8, 33),
        (-8, 34),
        (0, 29),
        (7, 22),
        (8, 12),
        (-18, 37),
    ]
    ringlets += [(x, 88) for x in range(-29, 4, 8)]
    nape = [
        (28, -10),
        (30, 4),
        (28, 18),
        (38, 14),
        (24, 32),
        (35, 29),
        (45, 28),
        (30, 43),
        (41, 41),
    ]
    rosettes = [
        (-66, 86),
        (-46, 76),
        (-40, 108),
        (-72, 116),
        (-30, 140),
        (-34, 172),
        (44, 70),
        (64, 78),
        (26, 100),
        (28, 134),
        (28, 168),
    ]
    orb = place(
        circle(0, 0, 21, GOLD, stroke=INK, stroke_width=1.3),
        shadow("M14 -15A21 21 0 0 1 -16 13Q16 16 14 -15Z"),
        cord("M-20 0Q0 9 20 0M0 -20V4", JADE, 3.5),
        shine("M-15 -7Q-13 -15 -6 -16Q-10 -12 -11 -6Z", 0.8),
        sign("c", INK, 0, -36, 35),
        sign("c", PALE_GOLD, 0, -36, 30),
        sign("c", colour, 0, -37, 18),
        x=-70,
        y=102,
        scale=1.15,
    )
    return "".join(
        [
            halo("#3f9a70"),
            neck(face.skin, 16),
            torso(BROAD, plum),
            path(stamped("m0 -7l2 5 5 2 -5 2 -2 5 -2 -5 -5 -2 5 -2z", rosettes), GOLD),
            inked("M-20 70H14L12 188H-16Z", GOLD),
            path("M-14 70H8L6 188H-10Z", "#14795a"),
            path(lozenges([(-2, y) for y in range(106, 186, 18)], 6, 9), PALE_GOLD),
            cord("M-22 56Q4 76 28 54", GOLD, 8),
            inked("M10 -26H32C38 -4 54 14 52 34Q48 54 24 50L10 30Z", slate),
            profile(face),
            inked(
                "M4 -24H26V30L12 52L7 90Q-14 98 -35 91L-32 40Q-30 33 -22 33Q-12 32 -10 24"
                "Q4 20 4 -24Z",
                slate,
            ),
            line(
                stamped("q-3 4 -0.4 8t-0.4 8t-0.4 8t-0.4 7", [(x, 52) for x in range(-27, 8, 8)]),
                "#a9aabc",
                1.3,
            ),
            line(
                stamped("m-3 1a3.4 3.4 0 1 1 3.4 3q-2.4 -1 -0.6 -3", ringlets + nape),
                "#c4c5d2",
                1.1,
            ),
            inked("M-30 27H-21Q-24 33 -29 32Z", "#b0604e", 0.8),
            inked("M-30 20Q-18 18 -12 25Q-8 27 -7 22Q-2 32 -14 31Q-22 26 -32 27Z", "#8c8ca0", 1),
            inked("M12 -4C18 -12 25 -4 20 6Q17 13 12 10Z", face.skin),
            line("M15 -2Q20 -4 16 5", darker(face.skin, 0.5), 0.9),
            jewel(16, 15, 4, GOLD),
            inked("M-27 -20L-34 -78H-24V-69H-16V-80H-5V-70H5V-80H16V-69H25V-78H37L32 -18Z", GILT),
            path(
                stamped("l-1 -19q4 -7 8 0l-1 19z", [(x, -40) for x in range(-25, 27, 12)]),
                "#14795a",
            ),
            inked("M-29 -35L34 -33L32 -18L-27 -20Z", plum),
            pearls([(x, -26.5 + x / 30) for x in range(-21, 30, 12)], 3),
            orb,
            reaching_arm(open_hand(face.skin), lighter(plum, 0.12), GOLD, (-62, 130), -9, 110),
        ]
    )
