"""Charms that live, or once did."""

import math

from tools.art.after_hours.enamel import (
    BLUE,
    BROWN,
    CLUB,
    CREAM,
    GREEN,
    HEART,
    INK,
    JET,
    NAVY,
    ORANGE,
    PINK,
    RED,
    STEEL,
    TEAL,
    VIOLET,
    WINE,
    YELLOW,
    bead,
    box,
    brass,
    coin,
    disc,
    enamel,
    etch,
    flame,
    glaze,
    gleam,
    inlay,
    oval,
    shaded,
    wire,
)
from tools.art.cards.shapes import dots, lozenges, petals
from tools.art.cards.suits import whole
from tools.art.scenery.paint import GOLD, PALE_GOLD, WHITE
from tools.art.svg import line, mirrored, path, place, star


def _eye(x: float, y: float, radius: float = 2.8) -> str:
    return bead(x, y, radius, INK)


def _leaf(x: float, y: float, turn: float) -> str:
    blade = enamel("M0 0Q-15-16 0-34Q15-16 0 0Z", GREEN) + line("M0-2V-26", GOLD, 1.1)
    return place(blade, x=x, y=y, turn=turn)


def _plume(colour: str, turn: float) -> str:
    vane = enamel("M0 0L-10-34C-14-55 14-55 10-34Z", colour, 1.5)
    return place(
        vane,
        inlay(oval(0, -39, 5, 6.5), CREAM),
        path(disc(0, -38, 3), NAVY),
        y=10 - 8 * math.cos(math.radians(turn)),
        turn=turn,
    )


def _wing() -> str:
    feathers = ((100, 0.8, WINE), (78, 0.9, RED), (57, 1.04, ORANGE), (36, 1.1, YELLOW))
    return "".join(
        place(
            enamel("M0 0C14-10 14-32-2-48C0-32-14-20 0 0Z", colour, 1.5),
            x=4,
            y=2,
            turn=turn,
            scale=size,
        )
        for turn, size, colour in feathers
    )


