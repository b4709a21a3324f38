"""Each room's tables: the usual shapes in the room's own cloth, ornament and rail."""

import random
from collections.abc import Callable
from typing import NamedTuple

from tools.art.cards.shapes import lozenges, petals, sparkles, spokes
from tools.art.hotel.fittings import arch
from tools.art.hotel.light import halo, picture, stretched
from tools.art.scenery.paint import BLACK, DARK_GOLD, GOLD, IVORY, PALE_GOLD, rays
from tools.art.scenery.tables import (
    BLACKJACK_SIZE,
    POKER_SIZE,
    Outline,
    blackjack,
    half_moon,
    poker,
    ring,
    stadium,
)
from tools.art.svg import Point, circle, group, line, mirrored, path, place, polar, rect, star


class Shape(NamedTuple):
    outline: Outline
    axis: float
    end: Point  # where the ornament at the left end grows from
    bearing: float  # which way it grows
    size: float  # and its scale
    border: float  # how far in from the edge the cloth's border runs

    def band(self, inset: float, colour: str, width: float, **style: str | float) -> str:
        return ring(self.outline(inset), self.axis, colour, width, **style)

    def beads(self, inset: float, colour: str, size: float, gap: float, opacity: float = 1) -> str:
        row = line(
            self.outline(inset), colour, size, stroke_dasharray=f"0.1 {gap}", opacity=opacity
        )
        return mirrored(row, axis=self.axis)

    def shade(self) -> str:
        """Parts the rail from a furnished room."""
        return "".join(self.band(0, BLACK, width, opacity=0.16) for width in (6, 12, 19))

    def at_ends(self, *parts: str, opacity: float) -> str:
        motif = place(
            group(*parts, opacity=opacity),
            x=self.end[0],
            y=self.end[1],
            turn=self.bearing,
            scale=self.size,
        )
        return mirrored(motif, axis=self.axis)

    def in_middle(self, *parts: str) -> str:
        return stretched(*parts, x=self.axis, y=220, wide=1.74, tall=0.6)


OVAL = Shape(stadium, 560, (226, 220), -90, 1, 96)
HALF_MOON = Shape(half_moon, 600, (214, 286), -135, 0.72, 56)

# What is woven into the cloth, and what is laid over the rail.
Dressing = tuple[str, str]


def _cellar(shape: Shape) -> Dressing:
    """Glass rings, burns, a patch, and tape on the rail."""
    chance = random.Random(3)
    scuffs = "".join(
        f"M{150 + chance.random() * (2 * shape.axis - 320):.0f} {80 + chance.random() * 280:.0f}"
        f"l{8 + chance.random() * 26:.0f} {chance.random() * 14 - 7:.0f}"
        for _ in range(70)
    )
    stains = (
        circle(
            x,
            y,
            17,
            "none",
            stroke=BLACK,
            stroke_width=2.6,
            opacity=0.22,
            stroke_dasharray="60 6 24 9",
        )
        for x, y in ((190, 140), (206, 152), (930, 310), (770, 92), (340, 352))
    )
    burns = (
        halo(x, y, 9, 6, BLACK, 0.8) for x, y in ((150, 280), (860, 350), (985, 250), (420, 84))
    )
    patch = rect(-32, -24, 64, 48, "#33422c", rx=3) + rect(
        -29, -21, 58, 42, "none", stroke="#6a6644", stroke_width=1.4, stroke_dasharray="4 4"
    )
    tape = rect(-14, -9, 28, 18, "#7a6c50") + line("M-13-3H13M-13 4H13", BLACK, 0.7, opacity=0.3)
    cloth = [
        halo(300, 250, 130, 80, BLACK, 0.2),
        halo(800, 170, 110, 60, BLACK, 0.16),
        line(scuffs, IVORY, 0.8, opacity=0.06),
        shape.band(shape.border, IVORY, 2, opacity=0.11, stroke_dasharray="90 8 30 22 140 12"),
        *stains,
        *burns,
        place(patch, x=950, y=150, turn=14),
    ]
    rail = [
        shape.band(31, "#2e2016", 10.5),
        shape.band(30, "#4d3822", 4, stroke_dasharray="120 3 70 2"),
        shape.band(12, "#a8865c", 2.5, opacity=0.3, stroke_dasharray="14 60 5 9 30 110"),
        shape.band(17, BLACK, 1.2, opacity=0.5, stroke_dasharray="22 90 8 47"),
        shape.beads(30.5, "#8a8578", 3, 38),
        place(tape, x=35, y=166 if shape is HALF_MOON else 196, turn=6),
        place(tape, x=2 * shape.axis - 34, y=140 if shape is HALF_MOON else 232, turn=-5),
    ]
    return "".join(cloth), "".join(rail)


