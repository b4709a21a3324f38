"""The closed casino and the bar. Both are dark and plain below the top quarter, for the game."""

import random

from tools.art.after_hours.enamel import (
    BROWN,
    GREEN,
    NEON,
    ORANGE,
    STEEL,
    TEAL,
    VIOLET,
    WINE,
    disc,
    sector,
)
from tools.art.cards.shapes import sparkles, spokes
from tools.art.cards.suits import whole
from tools.art.hotel.city import moon, stars, towers
from tools.art.hotel.fittings import arch, column
from tools.art.hotel.light import BRONZE, GILT, OLD_GILT, across, dark, down, halo, picture
from tools.art.scenery.paint import DARK_GOLD, GOLD, WHITE
from tools.art.svg import circle, group, line, mirrored, mix, path, place, rect

WIDTH, HEIGHT = 1600, 900
_NIGHT, _WALL, _MOONLIGHT, _CYAN = "#05040e", "#1c1640", "#8ca4f0", "#4fe0ff"


def _neon(d: str, colour: str) -> str:
    glow = "".join(line(d, colour, width, opacity=0.07) for width in (30, 22, 15, 10))
    return glow + line(d, colour, 5.5) + line(d, mix(colour, WHITE, 0.8), 2)


def _vignette() -> str:
    side = rect(0, 0, 340, HEIGHT, across(_NIGHT + "b0", _NIGHT + "38", _NIGHT + "00"))
    return mirrored(side, axis=WIDTH / 2) + rect(
        0, 680, WIDTH, 220, down(_NIGHT + "00", _NIGHT + "90")
    )


def _window(seed: int) -> str:
    """An arch 170 wide on the city. It stands on its origin."""
    opening = arch(0, -196, 85, 0)
    return "".join(
        [
            halo(0, -70, 190, 170, _MOONLIGHT, 0.16),
            path(opening, down("#0c1238", "#303888", "#8858b0")),
            place(stars(seed, 120, 80, 14), x=-60, y=-168),
            place(
                towers(seed, 168, 80, "#302c70", 0, 6),
                towers(seed + 1, 168, 44, "#1e1c50", 0.3, 6),
                x=-84,
            ),
            line("M-29-111V0M29-111V0M-85-111H85M-29-111A29 29 0 0 1 29-111", _NIGHT, 3.5),
            place(line(spokes(29, 85, (-54, -18, 18, 54)), _NIGHT, 3), y=-111),
            line(opening, _NIGHT, 10),
            line(arch(0, -202, 91, 0), DARK_GOLD, 2),
        ]
    )


def _stacked_table() -> str:
    """Chairs turned up on a table for the night."""
    chair = line("M-20-4L-25-46M20-4L25-46M-22-26H22", _NIGHT, 4.5) + rect(
        -26, -9, 52, 9, _NIGHT, rx=4
    )
    backs = line("M-62 0V34Q-54 44-46 34V0", _NIGHT, 4)
    return (
        mirrored(place(chair, x=-32), backs)
        + rect(-72, 0, 144, 7, _NIGHT, rx=3)
        + rect(-5, 0, 10, 60, _NIGHT)
        + line("M-70 0H70", _MOONLIGHT, 1.2, opacity=0.4)
    )


def _table_lamp() -> str:
    """Stands on its origin."""
    return "".join(
        [
            halo(0, -70, 230, 190, strength=0.34),
            path("M-26 0Q-24-10-5-13L-3-80H3L5-13Q24-10 26 0Z", GILT),
            path("M-52-72C-50-128 50-128 52-72Z", down("#c8642c", "#ffc866", "#fff3c8")),
            line("M0-114V-72M-6-114Q-26-102-28-72M6-114Q26-102 28-72", BRONZE, 1.6),
            rect(-55, -74, 110, 5, GILT, rx=2),
            circle(0, -117, 4, GOLD),
            line("M22-68V-46", GOLD, 2, stroke_dasharray="0.1 4"),
        ]
    )


