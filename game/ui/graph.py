"""Line graphs."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.theme import Colour
from game.ui.viewport import Point


class Series(NamedTuple):
    points: Sequence[Point]
    colour: Colour
    dashed: bool = False
    filled: bool = False


class Plot(NamedTuple):
    """A rectangle on the screen, and the values at its edges."""

    rect: FRect
    left: float
    right: float
    bottom: float
    top: float

    def at(self, point: Point) -> Point:
        across = (point[0] - self.left) / ((self.right - self.left) or 1)
        up = (point[1] - self.bottom) / ((self.top - self.bottom) or 1)
        return self.rect.left + across * self.rect.width, self.rect.bottom - up * self.rect.height

    def draw(self, canvas: Canvas, series: Sequence[Series]) -> None:
        frame = self.rect.inflate(6, 6)
        floor = self.at((0, max(self.bottom, 0)))[1] - frame.top
        markup = ""
        for line in series:
            points = [(x - frame.left, y - frame.top) for x, y in map(self.at, line.points)]
            if len(points) < 2:
                continue
            path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
            if line.filled:
                area = f"{path}V{floor:.1f}H{points[0][0]:.1f}Z"
                markup += f'<path d="{area}" fill="{line.colour}" fill-opacity="0.14"/>'
            dash = 'stroke-dasharray="6 5"' if line.dashed else ""
            markup += (
                f'<path d="{path}" fill="none" stroke="{line.colour}" stroke-width="2.2" '
                f'stroke-linejoin="round" {dash}/>'
            )
        if markup:
            canvas.shape(markup, frame)


def round_ticks(low: float, high: float, most: int = 5) -> list[float]:
    """Evenly spaced round values that enclose the range."""
    rough = max(high - low, 1) / (most - 1)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
    first, last = math.floor(low / step), math.ceil(high / step)
    return [place * step for place in range(first, max(last, first + 1) + 1)]
