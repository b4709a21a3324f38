"""The queen of hearts: young and dreaming, with loose golden hair and a rose."""

from tools.art.cards.courts.costume import GILT, arch, bent_arm, fist, gown, hair
from tools.art.cards.courts.faces import Face, head, lips, neck
from tools.art.cards.palette import (
    DARK_GOLD,
    GOLD,
    INK,
    PAPER,
    RUBY,
)
from tools.art.cards.shapes import (
    along,
    cord,
    darker,
    inked,
    jewel,
    pearls,
    symmetric,
)
from tools.art.cards.suits import sign
from tools.art.svg import flipped, line, path, place


def _rose(x: float, y: float, scale: float) -> str:
    return place(
        inked(
            "M-6 -15Q4 -20 11 -12Q21 -8 16 3Q19 14 6 16Q-2 22 -10 14Q-21 11 -16 0Q-20 -12 -6 -15Z",
            RUBY,
        ),
        inked("M-12 -6Q-8 -15 2 -13Q13 -12 13 -1Q12 11 0 12Q-13 9 -12 -6Z", darker(RUBY, 0.2), 0.7),
        inked("M-12 -5Q-2 -2 4 11Q-12 13 -12 -5Z", "#ec5262", 0.7),
        inked("M13 -4Q14 12 -2 11Q2 0 13 -4Z", "#e23e52", 0.7),
        inked("M-7 -6Q0 -13 7 -6Q7 3 0 4Q-7 2 -7 -6Z", "#f2707a", 0.7),
        line("M-6 -6Q0 0 6 -6M-2 -6Q1 -9 2 -5", darker(RUBY, 0.6), 0.8),
        x=x,
        y=y,
        scale=scale,
    )


def draw(colour: str) -> str:
    face = Face(
        "#fad5bb",
        "#9a5a26",
        "#2f8a72",
        "arched",
        "snub",
        jaw=-1,
        chin=41,
        eye_opening=6,
        eye_tilt=3,
        gaze=0.8,
        eye_shadow="#eba79a",
    )
    honey, crimson = "#dc8f35", "#b81c3a"
    mane = (
        "M0 -50C-40 -50 -42 -14 -42 4C-54 24 -42 38 -52 56Q-56 76 -30 80H50C76 66 56 48 58 32"
        "C60 14 46 6 45 -12C42 -40 24 -50 0 -50Z"
    )
    tress = (
        "M-6 -46C24 -52 40 -30 37 -6C36 14 48 24 42 44C36 62 46 78 34 96C26 108 32 120 18 132"
        "C22 116 8 108 14 90C20 72 14 62 21 44C28 28 24 10 22 -4Q16 -20 -8 -28Q-24 -20 -27 4"
        "C-30 16 -26 24 -30 36C-42 20 -34 10 -35 -8Q-34 -40 -6 -46Z"
    )
    puff = flipped(
        inked("M46 74C66 60 88 84 84 110Q70 126 52 116Q42 94 46 74Z", crimson)
        + path("M52 76Q72 90 66 116Q56 96 52 76ZM60 74Q82 84 78 110Q74 88 60 74Z", PAPER)
    )
    flower = (
        cord("M-72 60Q-46 104 -30 172", "#3c8a48", 2.2)
        + inked(
            "M-49 110Q-66 100 -76 116Q-60 124 -49 110ZM-54 96Q-50 76 -34 76Q-34 94 -54 96Z",
            "#4fa557",
        )
        + _rose(-75, 52, 1.15)
    )
    strands = (
        "M0 -34C24 -30 30 -12 30 4C32 24 40 30 32 52C28 70 36 80 24 100M26 60C22 76 26 82 20 96"
        "M-14 -33Q-30 -22 -31 2"
    )
    return "".join(
        [
            arch("#fbd9d0"),
            inked(mane, darker(honey, 0.22)),
            line(
                "M-40 16C-46 30 -38 42 -46 60M-30 36Q-28 52 -36 66M48 20C54 34 46 46 56 62",
                honey,
                1.4,
            ),
            neck(face.skin, 11),
            gown("L-50 74Q-34 96 -16 94Q-4 94 0 104Q6 94 18 94Q40 96 56 72", crimson),
            inked("M-22 100Q-6 96 0 106Q8 96 24 100L8 188H-8Z", PAPER),
            line(
                "M-17 116L16 128L-13 140L12 152L-9 164L8 176M18 116L-15 128L14 140L-11 152"
                "L10 164L-7 176",
                DARK_GOLD,
                1.3,
            ),
            cord("M-50 74Q-34 96 -16 94Q-4 94 0 104Q6 94 18 94Q40 96 56 72", GOLD, 3.5),
            flipped(puff),
            pearls(along((-14, 60), (1, 86), (18, 60), 9), 2),
            sign("h", colour, 1.5, 81, 13),
            place(
                head(face),
                lips("#dd4256", smile=2, fullness=0.95),
                hair(tress, strands, honey),
                inked(
                    symmetric(
                        "M0 -60Q6 -46 12 -50L17 -62Q20 -46 25 -47L34 -56L28 -33Q14 -40 0 -40"
                    ),
                    GILT,
                ),
                pearls([(-17, -64), (17, -64), (-35, -58), (35, -58), (-19, -42), (19, -42)], 2.4),
                sign("h", INK, 0, -66, 24),
                sign("h", colour, 0, -66, 20),
                jewel(0, -46, 3, RUBY),
                _rose(35, -14, 0.6),
                turn=-8,
            ),
            bent_arm(fist(face.skin), crimson, PAPER, (-36, 146), -22, puff + flower),
        ]
    )
