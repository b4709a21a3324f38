"""The jack of clubs: a grinning lad from the greenwood, with bow and quiver."""

from tools.art.cards.courts.costume import (
    SLIM,
    badge,
    bent_arm,
    fist,
    open_hand,
    reaching_arm,
    torso,
)
from tools.art.cards.courts.faces import Face, grin, head
from tools.art.cards.palette import GOLD, PALE_GOLD, PAPER, RUBY
from tools.art.cards.shapes import (
    cord,
    darker,
    dots,
    inked,
    lighter,
    shadow,
    stamped,
    symmetric,
)
from tools.art.svg import flipped, line, path, place


def draw(colour: str) -> str:
    face = Face(
        "#b97a4e", "#2e1c16", "#3a2012", "raised", "snub", jaw=2, chin=40, eye_opening=6.2, gaze=1
    )
    brown, green, leather = "#3a2219", "#1f6b3c", "#94592c"
    arrow = (
        cord("M0 0V-62", "#e6c78e", 1.6)
        + inked(symmetric("M0 -60L6 -68L6 -48L0 -40"), RUBY, 1)
        + line("M0 -42V-62", PAPER, 1.2)
    )
    locks = [
        (-30, -14),
        (-32, -3),
        (33, -18),
        (39, -8),
        (40, 4),
        (36, 16),
        (-20, -22),
        (-8, -23),
        (4, -22),
        (16, -20),
        (24, -12),
    ]
    cape = inked(
        "M-18 46C-34 60 -60 60 -74 92L-56 90L-50 106L-34 98L-26 116L-12 104L2 122L14 104L28 114"
        "L36 98L76 92C68 62 40 62 22 46Z",
        green,
    ) + line("M-64 84L-50 83L-46 96L-31 89L-23 105L-11 95L2 111L13 95L26 104L33 90", GOLD, 1.3)
    freckles = [(-21, 11), (-17, 14), (-22, 16), (8, 11), (13, 13), (9, 16), (17, 10)]
    return "".join(
        [
            place(
                *(place(arrow, turn=turn) for turn in (-14, 14, 0)),
                inked("M-13 -22H13L10 30H-10Z", leather),
                cord("M-13 -22H13", GOLD, 3),
                x=-56,
                y=84,
                turn=-26,
            ),
            torso(SLIM, "#efe0bb"),
            inked("M-50 80H56L46 188H-52Q-46 140 -50 80Z", leather),
            line(
                "M2 110V188M-4 124L8 134M8 124L-4 134M-4 140L8 150M8 140L-4 150",
                darker(leather, 0.6),
                1.3,
            ),
            inked("M-51 164H46V179H-52Z", brown),
            bent_arm(open_hand(face.skin), "#efe0bb", brown, (-32, 158), -6),
            cape,
            inked("M-12 24H14L15 56L2 70L-13 56Z", darker(face.skin, 0.12)),
            inked(
                "M-16 42Q-14 60 2 68Q18 60 18 42Q38 48 34 60Q22 76 2 78Q-20 76 -32 60"
                "Q-34 48 -16 42Z",
                lighter(green, 0.14),
            ),
            badge("c", colour, 2, 82, 13),
            flipped(
                place(
                    path(dots(locks[:6], 8), brown),
                    head(face),
                    path(dots(freckles, 0.8), darker(face.skin, 0.45)),
                    grin(depth=10),
                    path(dots(locks[6:], 6.5), brown),
                    inked("M14 -36C18 -60 34 -78 52 -82C52 -62 38 -44 14 -36Z", RUBY),
                    line("M16 -37Q32 -58 49 -78", PALE_GOLD, 1),
                    inked("M-36 -28C-22 -52 0 -70 16 -66C26 -56 34 -42 38 -24Z", green),
                    shadow("M16 -66C26 -56 34 -42 38 -24H18Q22 -46 16 -66Z"),
                    inked(
                        "M-48 -22Q-10 -36 30 -48Q42 -36 42 -16Q0 -32 -48 -22Z", lighter(green, 0.2)
                    ),
                    line("M-30 -26.5Q2 -36 29 -43.5", GOLD, 1.2),
                    turn=-5,
                ),
            ),
            line("M47 -72V90", PAPER, 1),
            cord("M42 -80Q50 -76 50 -64C52 -44 68 -24 64 10Q60 30 61 48Q62 70 66 90", "#c98a3e", 4),
            line(stamped("l5 1", [(60.5, y) for y in (-10, -5, 0)]), RUBY, 2.4),
            reaching_arm(fist(face.skin), "#efe0bb", leather, (60, 52), -26, 50),
        ]
    )
