"""The room's palette, its lighting and the ornaments that recur in it."""

from tools.art.svg import Point, element, linear_gradient, number, polar, polygon

BLACK = "#000000"
WHITE = "#ffffff"
NAVY = "#0e141c"
IVORY = "#f4efe2"
GOLD = "#e6b548"
PALE_GOLD = "#fdeeb3"
DARK_GOLD = "#94661c"
CRIMSON = "#9c1c30"

# About 100 units tall, centred on the origin.
SPADE = (
    "M0-50C10-30 43-14 43 11C43 34 14 39 4 21C5 35 10 44 18 50H-18C-10 44-5 35-4 21"
    "C-14 39-43 34-43 11C-43-14-10-30 0-50Z"
)

Stop = tuple[float, str, float]  # offset, colour, opacity


def brass(name: str, start: Point, end: Point) -> str:
    """A gradient with the bright and dark bands of polished metal."""
    return linear_gradient(name, start, end, DARK_GOLD, GOLD, PALE_GOLD, GOLD, DARK_GOLD, GOLD)


def glow(name: str, centre: Point, radii: Point, *stops: Stop) -> str:
    """An elliptical gradient that may be translucent."""
    placement = " ".join(map(number, (radii[0], 0, 0, radii[1], *centre)))
    return _gradient(
        "radialGradient", name, stops, cx=0, cy=0, r=1, gradientTransform=f"matrix({placement})"
    )


def fade(name: str, start: Point, end: Point, *stops: Stop) -> str:
    """A straight gradient that may be translucent."""
    return _gradient("linearGradient", name, stops, x1=start[0], y1=start[1], x2=end[0], y2=end[1])


def _gradient(tag: str, name: str, stops: tuple[Stop, ...], **geometry: str | float) -> str:
    written = "".join(
        element("stop", offset=offset, stop_color=colour, stop_opacity=opacity)
        for offset, colour, opacity in stops
    )
    gradient = element(tag, written, id=name, gradientUnits="userSpaceOnUse", **geometry)
    return element("defs", gradient)


def diamond(x: float, y: float, rx: float, ry: float) -> str:
    return polygon([(x, y - ry), (x + rx, y), (x, y + ry), (x - rx, y)])


def sparkle(x: float, y: float, radius: float) -> str:
    """Path data for a four-pointed star with hollow sides."""
    sides = (
        (*polar(radius * 0.17, turn - 45, (x, y)), *polar(radius, turn, (x, y)))
        for turn in (90, 180, 270, 360)
    )
    curves = "".join("Q" + " ".join(map(number, side)) for side in sides)
    return f"M{number(x)} {number(y - radius)}{curves}Z"


def rays(centre: Point, inner: float, outer: float, count: int, share: float = 0.5) -> str:
    """Path data for a sunburst whose rays fill `share` of the ring."""
    half = 180 / count * share
    corners = ((inner, -half), (outer, -half), (outer, half), (inner, half))
    return "".join(
        polygon(polar(radius, ray * 360 / count + side, centre) for radius, side in corners)
        for ray in range(count)
    )
