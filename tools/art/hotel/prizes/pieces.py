"""The small things that prizes are made of, each about its origin."""

from tools.art.cards.indices import letter
from tools.art.cards.palette import BLACK as INK
from tools.art.cards.palette import RED
from tools.art.cards.shapes import petals, sparkles
from tools.art.cards.suits import sign
from tools.art.hotel.light import BRONZE, GILT, GOLD_LEAF, aslant, dark, down, pale, rounded
from tools.art.scenery.paint import BLACK, DARK_GOLD, GOLD, IVORY, PALE_GOLD, diamond
from tools.art.svg import (
    Point,
    circle,
    ellipse,
    line,
    mirrored,
    path,
    place,
    polar,
    polygon,
    rect,
    star,
)

RUBY = "#d22b42"
SAPPHIRE = "#2f62c8"
JADE = "#1f9468"
AMETHYST = "#7d3fb8"
PAPER = aslant("#fffdf4", "#f4efe2", "#d9cfb6")
SUIT_INKS = {"s": INK, "h": RED, "c": INK, "d": RED}
ONE = "M10 8Q22 7 26 0H35V53L44 54V60H12V54L21 53V14H10Z"


def enamel(colour: str) -> str:
    return aslant(pale(colour, 0.25), colour, dark(colour, 0.5))


def cast(d: str, paint: str = GOLD_LEAF) -> str:
    """A shape with the dark edge that keeps it clear when small."""
    return path(d, paint, stroke=BRONZE, stroke_width=1.4)


def inlaid(d: str, colour: str) -> str:
    """Enamel in a gold rim."""
    return line(d, BRONZE, 6) + path(d, enamel(colour), stroke=GOLD, stroke_width=3.2)


def rod(d: str, width: float) -> str:
    """Gold wire or tube."""
    shine = place(line(d, PALE_GOLD, width * 0.3), x=-width * 0.12, y=-width * 0.16)
    return line(d, BRONZE, width + 2.6) + line(d, "#d9a238", width) + shine


def roundel(radius: float, paint: str) -> str:
    rim = circle(0, 0, radius, GOLD_LEAF, stroke=BRONZE, stroke_width=1.4)
    return rim + circle(0, 0, radius * 0.92 - 1.5, paint, stroke=BRONZE, stroke_width=0.8)


def figures(text: str, colour: str, height: float) -> str:
    """Ranks or digits in the deck's lettering."""
    shapes = (
        place(
            path(ONE, colour) if each == "1" else letter(each, colour),
            x=(index - len(text) / 2) * 46 - 2,
            y=-30,
        )
        for index, each in enumerate(text)
    )
    return place(*shapes, scale=height / 60)


def card(name: str) -> str:
    """40 by 56, with a rank in the corner that shows in a fan."""
    rank, suit = name[0], name[1]
    ink = SUIT_INKS[suit]
    return "".join(
        [
            rect(-22, -28, 42, 58, BLACK, rx=5, opacity=0.25),
            rect(-20, -28, 40, 56, PAPER, rx=4, stroke="#6a5a3c", stroke_width=1),
            place(figures(rank, ink, 16), x=-10, y=-16),
            sign(suit, ink, 3, 10, 25),
        ]
    )


def fan(names: str, spread: float, reach: float) -> str:
    """Cards that turn about a point `reach` below their middles."""
    hand = names.split()
    turns = ((index - (len(hand) - 1) / 2) * spread for index in range(len(hand)))
    return "".join(
        place(place(card(name), y=-reach), y=reach, turn=turn)
        for name, turn in zip(hand, turns, strict=True)
    )


def chip(colour: str) -> str:
    """Face on, 20 in radius."""
    return "".join(
        [
            circle(0, 0, 20, enamel(colour), stroke=dark(colour, 0.7), stroke_width=1.4),
            circle(
                0,
                0,
                16.8,
                "none",
                stroke=IVORY,
                stroke_width=5,
                stroke_dasharray="7 10.6",
                stroke_linecap="butt",
            ),
            circle(0, 0, 11, IVORY),
            sign("s", colour, 0, 0, 14),
        ]
    )


def stack(colour: str, count: int) -> str:
    """Chips that stand on the origin."""
    edge = path(
        "M-19-6V0A19 8 0 0 0 19 0V-6Z", rounded(colour), stroke=dark(colour, 0.7), stroke_width=0.9
    )
    spots = ("M-13 1v4M0 3v4M13 1v4", "M-7 2.5v4M7 2.5v4")
    chips = (
        place(edge, line(spots[level % 2], IVORY, 4, stroke_linecap="butt"), y=-6 * level)
        for level in range(count)
    )
    top = ellipse(
        0, -6 * count, 19, 8, pale(colour, 0.12), stroke=dark(colour, 0.7), stroke_width=0.9
    )
    return (
        "".join(chips)
        + top
        + ellipse(0, -6 * count, 11, 4.4, "none", stroke=IVORY, stroke_width=1.6)
    )


def bright_star(radius: float) -> str:
    """Five points, cut in facets."""
    facets = (
        path(
            "".join(
                polygon([(0, 0), polar(radius, turn), polar(radius * 0.48, turn + side)])
                for turn in range(0, 360, 72)
            ),
            gold,
        )
        for side, gold in ((-36, "#ffe9a0"), (36, "#e0a030"))
    )
    return path(
        star(0, 0, radius, radius * 0.48, 5), GOLD, stroke=BRONZE, stroke_width=1.5 + radius / 16
    ) + "".join(facets)


def laurel(radius: float, paint: str = GOLD_LEAF) -> str:
    leaves = path(petals(0, radius * 0.36, 24, (-10, 48)), paint, stroke=BRONZE, stroke_width=0.9)
    return mirrored(
        *(place(place(leaves, y=-radius, turn=66), turn=turn) for turn in range(-62, -175, -16))
    )


def cup() -> str:
    """About 90 tall."""
    return "".join(
        [
            mirrored(rod("M-24-32H-38Q-42-8-16-1", 4.5)),
            cast("M-4 10H4Q3 28 15 34V42H-15V34Q-3 28-4 10Z", GILT),
            cast("M-27-40H27C27-8 18 10 0 15C-18 10-27-8-27-40Z", GILT),
            cast("M-30-45H30V-38H-30ZM-9 14H9V19H-9Z", GILT),
            path(star(0, -16, 13, 5.6, 5), "#8e1c30", stroke=BRONZE, stroke_width=0.8),
        ]
    )


def flame() -> str:
    """About 100 tall."""
    tongues = (
        "M0 48C-44 48-50 6-30-20Q-30-6-20-2C-24-28-4-36 0-54C22-38 14-22 22-10Q30-16 29-28"
        "C54 2 44 48 0 48Z"
    )
    outer = path(tongues, down("#f0602a", "#c8202c"), stroke="#5c0f14", stroke_width=1.6)
    return outer + place(path(tongues, down("#ffe08a", "#f5902e")), y=13, scale=0.7)


def glints(*places: Point) -> str:
    return path(sparkles(places[:1], 9) + sparkles(places[1:], 5.5), "#fff8dc")


def plinth(stone: str) -> str:
    return "".join(
        [
            cast("M-5 20H5L8 37L18 43H-18L-8 37Z", GILT),
            rect(-29, 45, 58, 13, rounded(stone), stroke=BRONZE, stroke_width=1),
            path(diamond(0, 51.5, 6, 3.6), PALE_GOLD),
            line("M-22 51.5H-10M10 51.5H22", DARK_GOLD, 1.2),
            cast("M-26 42H26V46H-26ZM-35 57H35V62H-35Z", GILT),
        ]
    )
