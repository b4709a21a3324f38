"""The kings: bearded, heavily crowned and haloed."""

from tools.art.cards.courts.costume import BROAD, GILT, fist, forearm, halo, open_hand, torso
from tools.art.cards.courts.faces import Face, grin, head, lips, neck, profile, wrinkles
from tools.art.cards.palette import (
    DARK_GOLD,
    GOLD,
    INK,
    JADE,
    PALE_GOLD,
    PAPER,
    RUBY,
    SAPPHIRE,
    STEEL,
)
from tools.art.cards.shapes import (
    along,
    cord,
    darker,
    dots,
    inked,
    jewel,
    lighter,
    lozenges,
    pearls,
    petals,
    shadow,
    shine,
    stamped,
    symmetric,
)
from tools.art.cards.suits import sign
from tools.art.svg import circle, flipped, line, mirrored, path, place


def warlord(colour: str) -> str:
    """Old and stern, in plate armour, with sword and shield."""
    face = Face(
        "#edc6a8", "#f7f7f7", "#4d86b8", "stern", "long", jaw=5, eye_opening=4, turned=False
    )
    snow, frost = "#f3f2ee", "#a9b2c6"
    pauldron = "".join(
        [
            inked("M52 100Q78 96 90 118L92 134Q72 118 54 122Z", darker(STEEL)),
            inked("M46 82Q76 76 86 98L90 118Q70 102 50 108Z", STEEL),
            inked("M28 58C54 48 80 60 86 96Q62 82 40 94Z", STEEL),
            shine("M40 60Q62 56 74 76Q58 64 42 66Z", 0.8),
            cord("M86 96Q62 82 40 94", GOLD, 3),
        ]
    )
    beard = symmetric(
        "M0 24L14 21Q24 18 28 4C36 26 36 46 29 64L31 74L23 74Q22 92 13 100L11 96Q8 114 0 124"
    )
    crown = symmetric("M0 -84L9 -50L19 -73L24 -48L38 -67L31 -24Q16 -29 0 -29")
    sword = place(
        inked(symmetric("M0 -142L7 -126L6 -20L0 -20"), "#eef3f8"),
        path("M0 -140L6.4 -126L5.4 -20H0Z", "#93a5bd"),
        cord("M0 -16V20", "#5a3222", 5),
        inked(symmetric("M0 -28L6 -24Q15 -23 19 -30Q24 -17 5 -17L0 -15"), GOLD),
        jewel(0, -21, 3, RUBY),
        x=62,
        y=60,
    )
    shield = symmetric("M0 -44Q18 -34 37 -37C40 4 28 32 0 50")
    return "".join(
        [
            halo("#3c62a3"),
            torso(BROAD, "#6e1f3c"),
            inked(symmetric("M0 50L40 62L48 120L40 188L0 188"), STEEL),
            shadow("M0 60H40L48 120L40 188H0Z"),
            cord("M-40 140Q0 160 44 140M-40 160Q0 180 44 160", GOLD, 2.5),
            mirrored(pauldron),
            inked(symmetric("M0 -40L30 -30C40 -10 36 10 44 34Q48 52 36 62L0 60"), "#d5d8e0"),
            line(symmetric("M33 -10Q33 20 39 38Q42 48 37 55"), frost, 1),
            head(face),
            wrinkles(face.skin),
            inked(beard, snow),
            path("M29 14Q38 44 28 64L22 74Q21 92 12 96L1 121Q22 60 29 14Z", "#d5d8e0"),
            line(symmetric("M4 44Q7 76 2 104M13 44Q18 66 11 86M23 40Q26 54 22 66"), frost, 1),
            inked("M-7 28H7Q0 36 -7 28Z", "#c07c70", 0.8),
            inked(symmetric("M0 21C12 16 22 26 25 46Q15 32 0 27"), "#ffffff", 1),
            inked(crown, GILT),
            path(symmetric("M0 -80L7 -50L0 -40M19 -70L22 -47L17 -40"), DARK_GOLD, opacity=0.45),
            inked(symmetric("M0 -41Q18 -41 33 -36L31 -23Q16 -28 0 -28"), "#2b3355"),
            *(
                jewel(x, y, size, "#8cc4f2")
                for x, y, size in ((0, -34, 4.6), (-18, -33, 3), (18, -33, 3))
            ),
            sword,
            flipped(place(fist(lighter(STEEL)), x=-62, y=60)),
            place(
                inked(shield, GOLD),
                place(
                    inked(shield, PAPER),
                    shadow("M0 -44Q18 -34 37 -37C40 4 28 32 0 50", 0.12),
                    scale=0.85,
                ),
                sign("s", colour, 0, -1, 46),
                x=-58,
                y=140,
                turn=-8,
            ),
        ]
    )


