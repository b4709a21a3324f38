"""The jack of spades: a one-eyed, smirking swordsman in a plumed hat."""

from tools.art.cards.courts.costume import (
    SLIM,
    badge,
    bent_arm,
    fist,
    hair,
    torso,
)
from tools.art.cards.courts.faces import Face, head
from tools.art.cards.palette import GOLD, INK, PAPER
from tools.art.cards.shapes import (
    cord,
    darker,
    dots,
    inked,
    jewel,
    lighter,
    pearls,
    stamped,
)
from tools.art.svg import circle, flipped, line, mirrored, path, place


def draw(colour: str) -> str:
    face = Face("#e0ae84", INK, "#5a7a3a", "keen", "long", jaw=2, chin=44, eye_opening=4.6, gaze=2)
    black, navy, felt = "#2b2230", "#223458", "#1f2238"
    plume = (
        "M-12 -50C-4 -84 36 -90 52 -66Q62 -48 54 -26L50 -36L46 -30L44 -44L38 -40L35 -54L28 -50"
        "L24 -61L16 -54L10 -60Z"
    )
    slashes = path(stamped("q-12 14 -14 34q10 -14 14 -34z", [(-56, 88), (-65, 90)]), "#b9d2ee")
    rapier = place(
        inked("M-2.6 -24L-2 -126L0 -136L2 -126L2.6 -24Z", "#eef3f8", 1),
        cord("M0 -20V20", "#5a3222", 5),
        cord("M-26 -26Q-22 -18 0 -20T26 -14M12 -19C28 -6 22 18 2 21", GOLD, 2.4),
        inked("M-14 -21Q-12 -36 0 -36Q12 -36 14 -21Z", GOLD),
        jewel(0, 23, 4.5, GOLD),
        x=-38,
        y=150,
        turn=-24,
    )
    return "".join(
        [
            torso(SLIM, navy),
            line("M2 84V188", GOLD, 1.4),
            pearls([(8, y) for y in range(104, 186, 13)], 2.2, GOLD),
            inked("M46 64L62 72L-26 188H-50Z", "#a3243a"),
            line("M50 68L-44 186M58 72L-31 186", GOLD, 1),
            badge("s", colour, 14, 116, 14),
            flipped(
                hair(
                    "M-26 -24Q-42 0 -36 20Q-46 38 -30 50H34Q54 42 44 22Q48 -4 30 -26Z",
                    "M36 0Q42 14 38 24Q46 36 38 44M-33 22Q-39 34 -32 42",
                    black,
                )
            ),
            inked("M-12 26H14L16 62H-14Z", darker(face.skin, 0.15)),
            place(
                mirrored(
                    inked(
                        "M0 62L15 48L46 66Q50 76 40 77Q40 88 30 85Q27 96 18 90Q10 98 6 88Z", PAPER
                    ),
                    path(dots([(41, 71), (33, 79), (23, 85), (13, 87)], 1.7), "#8ea3c4"),
                    line("M38 66Q26 80 8 80", "#8ea3c4", 0.9),
                ),
                x=1,
            ),
            flipped(
                head(face),
                line("M-12 28Q-2 31 8 24.5M7 23L9.5 26", darker(face.skin, 0.75), 1.3),
                path("M-8 32Q-2 35 3 30.5Z", "#b56a58"),
                line("M15 9L11 20M11.5 13L15.5 15", "#a85a4a", 1),
                line("M-27 4L24 -22", INK, 1.8),
                inked("M-24 -2L-9 -8Q-5 8 -15 8Q-23 8 -24 -2Z", black),
                circle(31, 20, 4.4, "none", stroke=GOLD, stroke_width=2),
                inked("M18 -26Q22 -6 25 8L30 -4L32 -24Z", black),
                inked("M-28 -30L-24 -60Q0 -72 24 -58L32 -24Z", felt),
                inked("M-27 -44Q2 -48 28 -38L31 -26L-28 -30Z", "#a3243a"),
                inked(plume, PAPER),
                line(
                    "M-8 -53C8 -80 42 -80 52 -40M14 -70L18 -61M28 -72L30 -60M39 -66L40 -52",
                    "#a9b2c6",
                    1,
                ),
                inked(
                    "M-64 -50C-44 -36 10 -46 54 -10C30 -12 20 -24 -8 -22C-34 -20 -56 -28 -64 -50Z",
                    lighter(felt, 0.08),
                ),
                line("M-62 -47C-42 -35 10 -44 50 -13", GOLD, 1.6),
                jewel(-10, -48, 5, GOLD),
            ),
            bent_arm(fist("#a8743f"), navy, PAPER, (-38, 150), -20, slashes + rapier),
        ]
    )
