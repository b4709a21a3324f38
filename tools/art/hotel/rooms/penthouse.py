"""The Penthouse: black lacquer and gold, with the whole city below its windows."""

from tools.art.cards.shapes import lozenges, spokes
from tools.art.hotel.city import airship, moon, stars, towers
from tools.art.hotel.fittings import (
    FLOOR,
    GLOBE,
    chandelier,
    column,
    crest,
    on_floor,
    shell_chair,
    vignette,
)
from tools.art.hotel.light import GILT, OLD_GILT, aslant, beam, contact_shadow, down, halo, rounded
from tools.art.scenery.paint import DARK_GOLD, GOLD, IVORY, PALE_GOLD
from tools.art.svg import circle, ellipse, line, mirrored, path, place, polar, polygon, rect

LACQUER = "#0a0a12"
SKY = down("#0a1030", "#1a2460", "#463a80", "#b4647a")


def _dancer() -> str:
    """A gilt figure on a plinth, who holds up a lamp."""
    gown = (
        "M-26-70Q-6-104-13-150Q-15-164-7-180L-13-206L-3-212V-218H3V-212L13-206L7-180Q16-162 12-146"
        "Q8-104 34-70Z"
    )
    return "".join(
        [
            contact_shadow(48),
            halo(0, -286, 110, 110, strength=0.6),
            mirrored(line("M-11-205L-24-234L-13-266", "#d9a840", 5.5)),
            path(gown, GILT),
            line("M-4-150Q0-104-12-72M4-150Q4-104 14-72M-8-178H8", DARK_GOLD, 1.2),
            ellipse(0, -226, 8.5, 11, GILT),
            circle(0, -286, 23, GLOBE),
            rect(-32, -66, 64, 60, rounded("#2c2c3c")),
            path(lozenges([(0, -37)], 9, 16), GOLD),
            rect(-38, -72, 76, 8, GILT),
            rect(-42, -9, 84, 9, GILT),
        ]
    )


def _piano() -> str:
    case = down("#4a4e74", "#181828", "#24243c")
    return "".join(
        [
            contact_shadow(120),
            path(
                "M-70-108L96-196Q132-186 112-160L60-108Z",
                aslant("#5a5e88", LACQUER),
                stroke=GOLD,
                stroke_width=2,
            ),
            line("M70-108L84-172", GOLD, 3),
            path("M-104-70h14l-4 70h-6ZM92-70h14l-4 70h-6ZM-20-70h12l-3 60h-6Z", OLD_GILT),
            path("M-128-84H-104V-108H104Q122-108 122-92V-68H-128Z", case),
            line("M-127-70H121M-102-106H108", GOLD, 2.5),
            line("M-126-86H-106", IVORY, 4),
        ]
    )


def _champagne() -> str:
    coupe = path("M-10-24H10Q9-15 1-14V-2L6 0H-6L-1-2V-14Q-9-15-10-24Z", down(PALE_GOLD, GOLD))
    glasses = (
        place(coupe, x=(seat - (4 - tier) / 2) * 22, y=-76 - tier * 24)
        for tier in range(5)
        for seat in range(5 - tier)
    )
    stand = line("M-44-70Q0-40-36 0M44-70Q0-40 36 0", DARK_GOLD, 5) + rect(
        -66, -76, 132, 7, GILT, rx=2
    )
    return contact_shadow(54) + halo(0, -126, 100, 100, strength=0.3) + stand + "".join(glasses)


def _portal() -> str:
    """A stepped screen of lacquer that carries the crest."""

    def steps(inset: int) -> str:
        corners = [
            (210, 0),
            (210, -330),
            (180, -330),
            (180, -400),
            (140, -400),
            (140, -450),
            (84, -450),
            (84, -486),
        ]
        right = [(x - inset, y + inset if y else 0) for x, y in corners]
        return polygon(right + [(-x, y) for x, y in reversed(right)])

    reeds = "".join(f"M{x} 0V{-70 - abs(x) * 0.6:g}" for x in range(-180, 181, 12))
    return "".join(
        [
            path(steps(0), down(GOLD, DARK_GOLD, GOLD, DARK_GOLD)),
            path(steps(6), LACQUER),
            line(steps(16), DARK_GOLD, 2),
            line(reeds, DARK_GOLD, 2, opacity=0.7),
            halo(0, -270, 200, 200, strength=0.6),
            place(
                line(spokes(70, 158, range(0, 360, 5)), GOLD, 1, opacity=0.5),
                place(crest(), scale=1.45),
                y=-270,
            ),
        ]
    )


