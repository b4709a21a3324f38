"""What several rooms share. A thing stands on its origin, or hangs from it."""

from tools.art.cards.shapes import along, dots, lozenges, petals, ring, spokes
from tools.art.hotel.light import (
    BRONZE,
    GILT,
    GOLD_LEAF,
    OLD_GILT,
    across,
    contact_shadow,
    dark,
    down,
    halo,
    outwards,
    pale,
    rounded,
)
from tools.art.scenery.paint import DARK_GOLD, GOLD, IVORY, PALE_GOLD
from tools.art.svg import (
    Point,
    circle,
    ellipse,
    line,
    mirrored,
    path,
    place,
    polar,
    polygon,
    polyline,
    rect,
)

FLOOR = 500  # where a room's back wall meets its floor
GLOBE = outwards("#fffdf0", "#fff3c8", "#f0b850")


def arch(x: float, top: float, radius: float, foot: float) -> str:
    """Path data for a round-headed opening."""
    left, right = x - radius, x + radius
    spring = top + radius
    return (
        f"M{left:g} {foot:g}V{spring:g}A{radius:g} {radius:g} 0 0 1 {right:g} {spring:g}V{foot:g}"
    )


def on_floor(aside: float, forward: float) -> Point:
    """The place in a room's picture of a spot on its floor, counted in tiles from the back."""
    nearness = 1 / (1 - forward * 0.075)
    return 640 + aside * 64 * nearness, FLOOR - 170 + 170 * nearness


def tiles(parity: int, shrink: float = 0) -> str:
    """Path data for every other tile of a room's floor."""
    corners = (
        (shrink, shrink),
        (1 - shrink, shrink),
        (1 - shrink, 1 - shrink),
        (shrink, 1 - shrink),
    )
    return "".join(
        polygon(on_floor(column + x, row + y) for x, y in corners)
        for row in range(8)
        for column in range(row - 11, 11 - row)
        if (row + column) % 2 == parity
    )


def vignette() -> str:
    """Darkens a room's edges, where seats, cards and words must stand out. Lamps go over it."""
    night = "#04050a"
    side = rect(0, 0, 200, 720, across(night + "78", night + "24", night + "00"))
    top = rect(0, 0, 1280, 200, down(night + "d8", night + "98", night + "38", night + "00"))
    foot = rect(0, 430, 1280, 290, down(night + "00", night + "70", night + "80", night + "c0"))
    return mirrored(side, axis=640) + top + foot


def column(half: int, height: float, stone: str) -> str:
    """Fluted, between a stepped capital and a plinth."""
    flutes = "".join(f"M{x} -30V{-height:g}" for x in range(8 - half, half - 4, 8))
    steps = ((3, 34), (8, 22), (13, 10))
    return "".join(
        [
            rect(-half, -height, 2 * half, height, rounded(stone)),
            line(flutes, dark(stone, 0.6), 2, opacity=0.6),
            *(
                rect(-half - out, y - height - 10, 2 * (half + out), 9, OLD_GILT)
                for out, y in steps
            ),
            rect(-half - 7, -26, 2 * half + 14, 26, rounded(dark(stone, 0.3))),
            rect(-half - 4, -33, 2 * half + 8, 7, OLD_GILT),
        ]
    )


def sconce() -> str:
    shell = down("#f0b850", PALE_GOLD, "#fffdf0")
    leaf = path("M0 0L-8-42Q0-54 8-42Z", shell, stroke=DARK_GOLD, stroke_width=1.2)
    leaves = (place(leaf, turn=turn, scale=1 - abs(turn) / 170) for turn in (-44, 44, -22, 22, 0))
    bracket = path("M-15-5H15V0H10V6H5V14L0 32L-5 14V6H-10V0H-15Z", GILT)
    return halo(0, -30, 80, 100) + "".join(leaves) + bracket


def chandelier(chain: float) -> str:
    """Tiers of glass rods under a ring of candles."""
    glass = across("#b57a30", "#ffe9a8", "#fffdf0", "#ffe9a8", "#b57a30")
    parts = [
        halo(0, 30, 150, 125, strength=0.55),
        line(f"M0 {-chain:g}V-62", BRONZE, 2),
        line("M0-62V0M-62 0Q-10-18 0-62Q10-18 62 0M-30 0Q-5-24 0-62Q5-24 30 0", DARK_GOLD, 2),
    ]
    for half, y in ((10, 60), (24, 41), (42, 21), (62, 0)):
        rods = range(-half, half, 4)
        parts += [
            path("".join(f"M{x} {y}h3.2v20l-1.6 4-1.6-4Z" for x in rods), glass),
            rect(-half - 2, y - 2, 2 * half + 3, 5, GILT, rx=2),
        ]
    candles = range(-60, 61, 20)
    return "".join(
        [
            *parts,
            line("".join(f"M{x}-3v-9" for x in candles), IVORY, 3),
            path(lozenges([*((x, -19) for x in candles), (0, 93)], 3, 6), "#fff6cf"),
        ]
    )