def reveller(colour: str) -> str:
    """Stout and laughing, in ermine, raising a toast."""
    face = Face(
        "#f3bd98", "#a8431c", "#3f7a4a", "raised", "broad", jaw=8, eye_opening=4.2, gaze=0.5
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
        x=-80,
        y=92,
        turn=-6,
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
                y=110,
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
            flipped(forearm(fist(face.skin), scarlet, PAPER, (80, 90), -34, 64)),
        ]
    )


def sun_king(colour: str) -> str:
    """In his prime, in white and gold, showing off a great gem."""
    face = Face("#8a5436", INK, "#3a2012", "level", "broad", jaw=5, eye_opening=5, gaze=-1)
    black, indigo = "#2a2026", "#27377d"
    rays = (
        petals(60, 118, 5, (-16, 16))
        + petals(60, 124, 5, (0,))
        + petals(60, 108, 4, (-22, -8, 8, 22))
    )
    collar = symmetric("M0 58Q14 58 19 48L52 62C50 96 26 114 0 114")
    gem = place(
        line("M0 -32V-42M-15 -28L-20 -36M15 -28L20 -36", PAPER, 1.8),
        inked("M-11 -22H11L20 -10L0 20L-20 -10Z", colour),
        shine("M-11 -22L-7 -10H-20ZM0 -22L7 -10H-7ZM11 -22L20 -10H7Z", 0.55),
        shine("M-7 -10H7L0 20Z", 0.25),
        shadow("M7 -10H20L0 20Z", 0.3),
        x=59,
        y=24,
    )
    weave = [(-62 + 9.2 * step, 84 + 13 * step) for step in range(9)]
    return "".join(
        [
            halo("#f7b04a"),
            torso(BROAD, PAPER),
            line("M10 120Q18 150 14 186M26 116Q32 150 28 186M-6 124Q2 140 2 156", "#cfc2ab", 1.4),
            inked("M-50 61Q-20 140 36 188H-106C-102 150 -92 102 -78 78Q-70 66 -50 61Z", indigo),
            line(
                "M-78 96Q-60 150 -30 188M-88 126Q-78 160 -60 188M-96 160L-86 188",
                lighter(indigo, 0.18),
                3,
            ),
            inked("M-50 61Q-24 126 34 188H2Q-48 130 -72 71Z", GOLD),
            path(lozenges([(x + 8 + (y - 84) ** 2 / 1500, y) for x, y in weave[:-1]], 7, 8), RUBY),
            path(
                lozenges([(x + 8 + (y - 84) ** 2 / 1500, y) for x, y in weave[:-1]], 2.5, 3), PAPER
            ),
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
                    "M-27 12Q-22 26 -17 26Q-14 19 -4 20.5Q8 19 12 26Q22 22 24 -4L28 -4C31 26 20 46 6 54Q-6 62 -15 52Q-28 38 -27 12Z",
                    black,
                ),
                path(
                    dots(
                        [(-18, 38), (-10, 46), (-2, 52), (0, 43), (8, 46), (13, 37), (20, 30)], 0.9
                    ),
                    "#7d7480",
                ),
                path("M-15 27Q-4 21 9 27Q6 38 -4 37Q-13 37 -15 27Z", face.skin),
                lips("#9c5048", -3.5, 1.4, 1.1),
                circle(31, 21, 5.5, "none", stroke=GOLD, stroke_width=2.4),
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
            gem,
            flipped(forearm(fist(face.skin), PAPER, GOLD, (-61, 51), -78)),
        ]
    )


def emperor(colour: str) -> str:
    """Seen from the side as on a frieze, with a ringleted beard and an orb."""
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
        x=-78,
        y=84,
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
                "M4 -24H26V30L12 52L7 90Q-14 98 -35 91L-32 40Q-30 33 -22 33Q-12 32 -10 24Q4 20 4 -24Z",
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
            flipped(forearm(open_hand(face.skin), lighter(plum, 0.12), GOLD, (74, 110), -24, 56)),
        ]
    )
