"""The queens: jewelled, in tiaras, each before a tall arch."""

from tools.art.cards.courts.costume import GILT, fist, forearm, hair, torso
from tools.art.cards.courts.faces import Face, head, lips, neck, wrinkles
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
    ring,
    shine,
    spokes,
    stamped,
    symmetric,
)
from tools.art.cards.suits import sign
from tools.art.svg import circle, ellipse, flipped, line, mirrored, path, place, polar


def _arch(colour: str) -> str:
    outline = symmetric("M0 -86C14 -72 52 -72 52 -26L52 90L0 90")
    return path(outline, colour, stroke=PALE_GOLD, stroke_width=1.8)


def _gown(neckline: str, colour: str) -> str:
    """A bodice below a neckline that runs from the left shoulder to the right."""
    return torso(f"M-94 188C-88 150 -78 104 -64 80{neckline}L76 92L60 188Z", colour)


def masquerader(colour: str) -> str:
    """Cool and knowing, with a black bob, lowering her mask."""
    face = Face(
        "#f6dfd2",
        INK,
        "#5a6fb0",
        "arched",
        jaw=-2,
        eye_opening=4.2,
        eye_tilt=7,
        gaze=2,
        eye_shadow="#a58ac0",
    )
    raven, velvet = "#1e1c30", "#252447"
    ribs = range(-84, 85, 14)
    collar = (
        "M0 0L"
        + "".join(
            "{:.0f} {:.0f}Q{:.0f} {:.0f} ".format(*polar(78, a), *polar(66, a + 7))
            for a in ribs[:-1]
        )
        + "{:.0f} {:.0f}Z".format(*polar(78, ribs[-1]))
    )
    mask = place(
        inked(petals(6, 40, 15, (-38, -12)), "#c9b6ee"),
        inked(symmetric("M0 -4C8 -13 18 -8 27 -15C28 6 16 16 6 9Q2 5 0 5"), GOLD),
        path(symmetric("M6 1Q12 -7 20 -4Q16 6 6 1"), INK),
        x=-77,
        y=66,
        turn=-12,
    )
    return "".join(
        [
            _arch("#8672bd"),
            place(
                inked(collar, "#e4e6f5"),
                line(spokes(20, 76, ribs), "#8f93bd", 1.2),
                pearls([polar(78, a) for a in ribs], 2.2),
                x=1,
                y=70,
            ),
            inked("M-32 -20C-40 0 -42 22 -34 34H34C46 20 42 -4 36 -22Z", raven),
            neck(face.skin, 11),
            _gown("Q-56 68 -36 66Q-26 94 0 112Q28 94 40 66Q66 68 72 80", velvet),
            cord("M-36 66Q-26 94 0 112Q28 94 40 66", STEEL, 3),
            line(
                symmetric(
                    "M0 134Q22 122 40 96M0 152Q26 138 44 112M0 170Q28 156 46 130M0 188Q30 174 46 150"
                ),
                "#7d7fb8",
                1.3,
            ),
            path(lozenges([(0, y) for y in (132, 151, 169)], 3.5, 6), STEEL),
            line("M-9 52Q2 58 13 52", INK, 5),
            pearls(along((-16, 61), (2, 88), (20, 61), 10), 1.8),
            sign("s", colour, 1.5, 88, 18),
            head(face),
            lips("#a3163c", smile=1.2),
            circle(11, 22, 1, INK),
            hair(
                "M-33 8C-42 -30 -24 -50 2 -50C32 -50 44 -24 39 10Q36 28 14 22Q26 14 24 -16L-4 -12L-26 -17Q-29 6 -24 22Q-33 20 -33 8Z",
                "M30 -20Q35 0 30 15M-31 -16Q-33 -4 -31 6",
                raven,
            ),
            shine(
                "M-22 -27Q0 -35 24 -27L21 -22L17 -26L12 -23L6 -27L0 -23L-6 -27L-13 -23L-17 -26Z",
                0.22,
            ),
            inked(
                symmetric("M0 -80L7 -56L16 -69L19 -51L31 -60L29 -43L40 -46L33 -29Q18 -40 0 -39"),
                "#eef1fa",
            ),
            line(symmetric("M15 -60L12 -43M27 -53L22 -40"), "#8f93bd", 1.1),
            sign("s", colour, 0, -52, 16),
            pearls([(0, -80), (-16, -70), (16, -70), (-31, -61), (31, -61)], 2.2, "#bda4f2"),
            cord("M-56 62L-44 160", GOLD, 2),
            mask,
            forearm(fist("#eceaf6"), lighter(velvet, 0.12), STEEL, (-48, 130), -32, 48),
        ]
    )


def _rose(x: float, y: float, scale: float) -> str:
    return place(
        inked(
            "M-6 -15Q4 -20 11 -12Q21 -8 16 3Q19 14 6 16Q-2 22 -10 14Q-21 11 -16 0Q-20 -12 -6 -15Z",
            RUBY,
        ),
        path("M-9 -6Q0 -15 10 -6Q12 8 0 10Q-12 7 -9 -6Z", darker(RUBY, 0.22)),
        line(
            "M-2 -2q4 -4 6 0q-1 6 -8 3q-5 -8 4 -10M-11 -3Q-8 11 5 9M8 -8Q14 0 8 7", "#ff9a9a", 1.3
        ),
        x=x,
        y=y,
        scale=scale,
    )


