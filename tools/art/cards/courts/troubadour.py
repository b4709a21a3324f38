"""The jack of hearts: lost in his own song, with a lute."""

from tools.art.cards.courts.costume import (
    SLIM,
    badge,
    bent_arm,
    fist,
    open_hand,
    reaching_arm,
    torso,
)
from tools.art.cards.courts.faces import Face, head
from tools.art.cards.palette import GOLD, PAPER
from tools.art.cards.shapes import (
    cord,
    darker,
    inked,
    jewel,
    pearls,
    stamped,
    symmetric,
)
from tools.art.svg import ellipse, flipped, line, path, place


def draw(colour: str) -> str:
    face = Face("#f7cfae", "#a8762a", brows="raised", nose="snub", jaw=1, chin=41, eye_opening=0)
    flax, wine, wood = "#f0c85c", "#9c1838", "#e2a452"
    puff = inked("M42 66C64 56 86 80 82 106Q68 120 50 110Q40 90 42 66Z", wine) + path(
        "M48 68Q68 84 64 111Q52 92 48 68ZM57 66Q80 80 76 105Q70 82 57 66Z", GOLD
    )
    lute = place(
        inked("M-6 -50L-5 -132H5L6 -50Z", "#4d2a1c"),
        line(stamped("h10", [(-5, y) for y in range(-124, -60, 10)]), GOLD, 0.9),
        cord("M-11 -138H11M-11 -146H11", PAPER, 2),
        inked("M-6 -130L-5 -153H5L6 -130Z", "#8a4a26"),
        place(inked(symmetric("M0 -62C14 -56 39 -26 39 2C39 28 20 40 0 40"), "#8a4a26"), x=5, y=3),
        inked(symmetric("M0 -64C12 -56 36 -26 36 2C36 26 20 38 0 38"), wood),
        line(symmetric("M0 -56C10 -50 31 -24 31 2C31 22 18 33 0 33"), darker(wood), 1),
        badge("h", colour, 0, -22, 14),
        cord("M-12 20H12", "#4d2a1c", 3.5),
        line("M-3 20V-130M0 20V-130M3 20V-130", PAPER, 0.5),
        x=-32,
        y=146,
        turn=43,
    )
    return "".join(
        [
            torso(SLIM, wine),
            path("M2 66L20 56Q60 66 74 92L60 187H2Z", "#f6e2c0"),
            puff,
            inked("M-26 10H36Q40 40 22 44H-18Q-32 40 -26 10Z", darker(flax, 0.35)),
            inked("M-11 26H14L16 62H-12Z", darker(face.skin, 0.12)),
            inked("M-15 50Q2 62 19 50L28 60L14 76L2 64L-10 76L-24 60Z", PAPER),
            pearls([(2, 76), (2, 88), (2, 100)], 2.2, GOLD),
            place(
                inked(
                    "M-28 -26C-42 -6 -42 14 -38 28Q-30 40 -16 32H20Q38 42 44 26"
                    "C46 6 42 -14 32 -28Z",
                    darker(flax, 0.15),
                ),
                head(face),
                ellipse(-4, 28.5, 5, 5.4, "#7c1f2c", stroke="#d9756c", stroke_width=1.8),
                path("M-7.5 25.5Q-4 23.4 -0.5 25.5V26.5H-7.5Z", PAPER),
                inked(
                    "M-30 -30H32C42 -8 44 14 40 26Q32 36 21 28Q26 8 20 -18L10 -16L8 -22L2 -16"
                    "L-12 -17L-14 -23L-18 -17L-27 -15L-32 -4Z",
                    flax,
                ),
                line("M27 -16Q33 8 28 26M34 -10Q39 8 36 24", darker(flax), 1),
                inked(
                    "M16 -44C26 -70 48 -80 68 -76Q64 -68 56 -66L60 -62Q54 -54 44 -54L46 -50"
                    "Q34 -42 16 -44Z",
                    PAPER,
                ),
                line("M18 -45Q38 -66 62 -74", "#d0a89a", 1),
                inked("M-30 -26C-60 -28 -54 -58 -14 -62C20 -66 46 -50 36 -28Z", "#c9263f"),
                line(
                    "M-28 -34Q-38 -42 -32 -52M-10 -36Q-16 -48 -8 -58M10 -36Q12 -48 8 -57",
                    darker(wine, 0.2),
                    1.2,
                ),
                cord("M-29 -26Q2 -36 34 -26", "#5c1228", 6),
                jewel(23, -33, 6, GOLD),
                x=-2,
                turn=-9,
            ),
            lute,
            reaching_arm(fist(face.skin), wine, PAPER, (45, 64), -43, 50),
            bent_arm(open_hand(face.skin), wine, PAPER, (-38, 150), -14, flipped(puff)),
        ]
    )