CHARMS = {
    "rose": [
        wire("M0 10Q4 32-3 49", 4.5, GREEN),
        _leaf(1, 40, 62),
        _leaf(0, 34, -68),
        place(enamel(HEART, RED, 2.6), y=-13, scale=0.76),
        inlay("M-22-34Q0-50 22-34Q26-10 0 2Q-26-10-22-34Z", WINE),
        inlay(oval(0, -29, 15, 10), RED),
        line("M-8-28C-8-36 9-35 8-28Q4-23-1-28", GOLD, 1.4),
        inlay("M27-31Q0-26-12 0L0 20Q30-4 27-31Z", RED),
        inlay("M-27-31Q-4-26 12 6L0 21Q-30-4-27-31Z", "#f04858"),
        gleam("M-21-22Q-19-10-12-2"),
    ],
    "clover": [
        place(enamel(CLUB, GREEN, 2.6), scale=0.96),
        *(
            place(
                inlay("M0 0C-16-14-14-32-5-34L0-30L5-34C14-32 16-14 0 0Z", "#7edc78"),
                line("M0-3V-24", GOLD, 1.2),
                y=y,
                x=x,
                turn=turn,
            )
            for x, y, turn in ((0, -6, 0), (-7, 5, -100), (7, 5, 100))
        ),
        line("M0 6V42", GOLD, 1.4),
        bead(0, 2, 6),
    ],
    "peacock": [
        *(
            _plume(colour, side * turn)
            for turn, colour in ((104, BLUE), (74, YELLOW), (45, RED), (15, GREEN))
            for side in (-1, 1)
        ),
        wire("M-5 38V48H-10M5 38V48H10", 2),
        line("M0-12L-5-21M0-12V-23M0-12L5-21", PALE_GOLD, 1.6),
        brass("M6-10L16-4L6-2Z"),
        enamel("M-7-6C-7-17 9-17 8-5C4 6 16 12 15 26C14 44-14 44-15 26C-15 12-5 8-7-6Z", TEAL),
        _eye(2, -7, 2),
        gleam("M-9 22Q-10 30-5 34"),
    ],
    "mouse": [
        wire("M30 28C56 24 48-2 38-10S34-34 46-34", 3, PINK),
        enamel(disc(-30, -18, 13), STEEL),
        path(disc(-30, -18, 8), PINK),
        enamel(
            "M-46 12Q-34-12-16-8C8-26 40-6 36 22Q35 34 20 34H-14Q-20 24-26 22Q-40 20-46 12Z", STEEL
        ),
        enamel(disc(-8, -16, 17), STEEL),
        path(disc(-8, -16, 11), glaze(PINK)),
        etch("M24 10Q6 8 8 28M-38 14L-44 27M-35 15L-34 28"),
        enamel(oval(-16, 35, 8, 3.5) + oval(12, 35, 11, 3.5), PINK, 1.2),
        _eye(-29, 5, 3.4),
        bead(-46, 11, 4.4, PINK),
    ],
    "black-cat": [
        wire("M14 43C46 46 44 22 36 12S34-10 43-9", 8),
        line("M14 43C46 46 44 22 36 12S34-10 43-9", JET, 4.6),
        place(
            enamel(whole("M0-8L12-8C14 8 28 16 26 36Q25 48 14 48L0 48"), JET),
            line("M0 24V47M-11 26L-10 47M11 26L10 47", GOLD, 1.2),
            wire("M-13 0Q0 8 13 0", 4.5, RED),
            bead(0, 10, 4.5, GOLD),
            enamel(whole("M0-37L8-36L24-49L25-26C30-8 12 0 0 0"), JET),
            mirrored(
                path("M13-35L21-42V-29Z", PINK),
                path("M4-18Q9-28 19-23Q16-13 4-18Z", "#a8f060"),
                path(oval(11.5, -20.5, 1.5, 4.2), INK),
                line("M10-10L33-13M10-8L31-4", CREAM, 0.9),
            ),
            path("M-3-13H3L0-9Z", PINK),
            x=-10,
        ),
    ],
    "dachshund": [
        wire("M40 4Q50-4 48-20", 4.5, BROWN),
        enamel("M-18 14V31H-10V14ZM28 14V31H35V14Z", shaded(BROWN)),
        enamel(
            "M-50-17L-38-22Q-32-33-22-29Q-14-25-14-6Q-12-2 0-2H34Q46-1 45 14L44 32H34L37 27L33 19"
            "Q10 24-18 23L-20 32H-31L-27 27Q-35 14-32-6Q-48-7-50-17Z",
            "#c87432",
        ),
        inlay("M-6-3H24V21L-6 23Z", TEAL),
        path(lozenges([(1, 10), (9, 10), (17, 10)], 4, 7), CREAM),
        wire("M-32 0L-15-5", 3.6, RED),
        enamel("M-25-27C-12-30-6-6-17-3C-26-3-29-18-25-27Z", "#6a3418", 1.4),
        _eye(-33, -20, 2.4),
        bead(-49, -17, 3.4, JET),
    ],
    "feather": [
        place(
            enamel(
                "M0 38C-24 24-24-4-19-16L-10-8L-17-24Q-10-50 6-60Q22-36 21-14L12-6L21-5"
                "Q21 8 17 18L9 20L14 25Q8 34 0 38Z",
                TEAL,
            ),
            path("M-16-26Q-9-49 6-58Q18-40 20-24L1-12Z", glaze(VIOLET)),
            line(
                "M0 26L-15 10M0 12L-16-4M0 12L16-1M1-12L-15-27M1-12L19-25M2-27L-9-40M2-27L15-39",
                PALE_GOLD,
                1.1,
            ),
            wire("M0 60Q-2 0 4-46", 2.8),
            turn=40,
        )
    ],
    "banana": [
        enamel("M2 0Q26 4 34 22Q38 10 48 12Q30-10 8-12Z", "#e0a820"),
        enamel(
            "M-8-22C-14 6-24 28-49 22C-38 42-10 38 2 10C14 34 34 42 48 32C24 30 16 4 10-22"
            "Q6-34 2-34Q-4-34-8-22Z",
            YELLOW,
        ),
        path("M-44 26Q-20 30-9 6L-2 10Q-16 40-44 26ZM43 33Q20 30 10 6L4 10Q18 38 43 33Z", CREAM),
        enamel("M-8-8Q-16 24 0 46Q16 22 10-8Q1-14-8-8Z", YELLOW),
        enamel("M-2-33L0-46L9-44L6-32Z", BROWN, 1.4),
        etch("M1-4Q3 16 0 36", 1.1),
        path(dots([(-4, 16), (5, 24), (4, -22)], 1.3), BROWN),
        gleam("M-3-25L-5-16"),
    ],
    "phoenix": [
        mirrored(place(flame(0, 0, 0.7, 150), x=14, y=29)),
        flame(0, 29, 0.88, 180),
        mirrored(_wing()),
        flame(3, -37, 0.5, 25),
        brass("M-6-30L-18-22L-5-21Z"),
        enamel("M-7-26C-7-37 9-36 8-24C6-14 13-8 11 4Q8 16 0 24Q-8 16-11 4C-12-8-3-14-7-26Z", RED),
        inlay(oval(0, 3, 5, 10), YELLOW),
        _eye(-1, -27, 2),
    ],
    "carousel": [
        wire("M2-47V48", 5),
        line("M2-44V46", RED, 4.6, stroke_dasharray="4 5", stroke_linecap="butt"),
        bead(2, -47, 4.5, GOLD),
        enamel("M28-4C46-18 52 4 47 22Q36 14 36 2Z", PINK),
        enamel("M-28-40C-8-44-2-26-4-8L-20-10Z", PINK),
        enamel(
            "M-48-17L-35-35L-33-45L-26-37Q-13-32-11-10Q2-6 18-9C36-10 38 6 33 15L43 26L41 42"
            "L34 41L35 29L20 18Q2 22-16 17L-30 22L-23 33L-29 37L-39 20L-28 9L-40 7L-42 19L-49 18"
            "L-46 0L-29-2L-30-18L-42-11Z",
            CREAM,
        ),
        inlay("M-9-10Q3-5 16-9V4Q4 17-9 4Z", BLUE),
        bead(4, 2, 3, RED),
        line("M-29-1Q-20 2-11-8M-42-24L-36-16", RED, 2.4),
        _eye(-32, -28, 2.1),
    ],
    "piggy-bank": [
        coin(4, -36, 13),
        wire("M40 2C54 0 50-14 44-9S50-2 51-16", 2, PINK),
        enamel(box(-24, 26, 14, 19, 4) + box(14, 26, 14, 19, 4), PINK),
        enamel(oval(2, 8, 41, 30), PINK),
        enamel(box(-49, -2, 16, 21, 6), "#f06a98"),
        enamel("M-28-12L-30-30Q-14-28-10-15Z", "#f06a98"),
        line("M-5-16H15", INK, 3.4),
        etch("M-44 5V11M-39 5V11M-30 20Q-24 23-20 18", 2),
        _eye(-23, 0, 3.2),
        path(petals(2, 12, 34, range(0, 360, 72)), CREAM, transform="translate(14 12)"),
        bead(14, 12, 3, GOLD),
        gleam("M24-12Q33-8 36 0"),
    ],
    "rabbit": [
        enamel(star(37, 32, 11, 9, 10), WHITE, 1.4),
        enamel("M-16-12C-12-40 6-50 14-46C16-34 4-16-8-8Z", CREAM),
        path("M-9-16Q-4-36 9-41Q6-26-9-16Z", PINK),
        enamel("M-26 12C-4-8 36 0 33 34Q32 46 18 46H-28Q-32 39-23 37Q-28 26-26 12Z", WHITE),
        enamel("M-27-12C-38-34-30-50-23-50C-12-44-11-26-16-10Z", WHITE),
        path("M-22-16Q-30-34-24-44Q-16-34-22-16Z", PINK),
        enamel("M-44 6C-40-18-8-22-5-2C-3 18-38 22-44 6Z", WHITE),
        etch("M20 18Q0 16 2 37Q-10 38-8 45", 1.8),
        wire("M-25 18Q-12 18-5 7", 3.4, BLUE),
        bead(-27, -2, 3.4, RED),
        bead(-43, 5, 3, PINK),
    ],
}