def _palm_court(shape: Shape) -> Dressing:
    """Fronds, in a rail of bound cane."""
    leaflets = "".join(
        f"M0 {-y}q{size * 0.8:g} {-size * 0.3:g} {size:g} {-size * 1.2:g}Q2 {-y - 8} 0 {-y}Z"
        for y, size in zip(range(34, 100, 9), (7, 10, 13, 15, 16, 15, 12, 7), strict=True)
    )
    leaf = mirrored(path(leaflets, "#7fdca8")) + line("M0-14V-106", "#7fdca8", 0.8)
    fan = (place(leaf, turn=turn) for turn in range(-75, 76, 25))
    cloth = [
        shape.at_ends(*fan, path(arch(0, -10, 10, 0), "#7fdca8"), opacity=0.15),
        shape.in_middle(path(petals(20, 190, 9, range(0, 360, 15)), BLACK, opacity=0.07)),
        shape.band(shape.border, IVORY, 1.4, opacity=0.16),
        shape.beads(shape.border - 7, IVORY, 2.4, 12, 0.14),
    ]
    rail = [
        *(shape.band(inset, "#3d2a12", 1.2, opacity=0.6) for inset in (8.5, 17.5)),
        shape.band(13, "#3d2a12", 25, stroke_dasharray="1.4 3 1.4 3 1.4 3 1.4 62", opacity=0.65),
        shape.band(30.5, "#0c3a34", 6),
        shape.band(30.5, "#8fa488", 4, stroke_dasharray="6 6"),
    ]
    return "".join(cloth), "".join(rail)


def _ballroom(shape: Shape) -> Dressing:
    """A band shell at each end, footlights, and piano keys round the rail."""
    hoops = "".join(arch(0, -radius, radius, 0) for radius in (24, 52, 78, 102))
    shell = line(hoops + spokes(24, 102, range(-90, 91, 15)), GOLD, 1.4) + path(
        petals(54, 78, 6, range(-82, 90, 15)), GOLD
    )
    cloth = [
        shape.at_ends(shell, opacity=0.17),
        shape.in_middle(path(rays((0, 0), 24, 190, 24), BLACK, opacity=0.08)),
        shape.band(shape.border, GOLD, 1.5, opacity=0.22),
        shape.beads(shape.border - 8, GOLD, 4, 16, 0.2),
    ]
    rail = [
        shape.band(30.5, "#b8a890", 7.5),
        shape.band(30.5, BLACK, 7.5, stroke_dasharray="0.6 5.4", opacity=0.6),
        shape.band(29, BLACK, 4.6, stroke_dasharray="3.4 2.6 3.4 8.6 3.4 2.6 3.4 2.6 3.4 8.6"),
        shape.beads(13, BLACK, 7, 40, 0.35),
        shape.beads(13, GOLD, 4, 40),
    ]
    return "".join(cloth), "".join(rail)


