"""A card back for each room. Each looks the same from either end."""

from tools.art.cards.backs import border, centred, disc, field, four_corners
from tools.art.cards.deck import on_card
from tools.art.cards.palette import DARK_GOLD, GOLD, PALE_GOLD, PAPER
from tools.art.cards.shapes import both_ways, dots, lozenges, petals, ring, sparkles
from tools.art.cards.suits import sign
from tools.art.hotel.fittings import arch, frond
from tools.art.scenery.paint import rays
from tools.art.svg import circle, line, mirrored, path, place, polar, polygon, rect, star


def _cellar() -> str:
    """Two keys and a barrel's head, on brick."""
    soot, brick, oak = "#2a140c", "#a8502a", "#c8904a"
    courses = "".join(f"M24 {y}H226" for y in range(45, 320, 20))
    joints = "".join(
        f"M{x} {25 + 20 * row}v20" for row in range(15) for x in range(45 + row % 2 * 20, 220, 40)
    )
    wards = "M0-56V-138M0-132H20M0-120H13M0-108H20M-9-84H9"
    key = line(wards, soot, 15) + line(wards, PALE_GOLD, 7)
    ear = path(
        "".join(
            f"M0 {y}q-12-2-11-15q11 3 11 15q0-12 11-15q1 13-11 15Z" for y in range(-72, -118, -11)
        ),
        GOLD,
        stroke=soot,
        stroke_width=2,
    )
    return "".join(
        [
            field(soot),
            rect(24, 25, 202, 300, brick),
            line(courses + joints, "#5c2614", 2.4, stroke_linecap="butt"),
            border(16, oak, 2.4),
            four_corners(
                path("M22 23H64V35H34V65H22Z", soot),
                path(dots([(28, 29), (54, 29), (28, 55)], 2.6), oak),
            ),
            both_ways(centred(key, mirrored(place(ear, turn=36)))),
            centred(
                disc(64, soot, 2),
                path(dots(ring(57, 16), 2.4), oak),
                circle(0, 0, 50, oak),
                line("M-30-40V40M-10-49V49M10-49V49M30-40V40", "#7a4a20", 2),
                circle(0, 0, 45, "none", stroke="#7a4a20", stroke_width=1.5),
                *(sign("s", soot, *polar(21, turn), 32, turn) for turn in range(0, 360, 90)),
                circle(0, 0, 5, PALE_GOLD, stroke=soot, stroke_width=2),
            ),
        ]
    )


def _palm_court() -> str:
    """Palms about a pool, on cream."""
    teal, cream = "#0b4a4e", "#efe6c6"
    tips = ((-76, 26), (76, 26), (-70, -22), (70, -22), (0, -42))
    trellis = [(35 + 20 * column, 35 + 20 * row) for column in range(10) for row in range(15)]
    tree = line("M0-40V-88", "#7a4a20", 7) + place(
        *(frond(tip, 20, "#1f9464") for tip in tips), y=-88
    )
    return "".join(
        [
            field(teal),
            rect(24, 24, 202, 302, cream),
            path(lozenges(trellis, 10, 10), "#e0d4a8"),
            border(16, GOLD, 2.4),
            four_corners(
                path("M23 23H58A35 35 0 0 1 23 58Z", teal),
                place(path(petals(4, 30, 14, (105, 135, 165)), GOLD), x=24, y=24),
            ),
            both_ways(centred(tree)),
            centred(
                path(lozenges([(-70, 0), (70, 0)], 30, 14), teal),
                disc(46, teal, 3),
                path(petals(8, 41, 20, range(0, 360, 45)), "#5cc4bc"),
                path(petals(6, 28, 22, (turn + 22.5 for turn in range(0, 360, 45))), PAPER),
                circle(0, 0, 7, GOLD),
            ),
        ]
    )


def _ballroom() -> str:
    """A record between two band shells, with a keyboard down each side."""
    plum, ink = "#3c0f3a", "#160816"
    dyes = ("#7a1f68", "#b43078", "#e8608a", "#f6b04e")
    shell = (
        path(arch(0, -radius, radius, 0), dye, stroke=PALE_GOLD, stroke_width=1.6)
        for radius, dye in zip((78, 60, 42, 24), dyes, strict=True)
    )
    keys = rect(22, 22, 22, 154, PAPER) + line(
        "".join(f"M22 {y}h22" for y in range(35, 176, 14)), ink, 1
    )
    sharps = path(
        "".join(f"M22 {31 + 14 * key}h14v8h-14Z" for key in (0, 1, 2, 4, 5, 7, 8, 9)), ink
    )
    return "".join(
        [
            field(plum),
            border(16, GOLD, 2.4),
            four_corners(keys, sharps),
            both_ways(
                place(
                    *shell,
                    path(dots((polar(69, turn) for turn in range(-80, 81, 16)), 3), PALE_GOLD),
                    x=125,
                    y=23,
                    turn=180,
                ),
                path(sparkles([(60, 108), (190, 108)], 10), GOLD),
            ),
            centred(
                disc(68, ink, 2.5),
                *(
                    circle(0, 0, radius, "none", stroke="#4a3050", stroke_width=1.2)
                    for radius in range(34, 64, 6)
                ),
                place(path(rays((0, 0), 30, 64, 2, 0.16), PAPER, opacity=0.22), turn=40),
                disc(26, "#d8467c"),
                path(star(0, 0, 20, 8, 8), PALE_GOLD),
                circle(0, 0, 4, ink),
            ),
        ]
    )


