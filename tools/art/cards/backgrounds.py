"""A wallpaper for each court card. The mount hides whatever spills past the window."""

from tools.art.cards.palette import GOLD
from tools.art.cards.shapes import dots, lighter, lozenges, sparkles, stamped
from tools.art.svg import Point, line, mix, path, polar, polygon, polyline, rect

# Nothing can be clipped, so patterns must stay out of the card's transparent corners.
LEFT, TOP, RIGHT, BOTTOM = 7, 7, 243, 343


def _bricks(across: int, down: int) -> list[Point]:
    """Staggered points, less those that the mount or any figure's body would hide."""
    grid = [
        (x, y)
        for row, y in enumerate(range(20, 330, down))
        for x in range(222 + row % 2 * across // 2, 4, -across)
    ]
    return [
        (x, y)
        for x, y in grid
        if not ((x < 58 and y < 126) or (x > 60 and y > 250) or (110 < x < 170 and y > 90))
    ]


def _wall(colour: str) -> str:
    return rect(LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP, colour)


def _tint(colour: str) -> str:
    return lighter(colour, 0.2)


def _gilt(colour: str) -> str:
    return mix(colour, GOLD, 0.75)


def harlequin(colour: str) -> str:
    cells = [(x, y) for x in range(16, 240, 22) for y in range(28, 320, 36)]
    knots = [(x + 11, y + 18) for x, y in cells]
    return (
        _wall(colour)
        + path(lozenges(cells, 11, 18), _tint(colour))
        + path(lozenges(knots, 2, 3), _gilt(colour))
    )


def quatrefoils(colour: str) -> str:
    leaf = "m-4 -4c-4 -10 12 -10 8 0c10 -4 10 12 0 8c4 10 -12 10 -8 0c-10 4 -10 -12 0 -8z"
    points = _bricks(34, 18)
    return (
        _wall(colour)
        + path(stamped(leaf, points), _tint(colour))
        + path(lozenges(points, 3, 3), _gilt(colour))
    )


def sunburst(colour: str) -> str:
    def edge(angle: int) -> Point:
        across, down = polar(1, angle)
        reach = min(
            ((RIGHT if across > 0 else LEFT) - 140) / across,
            ((BOTTOM if down > 0 else TOP) - 106) / down,
        )
        return polar(reach, angle, (140, 106))

    def beam(angle: int) -> str:
        return polygon([(140, 106), edge(angle - 3), edge(angle + 3)])

    return _wall(colour) + path("".join(map(beam, range(-144, 145, 12))), _tint(colour))


def fretwork(colour: str) -> str:
    key = "m-11 8v-16h17v11h-7v-5h-4v10h17"
    rows = [(x, y) for x in range(19, 240, 23) for y in range(22, 330, 25)]
    return _wall(colour) + line(
        stamped(key, rows), _tint(colour), 2, stroke_linejoin="miter", stroke_linecap="butt"
    )


def starlight(colour: str) -> str:
    points = _bricks(36, 20)
    specks = [(x - 18, y) for x, y in points]
    return (
        _wall(colour)
        + path(sparkles(points, 7), _gilt(colour))
        + path(lozenges(specks, 1.8, 1.8), lighter(colour, 0.6))
    )


def trellis(colour: str) -> str:
    points = _bricks(32, 22)
    ogee = "m-16 0c0 -12 16 -10 16 -22c0 12 16 10 16 22"
    bud = "m0 6c-12 -8 -4 -14 0 -8c4 -6 12 0 0 8z"
    below_top = [(x, y) for x, y in points if y > 20 or x < 215]
    return (
        _wall(colour)
        + line(stamped(ogee, below_top), lighter(colour, 0.45), 1.6)
        + path(stamped(bud, points), lighter(colour, 0.55))
    )


def lotuses(colour: str) -> str:
    flower = "m0 7q-7 -8 0 -17q7 9 0 17q2 -10 12 -11q-1 11 -12 11q-11 0 -12 -11q10 1 12 11z"
    return _wall(colour) + path(stamped(flower, _bricks(36, 21)), lighter(colour, 0.38))


def scales(colour: str) -> str:
    points = _bricks(30, 15)
    fan = "m-15 0a15 15 0 0 0 30 0"
    return (
        _wall(colour)
        + line(stamped(fan, points), _gilt(colour), 1.3)
        + path(lozenges([(x, y + 6) for x, y in points], 2.5, 4.5), _tint(colour))
    )


def chevrons(colour: str) -> str:
    zigzags = "".join(
        polyline((x, y + step % 2 * 12) for step, x in enumerate(range(8, 244, 18)))
        for y in range(12, 310, 20)
    )
    return _wall(colour) + line(
        zigzags, _tint(colour), 7, stroke_linejoin="miter", stroke_linecap="butt"
    )


def awning(colour: str) -> str:
    stripes = stamped("h13v330h-13z", [(x, 10) for x in range(14, 240, 26)])
    beads = [(x, y) for x in range(33, 240, 26) for y in range(20, 250, 18) if x > 60 or y > 130]
    return (
        _wall(colour)
        + path(stripes, lighter(colour, 0.35))
        + path(dots(beads, 1.8), lighter(colour, 0.8))
    )


def clouds(colour: str) -> str:
    cloud = "m-15 5c-5 -6 2 -11 7 -8c1 -9 14 -9 15 -1c8 -2 12 6 7 9z"
    points = _bricks(48, 22)
    trails = stamped("m-8 9h22", points)
    return (
        _wall(colour)
        + path(stamped(cloud, points), lighter(colour, 0.5))
        + line(trails, lighter(colour, 0.5), 1.4)
    )


def foliage(colour: str) -> str:
    sprig = "m0 10q-12 -2 -11 -14q11 2 11 14q0 -12 11 -14q1 12 -11 14zm0 -10q-6 -6 0 -13q6 7 0 13z"
    return _wall(colour) + path(stamped(sprig, _bricks(32, 23)), lighter(colour, 0.3))