def romantic(colour: str) -> str:
    """Young and dreaming, with loose golden hair and a rose."""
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
    mane = "M0 -50C-40 -50 -42 -14 -42 4C-54 24 -42 38 -52 56Q-56 76 -30 80H50C76 66 56 48 58 32C60 14 46 6 45 -12C42 -40 24 -50 0 -50Z"
    tress = "M-6 -46C24 -52 40 -30 37 -6C36 14 48 24 42 44C36 62 46 78 34 96C26 108 32 120 18 132C22 116 8 108 14 90C20 72 14 62 21 44C28 28 24 10 22 -4Q16 -20 -8 -28Q-24 -20 -27 4C-30 16 -26 24 -30 36C-42 20 -34 10 -35 -8Q-34 -40 -6 -46Z"
    strands = "M0 -34C24 -30 30 -12 30 4C32 24 40 30 32 52C28 70 36 80 24 100M26 60C22 76 26 82 20 96M-14 -33Q-30 -22 -31 2"
    return "".join(
        [
            _arch("#fbd9d0"),
            inked(mane, darker(honey, 0.22)),
            line(
                "M-40 16C-46 30 -38 42 -46 60M-30 36Q-28 52 -36 66M48 20C54 34 46 46 56 62",
                honey,
                1.4,
            ),
            neck(face.skin, 11),
            _gown("L-50 74Q-34 96 -16 94Q-4 94 0 104Q6 94 18 94Q40 96 56 72", crimson),
            inked("M-22 100Q-6 96 0 106Q8 96 24 100L8 188H-8Z", PAPER),
            line(
                "M-17 116L16 128L-13 140L12 152L-9 164L8 176M18 116L-15 128L14 140L-11 152L10 164L-7 176",
                DARK_GOLD,
                1.3,
            ),
            cord("M-50 74Q-34 96 -16 94Q-4 94 0 104Q6 94 18 94Q40 96 56 72", GOLD, 3.5),
            mirrored(
                inked("M46 72C66 60 88 84 84 110Q70 126 52 116Q42 94 46 72Z", crimson),
                path("M52 74Q72 90 66 116Q56 96 52 74ZM60 72Q82 84 78 110Q74 88 60 72Z", PAPER),
            ),
            pearls(along((-14, 60), (1, 86), (18, 60), 9), 2),
            sign("h", colour, 1, 83, 13),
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
            cord("M-70 60Q-56 100 -44 164", "#3c8a48", 2.2),
            inked(
                "M-61 88Q-80 76 -92 90Q-74 100 -61 88ZM-63 80Q-58 62 -42 62Q-44 80 -63 80Z",
                "#4fa557",
            ),
            _rose(-73, 50, 1.15),
            forearm(fist(face.skin), crimson, PAPER, (-49, 136), -26, 46),
        ]
    )


def matriarch(colour: str) -> str:
    """Silver-haired and serene, veiled, with a looking glass."""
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
        cord("M0 20V70", GOLD, 4),
        pearls([(x * 0.8, y) for x, y in ring(25, 16)], 2.4, GOLD),
        ellipse(0, 0, 18, 23, GOLD, stroke=INK, stroke_width=1.3),
        ellipse(0, 0, 13.5, 18.5, "#bfe6ee", stroke=INK, stroke_width=1),
        shine("M-11 6L6 -15L10 -10L-8 12ZM-3 15L12 -4V0L0 16Z", 0.8),
        x=-80,
        y=54,
        turn=-12,
    )
    return "".join(
        [
            _arch("#fde3a6"),
            inked(veil, darker(silk, 0.15)),
            line(symmetric("M0 -47C28 -47 39 -24 39 4C40 36 50 54 58 70"), GOLD, 4),
            path(symmetric("M0 -40L32 -10Q32 40 48 70L0 70"), darker(silk, 0.55)),
            neck(face.skin, 12),
            _gown("Q-52 66 -30 66Q-24 100 2 102Q28 100 34 66Q66 68 72 80", peacock),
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
            flipped(forearm(fist(face.skin), peacock, GOLD, (69, 108), -40, 62)),
        ]
    )


def songstress(colour: str) -> str:
    """Proud and smiling, with a cloud of hair and a peacock fan."""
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
        x=-50,
        y=140,
        turn=-8,
    )
    return "".join(
        [
            _arch("#bdebd6"),
            path(dots(ring(39, 15, (-3, -14)), 11) + dots([(-3, -14)], 40), black),
            line(
                stamped(
                    "q3 -5 7 -1", [(-44, -14), (-42, 4), (-38, -32), (32, -16), (31, 2), (27, -36)]
                ),
                "#5c4a5a",
                1.2,
            ),
            neck(face.skin, 11),
            inked(
                "M-40 67Q-60 70 -68 88C-78 112 -86 150 -92 188H60L74 92Q68 70 44 68L40 110H-40",
                face.skin,
            ),
            inked(
                "M-13 62Q0 72 17 62Q26 90 48 104L44 188H-50Q-44 150 -52 110Q-24 92 -13 62Z", satin
            ),
            line(
                "M-5 76Q-12 104 -34 126M2 78V150M9 76Q16 104 34 124M-10 110Q-14 130 -22 150M14 110L22 150",
                darker(satin, 0.3),
                1.2,
            ),
            inked("M-47 150Q0 160 46 150V168Q0 178 -48 168Z", "#12805a"),
            place(
                circle(0, 0, 14, PAPER, stroke=INK, stroke_width=1.3),
                sign("c", colour, 0, -0.5, 19),
                x=8,
                y=163,
            ),
            *(
                cord(f"M{-10 - spread} {y}Q2 {y + 8} {14 + spread} {y}", GOLD, 3)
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
            fan,
            forearm(fist(face.skin), face.skin, GOLD, (-47, 160), -8, 42),
        ]
    )
