"""The king of hearts: stout and laughing, in ermine, raising a toast."""

from tools.art.cards.courts.costume import BROAD, GILT, fist, halo, reaching_arm, torso
from tools.art.cards.courts.faces import Face, grin, head
from tools.art.cards.palette import (
    GOLD,
    INK,
    PAPER,
    SAPPHIRE,
)
from tools.art.cards.shapes import (
    along,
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
    symmetric,
)
from tools.art.cards.suits import sign
from tools.art.svg import circle, line, path, place


def draw(colour: str) -> str:
    face = Face(
        "#f3bd98", "#a8431c", "#3f7a4a", "raised", "broad", jaw=8, eye_opening=4.2, gaze=-0.6
    )
    ginger, scarlet = "#cf6528", "#d92f3c"
    tails = [
        (-56, 76),
        (-40, 92),
        (-66, 98),
        (-20, 102),
        (4, 104),
        (26, 98),
        (46, 74),
        (64, 76),
        (-4, 140),
        (-2, 170),
    ]
    beard = (
        "M-28 10Q-20 24 -5 22Q16 24 26 6Q38 12 35 26Q43 38 32 48Q34 63 19 65Q14 78 -1 73"
        "Q-14 80 -21 66Q-36 64 -33 49Q-42 38 -33 28Q-36 16 -28 10Z"
    )
    curls = [(-26, 38), (-20, 54), (-6, 62), (9, 58), (22, 48), (27, 30), (-7, 48), (10, 44)]
    crown = place(
        inked(symmetric("M0 -68C22 -78 48 -66 32 -36L0 -36"), scarlet),
        shadow("M12 -70C32 -74 46 -60 32 -36H18Q30 -56 12 -70Z"),
        cord(symmetric("M0 -67C22 -79 48 -66 31 -38") + "M0 -66V-40", GOLD, 4.5),
        pearls(
            [
                (side * x, y)
                for side in (-1, 1)
                for x, y in ((11, -73), (20, -74), (29, -71), (36, -64), (39, -55))
            ],
            2.3,
        ),
        jewel(0, -74, 6, GOLD),
        inked(
            symmetric("M0 -58L7 -49L4 -43Q12 -38 16 -44L20 -53L25 -43L34 -48L31 -28L0 -30"), GILT
        ),
        cord("M-29 -26Q0 -33 29 -26", PAPER, 8),
        path(lozenges([(-22, -27), (-8, -29), (8, -29), (22, -27)], 1.5, 3), INK),
        jewel(0, -47, 3.4, SAPPHIRE),
        x=1,
        y=2,
    )
    goblet = place(
        inked(symmetric("M0 -58L18 -58C19 -36 12 -28 3.5 -24L3 16Q5 22 14 25L0 26"), GOLD),
        shadow("M9 -58H18C19 -36 12 -28 3 -24Q12 -38 9 -58Z"),
        inked("M-18 -58Q0 -65 18 -58Q0 -52 -18 -58Z", "#8e1230"),
        sign("h", colour, -1, -41, 15),
        shine("M-15 -53Q-15 -39 -9 -33Q-12 -44 -11 -52Z", 0.7),
        x=-62,
        y=124,
        turn=-14,
        scale=1.15,
    )
    return "".join(
        [
            halo("#c4455a"),
            torso(BROAD, scarlet),
            line(
                "M-40 124Q-44 150 -38 184M-26 126Q-28 156 -24 184M24 126V184", darker(scarlet), 1.4
            ),
            inked("M-18 100H14L16 188H-20Z", PAPER),
            inked(
                "M-16 44C-40 52 -72 56 -82 104Q-50 124 -2 120Q50 122 84 92C78 56 44 54 20 44Z",
                PAPER,
            ),
            shadow("M-81 98Q-40 116 -2 112Q40 114 60 100V108Q30 122 -2 120Q-50 124 -82 104Z", 0.12),
            path(stamped("m0 -5q5 8 0 12q-5 -4 0 -12z", tails), INK),
            pearls(along((-46, 60), (-4, 128), (46, 60), 15), 3.6, GOLD),
            place(
                circle(0, 0, 15, GOLD, stroke=INK, stroke_width=1.3),
                circle(0, 0, 11.5, PAPER),
                sign("h", colour, 0, 1, 16),
                x=-2,
                y=104,
            ),
            place(
                inked("M-26 -26Q-42 -20 -36 -6Q-46 6 -34 18H36Q50 10 40 -4Q46 -22 28 -26Z", ginger),
                head(face),
                inked(beard, ginger),
                line(stamped("m-4 -2c0 8 10 7 8 1q-2 -3 -4 0", curls), darker(ginger, 0.4), 1.1),
                grin(y=27, depth=15),
                place(
                    inked(
                        symmetric(
                            "M0 20C10 15 14 25 21 21Q25 19 23 15C32 22 22 33 10 29Q3 28 0 25"
                        ),
                        lighter(ginger, 0.2),
                        1,
                    ),
                    x=-4,
                ),
                crown,
                turn=6,
            ),
            goblet,
            reaching_arm(fist(face.skin), scarlet, GOLD, (-62, 124), -14, 116),
        ]
    )
