"""The jack of diamonds: calm and watchful, with a topknot and his bird on the glove."""

from tools.art.cards.courts.costume import (
    SLIM,
    badge,
    fist,
    hair,
    reaching_arm,
    torso,
)
from tools.art.cards.courts.faces import Face, head, lips
from tools.art.cards.palette import GOLD, INK, PALE_GOLD, PAPER
from tools.art.cards.shapes import (
    cord,
    darker,
    inked,
    lighter,
    lozenges,
    stamped,
)
from tools.art.cards.suits import sign
from tools.art.svg import circle, line, path, place


def _falcon() -> str:
    """Perched at the origin, looking right."""
    slate = "#56607a"
    bars = [(6, -38), (12, -33), (4, -29), (10, -24), (2, -20), (7, -15)]
    return "".join(
        [
            inked("M-14 -14L-22 26L-9 28L0 -8Z", darker(slate)),
            cord("M0 -8V0M8 -10V0", GOLD, 2.4),
            inked("M-8 -54C-10 -72 14 -74 16 -58L15 -48C24 -32 16 -10 4 -6L-14 -10Z", PAPER),
            line(stamped("m-2 0l2 2l2 -2", bars), slate, 1.1),
            inked("M-9 -50C-12 -72 13 -75 16 -60L9 -58L7 -48L2 -55Q-2 -48 -9 -50Z", slate, 1),
            inked("M-8 -51C8 -44 2 -14 -24 8C-24 -16 -22 -40 -8 -51Z", slate),
            line(
                "M-14 -36q4 5 9 0M-17 -27q5 5 11 0M-11 -19L-19 -2M-16 -20L-20 -10",
                lighter(slate, 0.5),
                1,
            ),
            inked("M14 -63Q24 -62 21 -52Q18 -56 13 -55Z", GOLD, 1),
            circle(8, -62, 2.4, INK, stroke=GOLD, stroke_width=1),
        ]
    )


def draw(colour: str) -> str:
    face = Face(
        "#efc697", INK, "#2c170e", "keen", "fine", jaw=1, eye_opening=3.8, eye_tilt=9, gaze=-1.8
    )
    black, rust, leather = "#201d2a", "#cf4423", "#86522e"
    brocade = [
        (-44, 78),
        (-34, 104),
        (-66, 100),
        (46, 76),
        (62, 80),
        (24, 118),
        (8, 138),
        (26, 142),
        (-40, 132),
    ]
    return "".join(
        [
            inked("M30 -24C48 -30 56 -14 78 -24Q72 -6 54 -10Q64 4 76 6Q52 18 32 -16Z", rust),
            hair(
                "M4 -60C10 -86 44 -86 50 -60C54 -44 46 -34 58 -28C34 -26 36 -46 30 -58"
                "Q22 -68 14 -54Z",
                "M14 -70Q36 -82 42 -58Q43 -44 46 -36",
                black,
            ),
            torso(SLIM, rust),
            line(stamped("m0 -6l5 6l-5 6l-5 -6z", brocade), PALE_GOLD, 1.2),
            inked("M-11 26H15L17 58L2 84L-13 58Z", face.skin),
            path("M-10.4 30H14.4L15.4 44Q4 56 -11 46Z", darker(face.skin, 0.2)),
            inked("M-14 50L8 80L-4 98L-27 59Z", "#27305c"),
            inked("M18 50L31 59Q10 104 -30 156L-44 148Q0 92 18 50Z", "#27305c"),
            line("M18 52Q8 74 -2 88M-13 52L1 76", PAPER, 3),
            line("M25 60Q4 102 -36 151", GOLD, 1.2),
            inked("M-56 164H44V188H-58Z", "#27305c"),
            line("M-56 178H44", GOLD, 2.4),
            badge("d", colour, 4, 102, 13),
            head(face),
            lips("#cf8870", smile=0.8, fullness=0.7),
            hair(
                "M-27 -14C-34 -42 -14 -54 6 -53C30 -52 38 -30 32 -4L27 -3L23 8L20 -22L-22 -24Z",
                "M-16 -36Q-6 -48 6 -50M4 -36L10 -48M22 -34Q22 -44 15 -49",
                black,
            ),
            cord("M5 -56L16 -53", GOLD, 6),
            inked("M-29 -29Q0 -39 34 -26L33 -16Q0 -28 -28 -19Z", rust),
            inked(lozenges([(-4, -28)], 7, 9), GOLD, 1),
            sign("d", colour, -4, -28, 10),
            inked("M-20 -34C-36 -26 -38 -4 -31 16C-30 -4 -28 -18 -20 -34Z", black, 0.8),
            reaching_arm(fist(leather), lighter(rust, 0.1), GOLD, (-68, 126), -8, 116),
            place(_falcon(), x=-76, y=110, scale=1.2),
        ]
    )
