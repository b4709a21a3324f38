"""Stars, medals, the lock, and the badges of the events and of training."""

from tools.art.cards.shapes import dots, ring, spokes
from tools.art.hotel.light import BRONZE, GILT, aslant, dark, down, outwards, pale
from tools.art.hotel.prizes.pieces import (
    AMETHYST,
    JADE,
    PAPER,
    RUBY,
    SAPPHIRE,
    bright_star,
    card,
    cast,
    cup,
    enamel,
    fan,
    figures,
    flame,
    rod,
    roundel,
    stack,
)
from tools.art.scenery.paint import BLACK, DARK_GOLD, GOLD, IVORY, NAVY, PALE_GOLD, rays
from tools.art.svg import circle, line, mirrored, path, place, polygon, rect, star

METALS = ("#e6b548", "#b8c4d4", "#c87c44")


def _lock() -> str:
    shackle = "M-24-4V-28A24 24 0 0 1 24-28V-4"
    return "".join(
        [
            line(shackle, "#1c2230", 16),
            line(shackle, "#98a4b8", 12),
            place(line(shackle, "#e4ecf6", 3), x=-2, y=-1),
            cast("M-36-10H36L44-2V48L34 58H-34L-44 48V-2Z", GILT),
            line("M-33-3H33L37 1V45L31 51H-31L-37 45V1Z", DARK_GOLD, 1.6),
            place(line(spokes(16, 26, range(-100, 101, 25)), DARK_GOLD, 1.8), y=24),
            path(dots([(0, 20)], 9), NAVY),
            path("M-3 24L-7 43H7L3 24Z", NAVY),
        ]
    )


def _medal(place_won: int, metal: str, ribbon: str) -> str:
    struck = aslant(pale(metal, 0.7), metal, pale(metal, 0.3), dark(metal, 0.4))
    edge = dark(metal, 0.7)
    band = path("M-40-62H-14L12-18H-14Z", down(ribbon, dark(ribbon))) + path(
        "M-30-62H-24L2-18H-4Z", IVORY
    )
    return mirrored(band) + place(
        path(star(0, 0, 43, 39, 24), struck, stroke=edge, stroke_width=1.5),
        circle(
            0,
            0,
            33,
            aslant(dark(metal, 0.2), metal, pale(metal, 0.5)),
            stroke=edge,
            stroke_width=1.2,
        ),
        path(dots(ring(29, 24), 1), edge, opacity=0.6),
        place(figures(str(place_won), pale(metal, 0.8), 40), x=1, y=1.4),
        figures(str(place_won), edge, 40),
        y=18,
    )


def _event(colour: str, *parts: str) -> str:
    rim = polygon(ring(66, 8, start=22.5))
    face = path(rim, outwards(colour, dark(colour, 0.65)), stroke=BRONZE, stroke_width=1.4)
    return (
        cast(rim)
        + place(face, scale=0.91)
        + path(rays((0, 0), 8, 53, 16), IVORY, opacity=0.07)
        + "".join(parts)
    )


def _training(colour: str, *parts: str) -> str:
    return roundel(61, outwards(colour, dark(colour, 0.65))) + "".join(parts)


def _book() -> str:
    page = path("M0-16Q-18-28-38-22V24Q-18 18 0 30Z", PAPER, stroke="#6a5a3c", stroke_width=1.2)
    text = line(
        "".join(f"M-31 {y}Q-18 {y - 3} -7 {y + 4}" for y in range(-12, 16, 9)), "#8a7c5c", 2
    )
    cover = path("M-43-17H43V31H8Q0 37-8 31H-43Z", "#8e1c30", stroke=GOLD, stroke_width=1.6)
    return place(cover, mirrored(page, text), y=4) + place(
        line(spokes(24, 34, range(-40, 41, 20)), PALE_GOLD, 3), y=-10
    )


def _target() -> str:
    hoops = (
        circle(0, 0, radius, dye)
        for radius, dye in ((39, PAPER), (31, RUBY), (23, PAPER), (15, RUBY), (7, GOLD))
    )
    arrow = rod("M0 0V-46", 3) + cast("M0-34L8-42V-55L0-48L-8-55V-42Z", enamel("#3fb0a8"))
    return circle(0, 2, 41, BLACK, opacity=0.35) + "".join(hoops) + place(arrow, turn=45)


def _calendar() -> str:
    return "".join(
        [
            rect(-32, -32, 64, 68, PAPER, rx=6, stroke="#6a5a3c", stroke_width=1.2),
            path("M-32-14V-26Q-32-32-26-32H26Q32-32 32-26V-14Z", enamel(RUBY)),
            rod("M-16-39v13M16-39v13", 4),
            path(star(0, 11, 21, 12, 12), "#e8902a"),
            circle(0, 11, 11, "#fbd050", stroke=IVORY, stroke_width=1.5),
        ]
    )


def _tray() -> str:
    return "".join(
        [
            place(card("Kh"), x=-16, y=8, turn=-8, scale=0.8),
            place(card("As"), x=16, y=8, turn=8, scale=0.8),
            cast("M-40 12H-20L-15 22H15L20 12H40V32L35 37H-35L-40 32Z", GILT),
            path(
                "M-7-49H7V-35H17L0-16L-17-35H-7Z",
                down("#b4f0c8", "#2cb565"),
                stroke="#0a3020",
                stroke_width=2,
            ),
        ]
    )


def emblems() -> dict[str, str]:
    """By name, each about the origin."""
    piles = ((SAPPHIRE, 8, 2, 12), ("#3a3c4a", 5, -22, 24), (RUBY, 3, 20, 30))
    bolt = cast("M8-22L-14 12H-2L-8 40L16 2H3L14-22Z", "#fffdf0")
    hollow = path(
        star(0, 0, 59, 28.3, 5), NAVY, fill_opacity=0.55, stroke="#8a94a8", stroke_width=6
    )
    medals = zip((1, 2, 3), METALS, (RUBY, SAPPHIRE, JADE), strict=True)
    return {
        "star": place(bright_star(61), y=5),
        "star-empty": place(hollow, y=5),
        "lock": _lock(),
        **{f"medal-{won}": _medal(won, metal, ribbon) for won, metal, ribbon in medals},
        "event-cash": _event(
            JADE, *(place(stack(dye, count), x=x, y=y, scale=1.05) for dye, count, x, y in piles)
        ),
        "event-tournament": _event(SAPPHIRE, place(cup(), y=2, scale=0.92)),
        "event-extreme": _event("#7a1428", place(flame(), bolt, scale=0.88)),
        "event-blackjack": _event(AMETHYST, place(fan("Jh As", 24, 56), y=-2, scale=1.2)),
        "train-lesson": _training("#1f8488", _book()),
        "train-drills": _training("#3c4c84", _target()),
        "train-daily": _training("#b8681c", _calendar()),
        "train-import": _training("#54607a", _tray()),
    }
