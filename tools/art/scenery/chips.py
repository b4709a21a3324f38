"""Clay chips. Each value has its own edge pattern as well as its own colour."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tools.art.scenery.paint import BLACK, GOLD, IVORY, SPADE, WHITE, fade
from tools.art.svg import (
    Point,
    circle,
    document,
    group,
    line,
    mix,
    number,
    path,
    place,
    polar,
)


class Chip(NamedTuple):
    body: str
    spot: str
    accent: str
    repeats: int
    pattern: str  # one repeat, in equal steps: "s" is spot, "a" is accent, "." is bare


CHIPS = {
    1: Chip("#e9e4d6", "#2f5fa8", "#2f5fa8", 4, "s..."),
    5: Chip("#cc2a38", IVORY, IVORY, 6, "ss..."),
    10: Chip("#2569cc", IVORY, IVORY, 8, "s.."),
    25: Chip("#2cb565", IVORY, IVORY, 4, "s.s...."),
    50: Chip("#ec7a1e", IVORY, "#3a1d10", 6, "sas...."),
    100: Chip("#25272f", IVORY, GOLD, 4, "s.a.s....."),
    500: Chip("#7d3fb8", IVORY, "#f3b6de", 5, "ssaa...."),
    1000: Chip("#f1c62f", "#25272f", "#25272f", 12, "s.."),
    5000: Chip("#f07fb0", "#5c1335", IVORY, 3, "ssaass....."),
    25000: Chip("#35c6d0", "#10264a", GOLD, 6, "saas.."),
}
FLAT_VALUES = (10, 50, 100, 500)
RADIUS = 48
SQUASH = 29 / RADIUS
THICKNESS = 11

# The gradients that every drawing with a chip in it must include once.
LIGHTING = fade(
    "light", (-30, -40), (30, 40), (0, WHITE, 0.22), (0.45, WHITE, 0), (1, BLACK, 0.2)
) + fade(
    "round",
    (-48, 0),
    (48, 0),
    (0, BLACK, 0.5),
    (0.3, BLACK, 0.1),
    (0.6, BLACK, 0.22),
    (1, BLACK, 0.62),
)


def _spots(chip: Chip, turn: float) -> Iterator[tuple[float, float, str]]:
    """The two bearings and the colour of each spot, with one cluster centred on `turn`."""
    step = 360 / chip.repeats / len(chip.pattern)
    first = turn - step * len(chip.pattern.rstrip(".")) / 2
    marks = chip.pattern * chip.repeats
    for index, mark in enumerate(marks):
        if mark != "." and mark != marks[index - 1]:
            length = len(marks[index:]) - len(marks[index:].lstrip(mark))
            start = first + index * step
            yield start, start + length * step, chip.spot if mark == "s" else chip.accent


def _pair(point: Point) -> str:
    return f"{number(point[0])} {number(point[1])}"


def _inlays(chip: Chip, turn: float, shape: Callable[[float, float], str]) -> str:
    """All the spots, as one path for each colour: every path costs time to rasterise."""
    outlines: dict[str, str] = defaultdict(str)
    for start, end, colour in _spots(chip, turn):
        outlines[colour] += shape(start, end)
    return "".join(path(outline, colour) for colour, outline in outlines.items() if outline)


def _sector(start: float, end: float) -> str:
    """Path data for the part of the face's rim between two bearings."""
    return (
        f"M{_pair(polar(RADIUS, start))}A48 48 0 0 1 {_pair(polar(RADIUS, end))}"
        f"L{_pair(polar(38, end))}A38 38 0 0 0 {_pair(polar(38, start))}Z"
    )


def _face(chip: Chip, turn: float) -> str:
    """The clay of one face, centred on the origin."""
    return "".join(
        [
            circle(0, 0, RADIUS, chip.body),
            _inlays(chip, turn, _sector),
            circle(0, 0, 35, "none", stroke=mix(chip.body, BLACK, 0.3), stroke_width=1.2),
            circle(0, 0, RADIUS, "url(#light)"),
        ]
    )


def _edge(start: float, end: float) -> str:
    """Path data for the part of the near edge between two bearings, if any of it shows."""
    start, end = max(start % 360, 90), min(end % 360, 270)
    if not start < end:
        return ""
    (x1, y1), (x2, y2) = polar(RADIUS, start), polar(RADIUS, end)
    return (
        f"M{_pair((x1, y1 * SQUASH))}A48 29 0 0 1 {_pair((x2, y2 * SQUASH))}v{THICKNESS}"
        f"A48 29 0 0 0 {_pair((x1, y1 * SQUASH + THICKNESS))}Z"
    )


def buried(chip: Chip, turn: float) -> str:
    """As much of a chip as shows under another, with the centre of its top on the origin."""
    return "".join(
        [
            path("M-48 0A48 29 0 0 1 48 0V11A48 29 0 0 1-48 11Z", chip.body),
            _inlays(chip, turn, _edge),
            path(_edge(90, 270), "url(#round)"),
            line("M-47.2 11A47.2 28.2 0 0 0 47.2 11", BLACK, 1.8, opacity=0.55),
        ]
    )


def lying(chip: Chip, turn: float = 168) -> str:
    """A whole chip in three-quarter view."""
    return buried(chip, turn) + group(
        _face(chip, turn),
        circle(0, 0, 26, mix(chip.body, BLACK, 0.16), stroke=chip.spot, stroke_width=2.4),
        place(path(SPADE, chip.spot), scale=0.33),
        circle(0, 0, 47.2, "none", stroke=WHITE, stroke_width=1.6, opacity=0.3),
        transform=f"scale(1 {number(SQUASH, 4)})",
    )


def _flat(chip: Chip) -> str:
    return "".join(
        [
            circle(0, 0, 49.5, mix(chip.body, BLACK, 0.55)),
            _face(chip, 0),
            circle(0, 0, 47.3, "none", stroke=WHITE, stroke_width=1.2, opacity=0.25),
            circle(0, 0, 32.2, "none", stroke=IVORY, stroke_width=1.3, stroke_dasharray="1.6 4.02"),
            circle(0, 0, 29.4, mix(chip.body, BLACK, 0.45)),
            circle(0, 0, 28.6, GOLD),
            circle(0, 0, 27, IVORY),
        ]
    )


def drawings() -> dict[str, str]:
    stackable = {
        f"chips/{value}.svg": document(100, 72, LIGHTING, place(lying(chip), x=50, y=30))
        for value, chip in CHIPS.items()
    }
    return stackable | {
        f"chips/flat-{value}.svg": document(
            100, 100, LIGHTING, place(_flat(CHIPS[value]), x=50, y=50)
        )
        for value in FLAT_VALUES
    }