def _room() -> str:
    edge = "M-40 226H1640V560C1640 820 1300 905 800 905S-40 820-40 560Z"
    rail = "M-52 500C-52 830 300 912 800 912S1652 830 1652 500"
    doorway = "M-170 226V90H-140V56H-104V26H104V56H140V90H170V226"
    return picture(
        WIDTH,
        HEIGHT,
        rect(0, 0, WIDTH, HEIGHT, _NIGHT),
        rect(0, 0, WIDTH, 230, down("#0a0820", _WALL, "#281c50")),
        *(
            place(_window(seed), x=x, y=218)
            for seed, x in ((3, 190), (7, 460), (12, 1140), (21, 1410))
        ),
        moon(1168, 76, 17),
        *(place(column(20, 250, "#2c2458"), x=x, y=250) for x in (55, 325, 595, 1005, 1275, 1545)),
        place(
            path(doorway, down("#120c2c", "#2a1450")),
            place(
                line(
                    spokes(60, 186, range(-48, 49, 8))
                    + spokes(60, 165, (-80, -72, -64, -56, 56, 64, 72, 80)),
                    DARK_GOLD,
                    1.4,
                    opacity=0.4,
                ),
                y=222,
            ),
            halo(0, 130, 260, 170, VIOLET, 0.25),
            group(_neon(doorway, NEON), opacity=0.75),
            x=800,
        ),
        *(place(_stacked_table(), x=x, y=176, scale=0.95) for x in (190, 460, 1410)),
        path(edge, down("#161a4a", "#141644", "#0e0e30")),
        halo(860, 500, 800, 400, "#3c44a8", 0.36),
        place(
            path(
                "".join(sector(900, turn - 3, turn + 3) for turn in range(96, 265, 12)),
                "#8c90ff",
                opacity=0.02,
            ),
            x=800,
            y=230,
        ),
        line("M24 262V530C24 776 330 850 800 850S1576 776 1576 530V262", GOLD, 1.6, opacity=0.22),
        line(rail, _NIGHT, 104, opacity=0.4),
        line(rail, DARK_GOLD, 84),
        line(rail, "#1c0e2c", 78),
        line(rail, "#341a4c", 50),
        line(rail, "#4c2a68", 16, opacity=0.6),
        rect(0, 238, WIDTH, 30, down(_NIGHT + "a0", _NIGHT + "00")),
        rect(0, 220, WIDTH, 18, down("#40244c", "#180c24")),
        rect(0, 237, WIDTH, 2.5, across(BRONZE, DARK_GOLD, DARK_GOLD, GOLD, BRONZE)),
        _vignette(),
        halo(1275, 270, 330, 110, strength=0.13),
        place(_table_lamp(), x=1275, y=230),
    )


def _bottles(seed: int, width: int) -> str:
    """A shelf of them, lit from below."""
    chance = random.Random(seed)
    shapes = (
        "M0-76L4-76L4-54Q12-50 12-40L12 0L0 0",
        "M0-62L4-62L4-48L16-44L16 0L0 0",
        "M0-80L3-80Q3-48 10-36L10 0L0 0",
        "M0-60L4-60L4-38C22-32 22-8 11 0L0 0",
        "M0-66L4-66L4-46L17 0L0 0",
    )
    parts = [rect(0, -84, width, 84, down("#ffb04000", "#ffb04010", "#ffb04048"))]
    for x in range(24, width - 16, 39):
        shape = shapes[int(chance.random() * len(shapes))]
        colour = (GREEN, ORANGE, WINE, TEAL, BROWN, VIOLET, STEEL)[int(chance.random() * 7)]
        cap = rect(-4.5, int(shape[2:5]) - 2, 9, 9, OLD_GILT, rx=1.5)
        label = rect(-7, -27, 14, 15, "#c8b890", opacity=0.75, rx=7 * (chance.random() < 0.4))
        parts.append(
            place(
                path(whole(shape), down(dark(colour, 0.7), dark(colour, 0.45), dark(colour, 0.1))),
                cap,
                label,
                line("M-9-6V-16", WHITE, 1.4, opacity=0.3),
                x=x + chance.random() * 6 - 3,
            )
        )
    return "".join(parts) + rect(-6, 0, width + 12, 5, down(GOLD, BRONZE))


def _bar() -> str:
    fan = "M-210 214A210 200 0 0 1 210 214Z"
    sign = (
        _neon("M-62-56H62L0 14ZM0 14V66M-34 68H34", NEON)
        + _neon("M-36-40H36", _CYAN)
        + _neon("M8-26L48-82" + disc(2, -18, 8), "#a8f060")
    )
    flutes = "".join(f"M{x} 262V840" for x in range(0, WIDTH + 1, 40))
    return picture(
        WIDTH,
        HEIGHT,
        rect(0, 0, WIDTH, HEIGHT, _NIGHT),
        rect(0, 0, WIDTH, 230, down("#0a0820", _WALL)),
        *(place(_bottles(x + y, 450), x=x, y=y) for x in (84, 1066) for y in (104, 208)),
        *(place(column(20, 250, "#2c2458"), x=x, y=250) for x in (50, 566, 1034, 1550)),
        place(
            path(fan, down("#160c30", "#30145a"), stroke=DARK_GOLD, stroke_width=3),
            place(line(spokes(30, 198, range(-80, 81, 10)), DARK_GOLD, 1.2, opacity=0.35), y=214),
            halo(0, 120, 300, 190, NEON, 0.3),
            place(sign, y=128),
            mirrored(_neon(sparkles([(124, 146)], 17), _CYAN)),
            x=800,
        ),
        rect(0, 240, WIDTH, 660, down("#1a1240", "#141034", "#0c0a22")),
        line(flutes, _NIGHT, 3, opacity=0.22),
        place(line(flutes, VIOLET, 1.5, opacity=0.07), x=3),
        halo(800, 480, 760, 340, "#4c34a0", 0.22),
        rect(0, 242, WIDTH, 70, down(_NIGHT + "c0", _NIGHT + "00")),
        rect(0, 214, WIDTH, 28, down("#54305c", "#2c1638", "#180c24")),
        halo(800, 222, 260, 9, NEON, 0.7),
        rect(0, 240, WIDTH, 4, across(BRONZE, DARK_GOLD, GOLD, DARK_GOLD, BRONZE)),
        rect(0, 868, WIDTH, 12, down(DARK_GOLD, BRONZE, _NIGHT)),
        _vignette(),
    )


def drawings() -> dict[str, str]:
    return {"room": _room(), "bar": _bar()}
