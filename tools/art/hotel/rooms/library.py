"""The Library: two storeys of books about a fire and a great clock."""

import random

from tools.art.cards.shapes import dots, lozenges, petals, ring, spokes
from tools.art.hotel.fittings import FLOOR, arch, chandelier, column, on_floor, sconce, vignette
from tools.art.hotel.light import (
    GILT,
    aslant,
    contact_shadow,
    dark,
    down,
    halo,
    outwards,
    rounded,
)
from tools.art.scenery.paint import BLACK, DARK_GOLD, GOLD, PALE_GOLD, rays
from tools.art.svg import circle, ellipse, line, mirrored, path, place, polygon, polyline, rect

WALNUT = "#4a2814"
BINDINGS = ("#6e1f26", "#1f4a3a", "#23365c", "#7a5426", "#46243e", "#8a7448")


def _bookcase(seed: int, width: int, shelves: int) -> str:
    """Hangs from its top left corner, with a shelf every 54."""
    chance = random.Random(seed)
    spines = dict.fromkeys(BINDINGS, "")
    tooling, boards = "", []
    for foot in range(48, shelves * 54, 54):
        x = 5
        while x < width - 16:
            # Books come in matching sets.
            thick, tall = 7 + int(chance.random() * 6), 29 + int(chance.random() * 15)
            binding = BINDINGS[int(chance.random() * len(BINDINGS))]
            for _ in range(min(1 + int(chance.random() * 4), (width - 4 - x) // (thick + 1))):
                spines[binding] += f"M{x} {foot}v{-tall}h{thick}v{tall}Z"
                tooling += (
                    f"M{x + 1} {foot - tall + 5}h{thick - 2}v2H{x + 1}Zm0 {tall - 11}h{thick - 2}"
                    f"v1H{x + 1}Z"
                )
                x += thick + 1
            x += 9 * (chance.random() < 0.15)
        boards += [
            rect(0, foot - 48, width, 26, down(BLACK + "b0", BLACK + "00")),
            rect(0, foot, width, 6, down("#7a4a24", "#2c170c")),
        ]
    return "".join(
        [
            rect(0, 0, width, shelves * 54, "#120a08"),
            *(path(d, binding) for binding, d in spines.items() if d),
            path(tooling, GOLD, opacity=0.55),
            *boards,
        ]
    )


def _fireplace() -> str:
    flames = (
        "M-52-10Q-66-44-40-70Q-40-50-26-48Q-30-84-2-112Q-4-76 16-64Q24-74 24-90Q52-62 42-40"
        "Q52-42 56-54Q66-26 50-10Z"
    )
    fire = down("#d8461c", "#f59a2e", "#ffe08a")
    return "".join(
        [
            rect(-132, -184, 264, 184, aslant("#3f5a4c", "#1a2a24", "#2f463c", "#121c18")),
            line("M-112 0V-142H-96V-160H96V-142H112V0M-122 0V-170M122 0V-170", DARK_GOLD, 2.5),
            path(arch(0, -146, 82, 0), down("#0c0606", "#4a1a0c"), stroke=GOLD, stroke_width=4),
            halo(0, -40, 210, 150, "#ff8a2a", 0.65),
            path(flames, fire),
            place(path(flames, "#fff0b0"), y=-6, scale=0.5),
            line("M-50-8L44-16M-40-18L52-6", "#24100a", 11),
            line("M-66 0V-34M66 0V-34M-66-8H66", DARK_GOLD, 4),
            rect(-148, -198, 296, 15, down(GOLD, DARK_GOLD, "#4a3210"), rx=2),
            mirrored(
                halo(-116, -254, 44, 50),
                path("M-127-198l8-7v-20l-5-5h16l-5 5v20l8 7Z", GILT),
                rect(-119, -250, 6, 20, "#f4e3bc"),
                path(lozenges([(-116, -258)], 3.5, 7), "#fff3c8"),
            ),
        ]
    )


def _clock() -> str:
    """Its hands stand at five to midnight, on a face of night sky."""
    return "".join(
        [
            path(petals(70, 122, 7, range(0, 360, 10)), DARK_GOLD),
            circle(0, 0, 100, GILT),
            circle(0, 0, 93, "#0c1430"),
            circle(0, 0, 70, outwards("#4a6ab4", "#1a2a5c"), stroke=GOLD, stroke_width=2),
            path(rays((0, 0), 14, 68, 24, 0.3), PALE_GOLD, opacity=0.16),
            line(spokes(76, 87, range(0, 360, 30)), PALE_GOLD, 4, stroke_linecap="butt"),
            path(dots(ring(82, 12, start=15), 2), GOLD),
            circle(0, 16, 42, "none", stroke=GOLD, stroke_width=1.5),
            path("M-14 26A17 17 0 1 0 14 26A15 15 0 1 1-14 26Z", PALE_GOLD),
            path(petals(-10, 74, 8, [-30]) + petals(-10, 52, 13, [-3]), PALE_GOLD),
            circle(0, 0, 6, GOLD),
        ]
    )


def _wing_chair() -> str:
    hide = "#7a1f24"
    buttons = [
        (x, y)
        for y, reach in ((-136, 26), (-114, 13), (-92, 26))
        for x in range(-reach, reach + 1, 26)
    ]
    return "".join(
        [
            contact_shadow(64),
            line("M-46-20L-50 0M46-20L50 0", "#1c110a", 8),
            path("M-46-50V-140Q-44-168 0-168Q44-168 46-140V-50Z", rounded(hide)),
            path(lozenges(buttons, 13, 22), "none", stroke=dark(hide, 0.5), stroke_width=1.2),
            path(dots(buttons, 2.2), dark(hide, 0.7)),
            rect(-48, -64, 96, 46, down("#a03a36", hide, dark(hide), dark(hide, 0.7)), rx=9),
            mirrored(
                path("M-42-152Q-68-150-60-108L-52-80H-42Z", dark(hide, 0.35)),
                path("M-42-18V-76C-42-98-74-96-70-74Q-68-64-60-62V-18Z", rounded(hide)),
            ),
            line("M-56-23H56", GOLD, 2.4, stroke_dasharray="0.1 6"),
        ]
    )


def _reading_lamp() -> str:
    return "".join(
        [
            contact_shadow(34),
            line("M0-76V-14M-24 0Q-4-4 0-22Q4-4 24 0", "#2c170c", 7),
            ellipse(0, -78, 40, 7, "#7a4a24"),
            halo(0, -108, 90, 70),
            line("M-10-80H10M0-80V-120", GOLD, 3.5),
            path("M-28-116Q-28-138-12-138H12Q28-138 28-116Z", down("#4fd08c", "#147044")),
            line("M-27-116H27", PALE_GOLD, 2.4),
        ]
    )


def _globe() -> str:
    lands = (
        "M-30-118q14-16 28-8l-8 14 8 8-10 8 10 14-6 22-12-20-2-16ZM8-126q20 0 28 20"
        "l-10 4 2 20-12 10-6-22-8-8Z"
    )
    return "".join(
        [
            contact_shadow(40),
            line("M0-48V-20M-32 0Q-6-4 0-26Q6-4 32 0", WALNUT, 8),
            circle(0, -96, 42, aslant("#5a9a98", "#24565e", "#0c1e28")),
            path(lands, "#b8a064", opacity=0.85),
            line("M20-142A50 50 0 0 1-20-50", GOLD, 4),
        ]
    )


def _ladder(height: int) -> str:
    rungs = "".join(f"M{y / 8:g} {-y}h40" for y in range(24, height, 30))
    rails = f"M0 0l{height / 8:g} {-height}M40 0l{height / 8:g} {-height}"
    return place(line(rails + rungs, BLACK, 7, opacity=0.5), x=5, y=3) + line(
        rails + rungs, "#96612f", 5
    )


def _gallery(width: int) -> str:
    posts = range(0, width, 24)
    return "".join(
        [
            rect(0, 14, width, 30, down(BLACK + "c0", BLACK + "00")),
            line("".join(f"M{x} 0v-46m0 23l12-17 12 17-12 17Z" for x in posts), "#80602a", 1.8),
            rect(0, -50, width, 6, down("#b88a34", "#4a3210")),
            rect(0, 0, width, 18, down("#7a4a24", WALNUT, "#24120a")),
            line(
                f"M0 9H{width}", GOLD, 4, stroke_dasharray="4 6", stroke_linecap="butt", opacity=0.6
            ),
        ]
    )


def _carpet() -> str:
    def border(inset: float) -> str:
        side, back, front = 5 - inset, 1.6 + inset, 7.4 - inset
        return polygon(
            on_floor(*spot) for spot in ((-side, back), (side, back), (side, front), (-side, front))
        )

    def medallion(size: float) -> str:
        return polygon(
            on_floor(x * size * 1.7, 4.8 + y * size) for x, y in ((-1, 0), (0, -1), (1, 0), (0, 1))
        )

    bands = ((0, "#7a5a26"), (0.08, "#17203c"), (0.5, "#7a5a26"), (0.58, "#54161e"))
    hearts = (
        (1.7, "#7a5a26"),
        (1.6, "#17203c"),
        (1, "#7a5a26"),
        (0.9, "#6e1f26"),
        (0.35, "#94702e"),
    )
    return "".join(
        [
            *(path(border(inset), dye) for inset, dye in bands),
            line(border(0.29), "#94702e", 3, stroke_dasharray="8 12"),
            *(path(medallion(size), dye) for size, dye in hearts),
        ]
    )


def whole() -> str:
    boards = "".join(polyline([on_floor(x / 2, 0), on_floor(x / 2, 8)]) for x in range(-20, 21))
    return "".join(
        [
            rect(0, 0, 1280, FLOOR, "#24130c"),
            *(place(_bookcase(x, 226, 9), x=x, y=8) for x in (0, 236, 818, 1054)),
            rect(0, 0, 1280, FLOOR, "#140a06", opacity=0.3),
            path(
                arch(640, 20, 150, FLOOR),
                down("#16241f", "#2a4034"),
                stroke=DARK_GOLD,
                stroke_width=4,
            ),
            rect(0, FLOOR, 1280, 220, down("#2c170c", "#3a2012")),
            line(boards, "#140a06", 1.5),
            _carpet(),
            halo(640, 540, 380, 110, "#ff8a2a", 0.4),
            place(_clock(), x=640, y=170),
            place(_fireplace(), x=640, y=510),
            mirrored(
                place(column(12, 500, WALNUT), x=231, y=506),
                place(_gallery(456), y=286),
                place(column(22, 500, "#2f5444"), x=466, y=508),
                place(sconce(), x=466, y=250, scale=0.9),
                place(_wing_chair(), x=350, y=684, scale=1.1),
                axis=640,
            ),
            place(_ladder(224), x=1170, y=526),
            place(_globe(), x=70, y=570, scale=1.1),
            vignette(),
            mirrored(
                place(chandelier(220), x=80, y=140, scale=0.66),
                place(_reading_lamp(), x=236, y=700),
                axis=640,
            ),
        ]
    )


def small() -> str:
    return "".join(
        [
            rect(0, 0, 400, 90, "#5c3418"),
            *(place(_bookcase(x, 210, 5), x=x, y=3, scale=0.32) for x in (3, 74, 238, 328)),
            halo(70, 50, 70, 50, strength=0.25),
            halo(300, 50, 100, 50, strength=0.25),
            rect(148, 0, 84, 90, down("#24443a", "#3a6450")),
            rect(0, 90, 400, 10, down("#8a2a2c", "#44141a")),
            place(_fireplace(), x=190, y=92, scale=0.25),
            place(_clock(), x=190, y=22, scale=0.16),
            place(column(22, 290, "#2f5444"), x=316, y=92, scale=0.3),
            *(place(_wing_chair(), x=x, y=98, scale=0.27) for x in (132, 250)),
            place(_reading_lamp(), x=96, y=97, scale=0.3),
            place(_globe(), x=290, y=97, scale=0.28),
            place(_ladder(280), x=24, y=95, scale=0.31),
        ]
    )
