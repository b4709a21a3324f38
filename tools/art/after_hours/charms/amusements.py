"""Charms from the stage, the fairground and the toy box."""

from tools.art.after_hours.enamel import (
    BLUE,
    BROWN,
    CREAM,
    GREEN,
    ICE,
    INK,
    JET,
    NAVY,
    ORANGE,
    PINK,
    RED,
    TEAL,
    VIOLET,
    WINE,
    YELLOW,
    bead,
    beads,
    box,
    brass,
    disc,
    enamel,
    etch,
    gleam,
    glints,
    inlay,
    oval,
    sector,
    shaded,
    silver,
    wire,
)
from tools.art.cards.shapes import dots, lozenges, ring, spokes
from tools.art.cards.suits import whole
from tools.art.hotel.light import halo
from tools.art.scenery.paint import GOLD, PALE_GOLD, WHITE
from tools.art.svg import line, mirrored, path, place, polar


def _die(colour: str, spots: str) -> str:
    five = [(-11, -11), (11, -11), (0, 0), (-11, 11), (11, 11)]
    side = enamel(box(-19, -19, 46, 46, 9), shaded(colour))
    return side + enamel(box(-23, -23, 46, 46, 9), colour, 1.4) + path(dots(five, 4.4), spots)


_MASK = whole("M0-27Q14-27 25-33C31 0 20 28 0 34")

