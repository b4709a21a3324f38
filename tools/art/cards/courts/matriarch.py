"""The queen of diamonds: silver-haired and serene, veiled, with a looking glass."""

from tools.art.cards.courts.costume import arch, fist, gown, reaching_arm
from tools.art.cards.courts.faces import Face, head, lips, neck, wrinkles
from tools.art.cards.palette import (
    GOLD,
    INK,
    JADE,
    PALE_GOLD,
    RUBY,
)
from tools.art.cards.shapes import (
    along,
    cord,
    darker,
    inked,
    jewel,
    lozenges,
    pearls,
    petals,
    ring,
    shine,
    stamped,
    symmetric,
)
from tools.art.cards.suits import sign
from tools.art.svg import circle, ellipse, line, mirrored, path, place


def draw(colour: str) -> str:
    face = Face(
        "#c58a5c",
        "#40323a",
        "#3a2012",
        "arched",
        "fine",
        jaw=2,
        eye_opening=5,
        eye_tilt=3,
        eye_shadow="#96603f",
        turned=False,
    )
    silk, peacock, silver = "#b5174f", "#12707c", "#d9d6dc"
    veil = symmetric("M0 -54C34 -54 46 -26 46 4C48 40 70 56 80 92L60 140L0 140")
    sprigs = [
        (-70, 100),
        (-54, 84),
        (-78, 128),
        (-58, 116),
        (-40, 112),
        (-44, 142),
        (-24, 138),
        (-26, 168),
        (-4, 162),
        (-84, 160),
        (10, 180),
    ]
    glass = place(
        cord("M0 20V88", GOLD, 4),
        pearls([(x * 0.8, y) for x, y in ring(25, 16)], 2.4, GOLD),
        ellipse(0, 0, 18, 23, GOLD, stroke=INK, stroke_width=1.3),
        ellipse(0, 0, 13.5, 18.5, "#bfe6ee", stroke=INK, stroke_width=1),
        shine("M-11 6L6 -15L10 -10L-8 12ZM-3 15L12 -4V0L0 16Z", 0.8),
        x=-77,
        y=64,
        turn=-15,
    )
    return "".join(
        [
            arch("#fde3a6"),
            inked(veil, darker(silk, 0.15)),
            line(symmetric("M0 -47C28 -47 39 -24 39 4C40 36 50 54 58 70"), GOLD, 4),
            path(symmetric("M0 -40L32 -10Q32 40 48 70L0 70"), darker(silk, 0.55)),
            neck(face.skin, 12),
            gown("Q-52 66 -30 66Q-24 100 2 102Q28 100 34 66Q66 68 72 80", peacock),
            path(lozenges([(10, 120), (26, 110), (26, 132), (46, 76), (62, 79)], 2.6, 4), GOLD),
            cord("M-30 66Q-24 100 2 102Q28 100 34 66", GOLD, 2.5),
            inked("M-40 60Q-26 124 40 160V188H-96C-90 140 -78 80 -58 66Z", silk),
            path(stamped("m0 5c-8 -3 -4 -11 3 -11c-3 4 4 8 -3 11z", sprigs), GOLD),
            cord("M-39 64Q-26 124 40 160", GOLD, 7),
            path(lozenges(along((-39, 66), (-26, 124), (40, 160), 12), 2.2, 2.8), silk),
            cord("M-11 54Q2 64 15 54", GOLD, 5),
            pearls(along((-17, 62), (2, 92), (21, 62), 10), 2.1),
            inked(lozenges([(2, 90)], 9, 12), GOLD),
            sign("d", colour, 2, 90, 15),
            head(face),
            wrinkles(face.skin),
            lips("#a82a44", 0, 2),
            inked(symmetric("M0 -45C24 -46 36 -26 31 2Q24 -20 0 -28"), silver),
            line(symmetric("M4 -33Q24 -28 30 -10M6 -39Q22 -36 29 -22"), "#8d8796", 1),
            circle(0, -9, 2.2, RUBY),
            cord("M0 -40V-24", GOLD, 1.2),
            jewel(0, -21, 3.4, GOLD),
            circle(7, 18, 3, "none", stroke=PALE_GOLD, stroke_width=1.1),
            mirrored(
                jewel(31, 16, 2.6, GOLD),
                inked("M24 31Q24 20 31 19Q38 20 38 31Z", GOLD, 1),
                pearls([(25.5, 34), (31, 35), (36.5, 34)], 1.5),
            ),
            place(
                inked(petals(26, 58, 17, (-46, 46)) + petals(26, 64, 17, (-24, 24)), GOLD),
                inked(petals(26, 74, 22, (0,)), PALE_GOLD),
                path(petals(38, 53, 7, (-46, -24, 24, 46)), JADE),
                y=-8,
            ),
            sign("d", colour, 0, -57, 21),
            cord("M-26 -32Q0 -48 26 -32", GOLD, 5),
            pearls(along((-25, -32.5), (0, -48), (25, -32.5), 9), 1.7),
            glass,
            reaching_arm(fist(face.skin), peacock, GOLD, (-59, 130), -13, 112),
        ]
    )
