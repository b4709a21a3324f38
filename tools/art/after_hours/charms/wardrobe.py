"""Charms that are worn or carried."""

from tools.art.after_hours.enamel import (
    BLUE,
    BROWN,
    CREAM,
    DIAMOND,
    GREEN,
    HEART,
    ICE,
    INK,
    JET,
    NAVY,
    ORANGE,
    PINK,
    RED,
    SPADE,
    STEEL,
    TAN,
    TEAL,
    VIOLET,
    WINE,
    YELLOW,
    bead,
    beads,
    box,
    brass,
    brilliant,
    card,
    crown,
    disc,
    enamel,
    etch,
    gem,
    gleam,
    glints,
    inlay,
    oval,
    pip,
    shade,
    silver,
    wire,
)
from tools.art.cards.shapes import dots, lozenges, spokes
from tools.art.cards.suits import whole
from tools.art.scenery.paint import GOLD, WHITE
from tools.art.svg import line, mirrored, path, place, polar, star


def _cufflink(colour: str) -> str:
    return wire("M0 0V34", 5) + wire("M-13 35H13", 7) + gem(0, 0, 22, colour)


def _cameo(colour: str, hair: str) -> str:
    return "".join(
        [
            brass(oval(0, 0, 24, 31)),
            inlay(oval(0, 0, 19, 26), colour),
            path(hair, INK),
            path("M-13 19Q-10 11-3 11V5H3V11Q10 11 13 19Q0 31-13 19Z", CREAM),
            path(oval(0, 0, 7, 9), CREAM),
            path(dots([(-2.6, -1), (2.6, -1)], 1), INK),
            etch("M-2 4Q0 5.5 2 4", 1),
            place(crown(YELLOW), y=-12),
        ]
    )


def _brace() -> str:
    return "".join(
        [
            wire("M25 22Q17 30 16 43M25 22Q33 30 34 43", 4.5, BROWN),
            beads([(16, 44), (34, 44)], 4.5),
            enamel("M-5-12C4-28 10-47 22-47C34-47 33-20 32 20H18C18-5 20-28 19-34Q12-22 5-6Z", RED),
            line("M25 18C25-10 28-36 22-42", CREAM, 2.6),
            brass(box(15, -8, 20, 8)),
            brass("M16 17H34L29 27H21Z"),
        ]
    )


_SOCK = "M-24-40H12V6Q13 13 22 16L38 22C52 29 46 48 31 46L-8 40Q-28 36-26 16Q-24 8-24 0Z"
_LACE = [(x, y) for x in range(-30, 31, 10) for y in range(-30, 31, 10) if 30 in (abs(x), abs(y))]