def _floor() -> str:
    def spot(radius: float, turn: float) -> tuple[float, float]:
        x, y = polar(radius, turn)
        return on_floor(x * 1.5, 4.6 + y)

    sun = "".join(
        polygon([spot(0.7, turn - 15), spot(2.4, turn), spot(0.7, turn + 15)])
        for turn in range(0, 360, 20)
    )
    hoops = (
        polygon(spot(radius, turn) for turn in range(0, 360, 6)) for radius in (0.5, 2.55, 2.7)
    )
    gleams = (
        rect(x, FLOOR, 170, 150, down("#6a4a8070", "#2a2a6000")) for x in (20, 236, 874, 1090)
    )
    return "".join(
        [
            rect(0, FLOOR, 1280, 220, down("#14142a", "#08080f")),
            *gleams,
            halo(640, 560, 320, 120, strength=0.3),
            path(sun, down(GOLD, DARK_GOLD), opacity=0.75),
            line("".join(hoops), DARK_GOLD, 2),
        ]
    )


def _window_bars() -> str:
    """For one bay, 216 wide."""
    head = "M0 150H28V118H62V86H108"
    bars = mirrored(line(head + "M28 150V470M62 118L108 40M0 400H108", DARK_GOLD, 2.5), axis=108)
    spandrel = mirrored(
        path("M0 0V120H16V92H48V62H84V40H109V0Z", LACQUER),
        line("M0 120H16V92H48V62H84V40H108", GOLD, 3),
        axis=108,
    )
    return (
        bars
        + spandrel
        + path(
            lozenges([(x, 436) for x in range(48, 170, 30)], 15, 34),
            "none",
            stroke=DARK_GOLD,
            stroke_width=1.5,
        )
    )


def whole() -> str:
    return "".join(
        [
            rect(0, 0, 1280, FLOOR, SKY),
            stars(6, 1280, 330, 190),
            moon(966, 176, 28),
            place(airship(), x=312, y=186, scale=0.65),
            *(
                place(beam(2, 40, 420, "#cdd8f5", 0.3), x=x, y=470, turn=turn)
                for x, turn in ((330, 158), (960, 198))
            ),
            place(
                towers(3, 1280, 150, "#3a3068", 0.1, 6),
                towers(8, 1280, 100, "#141634", 0.4, 6),
                y=474,
            ),
            mirrored(place(_window_bars()), place(_window_bars(), x=216), axis=640),
            rect(430, 0, 420, FLOOR, "#12122a"),
            line("".join(f"M{x} 0V200" for x in range(442, 850, 12)), DARK_GOLD, 2, opacity=0.5),
            rect(0, 470, 1280, 30, LACQUER),
            line("M0 471H1280M0 498H1280", GOLD, 2.5),
            _floor(),
            place(_portal(), x=640, y=506),
            *(
                rect(640 - half, y, 2 * half, 13, down(GOLD, "#24202c", LACQUER, LACQUER))
                for half, y in ((226, 500), (252, 513))
            ),
            mirrored(
                place(column(14, 506, "#2c2c44"), x=216, y=506),
                place(_dancer(), x=396, y=552, scale=1.1),
                place(shell_chair("#2c3c94"), x=64, y=566),
                axis=640,
            ),
            place(_piano(), x=200, y=694, scale=1.05),
            vignette(),
            mirrored(place(chandelier(240), x=108, y=160, scale=0.62), axis=640),
            place(_champagne(), x=1070, y=708, scale=0.74),
        ]
    )


def small() -> str:
    return "".join(
        [
            rect(0, 0, 400, 90, SKY),
            place(stars(2, 780, 110, 60), x=5, y=4, scale=0.5),
            place(towers(3, 800, 56, "#1c1c44", 0.4, 6), y=88, scale=0.5),
            *(place(column(10, 300, "#c8942f"), x=x, y=90, scale=0.3) for x in (8, 112, 268, 392)),
            rect(0, 88, 400, 12, down("#3a3458", LACQUER)),
            line("M1 88H399", GOLD, 1),
            place(_portal(), x=190, y=92, scale=0.188),
            *(place(_dancer(), x=x, y=96, scale=0.24) for x in (138, 242)),
            *(place(chandelier(50), x=x, y=16, scale=0.28) for x in (58, 330)),
            place(_piano(), x=62, y=97, scale=0.27),
            place(_champagne(), x=284, y=97, scale=0.27),
            place(shell_chair(IVORY), x=352, y=97, scale=0.28),
        ]
    )
