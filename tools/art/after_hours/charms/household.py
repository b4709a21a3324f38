"""Charms from the hotel's kitchen, cupboards and front desk."""

from tools.art.after_hours.enamel import (
    BLUE,
    BROWN,
    CREAM,
    GREEN,
    HEART,
    ICE,
    INK,
    NAVY,
    ORANGE,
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
    coin,
    disc,
    enamel,
    etch,
    flame,
    gem,
    glass,
    glaze,
    gleam,
    glints,
    inlay,
    oval,
    pip,
    shade,
    shaded,
    silver,
    wire,
)
from tools.art.cards.shapes import along, dots, spokes
from tools.art.cards.suits import whole
from tools.art.hotel.light import down, halo
from tools.art.scenery.paint import GOLD, PALE_GOLD, WHITE
from tools.art.svg import line, mirrored, path, place, star


def _candle(x: float, y: float) -> str:
    return (
        enamel(box(x - 4.5, y - 22, 9, 22), CREAM, 1)
        + brass(f"M{x - 10} {y}h20l-6 8h-8Z")
        + flame(x, y - 31, 0.38)
    )


def _steam(x: float, y: float) -> str:
    return line(f"M{x} {y}c-9-9 9-15 0-26", CREAM, 3.2, opacity=0.8)


_PAN = line("M0 0L-14 32M0 0L14 32", GOLD, 1.5) + enamel(
    "M-17 32H17Q14 46 0 46Q-14 46-17 32Z", TEAL
)
_TASSEL = (
    enamel("M0 0Q-7 5-6 13H6Q7 5 0 0Z", YELLOW, 1)
    + etch("M-2 6V13M2 6V13", 0.9)
    + bead(0, 0, 3.6, GOLD)
)

