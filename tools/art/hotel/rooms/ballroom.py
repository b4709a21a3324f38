"""The Ballroom: a band in a golden shell, between velvet curtains."""

import random

from tools.art.cards.shapes import along, dots, lozenges, petals, spokes
from tools.art.hotel.fittings import (
    FLOOR,
    arch,
    chandelier,
    column,
    sconce,
    supper_table,
    tiles,
    vignette,
)
from tools.art.hotel.light import (
    GILT,
    OLD_GILT,
    across,
    aslant,
    beam,
    dark,
    down,
    halo,
    outwards,
    pale,
)
from tools.art.scenery.paint import DARK_GOLD, GOLD, IVORY, PALE_GOLD
from tools.art.svg import circle, ellipse, flipped, line, mirrored, mix, path, place, polar, rect

VELVET = "#8e1636"
SHADOW = "#1a0818"
PARTY = ("#e6b548", "#d8467c", "#3fb0a8", "#e8dcc0")


def _player(arms: str, instrument: str) -> str:
    body = (
        "M-15 0L-12-56L-17-58L-20-98Q-18-108-5-110V-116H5V-110Q18-108 20-98L17-58L12-56L15 0H4"
        "L0-50L-4 0Z"
    )
    return "".join(
        [
            path(body, SHADOW),
            ellipse(0, -125, 10, 12, SHADOW),
            path("M-6-109H6L0-82Z", IVORY),
            path("M-5-109L5-103V-109L-5-103Z", VELVET),
            line(arms, SHADOW, 8),
            instrument,
        ]
    )


def _band() -> str:
    trumpet = path(
        "M8-125L44-142L54-156L62-136L46-138L9-121Z", GOLD, stroke=SHADOW, stroke_width=1.5
    )
    horn = "M4-119Q16-116 14-100L10-72Q14-56 26-70L30-84"
    saxophone = (
        line(horn, SHADOW, 9) + line(horn, GOLD, 6) + ellipse(31, -86, 9, 5, GOLD, stroke=SHADOW)
    )
    bass = place(
        path(
            "M0-96C24-96 22-72 15-62C34-46 30-8 0-8C-30-8-34-46-15-62C-22-72-24-96 0-96Z",
            "#6e3016",
            stroke=SHADOW,
            stroke_width=2,
        ),
        line("M0 0V-148", SHADOW, 4),
        x=-20,
        turn=-8,
    )
    drums = "".join(
        [
            line("M-42 0V-76M44 0V-86", SHADOW, 2.5),
            line("M-58-74L-26-80M28-90L60-84", SHADOW, 4),
            circle(0, -30, 30, "#f4e3bc", stroke=SHADOW, stroke_width=5),
            place(path(petals(0, 36, 13, range(-50, 51, 25)), VELVET), y=-14),
        ]
    )
    singer = "".join(
        [
            path(
                "M-24 0Q-6-24-13-62Q-14-72-8-84L-13-106L-3-112H3L13-106L8-84Q15-70 12-58"
                "Q6-24 26 0Z",
                "#7a0f30",
            ),
            circle(0, -124, 11, SHADOW),
            line("M-11-105L-28-120L-36-144M11-105L24-90L30-106M30 0V-112", SHADOW, 4),
            path("M3-132Q2-156 20-158Q16-142 3-132Z" + dots([(30, -116)], 5), SHADOW),
        ]
    )
    return "".join(
        [
            place(_player("M-17-100L-36-116M17-100L6-72L-18-60", bass), x=-158),
            place(_player("M-17-100L-10-78L10-80M17-100L26-92L15-98", saxophone), x=-88),
            place(singer, y=4, scale=1.15),
            place(_player("M-17-100L10-104L22-126M17-100L34-108L32-130", trumpet), x=76),
            place(
                place(_player("M-17-100L-32-90L-44-108M17-100L34-104L40-124", ""), scale=0.88),
                drums,
                x=164,
            ),
        ]
    )


def _stage() -> str:
    parts = []
    for step, radius in enumerate(range(300, 100, -38)):
        rim = mix("#5a1648", "#f6b04e", step / 5)
        hoop = arch(0, -40 - radius, radius, -40)
        parts += [
            path(hoop, down(dark(rim, 0.25), rim, pale(rim, 0.12))),
            line(hoop, mix(DARK_GOLD, PALE_GOLD, step / 5), 3),
        ]
    bulbs = [polar(281, turn, (0, -40)) for turn in range(-84, 85, 7)]
    return "".join(
        [
            *parts,
            place(line(spokes(40, 262, range(-80, 81, 10)), PALE_GOLD, 1.2, opacity=0.3), y=-40),
            halo(0, -110, 220, 150, "#fff0b8", 0.7),
            path(dots(bulbs, 9), "#ffc866", opacity=0.22),
            path(dots(bulbs, 4), "#fff3c8"),
            place(path(petals(0, 74, 13, range(-60, 61, 20)), GILT, stroke=DARK_GOLD), y=-334),
            place(_band(), y=-42, scale=1.1),
            rect(-316, -42, 632, 42, down("#3a1028", SHADOW)),
            rect(-322, -44, 644, 6, OLD_GILT),
            path(lozenges([(x, -19) for x in range(-300, 301, 30)], 6, 10), DARK_GOLD),
        ]
    )


