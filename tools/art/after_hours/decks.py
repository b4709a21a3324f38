"""A card back for each starting deck. Each looks the same from either end."""

from tools.art.after_hours.enamel import NEON
from tools.art.after_hours.signs import CRESCENT
from tools.art.cards.backs import border, centred, disc, field, four_corners
from tools.art.cards.deck import on_card
from tools.art.cards.palette import PAPER
from tools.art.cards.shapes import both_ways, dots, lozenges, ring, sparkles, spokes, stamped
from tools.art.cards.suits import sign, whole
from tools.art.scenery.paint import GOLD, PALE_GOLD, rays
from tools.art.svg import circle, ellipse, line, mirrored, path, place, rect, star

_GRID = [(45 + 40 * column, 55 + 48 * row) for column in range(5) for row in range(6)]
_BETWEEN = [(65 + 40 * column, 79 + 48 * row) for column in range(4) for row in range(5)]


def _house() -> list[str]:
    """Two moons and a star, over the city's roofs."""
    night, violet = "#12123a", "#3a2a80"
    roofs = "M22 22V62H38V50H50V78H66V44H80V58H96V38H125V22Z"
    return [
        field(night),
        centred(path(rays((0, 0), 0, 102, 24), "#221c5c")),
        four_corners(
            path(roofs, violet),
            path(stamped("h4v6h-4z", [(28, 46), (56, 62), (56, 48), (86, 44)]), GOLD),
            path(sparkles([(40, 100)], 8), PALE_GOLD),
        ),
        border(16, GOLD, 2.4),
        both_ways(
            place(path(CRESCENT, PALE_GOLD), x=125, y=76, scale=0.56, turn=-45),
            path(sparkles([(125, 64)], 10), NEON),
        ),
        centred(
            disc(62, night),
            line(spokes(50, 57, range(0, 360, 30)), GOLD, 3),
            circle(0, 0, 43, violet, stroke=NEON, stroke_width=2.4),
            path(star(0, 0, 28, 9, 4), GOLD, transform="rotate(45)"),
            path(sparkles([(0, 0)], 40), PALE_GOLD),
        ),
    ]


def _velvet() -> list[str]:
    """Hearts and spades on buttoned velvet."""
    black, red = "#16080e", "#a8142e"
    return [
        field(black),
        rect(24, 24, 202, 302, "#4a0818"),
        path(lozenges(_GRID, 19, 23), "#8a1028"),
        path(lozenges(_BETWEEN, 19, 23), "#6c0c20"),
        path(dots([(x, y + 24) for x, y in _GRID if y < 290], 2.6), GOLD),
        border(16, red, 3),
        border(24, GOLD, 1.2),
        centred(path(lozenges([(0, 0)], 88, 136), black, stroke=GOLD, stroke_width=3)),
        both_ways(centred(sign("h", "#e02444", 0, -58, 60), sign("s", GOLD, 42, 0, 46, 90))),
        centred(path(sparkles([(0, 0)], 13), PALE_GOLD)),
    ]


def _piquet() -> list[str]:
    """Fleurs-de-lis on French blue."""
    blue, deep = "#2458c0", "#14307c"
    lily = path(
        whole(
            "M0-50C18-30 14-14 5 4C14-26 46-22 42 2Q38 16 26 12C34 0 16-4 12 10L16 10L16 18L9 18"
            "Q12 28 22 28Q14 38 5 26Q6 38 0 46"
        ),
        GOLD,
    )
    return [
        field(deep),
        rect(24, 24, 202, 302, blue),
        both_ways(*(place(lily, x=x, y=y, scale=0.27) for x, y in _GRID + _BETWEEN if y < 170)),
        border(16, PAPER, 2.4),
        border(24, GOLD, 1.6),
        centred(
            ellipse(0, 0, 62, 108, deep, stroke=GOLD, stroke_width=4),
            ellipse(0, 0, 55, 101, "none", stroke=PAPER, stroke_width=1.2),
        ),
        both_ways(centred(place(lily, y=-46, scale=0.94))),
    ]


