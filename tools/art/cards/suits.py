"""The four suit signs, each in a box 100 across with its centre at the origin."""

import re

from tools.art.svg import mix, path, place

POINTS_PER_COMMAND = {"L": 1, "Q": 2, "C": 3}
HALVES = {
    "c": "M0 -50C19 -50 29 -30 17 -13C34 -21 50 -9 50 9C50 33 19 41 4 18"
    "C5 33 9 42 19 47L19 50L0 50",
    "d": "M0 -53Q18 -23 43 0Q18 23 0 53",
    "h": "M0 -25C4 -39 13 -46 25 -46C39 -46 48 -35 48 -20C48 5 17 22 0 49",
    "s": "M0 -52C13 -28 46 -14 46 11C46 35 16 40 4 21C5 34 9 42 19 47L19 50L0 50",
}


def whole(half: str) -> str:
    """Down the right half and back up its reflection, as one outline without a seam."""
    commands = re.findall("[CLQ]", half)
    points = re.findall(r"(-?\d+) ?(-?\d+)", half)[:-1]
    outline = half
    for command in reversed(commands):
        taken = [points.pop() for _ in range(POINTS_PER_COMMAND[command])]
        outline += command + " ".join(f"{-int(x)} {y}" for x, y in taken)
    return outline + "Z"


OUTLINES = {suit: whole(half) for suit, half in HALVES.items()}


def sign(suit: str, colour: str, x: float, y: float, size: float, turn: float = 0) -> str:
    return place(path(OUTLINES[suit], colour), x=x, y=y, scale=size / 100, turn=turn)


def pip(suit: str, colour: str, x: float, y: float, size: float, turn: float = 0) -> str:
    """A sign with one half catching the light, as if it were embossed."""
    lit_half = path(HALVES[suit], mix(colour, "#ffffff", 0.09))
    return place(path(OUTLINES[suit], colour), lit_half, x=x, y=y, scale=size / 100, turn=turn)