def _curtain() -> str:
    """Tied back to the left."""
    folds = (
        path(
            f"M{x} 0h34C{x + 34} 170 {x * 0.6 + 30:g} 300 {x * 0.3 + 12:g} 370"
            f"Q{x * 0.55 + 22:g} 450 {x * 0.55 + 20:g} 560q-10 8-20 0"
            f"Q{x * 0.5:g} 450 {x * 0.3:g} 370"
            f"C{x * 0.6:g} 300 {x} 170 {x} 0Z",
            across(dark(VELVET, 0.7), dark(VELVET, 0.25), VELVET),
            stroke=dark(VELVET, 0.75),
            stroke_width=1.5,
        )
        for x in range(128, -1, -32)
    )
    tassel = line("M0 362Q30 380 54 366V404", GOLD, 4) + path("M54 398l7 10 3 28H44l3-28Z", GILT)
    return "".join(folds) + tassel


def _swag() -> str:
    hem = "M0 30Q80 112 160 30"
    return "".join(
        [
            path(hem + "V0H0Z", down(dark(VELVET, 0.6), VELVET)),
            line("M0 16Q80 84 160 16M0 4Q80 56 160 4", dark(VELVET, 0.65), 3),
            line(hem, DARK_GOLD, 3),
            path(dots(along((0, 36), (80, 118), (160, 36), 17), 2), GOLD),
        ]
    )


def _balloons() -> str:
    places = ((-26, -170), (24, -184), (0, -140), (44, -138))
    return "".join(
        line(f"M{x} {y}Q{x} -60 0 0", DARK_GOLD, 1)
        + ellipse(x, y, 21, 25, aslant(pale(colour), colour, dark(colour, 0.65)))
        + ellipse(x - 7, y - 10, 3.5, 6, IVORY, opacity=0.5)
        for (x, y), colour in zip(places, PARTY, strict=True)
    )


def _confetti() -> str:
    chance = random.Random(9)
    return "".join(
        path(
            lozenges(
                [(chance.random() * 1280, 60 + chance.random() * 640) for _ in range(30)], 2, 3
            ),
            colour,
            opacity=0.55,
        )
        for colour in PARTY
    )


def _wallpaper(width: int, height: int, scale: int) -> str:
    scallops = "".join(
        f"M{row % 2 * scale} {y}"
        + f"a{scale} {scale} 0 0 1 {2 * scale} 0" * (width // (2 * scale) - row % 2)
        for row, y in enumerate(range(scale, height, scale))
    )
    return line(scallops, GOLD, scale / 24, opacity=0.16)


def whole() -> str:
    return "".join(
        [
            rect(0, 0, 1280, FLOOR, down("#240c28", "#40143c")),
            _wallpaper(1280, FLOOR, 32),
            rect(0, 430, 1280, 70, SHADOW),
            line("M0 430H1280M0 440H1280", DARK_GOLD, 2),
            rect(0, FLOOR, 1280, 220, "#2a1214"),
            path(tiles(0), "#44201a"),
            halo(640, 570, 400, 130, "#f6a04e", 0.55),
            place(_stage(), x=640, y=524, scale=1.04),
            mirrored(
                place(column(24, 500, "#6a2a58"), x=290, y=512),
                place(sconce(), x=290, y=290),
                place(beam(6, 90, 560, "#ffd8e8", 0.22), x=350, y=10, turn=-26),
                _curtain(),
                *(place(_swag(), x=x) for x in range(0, 640, 160)),
                place(_balloons(), x=200, y=624, scale=1.1),
                axis=640,
            ),
            _confetti(),
            vignette(),
            mirrored(
                place(chandelier(200), x=80, y=146, scale=0.72),
                place(supper_table("#d8467c"), x=176, y=700, scale=1.1),
                axis=640,
            ),
        ]
    )


def small() -> str:
    curtain = place(_curtain(), x=1, scale=0.17)
    return "".join(
        [
            rect(0, 0, 400, 90, outwards("#8a2c6c", "#4a1644")),
            _wallpaper(400, 90, 10),
            rect(0, 90, 400, 10, down("#96562c", "#44201a")),
            place(_stage(), x=190, y=94, scale=0.235),
            curtain,
            flipped(curtain, axis=200),
            *(place(_swag(), x=x, scale=0.125) for x in range(0, 400, 20)),
            *(place(chandelier(70), x=x, y=24, scale=0.3) for x in (74, 300)),
            place(_balloons(), x=40, y=96, scale=0.24),
            *(place(supper_table("#d8467c"), x=x, y=97, scale=0.26) for x in (84, 294, 346)),
        ]
    )