def _pauper() -> list[str]:
    """Sacking, patches and a button."""
    sacking, thread = "#b08850", "#3c2410"

    def patch(x: float, y: float, turn: float, colour: str) -> str:
        check = line(
            "M-12-26V26M12-26V26M-30-10H30M-30 10H30", PAPER, 5, opacity=0.22, stroke_linecap="butt"
        )
        seam = rect(
            -30,
            -26,
            60,
            52,
            "none",
            stroke=thread,
            stroke_width=9,
            stroke_dasharray="2 9",
            stroke_linecap="butt",
        )
        return place(rect(-30, -26, 60, 52, colour), check, seam, x=x, y=y, turn=turn)

    weave = "".join(f"M{x} 20V330" for x in range(25, 226, 8)) + "".join(
        f"M20 {y}H230" for y in range(23, 328, 8)
    )
    return [
        field("#6c4824"),
        rect(20, 20, 210, 310, sacking, rx=5),
        line(weave, thread, 1.4, opacity=0.16),
        both_ways(
            line("M28 175V28H222V175", thread, 2.4, stroke_dasharray="9 7"),
            patch(78, 78, -10, "#a03c30"),
            patch(178, 108, 14, "#3c6478"),
            line(
                "M150 46l10 10m0-10l-10 10M168 46l10 10m0-10l-10 10M186 46l10 10m0-10l-10 10",
                thread,
                2.2,
            ),
        ),
        centred(
            circle(0, 0, 38, "#ecdcb4", stroke=thread, stroke_width=3),
            circle(0, 0, 28, "none", stroke=sacking, stroke_width=3),
            path(dots(ring(13, 4, start=45), 5), thread),
            line("M-9-9L9 9M9-9L-9 9", "#a03c30", 4),
        ),
    ]


def _conjuror() -> list[str]:
    """Crossed wands in a swirl of sparks."""
    deep, violet = "#28104c", "#5c28a8"
    wand = (
        line("M0-128V128", GOLD, 16)
        + line("M0-128V128", "#120820", 12)
        + line("M0-128V-104M0 104V128", PAPER, 12)
    )
    swirl = path("M0 0Q60-30 44-88Q64-78 76-62Q62-14 0 0Z", "#8448d8")
    return [
        field(deep),
        rect(24, 24, 202, 302, violet),
        border(16, GOLD, 2.4),
        centred(
            disc(98, deep, 1.4),
            *(place(swirl, turn=turn) for turn in range(0, 360, 45)),
            mirrored(place(wand, turn=30)),
            disc(32, deep, 3),
            path(star(0, 0, 26, 11, 8), PALE_GOLD),
        ),
        both_ways(path(sparkles([(125, 52)], 22), PALE_GOLD)),
        four_corners(
            path(sparkles([(38, 38), (92, 40), (38, 96)], 9), "#7ce8ff"),
            path(dots([(62, 33), (33, 66), (98, 62)], 2.4), PAPER),
        ),
    ]


def _banker() -> list[str]:
    """A banknote's engine-turned rosettes."""
    paper, green = "#dce8c8", "#14583c"

    def rosette(radius: float, count: int) -> str:
        loop = ellipse(0, 0, radius, radius * 0.42, "none", stroke=green, stroke_width=1)
        return circle(0, 0, radius + 2, paper, stroke=green, stroke_width=2.5) + "".join(
            place(loop, turn=180 * n / count) for n in range(count)
        )

    waves = "".join(f"M25 {y}q12.5-10 25 0" + "t25 0" * 7 for y in range(35, 316, 10))
    return [
        field(green),
        rect(24, 24, 202, 302, paper),
        line(waves, "#5c9c74", 2),
        border(16, paper, 2),
        four_corners(place(rosette(24, 6), circle(0, 0, 9, GOLD), x=46, y=46)),
        both_ways(place(rosette(36, 8), sign("s", green, 0, 0, 24), x=125, y=74)),
        centred(rosette(76, 14), disc(32, green, 4), path(star(0, 0, 24, 12, 8), GOLD)),
    ]


DECKS = {
    "house": _house,
    "velvet": _velvet,
    "piquet": _piquet,
    "pauper": _pauper,
    "conjuror": _conjuror,
    "banker": _banker,
}


def drawings() -> dict[str, str]:
    return {f"decks/{name}": on_card(*draw()) for name, draw in DECKS.items()}
