"""Four card backs. Each looks the same from either end."""

from tools.art.cards.palette import BLACK, DARK_GOLD, GOLD, PALE_GOLD, PAPER, RED
from tools.art.cards.shapes import (
    CENTRE,
    at,
    both_ways,
    dots,
    lozenges,
    petals,
    ring,
    sparkles,
    spokes,
    stamped,
    symmetric,
)
from tools.art.cards.suits import sign
from tools.art.svg import circle, flipped, line, path, place, polar, polygon, rect, star


def centred(*parts: str) -> str:
    return place(*parts, x=CENTRE[0], y=CENTRE[1])


def four_corners(*parts: str) -> str:
    return both_ways(*parts, flipped(*parts, axis=CENTRE[0]))


def field(colour: str) -> str:
    return rect(9, 9, 232, 332, colour, rx=11)


def border(inset: float, colour: str, width: float) -> str:
    box = (inset, inset, 250 - 2 * inset, 350 - 2 * inset)
    return rect(*box, "none", rx=4, stroke=colour, stroke_width=width)


def disc(radius: float, fill: str, edge: float = 2) -> str:
    return circle(0, 0, radius, fill, stroke=GOLD, stroke_width=edge)


def crimson() -> str:
    """A rose window on quilted damask."""
    red, deep = "#a01c32", "#650f21"
    quilt = [(35 + 20 * column, 40 + 30 * row) for column in range(10) for row in range(10)]
    knots = [(45 + 20 * column, 55 + 30 * row) for column in range(9) for row in range(9)]
    corner_fan = place(
        path("M0 0H46A46 46 0 0 1 0 46Z", deep, stroke=GOLD, stroke_width=1.6),
        path(petals(5, 40, 11, [105, 135, 165]), GOLD),
        x=24,
        y=24,
    )
    cartouche = symmetric("M0 -140C12 -104 84 -84 84 0C84 84 12 104 0 140")
    lily = path(petals(0, 44, 20, [0]) + petals(0, 31, 20, [-52, 52]), GOLD)
    return "".join(
        [
            field(deep),
            rect(24, 24, 202, 302, red),
            path(lozenges(quilt, 10, 15), "#841629"),
            path(lozenges(knots, 2.2, 3.4), GOLD),
            border(16, GOLD, 2.4),
            border(24, GOLD, 1.2),
            four_corners(corner_fan),
            centred(
                path(cartouche, deep, stroke=GOLD, stroke_width=3),
                place(lily, y=-70),
                place(lily, y=70, turn=180),
                disc(68, red),
                path(petals(22, 66, 15, range(15, 360, 30)), DARK_GOLD),
                path(petals(14, 62, 17, range(0, 360, 30)), GOLD),
                path(petals(30, 54, 7, range(0, 360, 30)), deep),
                disc(25, deep),
                path(star(0, 0, 20, 8, 8), PALE_GOLD),
                circle(0, 0, 4.5, red),
            ),
        ]
    )


def midnight() -> str:
    """A compass star between two moons."""
    night, blue = "#111c40", "#20356e"
    beams = "".join(
        polygon([(0, 0), polar(98, angle - 3.75), polar(98, angle + 3.75)])
        for angle in range(0, 360, 15)
    )
    needles = [(angle, 60 if angle % 90 else 92) for angle in (45, 135, 225, 315, 0, 90, 180, 270)]
    compass = "".join(
        path(polygon([(0, 0), polar(length, angle), polar(22, angle + side)]), colour)
        for angle, length in needles
        for side, colour in ((-38, PALE_GOLD), (38, DARK_GOLD))
    )
    sky = both_ways(
        path("M106 37A21 21 0 1 0 144 37A19.5 19.5 0 1 1 106 37Z", PALE_GOLD),
        path(sparkles([(125, 39), (46, 48), (204, 48)], 11), GOLD),
        path(sparkles([(80, 62), (170, 62), (38, 96), (212, 96)], 6), PALE_GOLD),
        path(
            lozenges([(74, 36), (176, 36), (58, 80), (192, 80), (92, 44), (158, 44)], 2, 2), PAPER
        ),
    )
    return "".join(
        [
            field(night),
            border(16, GOLD, 2.4),
            line("M34 23H216L227 34V316L216 327H34L23 316V34Z", DARK_GOLD, 1.2),
            sky,
            centred(
                path(beams, blue),
                disc(98, "none", 1.2),
                circle(0, 0, 71, "none", stroke=night, stroke_width=16),
                disc(79, "none"),
                disc(63, "none", 1.2),
                path(dots(ring(71, 24), 2.4), PALE_GOLD),
                compass,
                disc(13, night),
                path(sparkles([(0, 0)], 10), PALE_GOLD),
            ),
        ]
    )


