"""The brushes that paint inside a medallion."""

import math
import re
from collections.abc import Iterator

from tools.art.scenery.paint import WHITE, rays
from tools.art.svg import (
    Point,
    mix,
    number,
    path,
    polygon,
)

INK = "#1a1016"
CENTRE = (100, 100)
UNDER_THE_RIM = 97.5
UNSEEN = 0.12  # a bend this slight needs no point of its own
LOOSE = "~"  # marks an outline that the frame has still to fit
POINTS_PER_COMMAND = {"M": 1, "L": 1, "Q": 2, "C": 3}


def inked(d: str, fill: str) -> str:
    """A shape outlined in a darker tone of its own colour."""
    return path(d, fill, stroke=mix(fill, INK, 0.68), stroke_width=1.3)


def dab(start: Point, bend: Point, end: Point, width: float, colour: str) -> str:
    """A curved brush stroke that comes to a point at both ends."""
    reach = width / math.dist(start, end)
    dx, dy = (start[1] - end[1]) * reach, (end[0] - start[0]) * reach
    there, back = (bend[0] + dx, bend[1] + dy, *end), (bend[0] - dx, bend[1] - dy, *start)
    pieces = (" ".join(map(number, piece)) for piece in (start, there, back))
    return path("M{}Q{}Q{}Z".format(*pieces), colour)


def cloth(d: str, fill: str) -> str:
    """An outlined shape that may run off the medallion."""
    return inked(LOOSE + d, fill)


def wash(d: str, colour: str, opacity: float) -> str:
    """A translucent shape that may run off the medallion."""
    return path(LOOSE + d, colour, opacity=opacity)


def sunburst(count: int, opacity: float = 0.12) -> str:
    return path(rays(CENTRE, 10, 97, count), WHITE, opacity=opacity)


def cropped(d: str) -> str:
    """Closed outlines, in absolute M, L, Q and C, cut to the medallion: pygame cannot clip."""
    outlines = (outline for outline in d.split("Z") if outline)
    return "".join(polygon(_thinned([*map(_pulled_in, _traced(each))])) for each in outlines)


def _traced(outline: str) -> Iterator[Point]:
    segments = []
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", outline):
        values = [float(value) for value in re.findall(r"-?[\d.]+", arguments)]
        points = list(zip(values[::2], values[1::2], strict=True))
        size = POINTS_PER_COMMAND[command]
        segments += [points[index : index + size] for index in range(0, len(points), size)]
    pen = segments[0][0]
    for segment in [*segments[1:], segments[0]]:
        controls = [pen, *segment]
        plain = len(controls) == 2 and all(_pulled_in(point) == point for point in controls)
        steps = 1 if plain else max(8, round(math.dist(pen, segment[-1]) / 4))
        yield from (_along(controls, step / steps) for step in range(steps))
        pen = segment[-1]


def _along(controls: list[Point], share: float) -> Point:
    """A point on a Bézier curve of any degree."""
    degree = len(controls) - 1
    weights = [
        math.comb(degree, index) * share**index * (1 - share) ** (degree - index)
        for index in range(degree + 1)
    ]
    x, y = (
        sum(weight * point[axis] for weight, point in zip(weights, controls, strict=True))
        for axis in (0, 1)
    )
    return x, y


def _pulled_in(point: Point) -> Point:
    share = UNDER_THE_RIM / max(math.dist(point, CENTRE), UNDER_THE_RIM)
    if share == 1:
        return point
    return 100 + (point[0] - 100) * share, 100 + (point[1] - 100) * share


def _thinned(points: list[Point]) -> list[Point]:
    """The same line through fewer points, by Douglas and Peucker's method."""
    if len(points) < 3:
        return points
    first, last = complex(*points[0]), complex(*points[-1])

    def stray(index: int) -> float:
        offset = complex(*points[index]) - first
        share = min(max((offset / (last - first)).real, 0), 1) if last != first else 0
        return round(abs(offset - share * (last - first)), 6)

    worst = max(range(1, len(points) - 1), key=stray)
    if stray(worst) < UNSEEN:
        return [points[0], points[-1]]
    return _thinned(points[: worst + 1])[:-1] + _thinned(points[worst:])
