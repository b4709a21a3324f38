"""The poker and blackjack tables, in each felt.

The rasteriser charges for every pixel between a shape's leftmost and rightmost edge, so a ring
costs as much as a disc. Rings are therefore drawn as a left half and its reflection.
"""

import math
from collections.abc import Callable

from tools.art.scenery.chips import CHIPS
from tools.art.scenery.paint import (
    BLACK,
    DARK_GOLD,
    GOLD,
    IVORY,
    PALE_GOLD,
    SPADE,
    fade,
    glow,
    rays,
)
from tools.art.svg import (
    circle,
    document,
    flipped,
    group,
    line,
    linear_gradient,
    mirrored,
    mix,
    number,
    path,
    place,
    polar,
    rect,
)

# The cloth under the lamp, the cloth at the rail, and the leather that goes with it.
FELTS = {
    "green": ("#13704f", "#06301f", "#5a2c1e"),
    "blue": ("#1b5c94", "#081f3d", "#4d3226"),
    "red": ("#912234", "#380a14", "#352c2c"),
    "charcoal": ("#454e5a", "#161a21", "#5e2026"),
}
POKER_SIZE = (1120, 460)
BLACKJACK_SIZE = (1200, 520)
RAIL = 26
FELT_EDGE = 35

# The left half of a table's edge, moved inwards by some distance.
Outline = Callable[[float], str]


def stadium(inset: float) -> str:
    radius = number(210 - inset)
    top, bottom = number(10 + inset), number(430 - inset)
    return f"M560 {top}H230A{radius} {radius} 0 0 0 230 {bottom}H560"


def half_moon(inset: float) -> str:
    front, shoulder = 1800, 310
    bearing = 180 + math.degrees(math.asin((580 - shoulder) / (front - shoulder)))
    pivot = (600, 505 - front)
    x, y = polar(front - inset, bearing, pivot)
    straight = polar(front - shoulder, bearing, pivot)[1]
    small, large = number(shoulder - inset), number(front - inset)
    return (
        f"M{number(20 + inset)} 0V{number(straight)}A{small} {small} 0 0 0 {number(x)} {number(y)}"
        f"A{large} {large} 0 0 0 600 {number(505 - inset)}"
    )


def ring(half: str, axis: float, colour: str, width: float, **style: str | float) -> str:
    return mirrored(line(half, colour, width, stroke_linecap="butt", **style), axis=axis)


def _shadow(outline: Outline, axis: float, drop: float) -> str:
    layers = (ring(outline(6), axis, BLACK, width, opacity=0.11) for width in range(10, 41, 6))
    return place(*layers, y=drop)


def _rail(outline: Outline, axis: float, leather: str) -> str:
    """From the felt outwards: the rail's shadow, the inlay, the padding and its stitches."""

    def band(inset: float, colour: str, width: float, **style: str | float) -> str:
        return ring(outline(inset), axis, colour, width, **style)

    def solid(inset: float, colour: str, width: float) -> str:
        # Square ends overlap at the middle, where two butt ends would leave a hairline.
        return mirrored(line(outline(inset), colour, width, stroke_linecap="square"), axis=axis)

    crown = (
        solid(
            RAIL / 2 + step * 0.2, mix(mix(leather, BLACK, 0.72), leather, light), RAIL - step * 3
        )
        for step, light in enumerate((0, 0.3, 0.52, 0.7, 0.84, 0.94, 1))
    )
    thread = mix(leather, PALE_GOLD, 0.42)
    glints = [(0, DARK_GOLD, 1), (0.35, GOLD, 1), (0.6, PALE_GOLD, 1), (1, "#b98a2e", 1)]
    sheen = [(0, "#ffdcb8", 0.03), (0.25, "#ffdcb8", 0.11), (0.5, "#ffdcb8", 0.05)]
    return "".join(
        [
            fade("inlay", (20, 0), (axis, 0), *glints),
            fade("sheen", (20, 0), (axis, 0), *sheen, (1, "#ffdcb8", 0.13)),
            *(band(FELT_EDGE, BLACK, width, opacity=0.09) for width in (5, 10, 17, 26)),
            solid(30, "#2c150a", 10),
            solid(30.5, "#743d19", 5),
            band(30, "#a8642c", 0.8, stroke_dasharray="70 23 31 9 120 40", opacity=0.7),
            band(31.6, "#3c1c0b", 0.7, stroke_dasharray="44 12 96 30"),
            solid(FELT_EDGE - 0.6, "url(#inlay)", 2),
            solid(RAIL + 0.8, "url(#inlay)", 1.1),
            *crown,
            *(band(15, "url(#sheen)", width) for width in (9, 5.5, 2.2)),
            *(band(inset, thread, 0.8, stroke_dasharray="4 3", opacity=0.6) for inset in (4.5, 22)),
        ]
    )


def _cloth(centre: tuple[float, float], radii: tuple[float, float], lit: str, dim: str) -> str:
    falloff = ((0, 0), (0.25, 0.06), (0.5, 0.26), (0.75, 0.58), (1, 1))
    return glow("cloth", centre, radii, *((at, mix(lit, dim, share), 1) for at, share in falloff))


def _fan() -> str:
    """The deco fan woven into each end of the poker felt, opening upwards."""
    petals = (
        place(path("M-3-30L-8.5-88Q0-108 8.5-88L3-30Z", GOLD, opacity=0.085), turn=turn)
        for turn in range(-75, 76, 15)
    )
    hub = line("M-24 0A24 24 0 0 1 24 0M-104 0H104", GOLD, 1, opacity=0.13)
    return "".join(petals) + hub + place(path(SPADE, GOLD, opacity=0.15), y=-11, scale=0.15)


