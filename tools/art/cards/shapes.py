"""Path data and outlined shapes that the deck's drawings are built from."""

import re
from collections.abc import Iterable

from tools.art.cards.palette import INK, WHITE
from tools.art.svg import Point, circle, line, mix, number, path, place, polar, polyline

WIDTH, HEIGHT = 250, 350
CENTRE = (WIDTH / 2, HEIGHT / 2)
OUTLINE = 1.3

_PAIR = re.compile(r"(-?[\d.]+) (-?[\d.]+)")


def symmetric(half: str) -> str:
    """Add the reflection in x = 0 to path data made only of spaced "x y" pairs."""
    return half + _PAIR.sub(lambda pair: f"{number(-float(pair[1]))} {pair[2]}", half)


def at(point: Point) -> str:
    return f"{number(point[0], 1)} {number(point[1], 1)}"


def stamped(motif: str, points: Iterable[Point]) -> str:
    """Repeat relative path data from each point."""
    return "".join(f"M{at(point)}{motif}" for point in points)


def dots(points: Iterable[Point], radius: float) -> str:
    across = number(2 * radius)
    arc = f"a{number(radius)} {number(radius)} 0 1 0 "
    return stamped(f"m{number(-radius)} 0{arc}{across} 0{arc}-{across} 0z", points)


def lozenges(points: Iterable[Point], across: float, down: float) -> str:
    """Diamonds with the given half-width and half-height."""
    return stamped(f"m0 {-down}l{across} {down} {-across} {down} {-across} {-down}z", points)


def sparkles(points: Iterable[Point], size: float) -> str:
    """Four-pointed stars with hollow sides."""
    sides = f"q0 {size} {size} {size}q{-size} 0 {-size} {size}q0 {-size} {-size} {-size}"
    return stamped(f"m0 {-size}{sides}q{size} 0 {size} {-size}z", points)


def ring(radius: float, count: int, centre: Point = (0, 0), start: float = 0) -> list[Point]:
    return [polar(radius, start + step * 360 / count, centre) for step in range(count)]


def along(start: Point, control: Point, end: Point, count: int) -> list[Point]:
    """Points on a quadratic curve, both ends included."""

    def blend(axis: int, t: float) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * control[axis] + t * t * end[axis]

    return [(blend(0, i / (count - 1)), blend(1, i / (count - 1))) for i in range(count)]


def spokes(inner: float, outer: float, bearings: Iterable[float]) -> str:
    return "".join(polyline([polar(inner, angle), polar(outer, angle)]) for angle in bearings)


def petals(inner: float, outer: float, spread: float, bearings: Iterable[float]) -> str:
    """Pointed leaves round the origin, each bulging `spread` degrees to either side."""
    waist = inner + (outer - inner) * 0.6
    return "".join(
        f"M{at(polar(inner, angle))}Q{at(polar(waist, angle - spread))} {at(polar(outer, angle))}"
        f"Q{at(polar(waist, angle + spread))} {at(polar(inner, angle))}Z"
        for angle in bearings
    )


def both_ways(*parts: str) -> str:
    """The parts, and the same again from the card's other end."""
    return "".join(parts) + place(*parts, x=WIDTH, y=HEIGHT, turn=180)


def darker(colour: str, share: float = 0.28) -> str:
    """Shadows lean to plum, which keeps them from looking muddy."""
    return mix(colour, "#2a0c2e", share)


def lighter(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#fff8e6", share)


def inked(d: str, fill: str, width: float = OUTLINE) -> str:
    return path(d, fill, stroke=INK, stroke_width=width)


def shadow(d: str, strength: float = 0.22) -> str:
    return path(d, "#2a0c2e", opacity=strength)


def shine(d: str, strength: float = 0.35) -> str:
    return path(d, WHITE, opacity=strength)


def cord(d: str, colour: str, width: float) -> str:
    """A thick line with an ink edge."""
    return line(d, INK, width + 2 * OUTLINE) + line(d, colour, width)


def pearls(points: Iterable[Point], radius: float, colour: str = "#fffaf0") -> str:
    centres = list(points)
    return path(dots(centres, radius + 0.7), INK) + path(dots(centres, radius), colour)


def jewel(x: float, y: float, radius: float, colour: str) -> str:
    stone = circle(x, y, radius, colour, stroke=INK, stroke_width=0.9)
    return stone + circle(x - radius * 0.3, y - radius * 0.35, radius * 0.3, lighter(colour, 0.8))
