"""The aces: one great sign in a gilt setting, and a crowned, engraved one for spades."""

from tools.art.cards.palette import DARK_GOLD, GOLD, PALE_GOLD, PAPER, RUBY
from tools.art.cards.shapes import (
    CENTRE,
    along,
    dots,
    lozenges,
    petals,
    ring,
    spokes,
    symmetric,
)
from tools.art.cards.suits import OUTLINES, pip
from tools.art.svg import circle, group, line, mirrored, path, place


def _finials() -> str:
    finial = path(petals(0, 34, 22, [0]) + petals(0, 24, 22, [-48, 48]), DARK_GOLD) + path(
        lozenges([(0, -44)], 3.5, 6), GOLD
    )
    return place(finial, y=-88) + place(finial, y=88, turn=180)


def _setting(suit: str) -> str:
    if suit == "d":
        return (
            line(spokes(40, 86, range(45, 360, 90)), GOLD, 1.6)
            + line(spokes(50, 76, [a for a in range(0, 360, 9) if a % 45]), GOLD, 1)
            + path(lozenges([(0, 0)], 74, 88), PAPER, stroke=DARK_GOLD, stroke_width=1.6)
        )
    if suit == "h":
        return path(petals(68, 88, 7, range(0, 360, 15)), GOLD) + circle(
            0, 0, 73, PAPER, stroke=DARK_GOLD, stroke_width=1.6
        )
    return (
        circle(0, 0, 85, "none", stroke=DARK_GOLD, stroke_width=1.6)
        + circle(0, 0, 73, "none", stroke=GOLD, stroke_width=1.2)
        + path(lozenges(ring(79, 36), 3, 3), GOLD)
    )


def _plain_ace(suit: str, colour: str) -> str:
    rosette = path(petals(3, 19, 26, range(0, 360, 90)), PALE_GOLD) + path(
        petals(4, 13, 26, range(45, 360, 90)), GOLD
    )
    drop = {"c": -6, "d": 0, "h": 6}[suit]
    edge = place(line(OUTLINES[suit], GOLD, 4), y=drop, scale=1.14)
    return _setting(suit) + _finials() + edge + pip(suit, colour, 0, drop, 114) + rosette


def _laurel() -> str:
    stem = along((16, 104), (62, 100), (84, 40), 7)
    leaves = [
        place(path(petals(0, 19, 24, [-26, 30]), DARK_GOLD), x=x, y=y, turn=82 - 11 * step)
        for step, (x, y) in enumerate(stem)
    ]
    return group(
        mirrored(line("M0 104H16Q62 100 84 40", DARK_GOLD, 1.4), *leaves), transform="scale(.72 1)"
    )


def _spade_ace(colour: str) -> str:
    scrolls = symmetric("M0 34C8 14 30 2 43 12C53 21 45 36 35 33C28 30 31 21 37 23")
    lily = symmetric(
        "M0 -56C13 -42 10 -28 3 -10C8 -26 27 -30 29 -15C30 -6 21 -2 17 -7"
        "C23 -10 20 -17 14 -15Q8 -12 7 0L0 0"
    )
    inlay = "M0 -70C18 -39 62 -17 62 17C62 46 24 50 8 22"
    crown = symmetric("M0 -124L8 -108L17 -118L19 -104L29 -111L22 -91L0 -91")
    return "".join(
        [
            mirrored(
                line(spokes(50, 100, range(72, 104, 6)), GOLD, 1.3),
                line(spokes(40, 90, range(24, 72, 6)), GOLD, 1.3),
            ),
            _laurel(),
            place(line(OUTLINES["s"], PAPER, 8), line(OUTLINES["s"], DARK_GOLD, 3), scale=1.58),
            pip("s", colour, 0, 0, 158),
            line(symmetric(inlay), GOLD, 1.4),
            line(scrolls, PALE_GOLD, 1.8),
            path(lily, GOLD),
            line("M0 -16V-44", colour, 1.2),
            circle(0, 0, 9, PALE_GOLD, stroke=colour, stroke_width=1.5),
            circle(0, 0, 5.5, RUBY),
            path(lozenges([(0, 66)], 5, 8), GOLD),
            path(crown, GOLD, stroke=DARK_GOLD, stroke_width=1.2),
            path(dots([(0, -127), (-17, -121), (17, -121), (-30, -113), (30, -113)], 2.6), colour),
            path(lozenges([(-12, -97), (0, -98), (12, -97)], 2.6, 3.6), colour),
            path(lozenges([(0, 104)], 6, 10) + lozenges([(0, 124)], 3, 5), colour),
        ]
    )


def ace(suit: str, colour: str) -> str:
    emblem = _spade_ace(colour) if suit == "s" else _plain_ace(suit, colour)
    return place(emblem, x=CENTRE[0], y=CENTRE[1])