CHARMS = {
    "piano": [
        wire("M-37 18V45M37 18V45M8 18V38", 5),
        wire("M28-6L22-36", 2.4),
        enamel("M-42-8L18-48Q34-48 32-38Q20-28 12-26Q0-12-42-8Z", JET),
        gleam("M-18-19L14-41", 2),
        enamel("M-44-4L-38-9H28Q44-9 44 0V12H-44Z", WINE),
        enamel(box(-48, 0, 96, 29, 3), JET),
        path(box(-43, 5, 86, 20, 1), CREAM),
        etch("".join(f"M{-43 + 8.6 * n:.1f} 5v20" for n in range(1, 10)), 1),
        path("".join(f"M{-45.6 + 8.6 * n:.1f} 5h5.2v12h-5.2Z" for n in (1, 2, 4, 5, 6, 8, 9)), INK),
    ],
    "roulette": [
        enamel(disc(0, 0, 48), BROWN, 2.6),
        *(
            path(
                sector(41, 20 * n - 10, 20 * n + 10),
                (JET, RED)[n % 2] if n else GREEN,
                stroke=GOLD,
                stroke_width=1,
            )
            for n in range(18)
        ),
        enamel(disc(0, 0, 24), GREEN),
        wire(spokes(0, 16, range(45, 360, 90)), 3.4),
        beads(ring(17, 4, start=45), 3.6, GOLD),
        bead(0, 0, 6, GOLD),
        bead(*polar(33, 60), 5.5, WHITE),
    ],
    "accordion": [
        *(
            place(
                enamel("M-6-126L0-131L6-126L4-70L0-66L-4-70Z", (CREAM, JET)[n % 2], 1.2),
                y=95,
                turn=4.4 * n,
            )
            for n in (-3, 3, -2, 2, -1, 1, 0)
        ),
        place(
            enamel(box(-11, -31, 22, 62, 5), RED),
            path(box(-9, -26, 12, 52, 1), CREAM),
            line("M-3-19H2M-3-11H2M-3 3H2M-3 11H2M-3 19H2", INK, 3.4),
            x=-33,
            y=4,
            turn=-15,
        ),
        place(
            enamel(box(-11, -31, 22, 62, 5), RED),
            beads([(x, y + x / 2) for x in (-4, 4) for y in range(-20, 21, 10)], 2.8),
            x=33,
            y=4,
            turn=15,
        ),
    ],
    "snow-globe": [
        enamel(disc(0, -10, 39), BLUE),
        path("M-34 7Q-14 0 0 6T34 7Q24 29 0 29T-34 7Z", WHITE),
        enamel(whole("M0-36L3-24L8-24L8-14L15-14L15 12L0 12"), NAVY, 1.2),
        path(
            "".join(f"M{x} {y}h3v5h-3Z" for x in (-10, -1.5, 7) for y in (-9, 1))
            + "M-1.5-20h3v5h-3Z",
            YELLOW,
        ),
        path(
            dots(
                [
                    (-24, -6),
                    (-18, -20),
                    (16, -32),
                    (24, -18),
                    (27, -3),
                    (-8, -38),
                    (8, -41),
                    (-30, 0),
                ],
                2,
            ),
            WHITE,
        ),
        gleam("M-32-18Q-29-32-18-39", 3),
        enamel("M-26 24H26L35 47H-35Z", RED),
        brass(box(-37, 43, 74, 6)),
        brass(box(-11, 30, 22, 8)),
    ],
    "masks": [
        place(
            enamel(_MASK, BLUE),
            mirrored(path("M5-12Q8-2 19-4Q14-12 5-12Z", INK), line("M5-20Q12-14 20-13", ICE, 2)),
            path("M-12 22Q0-2 12 22Q0 16-12 22Z", INK),
            x=20,
            y=13,
            turn=16,
        ),
        place(
            enamel(_MASK, CREAM),
            mirrored(
                path("M5-7Q12-20 20-7Q12-10 5-7Z", INK),
                etch("M5-18Q13-24 20-18"),
                path(disc(18, 2, 4), PINK),
            ),
            path("M-15 8Q0 14 15 8Q10 25 0 25T-15 8Z", WINE),
            etch("M-3 4Q0 7 3 4"),
            x=-19,
            y=-11,
            turn=-14,
        ),
    ],
    "horseshoe": [
        silver(whole("M0 31C28 31 30 0 17-36L17-45L39-45L39-36L35-34C58 14 40 49 0 49")),
        mirrored(path(dots([(28, -26), (34, -8), (35, 10), (29, 27), (14, 38)], 2.6), NAVY)),
        enamel("M-15-25H16V-17Q3 0 2 21H-10Q-8 2 5-15H-9V-11H-15Z", RED),
    ],
    "gramophone": [
        wire("M22 22C42 14 36-4 16-8", 7),
        wire("M30 37H41V29H47", 2.4),
        enamel("M22-3Q0-4-14 10L-10-47Q2-20 26-13Z", WINE),
        place(
            enamel(oval(0, 0, 22, 31), RED),
            line("M0-30L5 0L0 30M-16-21L5 0L-16 21M-22 0H5M15-22L5 0L15 22", GOLD, 1.2),
            inlay(oval(6, 0, 6, 10), INK),
            x=-20,
            y=-19,
            turn=18,
        ),
        enamel(oval(-2, 24, 27, 4), JET, 1.2),
        enamel(box(-32, 28, 62, 19), BROWN),
        brass(box(-36, 45, 70, 5)),
        brass(box(-10, 33, 18, 7)),
    ],
    "eight-ball": [
        enamel(disc(0, 0, 45), JET, 2.6),
        halo(14, 26, 26, 14, VIOLET, 0.5),
        inlay(disc(-3, -4, 22), WHITE),
        line(disc(-3, -12, 6) + disc(-3, 2.5, 8), INK, 4.2),
        gleam("M-36-12Q-32-30-14-37", 4),
    ],
    "magnet": [
        place(
            enamel(whole("M0 24Q14 24 14 8L14-26L36-26L36 8C36 34 18 46 0 46"), RED),
            mirrored(silver(box(13, -30, 24, 17))),
            gleam("M-28-4V8Q-28 24-18 32", 3.4),
            mirrored(line("M24-36L19-42L27-44L22-51", YELLOW, 2.6)),
            glints((0, -40), size=7),
            turn=28,
            scale=0.94,
        )
    ],
    "crystal-ball": [
        enamel(disc(0, -11, 38), VIOLET),
        halo(2, -6, 34, 34, "#ff9ae8", 0.9),
        line("M-22-2C-14 18 22 14 22-10C22-28-8-30-9-12C-9 0 8 0 8-9", "#f0d0ff", 2.4, opacity=0.7),
        glints((0, -11), size=10),
        glints((21, -30), (-22, 6), size=4),
        gleam("M-31-18Q-28-34-14-41", 3.6),
        brass(whole("M0 20L8 28L16 19L21 24L32 13Q30 30 18 36L32 44L32 49L0 49")),
        bead(0, 39, 4.5, TEAL),
    ],
    "slingshot": [
        place(
            enamel(whole("M0-2Q16-10 18-42L31-42Q32-4 8 12L8 47Q4 51 0 51"), "#c87432"),
            line("M-7 22L7 26M-7 29L7 33M-7 36L7 40", CREAM, 3.4),
            wire("M-30-34H-19L-6-19M30-34H19L6-19", 3.6, RED),
            enamel(oval(0, -19, 11, 7), JET, 1.2),
            bead(0, -23, 7.5, ICE),
            turn=-18,
            x=4,
            y=2,
        )
    ],
    "boomerang": [
        place(
            enamel(whole("M0-30C18-30 32-2 48 22C53 34 41 39 33 30C20 16 10-4 0-4"), ORANGE),
            mirrored(
                inlay("M24-12L30-3L16 10L11 3Z", TEAL), inlay("M35 4L39 10L25 21L21 16Z", CREAM)
            ),
            path(lozenges([(0, -17)], 6, 8), CREAM),
            bead(0, -17, 2.6, RED),
            turn=-35,
            x=-6,
            y=-6,
            scale=0.94,
        ),
        line("M-2 42Q30 42 42 10M6 30Q24 28 30 10", ICE, 2.6),
    ],
    "parachute": [
        line("M-45-6L-8 32M-17-6L-3 32M17-6L3 32M45-6L8 32", PALE_GOLD, 1.8),
        enamel(whole("M0-49C28-49 46-30 46-6Q31-18 17-6Q9-14 0-14"), WHITE),
        inlay(whole("M0-49Q16-36 17-6Q9-14 0-14"), ORANGE),
        mirrored(inlay("M0-49C28-49 46-30 46-6Q40-11 33-12Q30-40 0-49Z", ORANGE)),
        enamel(box(-13, 28, 26, 21, 3), TEAL),
        line("M0 29V48M-12 38H12", GOLD, 3),
    ],
    "dice": [
        place(_die(RED, WHITE), x=18, y=-22, turn=16, scale=0.96),
        place(_die(CREAM, INK), x=-21, y=19, turn=-14, scale=0.96),
        glints((-30, -30), (34, 34), size=8),
    ],
}
