"""What the bar does to a deck, and the five cocktails that improve a pattern."""

from tools.art.after_hours.enamel import (
    BLUE,
    CLUB,
    CREAM,
    DIAMOND,
    GREEN,
    HEART,
    NAVY,
    NEON,
    ORANGE,
    PINK,
    RED,
    SPADE,
    TAN,
    VIOLET,
    WINE,
    YELLOW,
    bead,
    beads,
    box,
    brass,
    card,
    disc,
    enamel,
    etch,
    framed,
    gem,
    glass,
    glaze,
    gleam,
    glints,
    oval,
    pip,
    shade,
    silver,
    wire,
)
from tools.art.cards.shapes import dots
from tools.art.hotel.light import halo
from tools.art.scenery.paint import GOLD, PALE_GOLD, WHITE
from tools.art.svg import flipped, line, mirrored, path, place, star


def _stem(top: float) -> str:
    return brass(f"M-2 {top}H2V40Q6 45 19 46V50H-19V46Q-6 45-2 40Z")


_BLADE = silver("M-4 12L-5-20Q-3-42 5-50L5 12Z") + wire("M0 10V22" + oval(0, 32, 8, 10), 4.5, RED)
_COUPE = "".join(
    [
        _stem(4),
        glass("M-25-18H25C25 14-25 14-25-18Z"),
        path("M-22-12H22C16 9-16 9-22-12Z", glaze(YELLOW)),
        path(dots([(-8, -5), (2, -1), (9, -7)], 1.5), WHITE),
    ]
)
_STAR = star(0, 4, 46, 21, 5)
_LAYERS = (VIOLET, BLUE, GREEN, YELLOW, RED)
_PINWHEEL = ((SPADE, BLUE), (HEART, RED), (CLUB, GREEN), (DIAMOND, ORANGE))

SERVICES = {
    "remove": [
        place(card(CLUB), x=12, y=-10, turn=14, scale=1.4),
        place(
            place(_BLADE, turn=-22),
            flipped(place(_BLADE, turn=-22)),
            bead(0, 0, 3.6, GOLD),
            x=-10,
            y=12,
            turn=48,
            scale=0.92,
        ),
    ],
    "add": [
        place(enamel(box(-25, -35, 50, 70, 5), NAVY), x=-16, y=-5, turn=-14),
        place(card(HEART, RED), x=2, y=-8, turn=6, scale=1.45),
        enamel("M19 6H33V20H47V34H33V48H19V34H5V20H19Z", GREEN),
    ],
    "repaint": [
        place(
            enamel("M-4-8L-6-46Q0-58 6-46L4-8Z", BLUE),
            silver(box(-9, -14, 18, 14)),
            enamel("M-9 0H9L11 26H-11Z", TAN, 1),
            x=14,
            y=-6,
            turn=34,
            scale=0.95,
        ),
        silver("M-38 4V40Q-8 56 22 40V4Z"),
        enamel(
            "M-38 4C-38-8 22-8 22 4V14Q18 22 14 16Q10 12 8 20V30Q3 38-2 30V20Q-10 14-16 20"
            "Q-22 28-26 18Q-30 12-38 12Z",
            RED,
        ),
        path(oval(-8, 3, 24, 4.5), WINE),
        pip(HEART, -22, 35, 14, RED),
        bead(36, 36, 6, RED),
        bead(40, 20, 3.5, RED),
    ],
    "gilt": [
        place(
            brass("M0 0C-24-14-16-42 0-56C16-42 24-14 0 0Z"),
            etch("M0-2V-46M0-12L-11-22M0-12L11-22M0-25L-9-35M0-25L9-35", 1.1),
            x=-6,
            y=0,
            turn=32,
        ),
        brass("M-48 22L-39 2L24-10L40-2L49 20L-20 42Z"),
        path("M-39 2L24-10L40-2L-22 14Z", PALE_GOLD),
        shade("M-39 2L-22 14L-20 42L-48 22Z"),
        etch("M-22 14L40-2M-22 14L-20 42M-22 14L-39 2", 1),
        path(star(12, 18, 9, 4, 5), "#94661c"),
        glints((-32, -24), (40, -26), size=9),
    ],
    "neon": [
        halo(0, 3, 52, 52, NEON, 0.6),
        path(_STAR, "#3a0c40"),
        line(_STAR, NEON, 12, opacity=0.3),
        line(_STAR, NEON, 6.5),
        line(_STAR, "#ffe4f4", 2.4),
        line(star(0, 4, 17, 8, 5), "#5ce8ff", 3),
    ],
    "wild": [
        *(
            place(
                enamel("M0 0Q-30-14-32-35Q4-62 36-32Q10-24 0 0Z", colour),
                pip(suit, -3, -29, 24, CREAM),
                turn=90 * n,
            )
            for n, (suit, colour) in enumerate(_PINWHEEL)
        ),
        gem(0, 0, 8, VIOLET),
    ],
    "plain": [
        glass("M-36-34H36L31 38Q31 42 26 42H-26Q-31 42-31 38Z"),
        path("M-31-6H31L28 29H-28Z", glaze("#e8861c")),
        path(oval(0, -6, 31, 4.5), "#ffc060"),
        line(
            "M-29 14L-19 36L-10 14L0 36L10 14L19 36L29 14M-29 36L-19 14L-10 36L0 14L10 36L19 14"
            "L29 36",
            PALE_GOLD,
            1.1,
            opacity=0.8,
        ),
        glass(oval(0, -34, 36, 5)),
        gleam("M-27-22L-25 4", 3.4),
    ],
    "pairs": [
        mirrored(place(_COUPE, x=23, y=2, turn=-14, scale=0.92)),
        glints((0, -32), size=13),
        beads([(-22, -32), (24, -36), (-14, -44), (34, -26)], 2.8, YELLOW),
    ],
    "sets": [
        _stem(10),
        glass("M-43-32H43L0 16Z"),
        path("M-33-24H33L0 12Z", glaze("#c4f0d0")),
        wire("M-8 4L32-46", 1.8),
        bead(33, -47, 3.4, RED),
        *(
            bead(x, y, 7.5, "#6aa82a") + path(disc(x + 2, y + 1, 2.6), RED)
            for x, y in ((-1, -5), (8, -16), (17, -27))
        ),
        gleam("M-27-21L-14-7"),
    ],
    "flushes": [
        wire("M4-20L11-44L26-49", 4, CREAM),
        glass("M-22-34H22L19 46Q19 50 15 50H-15Q-19 50-19 46Z"),
        path("M-19-24H19L16 43H-16Z", glaze(RED)),
        *(
            place(path(box(-7, -7, 14, 14, 3), PINK, opacity=0.7), x=x, y=y, turn=turn)
            for x, y, turn in ((-5, -12, 14), (5, 6, -20), (-3, 24, 30))
        ),
        gleam("M-14-4L-12 36"),
        line("M-24-38Q-22-48-12-50", GREEN, 2),
        bead(-24, -32, 9, RED),
    ],
    "rows": [
        _stem(20),
        *(
            enamel(box(-11 - 5 * n, 12 - 13 * n, 22 + 10 * n, 13), colour, 1.5)
            for n, colour in enumerate(_LAYERS)
        ),
        gleam("M-25-36V-31M-20-23V-18M-15-10V-5M-10 3V8"),
        bead(0, -45, 5.5),
    ],
}


def drawings() -> dict[str, str]:
    return {f"services/{name}": framed(parts) for name, parts in SERVICES.items()}