CHARMS = {
    "trowel": [
        place(
            wire("M0 4V28", 5),
            enamel(whole("M0 24L5 24Q10 44 7 56Q4 61 0 61"), GREEN),
            brass(box(-7, 22, 14, 7)),
            gleam("M-3 36V52", 2),
            place(
                line(SPADE, INK, 5),
                silver(SPADE),
                shade("M0-52C13-28 46-14 46 11C46 35 16 40 4 21L0 21Z"),
                pip(SPADE, 0, -2, 44, NAVY),
                y=-21,
                scale=0.76,
            ),
            turn=40,
        )
    ],
    "carafe": [
        wire("M12-32C44-38 42-6 28 8", 4),
        glass(whole("M0-47L16-47Q9-38 9-26C9-6 34 2 34 26Q34 46 16 47L0 47")),
        path(whole("M0 4L20 4Q31 14 31 26Q31 43 15 44L0 44"), glaze("#c01c48")),
        path(oval(0, 4, 20, 3.4), "#f0587a"),
        brass(box(-11, -30, 22, 7)),
        wire("M-16-47H16", 2.6),
        gleam("M-22 15Q-28 26-22 36M-5-18Q-7-9-12-3", 3.2),
    ],
    "candelabra": [
        wire("M-33 6C-33 32-8 28 0 16C8 28 33 32 33 6", 4.5),
        brass(whole("M0-4L3-4L3 32Q6 41 20 43L22 50L0 50")),
        gem(0, 21, 6, RED),
        _candle(-33, 2),
        _candle(33, 2),
        _candle(0, -9),
    ],
    "stepladder": [
        wire("M12-40L42 46", 6, shaded(RED)),
        wire("M12 12H30", 2.4),
        wire("M-21-20H9M-26-1H11M-35 35H16", 6, TAN),
        wire("M-30 17L-24 19M13 17L8 15", 5, TAN),
        enamel("M-20-42H-12L-34 48H-43ZM4-42H12L21 48H12Z", RED, 1.5),
        enamel(box(-26, -49, 45, 10, 3), TAN),
    ],
    "champagne": [
        place(
            enamel(whole("M0-32L6-32C6-8 17-8 17 10L17 50Q17 55 12 55L0 55"), "#178050"),
            brass(whole("M0-33L7-33Q7-16 12-7L0 1")),
            inlay(box(-17, 16, 34, 26), CREAM),
            path(star(0, 29, 9, 4, 5), RED),
            gleam("M-11 4V12"),
            x=-9,
            y=0,
            turn=32,
            scale=0.86,
        ),
        line("M6-33Q6-42 0-46M12-28Q26-28 38-16M11-32L20-38", PALE_GOLD, 2.6),
        beads([(-8, -44), (43, -9), (28, -12), (36, 4), (-14, -32), (44, -26)], 3.6),
        place(enamel("M-5 8V0Q-10-9 0-9T5 0V8Z", TAN, 1.4), x=29, y=-41, turn=50),
    ],
    "scales": [
        brass(whole("M0-34L3-34L4 30Q8 38 22 40L24 48L0 48")),
        wire("M-33-26Q-16-36 0-29Q16-36 33-26", 4.5),
        mirrored(place(_PAN, x=33, y=-25)),
        gem(0, -31, 7.5, RED),
        brass("M-4-40L0-51L4-40Z"),
    ],
    "pillow": [
        *(
            place(_TASSEL, x=x, y=y, turn=turn)
            for x, y, turn in ((-38, -30, 130), (38, -30, -130), (-38, 30, 45), (38, 30, -45))
        ),
        enamel(
            "M-38-30Q-20-26-14-31Q0-35 14-31Q20-26 38-30Q33-18 39-10Q43 0 39 10Q33 18 38 30"
            "Q20 26 14 31Q0 35-14 31Q-20 26-38 30Q-33 18-39 10Q-43 0-39-10Q-33-18-38-30Z",
            VIOLET,
            2.6,
        ),
        halo(0, 0, 26, 22, INK, 0.6),
        etch(spokes(7, 21, (55, 125, 235, 305)) + spokes(7, 15, (0, 90, 180, 270))),
        bead(0, 0, 5.5, GOLD),
        gleam("M-31-6Q-30-16-22-20M-12-25Q0-28 8-26"),
    ],
    "tongs": [
        place(
            mirrored(
                silver(
                    "M0-56C20-56 18-36 11-24Q22-4 24 20L27 34L18 42L15 32L18 20Q15-2 4-23"
                    "C12-38 12-49 0-49Z"
                )
            ),
            enamel("M-14 20L-6 13H16V35L9 43H-14Z", WHITE, 1.2),
            shade("M9 20L16 13V35L9 43Z"),
            etch("M-14 20H9V43M9 20L16 13", 1),
            gem(0, -51, 6, BLUE),
            turn=36,
            x=2,
            y=1,
        ),
        glints((-36, -8), (18, 40)),
    ],
    "padlock": [
        wire("M-21 0V-22C-21-52 21-52 21-22V0", 10, STEEL),
        enamel(whole("M0-10L30-10Q37-10 37-2L37 20Q34 44 0 49"), BLUE, 4),
        line(whole("M0-3L30-3L30 19Q27 38 0 42"), GOLD, 1),
        brass(oval(0, 18, 13, 17)),
        path(disc(0, 13, 5.5) + "M-2 14L-5 28H5L2 14Z", INK),
        gleam("M-25 3V16"),
    ],
    "revolving-door": [
        enamel(oval(0, 37, 42, 11), WINE),
        path("M-37-26H37V36Q0 22-37 36Z", down("#ffe9a8", "#d88a30")),
        enamel("M0-26L24-30V28L0 35Z", NAVY),
        enamel("M0-26L-31-24V41L0 35Z", TEAL),
        enamel("M0-26L17-22V46L0 35Z", ICE),
        gleam("M-24 0L-9-14M5-4L12-11"),
        wire("M-26 13L-5 10M4 11L13 15", 2.4),
        wire("M0-26V35M-39-26V36M39-26V36", 4),
        brass("M-18-38A18 13 0 0 1 18-38Z"),
        enamel("M-44-37Q0-45 44-37V-23Q0-29-44-23Z", WINE),
        path(dots(along((-35, -31), (0, -37), (35, -31), 7), 2), PALE_GOLD),
    ],
    "ashtray": [
        enamel("M-47 18L-42 36Q0 54 42 36L47 18Z", GREEN),
        enamel(oval(0, 18, 47, 16), GREEN),
        inlay(oval(0, 18, 35, 10), "#0c4a34"),
        gleam("M-37 33Q-28 38-18 39"),
        place(
            enamel(box(-26, -7, 64, 14, 6), BROWN, 1.2),
            inlay(box(14, -7, 10, 14, 0.5), RED),
            etch("M-10-6L-4 6M2-6L8 6", 1),
            path(box(-32, -6.5, 11, 13, 4), STEEL),
            line("M-21-5V5", ORANGE, 3.4),
            x=10,
            y=4,
            turn=-20,
        ),
        line(
            "M-22 4C-40-12-8-18-20-32S-18-46-10-48M-12-6C-2-16-8-22 0-32", STEEL, 3.4, opacity=0.85
        ),
    ],
    "keyhole": [
        brass(whole("M0-51L10-44L22-44L22-38L34-38L34 38L22 38L22 44L10 44L0 51")),
        inlay(box(-29, -35, 58, 70), WINE),
        enamel(whole("M0-32C26-32 30-2 10 7L17 34L0 34"), INK, 2.6),
        path("M-19-12Q0-31 19-12Q0 5-19-12Z", WHITE),
        bead(1, -12.5, 8, TEAL),
        path(disc(1, -12, 3.4), INK),
        beads([(0, -42), (0, 42)], 2.8, STEEL),
    ],
    "espresso": [
        _steam(-16, -20),
        _steam(-2, -23),
        _steam(12, -20),
        enamel(oval(0, 35, 46, 11), CREAM),
        wire("M26 0C52-6 48 24 18 24", 5),
        enamel("M-33-8H29C29 18 18 30 10 35H-14C-22 30-33 18-33-8Z", RED),
        line("M-27 11L-19 19L-11 13L-2 21L7 13L15 19L23 11", PALE_GOLD, 1.8),
        enamel(oval(-2, -8, 31, 9), CREAM),
        path(oval(-2, -7.5, 26, 6), "#4a2410"),
        path(oval(-4, -7.5, 12, 2.4), TAN),
    ],
    "gavel": [
        enamel(box(-48, 37, 56, 11, 4), WINE),
        enamel(box(-42, 30, 44, 8, 3), BROWN),
        place(
            enamel("M10-4L58-6Q68 0 58 6L10 4Z", BROWN),
            enamel(box(-14, -22, 28, 44, 5), BROWN),
            enamel(box(-17, -31, 34, 12, 4) + box(-17, 19, 34, 12, 4), "#c87432"),
            brass(box(-15, -6, 30, 12)),
            gleam("M-8-15V-10M-8 10V15"),
            x=-10,
            y=-13,
            turn=28,
        ),
        line("M-42 20L-49 15M4 22L11 20", PALE_GOLD, 2.6),
    ],
    "bellows": [
        place(
            wire("M-8 26L-13 50M8 26L13 50", 7, BROWN),
            enamel(whole("M0-20L8-20C16-4 33 4 30 22Q24 38 0 38"), WINE),
            etch("M-12-6Q-32 16-22 28M12-6Q32 16 22 28"),
            enamel(whole("M0-20L6-20C10-4 22 4 21 18Q18 32 0 32"), TAN),
            pip(HEART, 0, 14, 16, WINE),
            brass("M-7-18L-3-38H3L7-18Z"),
            x=-9,
            y=12,
            turn=48,
            scale=0.9,
        ),
        flame(29, -26, 1, 12),
    ],
    "tip-jar": [
        glass(whole("M0-28L24-28L24-20Q35-16 35-2L35 38Q35 49 24 49L0 49")),
        *(
            coin(x, y, 10.5)
            for x, y in ((-4, 4), (17, 8), (-19, 16), (3, 21), (20, 34), (-20, 35), (0, 36))
        ),
        coin(5, -38, 12),
        enamel(box(-28, -31, 56, 10, 4), TEAL),
        gleam("M-28-2Q-28-10-21-13", 3),
    ],
    "bell": [
        wire("M0-18V-30", 5, STEEL),
        silver(box(-10, -36, 20, 7, 3.4)),
        enamel("M-42 26H42L48 40H-48Z", WINE),
        brass("M-39 20C-39-34 39-34 39 20Z"),
        shade("M14-17Q39-8 39 20H22Q26-2 14-17Z"),
        brass(box(-43, 17, 86, 7, 3)),
        gleam("M-28 6Q-25-8-12-12", 4),
        line("M-28-26L-36-35M-39-15L-49-19M28-26L36-35M39-15L49-19", PALE_GOLD, 3),
    ],
    "shaker": [
        place(
            silver(box(-9, -50, 18, 14, 4)),
            silver("M-11-37H11Q24-30 25-16H-25Q-24-30-11-37Z"),
            silver("M-25-14H25L17 48H-17Z"),
            inlay("M-23 2H23L20 26H-20Z", TEAL),
            line("M-21 19L-11 8L0 19L11 8L21 19", PALE_GOLD, 2),
            brass(box(-27, -18, 54, 7)),
            brass(box(-19, 44, 38, 6)),
            gleam("M-15-6V-2M-13 31L-12 39"),
            turn=20,
        ),
        line(
            "M-32-30Q-40-18-38-4M-42-32Q-49-22-48-12M32 32Q40 20 38 6M42 34Q49 24 48 14", ICE, 2.6
        ),
    ],
}