CHARMS = {
    "tiepin": [
        place(
            silver("M-3 0H3V58L0 68L-3 58Z"),
            brass(box(-6, 36, 12, 10, 3)),
            brass(whole("M0 14L6 14L14-2L0-2")),
            place(
                enamel(DIAMOND, RED, 4),
                path("M0-50V50Q-18 23-41 0Q-18-23 0-50Z", WHITE, opacity=0.22),
                shade("M-41 0H41Q18 23 0 50Q-18 23-41 0Z"),
                place(inlay(DIAMOND, PINK), scale=0.45),
                y=-23,
                scale=0.76,
            ),
            turn=18,
            x=-2,
            y=0,
            scale=0.82,
        ),
        glints((-32, -36), (30, 20), size=9),
    ],
    "spectators": [
        enamel("M-46 18H-20V33H-44Z", BROWN),
        enamel(
            "M-45-22Q-30-12-14-24L-8-27Q8-6 30-2C48 0 51 12 48 24H4Q-10 18-46 18Q-51-2-45-22Z",
            CREAM,
        ),
        inlay("M-45-22Q-38-17-31-17Q-32 8-14 20L-46 18Q-51-2-45-22Z", JET),
        inlay("M24-3C46-1 51 10 48 24H4Q24 18 30 10Q22 6 24-3Z", JET),
        inlay("M-17-22L-8-27Q2-13 14-7Q4 6-8 0Q-16-6-17-22Z", JET),
        line("M-5-20L-11-15M0-15L-6-10M5-11L0-5", CREAM, 2),
        path(
            dots(
                [(-36, -8), (-34, 0), (-31, 7), (-27, 13), (31, 3), (35, 9), (32, 16), (26, 20)],
                1.2,
            ),
            CREAM,
        ),
        wire("M-46 19Q-12 19 2 26H49", 4.5, BROWN),
        gleam("M37 3Q44 6 45 12"),
    ],
    "bow-tie": [
        enamel("M-30-34Q0-46 30-34L34-12L0 8L-34-12Z", STEEL),
        path(oval(0, -32, 24, 6), NAVY),
        mirrored(enamel("M0-10Q-20-20-30-34Q-40-18-36 0L-20 12Z", CREAM)),
        mirrored(
            enamel("M0 8L40-10Q49-12 48 0Q44 14 48 30Q49 42 40 40L0 22Z", JET),
            line("M10 11L30 4M10 19L30 26", STEEL, 1.6, opacity=0.6),
        ),
        enamel(box(-9, 3, 18, 24, 6), JET),
        gleam("M-42-4Q-40 4-40 10M-4 9V15"),
    ],
    "lipstick": [
        place(
            enamel("M-11-8V-32Q-10-38-4-42L8-50Q11-51 11-46V-8Z", RED, 1.2),
            path("M-10-33Q-6-42 9-49Q9-36-10-33Z", PINK),
            gleam("M-6-28V-16"),
            brass(box(-14, -12, 28, 26)),
            enamel(box(-17, 12, 34, 38, 3), WINE),
            line("M-8 20V48M0 20V48M8 20V48", GOLD, 1.4),
            brass(box(-19, 9, 38, 8)),
            turn=-18,
            x=-17,
            y=-1,
            scale=0.96,
        ),
        place(
            enamel(whole("M0-8Q6-16 13-9Q18-3 24 0Q14 15 0 14"), RED, 1.4),
            etch("M-22 0Q-8-3 0 1Q8-3 22 0", 2),
            gleam("M-8 7Q0 9 4 8", 2),
            x=25,
            y=-20,
            turn=14,
        ),
    ],
    "cufflinks": [
        place(_cufflink(TEAL), x=22, y=-24, turn=-14),
        place(_cufflink(TEAL), x=-23, y=2, turn=-26),
        glints((-26, -36), size=8),
    ],
    "handshake": [
        enamel(
            "M-34-16L-14-20L8-16L34 12Q36 20 27 20Q27 28 18 27Q16 35 8 32Q4 39-4 34L-38 8Z", TAN
        ),
        etch("M27 20L14 7M18 27L6 15M8 32L-1 23", 1.8),
        enamel("M34-18L22-16Q8-26-2-22L-19-8Q-21 1-11 0L2-7L32 14L42 6Z", CREAM),
        *(
            place(enamel(box(-4.5, -9, 9, 18, 4.4), CREAM, 1.3), x=x, y=y, turn=38)
            for x, y in ((-27, 15), (-19, 21), (-11, 27), (-3, 32))
        ),
        *(
            place(
                enamel(box(-7, -19, 14, 38), colour),
                enamel(box(-side * 9 - 3, -17, 6, 34), WHITE, 1.2),
                bead(0, 10, 2.6, GOLD),
                x=side * 40,
                y=-9,
                turn=-side * 17,
            )
            for side, colour in ((-1, BLUE), (1, RED))
        ),
    ],
    "locket": [
        line("M0-14Q-30-34-22-48M0-14Q30-34 22-48", GOLD, 3.4, stroke_dasharray="0.1 4.6"),
        wire(disc(0, -16, 5), 2.6),
        place(_cameo(BLUE, oval(0, -2, 9, 8)), x=-25, y=14, turn=6),
        place(_cameo(RED, oval(0, 2, 11, 12)), x=25, y=14, turn=-6),
        brass(box(-3, 2, 6, 20)),
    ],
    "pearls": [
        beads((polar(33, turn, (0, -11)) for turn in (-22, 22, -42, 42, -62, 62)), 6),
        beads((polar(33, turn, (0, -11)) for turn in (-85, 85, -110, 110)), 7.2),
        beads((polar(33, turn, (0, -11)) for turn in (-137, 137, -165, 165)), 8.2),
        brass(box(-7, -48, 14, 8, 3)),
        brass("M-5 32L0 23L5 32Z"),
        bead(0, 40, 11, PINK),
    ],
    "top-hat": [
        place(
            enamel(oval(0, 28, 47, 14), JET),
            enamel("M-32-32Q-25-2-27 24Q0 36 27 24Q25-2 32-32Z", JET),
            enamel(oval(0, -32, 32, 9), "#4a4466"),
            gleam("M-22-18Q-19-8-19 2", 4),
            place(card(), x=14, y=-2, turn=14, scale=0.72),
            inlay("M-27 8Q0 20 27 8V24Q0 36-27 24Z", RED),
            turn=-9,
        )
    ],
    "odd-sock": [
        place(
            enamel(_SOCK, VIOLET),
            path(lozenges([(-15, -20), (3, 4)], 8.5, 12), YELLOW),
            path(lozenges([(3, -20), (-15, 4)], 8.5, 12), TEAL),
            line("M-23-31L11 15M11-31L-23 15", CREAM, 1, stroke_dasharray="2 2.4"),
            inlay("M30 19L38 22C52 29 46 48 31 46L24 45Q20 30 30 19Z", ORANGE),
            inlay("M-26 17Q-6 20-6 40Q-28 37-26 17Z", ORANGE),
            enamel(box(-26, -48, 40, 15, 3), ORANGE),
            etch("M-18-45v9M-10-45v9M-2-45v9M6-45v9"),
            x=-8,
        )
    ],
    "glove": [
        enamel(
            "M-16 30Q-24 22-30 14L-43 0C-49-8-40-14-34-8L-21 3L-30-33C-32-43-20-45-18-36L-10-13"
            "L-8-43"
            "C-7-52 4-52 4-43L5-14L14-38C17-46 28-43 25-34L18-8L32-23C38-29 46-22 41-15L26 8"
            "Q24 22 16 30Z",
            WHITE,
        ),
        etch("M-9 2L-6 19M1 0V19M11 3L8 19", 2),
        enamel("M-17 29H17L22 46Q0 52-22 46Z", ICE),
        bead(9, 39, 4, GOLD),
    ],
    "monocle": [
        line("M18 6C50 6 52 44 28 44S8 30-6 38S-26 48-34 42", GOLD, 4, stroke_dasharray="0.1 5"),
        wire(disc(19, 6, 5), 2.6),
        enamel(disc(-12, -14, 31), ICE, 6),
        line(disc(-12, -14, 27), "#94661c", 1.4),
        gleam("M-29-12L-10-33M-24-2L1-29", 4),
        gem(-38, 39, 8, RED),
    ],
    "crown": [
        enamel("M-34 20C-46-30 46-30 34 20Z", WINE),
        brass(whole("M0-36Q4-10 13-2Q20-8 24-24Q26-6 31 2Q39-4 45-16L36 28L0 28")),
        beads([(-45, -19), (-24, -27), (24, -27), (45, -19)], 5),
        gem(0, -39, 7, RED),
        gem(0, 10, 9, BLUE),
        beads([(-23, 13), (23, 13)], 5, GREEN),
        enamel(box(-40, 26, 80, 15, 7), CREAM),
        path(lozenges([(x, 33.5) for x in range(-28, 29, 14)], 2.2, 4), INK),
    ],
    "sleeve": [
        place(
            place(card(HEART, RED), x=3, y=-24, turn=14, scale=1.12),
            enamel(box(-25, -6, 50, 22, 3), WHITE),
            gem(13, 4, 5.5, RED),
            enamel("M-29 13H29L26 47H-26Z", BLUE),
            line("M-18 15V45M-7 15V45M4 15V45", ICE, 0.9, opacity=0.6),
            beads([(17, 22), (16.5, 31), (16, 40)], 3.2, GOLD),
            turn=18,
            scale=0.95,
        )
    ],
    "opera-glasses": [
        wire("M38 4L42 46", 4),
        wire("M40.5 28L42 46", 7, CREAM),
        place(
            wire("M-14-24H14M-10 0H10M0-32V0", 5),
            brass(box(-7, -37, 14, 7)),
            mirrored(
                brass(box(11, -39, 20, 14, 3)),
                enamel("M9-27H33L42 6H2Z", WINE),
                gleam("M15-22L12-12"),
                brass(disc(22, 8, 21)),
                enamel(disc(22, 8, 14.5), ICE, 1),
                gleam("M14 7Q15 0 22-1"),
            ),
            x=-4,
            y=-2,
        ),
    ],
    "hanger": [
        wire("M0-6V-16C0-23 12-23 12-33C12-46-11-46-11-33", 4.5),
        wire("M-42 32H42", 4),
        enamel(whole("M0-10Q8-10 14-5L44 17Q52 24 47 32Q43 36 37 31L8 11Q4 8 0 8"), TEAL),
        gleam("M-41 21L-12 0"),
        mirrored(enamel("M0-8L14-17V0Z", PINK, 1.2)),
        bead(0, -8, 4, PINK),
    ],
    "nightcap": [
        enamel("M-40 28C-38-10-24-44 4-44C28-44 38-18 39 8Q28-8 19-14Q26 8 28 28Z", BLUE),
        inlay("M-38 12Q-8-2 25 10L22-3Q-6-14-35-2Z", CREAM),
        inlay("M-30-15Q-6-24 19-14L16-25Q-4-34-23-27Z", CREAM),
        inlay("M19-14L28-31L34-19L26-8Z", CREAM),
        enamel("M-43 26Q-6 16 31 26Q36 34 31 42Q-6 33-43 42Q-48 34-43 26Z", CREAM),
        enamel(star(39, 14, 11, 8.5, 10), YELLOW, 1.4),
    ],
    "umbrella": [
        place(
            wire("M0-49V30", 3.4),
            wire("M0 26V38C0 51-18 51-18 38", 6, BROWN),
            enamel(whole("M0-42C26-42 46-24 48 2Q38-8 27 2Q18-8 9 2Q4-4 0-4"), TEAL),
            mirrored(inlay("M0-42Q26-30 27 2Q18-8 9 2Q9-24 0-42Z", CREAM)),
            gleam("M-39-13Q-35-24-26-30"),
            turn=14,
        ),
        *(
            place(enamel("M0-8Q9 4 0 6Q-9 4 0-8Z", ICE, 1), x=x, y=y)
            for x, y in ((24, 34), (40, 30), (-38, 14))
        ),
    ],
    "braces": [
        wire("M0-10V22", 11, WINE),
        wire("M0 22L-5 36M0 22L5 36", 3.4, BROWN),
        mirrored(_brace()),
        enamel("M0-19L9-9L0 3L-9-9Z", BROWN),
    ],
    "handkerchief": [
        place(
            enamel(dots(_LACE, 6), WHITE, 1.2),
            path(dots(_LACE, 1.8), VIOLET),
            enamel(box(-27, -27, 54, 54), "#d8c4f8", 1.4),
            line(box(-21, -21, 42, 42), WHITE, 1.4, stroke_dasharray="3 3"),
            turn=45,
        ),
        enamel(whole("M0-22C4-10 14-3 14 7C14 15 7 20 0 20"), BLUE),
        gleam("M-8 5Q-8 12-3 14"),
    ],
    "spurs": [
        place(
            wire("M-38-22Q-52 0-38 22", 7, BROWN),
            silver(
                "M-40-28C-8-32 6-18 8-5H28V5H8C6 18-8 32-40 28V19C-14 22-3 12-3 0S-14-22-40-19Z"
            ),
            beads([(-37, -23), (-37, 23)], 6, TEAL),
            brass(box(-51, -7, 12, 14)),
            brass(star(30, 0, 25, 10, 8)),
            bead(30, 0, 5.5, RED),
            turn=-28,
            y=-1,
        )
    ],
    "money-clip": [
        *(
            place(
                enamel(box(-21, -66, 42, 74, 3), colour),
                line(box(-16, -61, 32, 64), CREAM, 1.2),
                inlay(oval(0, -36, 10, 13), CREAM),
                pip(SPADE, 0, -36, 13, "#11603c"),
                y=29,
                turn=turn,
            )
            for turn, colour in ((-25, "#178050"), (25, "#178050"), (0, "#58c080"))
        ),
        brass(whole("M0 8L7 8L7 14L13 14L13 21L19 21L19 42Q19 47 14 47L0 47")),
        gem(0, 31, 7, RED),
    ],
    "pocket-watch": [
        line("M8-44C34-54 50-34 45-10", GOLD, 3.4, stroke_dasharray="0.1 4.6"),
        wire(oval(0, -42, 10, 7), 3),
        brass(box(-6, -38, 12, 12)),
        brass(disc(0, 11, 39)),
        enamel(disc(0, 11, 31), CREAM, 1),
        place(line(spokes(23, 28, range(0, 360, 30)), INK, 2.2), y=11),
        line("M-13 0L0 11L15-6", NAVY, 3.4),
        line("M0 11L-5 32", RED, 1.4),
        bead(0, 11, 3.4, GOLD),
    ],
    "mirror": [
        place(
            enamel(whole("M0 14L6 14Q3 30 8 48Q7 56 0 56"), VIOLET),
            beads([polar(31, turn, (0, -18)) for turn in range(0, 360, 20)], 4.4, GOLD),
            enamel(disc(0, -18, 29), VIOLET),
            silver(disc(0, -18, 22)),
            path(disc(0, -18, 22), ICE, opacity=0.55),
            gleam("M-14-18L0-33M-9-9L11-30", 3.4),
            gem(0, 18, 6, PINK),
            turn=32,
        ),
        glints((-34, -30), (32, 30), size=8),
    ],
    "loupe": [
        place(brilliant(GREEN), x=14, y=25, scale=0.9),
        place(
            enamel("M-25-22H25L17 12H-17Z", JET),
            brass(box(-20, 6, 40, 10)),
            line("M-14-8L-12 3M-5-7V3M5-7V3M14-8L12 3", STEEL, 1.2),
            brass(oval(0, -22, 27, 14)),
            enamel(oval(0, -22, 20, 9), ICE, 1),
            gleam("M-12-22Q-6-27 2-27"),
            x=-14,
            y=-13,
            turn=-32,
        ),
        glints((34, -14), (-26, 34), size=9),
    ],
    "thimble": [
        line("M38-38C56-14 20 4 40 22S30 52 8 46", RED, 2.6),
        wire("M38-44L-44 36", 3.4, STEEL),
        silver(oval(38, -43, 4, 5)),
        path(oval(38, -43, 1.4, 2.6), INK),
        place(
            silver(whole("M0-36C14-36 20-30 21-18L26 26L0 26")),
            path(
                dots(
                    [(x + y % 2 * 3.5, y) for y in range(-26, 6, 7) for x in range(-16, 14, 7)], 1.7
                ),
                NAVY,
                opacity=0.6,
            ),
            enamel("M-24 9Q0 15 24 9L26 27Q0 33-26 27Z", BLUE),
            pip(HEART, 0, 21, 10, CREAM),
            wire("M-27 29Q0 37 27 29", 5),
            turn=-10,
            x=-4,
        ),
    ],
    "love-letters": [
        place(enamel(box(-41, -28, 82, 56, 3), ICE), turn=12),
        place(enamel(box(-41, -28, 82, 56, 3), PINK), turn=-16),
        place(
            enamel(box(-42, -26, 84, 56, 3), CREAM),
            etch("M-40-24L0 8L40-24M-40 28L-11 0M40 28L11 0"),
            inlay("M-5-27H5V31H-5Z", RED),
            mirrored(enamel("M0-26C10-50 32-44 23-30Q16-24 0-26Z", RED, 1.4)),
            bead(0, -27, 4.4, RED),
            place(enamel(HEART, RED, 6), y=7, scale=0.27),
            turn=-3,
        ),
    ],
    "invitation": [
        place(
            brass(box(-45, -33, 90, 66, 3)),
            enamel(box(-40, -28, 80, 56), CREAM, 0.8),
            line("M-28-23H28L35-16V16L28 23H-28L-35 16V-16Z", "#b07d22", 1.4),
            path(
                "M-17-12h7v9h9v7h-9v9h-7v-9h-9v-7h9ZM4-10L13-17H20V12H26V17H5V12H11V-8L6-6Z", WINE
            ),
            turn=-10,
        ),
        glints((-36, -38), (38, 38), size=7),
    ],
}