def frond(tip: Point, lift: float, colour: str) -> str:
    """A palm leaf that arches from the origin."""
    spine = along((0, 0), (tip[0] * 0.4, min(tip[1], 0) - lift), tip, 20)
    blades = ["", ""]
    for step in range(2, 19):
        (x, y), (ahead_x, ahead_y) = spine[step], spine[step + 1]
        dx, dy = ahead_x - x, ahead_y - y
        reach = 3.8 - abs(step - 8) * 0.22
        for half, side in enumerate((reach, -reach)):
            end = (x + dx * 2.6 - dy * side, y + dy * 2.6 + dx * side + abs(dx) * 1.3)
            blades[half] += polygon([(x, y), end, (x + dx * 1.25, y + dy * 1.25)])
    leaves = path(blades[0], colour) + path(blades[1], dark(colour, 0.28))
    return leaves + line(polyline(spine), pale(colour, 0.2), 1.4)


def palm(height: int, leaf: str) -> str:
    tips = ((-120, 74), (125, 70), (-70, -104), (84, -100), (-160, 14), (165, 10))
    front = ((-135, -52), (140, -46), (8, -128))
    rings = "".join(f"M-7 {-y}l7 5 7-5" for y in range(84, height, 13))
    urn = "M-40-76H40L35-66C42-30 22-18 11-14L22 0H-22L-11-14C-22-18-42-30-35-66Z"
    return "".join(
        [
            contact_shadow(44),
            path(f"M-10-70L-6 {-height}H6L10-70Z", rounded("#6b4a28")),
            line(rings, "#24160c", 1.8),
            place(
                *(frond(tip, 50, dark(leaf, 0.35)) for tip in tips),
                *(frond(tip, 42, leaf) for tip in front),
                y=-height,
            ),
            path(urn, rounded("#8d8a72")),
            line("M-34-50l8.5 10 8.5-10 8.5 10 8.5-10 8.5 10 8.5-10 8.5 10 8.5-10", DARK_GOLD, 2),
            rect(-43, -80, 86, 8, OLD_GILT, rx=3),
        ]
    )


def shell_chair(velvet: str) -> str:
    leaf = path(
        "M-6 0L-17-76Q0-98 17-76L6 0Z", down(velvet, dark(velvet, 0.6)), stroke=dark(velvet, 0.7)
    )
    back = (
        place(leaf, y=-36, turn=turn, scale=1 - abs(turn) / 260) for turn in (-44, 44, -22, 22, 0)
    )
    return "".join(
        [
            contact_shadow(48),
            line("M-34-24L-40 0M34-24L40 0", DARK_GOLD, 4),
            *back,
            rect(-46, -50, 92, 28, down(pale(velvet, 0.15), velvet, dark(velvet, 0.6)), rx=11),
            rect(-43, -25, 86, 4, OLD_GILT),
        ]
    )


def supper_table(shade: str) -> str:
    """Round, with a long cloth and a small lamp."""
    return "".join(
        [
            contact_shadow(56),
            path(
                "M-52-70L-57-6Q-44 4-30-2Q-15 7 0 0Q15 7 30-2Q44 4 57-6L52-70Z", rounded("#93846e")
            ),
            line("M-28-56L-30-4M0-54V-2M28-56L30-4", "#3a3028", 2, opacity=0.4),
            ellipse(0, -70, 52, 11, "#d9c8a2"),
            halo(0, -104, 70, 60),
            line("M0-72V-100M-8-71H8", DARK_GOLD, 3),
            path("M-9-122H9L18-98H-18Z", down(shade, PALE_GOLD)),
            line("M-30-70v-10m-6-8l6 8 6-8ZM30-70v-10m-6-8l6 8 6-8Z", IVORY, 1.4),
        ]
    )


def crest() -> str:
    """The hotel's sign, an M in a sunburst, 100 in radius about the origin."""
    facets = "".join(
        path(
            "".join(
                polygon([(0, 0), polar(reach, turn), polar(48, turn + side)]) for turn in turns
            ),
            gold,
        )
        for reach, turns in ((80, range(15, 360, 30)), (100, range(0, 360, 30)))
        for side, gold in (
            (-12, PALE_GOLD if reach > 80 else GOLD),
            (12, "#c8942f" if reach > 80 else DARK_GOLD),
        )
    )
    letter = "M-23 20V-22H-16L0 4L16-22H23V20H13V-6L0 16L-17-10V20Z"
    return "".join(
        [
            line(spokes(50, 88, (turn + 7.5 for turn in range(0, 360, 15))), DARK_GOLD, 1.4),
            facets,
            circle(0, 0, 50, GOLD_LEAF, stroke=BRONZE, stroke_width=1.5),
            path(dots(ring(44.5, 28), 1.7), DARK_GOLD),
            circle(0, 0, 39, outwards("#27346e", "#0b1026"), stroke=BRONZE, stroke_width=1.5),
            path(letter, GOLD_LEAF),
            place(path(petals(0, 12, 22, (-50, 0, 50)), GOLD), y=-20),
        ]
    )
