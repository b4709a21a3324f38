"""Shape helpers that keep to the part of SVG that pygame draws.

Every helper returns markup. Colours are hex, and keywords become attributes (`stroke_width=2`).
"""

import math
from collections.abc import Iterable
from pathlib import Path

SPRITES = Path(__file__).resolve().parents[2] / "sprites"

Point = tuple[float, float]
Value = str | float


def number(value: float, places: int = 2) -> str:
    """The shortest text for a rounded value."""
    return f"{round(value, places) + 0.0:g}"


def element(tag: str, content: str = "", /, **attributes: Value) -> str:
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def path(d: str, fill: str, **style: Value) -> str:
    return element("path", d=d, fill=fill, **style)


def line(d: str, colour: str, width: float = 1, **style: Value) -> str:
    """An unfilled path."""
    return path(d, "none", stroke=colour, stroke_width=width, **style)


def circle(x: float, y: float, radius: float, fill: str, **style: Value) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **style)


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, **style: Value) -> str:
    return element("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **style)


def rect(x: float, y: float, width: float, height: float, fill: str, **style: Value) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **style)


def group(*parts: str, **style: Value) -> str:
    return element("g", "".join(parts), **style)


def place(*parts: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Scale the parts and turn them clockwise about the origin, then move the origin to (x, y)."""
    steps = [f"translate({number(x)} {number(y)})"]
    if turn:
        steps.append(f"rotate({number(turn)})")
    if scale != 1:
        steps.append(f"scale({number(scale, 3)})")
    return group(*parts, transform=" ".join(steps))


def flipped(*parts: str, axis: float = 0) -> str:
    """The parts' reflection in the upright line x = axis."""
    return group(*parts, transform=f"matrix(-1 0 0 1 {number(2 * axis)} 0)")


def mirrored(*parts: str, axis: float = 0) -> str:
    """The parts together with their reflection."""
    return "".join(parts) + flipped(*parts, axis=axis)


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """The point at a bearing: 0 is up and 90 is right."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def polyline(points: Iterable[Point]) -> str:
    """Path data through the points."""
    return "M" + " ".join(f"{number(x, 1)} {number(y, 1)}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def star(x: float, y: float, outer: float, inner: float, points: int) -> str:
    """Path data for a star with one point straight up."""
    return polygon(
        polar(inner if step % 2 else outer, step * 180 / points, (x, y))
        for step in range(2 * points)
    )


def mix(colour: str, other: str, share: float) -> str:
    """The colour that lies `share` of the way to the other."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def linear_gradient(name: str, start: Point, end: Point, *colours: str) -> str:
    """Evenly spaced colours, in the coordinates of the shape filled with `url(#name)`."""
    (x1, y1), (x2, y2) = start, end
    return _gradient("linearGradient", name, colours, x1=x1, y1=y1, x2=x2, y2=y2)


def radial_gradient(name: str, centre: Point, radius: float, *colours: str) -> str:
    return _gradient("radialGradient", name, colours, cx=centre[0], cy=centre[1], r=radius)


def _gradient(tag: str, name: str, colours: tuple[str, ...], **geometry: float) -> str:
    stops = "".join(
        element("stop", offset=index / (len(colours) - 1), stop_color=colour)
        for index, colour in enumerate(colours)
    )
    return element("defs", element(tag, stops, id=name, gradientUnits="userSpaceOnUse", **geometry))


def document(width: float, height: float, *parts: str) -> str:
    """A whole file, with round line ends and corners unless a shape says otherwise."""
    body = group(
        "\n", *(f"{part}\n" for part in parts), stroke_linecap="round", stroke_linejoin="round"
    )
    box = f"0 0 {number(width)} {number(height)}"
    namespace = "http://www.w3.org/2000/svg"
    return element("svg", body, xmlns=namespace, width=width, height=height, viewBox=box) + "\n"


def write_sprites(files: dict[str, str]) -> None:
    """Write each drawing to its path under sprites/."""
    for name, drawing in files.items():
        target = SPRITES / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(drawing, encoding="utf-8", newline="\n")