def emerald() -> str:
    """Two peacock tails that meet at a cut stone."""
    deep, green, bright = "#07392d", "#0f6a4e", "#2aa57c"

    def feather(angle: float, length: float) -> str:
        vane = (
            f"M0 0L-13 {22 - length}Q-14 {6 - length} 0 {-length}Q14 {6 - length} 13 {22 - length}Z"
        )
        return place(
            path(vane, green, stroke=GOLD, stroke_width=1.3),
            path(f"M0 {8 - length}q14 16 0 26q-14 -10 0 -26Z", GOLD),
            path(lozenges([(0, 23 - length)], 3.5, 6), deep),
            turn=angle,
        )

    plumes = [(75, 99), (60, 110), (45, 130), (30, 150), (15, 148)]
    tail = "".join(feather(side * angle, length) for angle, length in plumes for side in (-1, 1))
    tail += feather(0, 150) + path(petals(26, 84, 6, range(-75, 76, 15)), bright)
    return "".join(
        [
            field(deep),
            border(16, GOLD, 2.4),
            four_corners(line("M23 62V23H50M29 44V29H40", GOLD, 1.3)),
            both_ways(centred(tail)),
            centred(
                path(lozenges([(-66, 0), (66, 0)], 36, 8), GOLD),
                path(lozenges([(0, 0)], 40, 52), deep, stroke=GOLD, stroke_width=3),
                path(lozenges([(0, 0)], 29, 38), bright),
                path("M0 -38V38L29 0H-29Z", green),
                path(lozenges([(0, 0)], 14, 19), "#8be6bd", stroke=PALE_GOLD, stroke_width=1),
            ),
        ]
    )


def ivory() -> str:
    """A stepped doorway in black and gold, with the four suits at its heart."""
    cream, sand = "#f1e4c3", "#d9bd7c"
    edge = [(x, 24) for x in range(24, 126, 17)] + [(24, y) for y in range(44, 175, 22)]
    rays = "".join(f"M{at(CENTRE)}L{at(point)}" for point in edge)
    steps = "M0 -142L16 -126L16 -112L34 -112L34 -88L54 -88L54 -60L74 -60L74 -28L92 -28L92 0"
    tower = symmetric(steps + "L92 28L74 28L74 60L54 60L54 88L34 88L34 112L16 112L16 126L0 142")
    flutes = line("M0 -66V-124M-10 -66V-102M10 -66V-102M-22 -62V-92M22 -62V-92", GOLD, 2)
    suits = [("s", BLACK, 0), ("h", RED, 90), ("c", BLACK, 180), ("d", RED, 270)]
    return "".join(
        [
            field(BLACK),
            rect(22, 22, 206, 306, cream),
            four_corners(line(rays, sand, 2)),
            border(16, GOLD, 2),
            four_corners(
                path("M21 21H62V32H46V46H32V62H21Z", BLACK),
                path(stamped("h9v9h-9z", [(25, 25)]), GOLD),
            ),
            centred(
                path(tower, BLACK),
                place(line(tower, GOLD, 1.6), scale=0.93),
                flutes,
                place(flutes, turn=180),
                disc(56, cream, 4),
                line(spokes(8, 46, range(45, 360, 90)), DARK_GOLD, 1.2),
                *(sign(suit, ink, *polar(30, turn), 32, turn) for suit, ink, turn in suits),
                path(sparkles([(0, 0)], 9), DARK_GOLD),
            ),
        ]
    )


BACKS = {"crimson": crimson, "midnight": midnight, "emerald": emerald, "ivory": ivory}
