"""The jacks: beardless youths in caps and feathers, with the tools of their trades."""

from tools.art.cards.courts.costume import SLIM, fist, forearm, hair, open_hand, torso
from tools.art.cards.courts.faces import Face, grin, head, lips
from tools.art.cards.palette import GOLD, INK, PALE_GOLD, PAPER, RUBY
from tools.art.cards.shapes import (
    cord,
    darker,
    dots,
    inked,
    jewel,
    lighter,
    lozenges,
    pearls,
    shadow,
    stamped,
    symmetric,
)
from tools.art.cards.suits import sign
from tools.art.svg import circle, ellipse, flipped, line, mirrored, path, place


def _badge(suit: str, colour: str, x: float, y: float, radius: float) -> str:
    return (
        circle(x, y, radius, GOLD, stroke=INK, stroke_width=1.2)
        + circle(x, y, radius * 0.78, PAPER)
        + sign(suit, colour, x, y, radius * 1.15)
    )


def duellist(colour: str) -> str:
    """The one-eyed jack: a smirking swordsman in a plumed hat."""
    face = Face("#e0ae84", INK, "#5a7a3a", "keen", "long", jaw=2, chin=44, eye_opening=4.6, gaze=2)
    black, navy, felt = "#2b2230", "#223458", "#1f2238"
    plume = "M-12 -50C-4 -84 36 -90 52 -66Q62 -48 54 -26L50 -36L46 -30L44 -44L38 -40L35 -54L28 -50L24 -61L16 -54L10 -60Z"
    rapier = place(
        inked("M-2.6 -24L-2 -126L0 -136L2 -126L2.6 -24Z", "#eef3f8", 1),
        cord("M0 -20V20", "#5a3222", 5),
        cord("M-26 -26Q-22 -18 0 -20T26 -14M12 -19C28 -6 22 18 2 21", GOLD, 2.4),
        inked("M-14 -21Q-12 -36 0 -36Q12 -36 14 -21Z", GOLD),
        jewel(0, 23, 4.5, GOLD),
        x=-52,
        y=148,
        turn=-20,
    )
    return "".join(
        [
            torso(SLIM, navy),
            path(stamped("q-8 14 -7 32q7 -14 7 -32z", [(-58, 84), (-67, 96)]), "#b9d2ee"),
            line("M2 84V188", GOLD, 1.4),
            pearls([(8, y) for y in range(104, 186, 13)], 2.2, GOLD),
            inked("M46 64L62 72L-26 188H-50Z", "#a3243a"),
            line("M50 68L-44 186M58 72L-31 186", GOLD, 1),
            _badge("s", colour, 4, 130, 15),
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
            rapier,
            forearm(fist("#8a5a36"), navy, PAPER, (-52, 148), -20, 38),
        ]
    )


def troubadour(colour: str) -> str:
    """Lost in his own song, with a lute."""
    face = Face("#f7cfae", "#a8762a", brows="raised", nose="snub", jaw=1, chin=41, eye_opening=0)
    flax, wine, wood = "#f0c85c", "#9c1838", "#e2a452"
    lute = place(
        inked("M-6 -50L-5 -132H5L6 -50Z", "#4d2a1c"),
        line(stamped("h10", [(-5, y) for y in range(-124, -60, 10)]), GOLD, 0.9),
        cord("M-11 -138H11M-11 -146H11", PAPER, 2),
        inked("M-6 -130L-5 -153H5L6 -130Z", "#8a4a26"),
        place(inked(symmetric("M0 -62C14 -56 39 -26 39 2C39 28 20 40 0 40"), "#8a4a26"), x=5, y=3),
        inked(symmetric("M0 -64C12 -56 36 -26 36 2C36 26 20 38 0 38"), wood),
        line(symmetric("M0 -56C10 -50 31 -24 31 2C31 22 18 33 0 33"), darker(wood), 1),
        _badge("h", colour, 0, -22, 14),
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
            mirrored(
                inked("M42 66C64 56 86 80 82 106Q68 120 50 110Q40 90 42 66Z", wine),
                path("M48 68Q68 84 64 111Q52 92 48 68ZM57 66Q80 80 76 105Q70 82 57 66Z", GOLD),
            ),
            inked("M-11 26H14L16 62H-12Z", darker(face.skin, 0.12)),
            inked("M-15 50Q2 62 19 50L28 60L14 76L2 64L-10 76L-24 60Z", PAPER),
            pearls([(2, 76), (2, 88), (2, 100)], 2.2, GOLD),
            place(
                inked(
                    "M-28 -26C-42 -6 -42 14 -38 28Q-30 40 -16 32H20Q38 42 44 26C46 6 42 -14 32 -28Z",
                    darker(flax, 0.15),
                ),
                head(face),
                ellipse(-4, 28.5, 5, 5.4, "#7c1f2c", stroke="#d9756c", stroke_width=1.8),
                path("M-7.5 25.5Q-4 23.4 -0.5 25.5V26.5H-7.5Z", PAPER),
                inked(
                    "M-30 -30H32C42 -8 44 14 40 26Q32 36 21 28Q26 8 20 -18L10 -16L8 -22L2 -16L-12 -17L-14 -23L-18 -17L-27 -15L-32 -4Z",
                    flax,
                ),
                line("M27 -16Q33 8 28 26M34 -10Q39 8 36 24", darker(flax), 1),
                inked(
                    "M16 -44C26 -70 48 -80 68 -76Q64 -68 56 -66L60 -62Q54 -54 44 -54L46 -50Q34 -42 16 -44Z",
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
            flipped(place(fist(face.skin), x=-50, y=60, turn=-43, scale=0.85)),
            forearm(open_hand(face.skin), wine, PAPER, (-46, 148), -8, 42),
        ]
    )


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


def falconer(colour: str) -> str:
    """Calm and watchful, with a topknot and his bird on the glove."""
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
                "M4 -60C10 -86 44 -86 50 -60C54 -44 46 -34 58 -28C34 -26 36 -46 30 -58Q22 -68 14 -54Z",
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
            inked("M-56 152H44V176H-58Z", "#27305c"),
            line("M-56 164H44", GOLD, 2.4),
            _badge("d", colour, 6, 164, 15),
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
            flipped(forearm(fist(leather), rust, lighter(leather), (76, 118), -28, 54)),
            place(_falcon(), x=-78, y=103, scale=1.1),
        ]
    )


def archer(colour: str) -> str:
    """A grinning lad from the greenwood, with bow and quiver."""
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
            inked(
                "M-18 46C-34 60 -60 60 -70 90L-54 88L-50 106L-34 98L-26 116L-12 104L2 122L14 104L28 114L36 98L76 92C68 62 40 62 22 46Z",
                green,
            ),
            line("M-62 82L-49 82L-46 96L-31 89L-23 105L-11 95L2 111L13 95L26 104L33 90", GOLD, 1.3),
            inked("M-12 24H14L15 56L2 70L-13 56Z", darker(face.skin, 0.12)),
            inked(
                "M-16 42Q-14 60 2 68Q18 60 18 42Q38 48 34 60Q22 76 2 78Q-20 76 -32 60Q-34 48 -16 42Z",
                lighter(green, 0.14),
            ),
            _badge("c", colour, 2, 82, 13),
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
            line("M52 -72V90", PAPER, 1),
            cord("M49 -80C48 -60 74 -30 70 30Q68 60 70 90", "#c98a3e", 4),
            flipped(forearm(fist(face.skin), "#efe0bb", leather, (-68, 44), -62)),
            forearm(open_hand(face.skin), "#efe0bb", brown, (-32, 156), 6, 46),
        ]
    )
