"""The queen of clubs: proud and smiling, with a cloud of hair and a peacock fan."""

from tools.art.cards.courts.costume import arch, bent_arm, fist
from tools.art.cards.courts.faces import Face, head, lips
from tools.art.cards.palette import (
    GOLD,
    INK,
    JADE,
    PALE_GOLD,
    PAPER,
    SAPPHIRE,
)
from tools.art.cards.shapes import (
    cord,
    darker,
    dots,
    inked,
    jewel,
    pearls,
    petals,
    ring,
    stamped,
    symmetric,
)
from tools.art.cards.suits import sign
from tools.art.svg import circle, ellipse, flipped, line, path, place, polar


def draw(colour: str) -> str:
    face = Face(
        "#7d4a30",
        INK,
        "#2c170e",
        "arched",
        "snub",
        jaw=0,
        eye_opening=5.2,
        eye_tilt=7,
        gaze=1.6,
        eye_shadow="#d6a23c",
    )
    black, satin = "#261b24", "#f0b429"
    plume = (
        inked("M0 0L-9 -48Q-12 -66 0 -72Q12 -66 9 -48Z", "#12805a")
        + ellipse(0, -55, 6.5, 9, GOLD)
        + ellipse(0, -54, 4, 5.5, SAPPHIRE)
        + line("M0 -8V-44", PALE_GOLD, 1)
    )
    fan = place(
        *(place(plume, turn=angle) for angle in (-42, 42, -28, 28, -14, 14, 0)),
        cord("M0 -8V26", GOLD, 5),
        jewel(0, -6, 7, GOLD),
        x=-42,
        y=132,
        turn=-14,
    )
    return "".join(
        [
            arch("#bdebd6"),
            path(dots(ring(39, 15, (-3, -14)), 11) + dots([(-3, -14)], 40), black),
            line(
                stamped(
                    "q3 -5 7 -1", [(-44, -14), (-42, 4), (-38, -32), (32, -16), (31, 2), (27, -36)]
                ),
                "#5c4a5a",
                1.2,
            ),
            inked(
                symmetric("M0 24L11 24C10 50 10 60 40 67Q62 70 68 90L66 140L48 188L0 188"),
                face.skin,
            ),
            path("M-10.4 30H10.4V46Q2 56 -10.4 44Z", darker(face.skin, 0.25)),
            inked(
                "M-13 62Q0 72 17 62Q26 90 48 104L44 188H-50Q-44 150 -52 110Q-24 92 -13 62Z", satin
            ),
            line(
                "M-5 76Q-12 104 -34 126M2 78V150M9 76Q16 104 34 124M-10 110Q-14 130 -22 150"
                "M14 110L22 150",
                darker(satin, 0.3),
                1.2,
            ),
            inked("M-47 150Q0 160 46 150V168Q0 178 -48 168Z", "#12805a"),
            place(
                circle(0, 0, 14, PAPER, stroke=INK, stroke_width=1.3),
                sign("c", colour, 0, -0.5, 19),
                x=12,
                y=163,
            ),
            *(
                cord(f"M{-12 - spread} {y}Q0 {y + 8} {12 + spread} {y}", GOLD, 3)
                for y, spread in ((48, 0), (54, 1), (60, 3))
            ),
            flipped(
                place(
                    head(face),
                    lips("#b82e48", smile=2.2, fullness=1.25),
                    path("M-30 -4Q-26 -26 -2 -27Q22 -26 27 -2L36 -20Q10 -64 -32 -34Z", black),
                    place(
                        inked(
                            petals(24, 60, 9, (-51, -34, 34, 51)) + petals(24, 68, 9, (-17, 17)),
                            GOLD,
                        ),
                        pearls(
                            [polar(61, a) for a in (-51, -34, 34, 51)]
                            + [polar(68, a) for a in (-17, 17)],
                            2.4,
                            JADE,
                        ),
                        y=-6,
                    ),
                    cord("M-30 -20Q0 -46 31 -20", GOLD, 5),
                    inked(petals(30, 84, 15, (0,)), PALE_GOLD),
                    sign("c", colour, 0, -57, 13),
                    jewel(0, -34, 4.5, JADE),
                    cord(dots([(31, 27)], 9.5), GOLD, 2),
                    turn=5,
                ),
            ),
            bent_arm(fist(face.skin), face.skin, GOLD, (-37, 152), -14, fan),
        ]
    )