def _library() -> str:
    """An owl at each end of a tooled binding."""
    calf, green = "#5a2412", "#123a2c"
    feathers = "".join(
        f"M{x} {y}q6 9 12 0"
        for y, reach in ((-52, 18), (-40, 12), (-28, 6))
        for x in range(-reach, reach, 12)
    )
    owl = "".join(
        [
            path(
                "M0-112Q20-114 36-128Q42-106 36-84C48-50 30-18 0-12C-30-18-48-50-36-84"
                "Q-42-106-36-128Q-20-114 0-112Z",
                GOLD,
            ),
            mirrored(
                path("M35-76Q14-56 22-24Q42-44 35-76Z", DARK_GOLD),
                circle(17, -90, 16, green),
                circle(17, -90, 11.5, PAPER),
                circle(17, -90, 6, "#160c08"),
            ),
            path(lozenges([(0, -73)], 5, 10), calf),
            line(feathers, calf, 2),
        ]
    )
    scroll = "M0-6C30-6 60-8 70-28C78-50 54-56 53-40C53-32 63-32 63-38"
    return "".join(
        [
            field(calf),
            border(16, GOLD, 2.4),
            rect(
                24, 24, 202, 302, "none", stroke=DARK_GOLD, stroke_width=5, stroke_dasharray="0.1 8"
            ),
            path("M70 32H180L218 70V280L180 318H70L32 280V70Z", green, stroke=GOLD, stroke_width=2),
            four_corners(
                place(path(petals(2, 24, 20, (100, 135, 170)), GOLD), x=30, y=30),
                path(sparkles([(60, 88)], 8), PALE_GOLD),
            ),
            both_ways(centred(place(owl, y=-4), mirrored(line(scroll, GOLD, 2.4)))),
            centred(
                rect(-52, -13, 104, 26, "#8e1c26", rx=3, stroke=GOLD, stroke_width=2),
                line("M-42-12v24M-36-12v24M36-12v24M42-12v24", GOLD, 1.6),
                path(lozenges([(0, 0)], 20, 7), PALE_GOLD),
            ),
        ]
    )


def _penthouse() -> str:
    """The hotel's sun, black on beaten gold."""
    lacquer = "#0c0c16"
    edge = (
        [(x, 22) for x in range(125, 22, -17)]
        + [(22, y) for y in (22, 48, 72, 94, 116, 136, 156)]
        + [(22, 175)]
    )
    beams = "".join(
        polygon([(125, 175), *edge[step : step + 2]]) for step in range(0, len(edge) - 1, 2)
    )
    spire = "M0-150L5-126H11V-112H20V-98H31V-84H44V-60H-44V-84H-31V-98H-20V-112H-11V-126H-5Z"
    facets = (
        path(
            "".join(
                polygon([(0, 0), polar(reach, turn), polar(30, turn + side)])
                for turn in range(start, 360, 30)
            ),
            gold,
        )
        for reach, start in ((56, 15), (72, 0))
        for side, gold in ((-15, PALE_GOLD), (15, DARK_GOLD))
    )
    return "".join(
        [
            field(lacquer),
            rect(22, 22, 206, 306, "#d9a238"),
            four_corners(
                path(beams, "#f6d884"),
                path("M21 21H70V33H52V50H34V78H21Z", lacquer),
                path(lozenges([(35, 35)], 7, 7), GOLD),
            ),
            border(16, GOLD, 2.4),
            both_ways(
                centred(
                    path(spire, lacquer),
                    line("M0-120V-86M-11-104V-86M11-104V-86M-22-91V-82M22-91V-82", GOLD, 2.4),
                )
            ),
            centred(
                circle(0, 0, 84, lacquer),
                disc(77, "none", 1.5),
                *facets,
                disc(28, "#202c6e", 3),
                path(sparkles([(0, 0)], 21), PALE_GOLD),
            ),
        ]
    )


BACKS = {
    "cellar": _cellar,
    "palm-court": _palm_court,
    "ballroom": _ballroom,
    "library": _library,
    "penthouse": _penthouse,
}


def drawings() -> dict[str, str]:
    return {f"backs/{room}.svg": on_card(draw()) for room, draw in BACKS.items()}