def _seams(*places: tuple[float, float, float], axis: float) -> str:
    """Joins in the leather, each from a point on the rail's outer edge and its outward bearing."""
    seam = (
        line("M0 2V25", BLACK, 5, opacity=0.14, stroke_linecap="butt")
        + line("M0 1V25", BLACK, 1.1, opacity=0.55)
        + line("M1.3 5V22", IVORY, 0.6, opacity=0.18)
    )
    return mirrored(*(place(seam, x=x, y=y, turn=turn) for x, y, turn in places), axis=axis)


def _house_ornament() -> str:
    parts = [
        glow("weave", (0, 0), (190, 190), (0.2, BLACK, 0), (0.7, BLACK, 0.07), (1, BLACK, 0)),
        group(
            path(rays((0, 0), 30, 190, 48), "url(#weave)"), transform="matrix(1.74 0 0 .6 560 220)"
        ),
        ring(stadium(96), 560, GOLD, 1.5, opacity=0.24),
        ring(stadium(101), 560, GOLD, 0.7, opacity=0.18),
        ring(stadium(45), 560, GOLD, 0.7, opacity=0.14),
        mirrored(place(_fan(), x=226, y=220, turn=-90), axis=560),
    ]
    return "\n".join(parts)


def poker(lit: str, dim: str, leather: str, ornament: str, trim: str) -> tuple[str, ...]:
    """The table's layers, with an ornament on its cloth and a trim over its rail."""
    cloth = stadium(30) + "H890A180 180 0 0 0 890 40Z"
    return (
        _shadow(stadium, 560, 12),
        _cloth((560, 215), (600, 290), lit, dim),
        path(cloth, "url(#cloth)"),
        ornament,
        _rail(stadium, 560, leather),
        trim,
    )


def _rack() -> str:
    """The dealer's float: rolls of chips lying in a brass tray."""
    rolls = []
    for slot, value in enumerate((1, 5, 5, 25, 25, 100, 500, 50, 10, 1000)):
        x, chip, length = 486 + slot * 23, CHIPS[value], (21, 24, 18)[slot % 3]
        shades = (mix(chip.body, BLACK, dark) for dark in (0.6, 0.1, 0, 0.25, 0.7))
        rows = range(0, length, 3)
        spots = "".join(f"M{x + 2 + (y * y + slot * 5) % 13} {y + 1.5}h4" for y in rows)
        rolls += [
            linear_gradient(f"roll{slot}", (x, 0), (x + 21, 0), *shades),
            rect(x, 0, 21, length, f"url(#roll{slot})"),
            line(spots, chip.spot, 2.4, stroke_linecap="butt", opacity=0.75),
            line("".join(f"M{x} {y + 3}h21" for y in rows), BLACK, 0.6, opacity=0.55),
        ]
    tray = path(
        "M481 0V24Q481 29 486 29H714Q719 29 719 24V0", "#0b0c10", stroke=GOLD, stroke_width=1.8
    )
    return tray + "".join(rolls)


def blackjack(lit: str, dim: str, leather: str, ornament: str, trim: str) -> tuple[str, ...]:
    half = path(half_moon(30) + "h1V0Z", "url(#cloth)")
    end_cap = rect(19, 0, 38, 11, "url(#cap)", rx=2) + circle(38, 5.5, 1.8, DARK_GOLD)
    return (
        _shadow(half_moon, 600, 1),
        _cloth((600, 215), (680, 400), lit, dim),
        half,
        flipped(half, axis=600),
        ornament,
        fade("lip", (0, 7), (0, 26), (0, BLACK, 0.4), (1, BLACK, 0)),
        rect(50, 7, 1100, 19, "url(#lip)"),
        linear_gradient("wood", (0, 0), (0, 8), "#2c150a", "#743d19", "#3c1c0b"),
        rect(50, 0, 1100, 8, "url(#wood)"),
        rect(50, 7, 1100, 1.4, mix(GOLD, DARK_GOLD, 0.3)),
        _rail(half_moon, 600, leather),
        trim,
        linear_gradient("cap", (19, 0), (57, 0), DARK_GOLD, GOLD, IVORY, GOLD, DARK_GOLD),
        mirrored(end_cap, axis=600),
        _rack(),
    )


def drawings() -> dict[str, str]:
    poker_seams = _seams(
        (450, 10, 0),
        (450, 430, 180),
        *((*polar(210, turn, (230, 220)), turn) for turn in (180, 240, 300, 360)),
        axis=560,
    )
    blackjack_seams = _seams(
        *((*polar(310, turn, (330, 170.3)), turn) for turn in (200, 235, 270)),
        (*polar(1800, 184, (600, -1295)), 184),
        axis=600,
    )
    border = ring(half_moon(45), 600, GOLD, 0.7, opacity=0.16)
    files = {}
    for felt, colours in FELTS.items():
        oval = poker(*colours, _house_ornament(), poker_seams)
        moon = blackjack(*colours, border, blackjack_seams)
        files[f"tables/poker-{felt}.svg"] = document(*POKER_SIZE, *oval)
        files[f"tables/blackjack-{felt}.svg"] = document(*BLACKJACK_SIZE, *moon)
    return files
