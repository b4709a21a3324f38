"""The Cellar: brick vaults, barrels and a bar under tin lamps."""

import random

from tools.art.cards.shapes import dots, ring, spokes
from tools.art.hotel.fittings import FLOOR, GLOBE, arch, tiles, vignette
from tools.art.hotel.light import (
    OLD_GILT,
    beam,
    contact_shadow,
    dark,
    down,
    halo,
    outwards,
    rounded,
)
from tools.art.scenery.paint import BLACK, rays
from tools.art.svg import circle, ellipse, line, mirrored, path, place, rect

OAK = "#6e4322"
IRON = "#23232a"
MORTAR = "#170e0c"
GLASSES = ("#2f6b3a", "#a85f1a", "#6e1c22", "#c9a25a", "#27505e")


def _bricks(width: int, height: int, length: int) -> str:
    chance = random.Random(7)
    shades = dict.fromkeys(("#3a1e17", "#44241a", "#301a15", "#4d2b1d"), "")
    course = length // 3
    for row, y in enumerate(range(0, height, course)):
        for start in range(-(row % 2) * length // 2, width, length):
            x = max(start, 0)
            span = min(start + length, width) - x - length / 20
            shade = list(shades)[int(chance.random() * 4)]
            shades[shade] += f"M{x} {y}h{span:g}v{course * 0.86:g}H{x}Z"
    return rect(0, 0, width, height, MORTAR) + "".join(
        path(d, shade) for shade, d in shades.items()
    )


def _vault(x: float, top: float, radius: float) -> str:
    opening = arch(x, top, radius, FLOOR)
    return "".join(
        [
            path(opening, BLACK, opacity=0.6),
            line(opening, MORTAR, 36, stroke_linecap="butt"),
            line(opening, "#5c3624", 30, stroke_dasharray="15 3", stroke_linecap="butt"),
            line(opening, "#3d2219", 30, stroke_dasharray="15 57 15 21", stroke_linecap="butt"),
        ]
    )


def _cask() -> str:
    """Lying on its side, about the middle of its head."""
    staves = "M-27-36V36M-9-44V44M9-44V44M27-36V36"
    return "".join(
        [
            circle(0, 0, 58, dark(OAK, 0.3), stroke=IRON, stroke_width=6),
            line(spokes(48, 55, range(0, 360, 20)), MORTAR, 1.4),
            circle(0, 0, 46, down(dark(OAK, 0.6), OAK, "#83532b"), stroke=MORTAR, stroke_width=3),
            line(staves, MORTAR, 1.4, opacity=0.7),
            line(
                "M-22-18l11 14m0-14l-11 14M-5-18l11 14m0-14l-11 14M12-18l11 14m0-14l-11 14",
                MORTAR,
                2.6,
            ),
            path("M-8 14H8V18H3V24H5V38H-5V24H-3V18H-8Z", OLD_GILT),
        ]
    )


def _casks() -> str:
    places = ((-118, -60), (0, -60), (118, -60), (-59, -162), (59, -162), (0, -264))
    return contact_shadow(160) + "".join(place(_cask(), x=x, y=y) for x, y in places)


def _barrel() -> str:
    return "".join(
        [
            contact_shadow(50),
            path("M-42-124Q-62-62-42-4Q0 8 42-4Q62-62 42-124Z", rounded(OAK)),
            mirrored(line("M-9-120Q-12-62-9 1M-27-120Q-38-62-27 0", MORTAR, 1.3)),
            line(
                "M-46-106Q0-94 46-106M-51-80Q0-68 51-80M-51-46Q0-34 51-46M-46-20Q0-8 46-20", IRON, 6
            ),
            ellipse(0, -124, 42, 9, "#83532b", stroke=MORTAR, stroke_width=2),
            halo(0, -166, 70, 70),
            path("M-8-124V-144L-3-150H3L8-144V-124Z", rounded(GLASSES[0])),
            rect(-2.5, -164, 5, 15, "#f4e3bc"),
            path("M0-179Q7-168 0-164Q-7-168 0-179Z", "#ffe9a8"),
        ]
    )


def _crate() -> str:
    return "".join(
        [
            rect(-48, -76, 96, 76, down("#6b4c2a", "#3d2916"), stroke=MORTAR, stroke_width=2),
            line("M-46-57H46M-46-38H46M-46-19H46", MORTAR, 1.4),
            line("M-41-7V-69H41V-7ZL41-69", "#7a5830", 9, stroke_linejoin="miter"),
            path(dots([(x, y) for x in (-41, 41) for y in (-7, -69)], 1.6), MORTAR),
        ]
    )


def _bottles(seed: int, half: int) -> str:
    chance = random.Random(seed)
    parts = []
    for x in range(16 - half, half - 10, 23):
        tall, glass = 26 + int(chance.random() * 14), GLASSES[int(chance.random() * 5)]
        body = f"M{x - 8} 0v{-tall}l5-7v-12h6v12l5 7V0Z"
        parts += [path(body, rounded(glass)), rect(x - 6, -tall + 6, 12, 11, "#cdb88c")]
    return "".join(parts) + rect(-half, 0, 2 * half, 8, down("#96612f", "#2c170c"))


def _bar() -> str:
    panels = (
        rect(x, -92, 70, 72, "#2c170c", stroke="#6e4322", stroke_width=2)
        for x in range(-205, 200, 85)
    )
    stool = line("M-14-64L-24 22M14-64L24 22M-20-8H20", "#1c110a", 5) + rect(
        -27, -76, 54, 15, rounded("#8a2a26"), rx=7
    )
    return "".join(
        [
            halo(0, -220, 240, 190, "#f29a3a", 0.85),
            place(_bottles(1, 130), y=-290),
            place(_bottles(2, 176), y=-218),
            place(_bottles(5, 176), y=-146),
            contact_shadow(220),
            rect(-222, -108, 444, 108, down("#1c0f08", "#4d2a14", "#351c0e")),
            *panels,
            rect(-236, -120, 472, 14, down("#c98a48", "#6e4322", "#2c170c"), rx=4),
            line("M-226-12H226", "#b88a34", 4),
            line("M120-122v-30h-10v6M146-122v-30h-10v6", "#d9b25a", 5),
            line("M120-156v-16M146-156v-16", MORTAR, 7),
            *(
                rect(x, -143, 17, 23, rounded("#e09a2a"))
                + rect(x - 1, -148, 19, 8, "#f4e9d0", rx=4)
                for x in (-150, -60)
            ),
            *(place(stool, x=x, y=14) for x in (-150, 0, 150)),
        ]
    )


def _lamp(flex: float, throw: float) -> str:
    return "".join(
        [
            place(beam(32, throw * 0.45, throw, "#ffc866", 0.24), y=22),
            halo(0, 30, 130, 110, strength=0.45),
            line(f"M0 {-flex:g}V0", BLACK, 2.5),
            circle(0, 24, 10, GLOBE),
            path("M-6-10H6V0Q30 4 38 23H-38Q-30 4-6 0Z", rounded("#2f6048")),
            line("M-37 23H37", "#f6cf78", 2),
        ]
    )


def _stairs() -> str:
    """Up to the alley door, which stands ajar on the moonlight."""
    steps = (
        rect(
            -70 - step * 9,
            -154 + step * 22,
            140 + step * 18,
            22,
            down("#5a5c68", "#26242a", "#17141a"),
        )
        for step in range(7)
    )
    return "".join(
        [
            path(
                arch(0, -346, 58, -154), down("#3d2916", "#24160c"), stroke=MORTAR, stroke_width=8
            ),
            line("M-30-334V-156M0-344V-156M30-334V-156", MORTAR, 2),
            line("M-54-256H54M-54-186H54", IRON, 9),
            halo(0, -296, 90, 80, "#7fa6e0", 0.4),
            rect(-26, -310, 52, 26, "#8fb2e4", stroke=IRON, stroke_width=5),
            line("M-13-310v26M0-310v26M13-310v26", IRON, 3),
            circle(40, -220, 7, "none", stroke="#b88a34", stroke_width=2.5),
            *steps,
            place(beam(26, 100, 330, "#8fb2e4", 0.2), y=-284),
            mirrored(line("M-72-154v-56L-130-66V0M-100-84v-54", "#0d0b0e", 5)),
        ]
    )


def _dartboard() -> str:
    bands = (circle(0, 0, radius, "none", stroke="#8a2a26", stroke_width=3) for radius in (15, 27))
    face = circle(0, 0, 34, "#0f0c0c") + path(rays((0, 0), 2, 28, 10), "#a8946a")
    return face + "".join(bands) + circle(0, 0, 3.5, "#b8342c")


def _pipes() -> str:
    copper = down("#2c170c", "#8a5430", "#4d2a14", "#170e0c")
    wheel = circle(0, 0, 15, "none", stroke="#8a2a26", stroke_width=4) + line(
        spokes(0, 14, range(0, 360, 60)), "#8a2a26", 2.5
    )
    gauge = circle(0, 0, 15, outwards("#cdb88c", "#8a7a58"), stroke="#94661c", stroke_width=4)
    return "".join(
        [
            rect(0, 20, 1280, 20, down(IRON, "#4a4a54", IRON, BLACK)),
            rect(0, 56, 1280, 12, copper),
            *(
                rect(x, 53, 9, 18, copper) + rect(x + 50, 16, 12, 28, IRON)
                for x in range(130, 1280, 200)
            ),
            place(wheel, x=372, y=62),
            place(
                gauge,
                path(dots(ring(9, 10), 0.8), MORTAR),
                line("M0 0L6-7", MORTAR, 1.6),
                x=930,
                y=62,
            ),
        ]
    )


def whole() -> str:
    return "".join(
        [
            _bricks(1280, FLOOR, 54),
            _vault(150, 120, 165),
            _vault(640, 104, 215),
            _vault(1130, 120, 165),
            rect(0, FLOOR, 1280, 220, "#0f0b0b"),
            path(tiles(0, 0.03), "#2a221f"),
            path(tiles(1, 0.03), "#221c1b"),
            halo(640, 590, 480, 100, strength=0.25),
            _pipes(),
            place(_dartboard(), x=910, y=170),
            place(_casks(), x=140, y=524),
            place(_stairs(), x=1130, y=510),
            place(_bar(), x=640, y=540),
            place(_crate(), x=950, y=548),
            place(_crate(), x=942, y=472, scale=0.72),
            vignette(),
            place(_barrel(), x=300, y=700, scale=0.95),
            place(_barrel(), x=990, y=708, scale=0.95),
            place(_lamp(150, 330), x=86, y=134),
            place(_lamp(150, 300), x=1216, y=128, scale=0.9),
            place(_lamp(130, 300), x=640, y=120),
        ]
    )


def small() -> str:
    return "".join(
        [
            _bricks(400, 100, 15),
            halo(200, 50, 200, 50, "#f29a3a", 0.35),
            rect(0, 90, 400, 10, down("#4a3c34", "#221c1b")),
            rect(0, 4, 400, 4, down("#a8683a", "#2c170c")),
            place(_casks(), x=50, y=95, scale=0.24),
            place(_bar(), x=180, y=91, scale=0.24),
            place(_dartboard(), x=268, y=38, scale=0.32),
            place(_barrel(), x=266, y=96, scale=0.26),
            *(place(_crate(), x=x, y=y, scale=0.28) for x, y in ((340, 95), (368, 95), (356, 74))),
            *(place(_lamp(56, 240), x=x, y=18, scale=0.32) for x in (104, 312)),
        ]
    )