def _library(shape: Shape) -> Dressing:
    """Tooled like a fine binding, in a studded rail."""
    scroll = (
        "M0-6C30-6 78-10 84-36C88-58 56-62 54-42C54-32 68-32 68-40M0-20C24-30 52-70 36-86"
        "C24-96 10-80 22-72"
    )
    fleuron = mirrored(line(scroll, GOLD, 2.2), path(petals(8, 52, 12, (38, 66)), GOLD)) + path(
        petals(4, 108, 11, [0]), GOLD
    )
    quilt = [
        (shape.axis + x, y)
        for x in range(-280, 281, 40)
        for y in range(140, 301, 40)
        if (x / 300) ** 2 + ((y - 220) / 100) ** 2 < 1
    ]
    cloth = [
        shape.at_ends(fleuron, line("M-100 0H100", GOLD, 1.4), opacity=0.19),
        path(lozenges(quilt, 20, 20), BLACK, opacity=0.06),
        *(shape.band(shape.border + step, GOLD, 1.2, opacity=0.24) for step in (-11, 0)),
        shape.band(shape.border - 5.5, GOLD, 5, opacity=0.16, stroke_dasharray="2 3 9 3"),
    ]
    rail = [
        shape.band(13, BLACK, 20, stroke_dasharray="1.2 32.9", opacity=0.3),
        shape.beads(13, BLACK, 7, 34, 0.5),
        *(shape.beads(inset, "#d9b25a", 3, 7) for inset in (3.5, 23)),
        shape.band(30.5, "#e0b878", 3.5, stroke_dasharray="10 3 2 3"),
    ]
    return "".join(cloth), "".join(rail)


def _penthouse(shape: Shape) -> Dressing:
    """A sun at each end of a starry cloth, in lacquer banded with gold."""
    beams = "".join(
        petals(34, 112 if turn % 20 == 0 else 84, 4, [turn]) for turn in range(-80, 81, 10)
    )
    sun = path(beams + arch(0, -22, 22, 0), GOLD) + line(
        arch(0, -29, 29, 0) + "M-108 0H108", GOLD, 1.5
    )
    night = [polar(120 + turn * 37 % 66, turn) for turn in range(0, 360, 13)]
    cloth = [
        shape.at_ends(sun, opacity=0.22),
        shape.in_middle(path(star(0, 0, 186, 70, 32), GOLD, opacity=0.05)),
        path(
            sparkles([(shape.axis + x * 1.7, 220 + y * 0.6) for x, y in night], 4),
            GOLD,
            opacity=0.22,
        ),
        shape.band(shape.border, GOLD, 2, opacity=0.3),
        shape.band(shape.border + 6, GOLD, 0.8, opacity=0.28),
        shape.band(43, GOLD, 6, stroke_dasharray="1.2 6", opacity=0.3),
    ]
    rail = [
        shape.band(13, "#22222e", 22),
        *(shape.band(14, "#8a94b8", width, opacity=0.12) for width in (13, 8, 4)),
        shape.band(14, DARK_GOLD, 20, stroke_dasharray="0.1 48 1.5 3 4 3 1.5 48"),
        shape.band(3.5, "url(#inlay)", 6),
        shape.band(30, "url(#inlay)", 9),
        shape.beads(30, "#4a3210", 3, 9),
        shape.band(25.5, PALE_GOLD, 0.8),
    ]
    return "".join(cloth), "".join(rail)


# The cloth under the lamp, the cloth at the rail, and the rail; then how they are dressed.
TABLES: dict[str, tuple[tuple[str, str, str], Callable[[Shape], Dressing]]] = {
    "cellar": (("#434a2a", "#1c2012", "#4d3826"), _cellar),
    "palm-court": (("#084a4e", "#04262c", "#96743e"), _palm_court),
    "ballroom": (("#681c5c", "#2a0a2c", "#701230"), _ballroom),
    "library": (("#622c1a", "#2a100a", "#1f5a3e"), _library),
    "penthouse": (("#202c6e", "#090d28", "#1a1a26"), _penthouse),
}


def drawings() -> dict[str, str]:
    files = {}
    for room, (colours, dress) in TABLES.items():
        files[f"tables/poker-{room}.svg"] = picture(
            *POKER_SIZE, OVAL.shade(), *poker(*colours, *dress(OVAL))
        )
        files[f"tables/blackjack-{room}.svg"] = picture(
            *BLACKJACK_SIZE, HALF_MOON.shade(), *blackjack(*colours, *dress(HALF_MOON))
        )
    return files
