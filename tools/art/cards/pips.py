"""The middles of the twos to the tens, in the traditional layouts."""

from tools.art.cards.palette import DARK_GOLD, GOLD
from tools.art.cards.shapes import CENTRE, both_ways, lozenges
from tools.art.cards.suits import pip
from tools.art.svg import Point, line, path

LEFT, MIDDLE, RIGHT = 90, 125, 160


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (LEFT, RIGHT)]


# Each rank's pip size and centres.
LAYOUTS: dict[str, tuple[float, list[Point]]] = {
    "2": (74, [(MIDDLE, 84), (MIDDLE, 266)]),
    "3": (70, [(MIDDLE, 76), CENTRE, (MIDDLE, 274)]),
    "4": (51, _pairs(78, 272)),
    "5": (51, [*_pairs(78, 272), CENTRE]),
    "6": (51, _pairs(72, 175, 278)),
    "7": (48, [*_pairs(66, 175, 284), (MIDDLE, 120)]),
    "8": (48, [*_pairs(66, 175, 284), (MIDDLE, 120), (MIDDLE, 230)]),
    "9": (45, [*_pairs(54, 132, 218, 296), CENTRE]),
    "T": (44, [*_pairs(54, 140, 210, 296), (MIDDLE, 97), (MIDDLE, 253)]),
}


def corner_ornaments() -> str:
    """Stepped gilt lines in the two corners that have no index."""
    return both_ways(
        line("M96 13H222V20H230V28H237V190", GOLD, 1.5),
        line("M170 19H215V27H223V35H231V100", GOLD, 0.9),
        path(lozenges([(233, 16)], 4, 4) + lozenges([(237, 200)], 3, 6), DARK_GOLD),
    )


def pips(rank: str, suit: str, colour: str) -> str:
    size, centres = LAYOUTS[rank]
    return "".join(pip(suit, colour, x, y, size, 180 if y > CENTRE[1] else 0) for x, y in centres)
