"""The hotel, cut away to show its five floors and the lift."""

import json

from tools.art.cards.shapes import dots, lozenges, spokes
from tools.art.hotel.city import STREET
from tools.art.hotel.fittings import GLOBE, arch, crest
from tools.art.hotel.light import GILT, LAMPLIGHT, across, down, halo, picture
from tools.art.hotel.rooms import ROOMS
from tools.art.scenery.paint import BLACK, DARK_GOLD, GOLD, PALE_GOLD
from tools.art.svg import circle, line, mirrored, path, place, polar, polygon, rect

MIDDLE = 280
LEFT, WIDTH, HEIGHT = 100, 400, 100
TOPS = dict(zip(ROOMS, (606, 492, 382, 272, 162), strict=True))
STONE = across("#2a3048", "#545a74", "#3a405a")
DEEP = "#10131f"
# Single strokes, 10 wide and 16 tall.
LETTERS = {
    "A": "M0 16L5 0L10 16M1.5 12H8.5",
    "D": "M0 0V16H2A8 8 0 0 0 2 0Z",
    "E": "M9 0H1V16H9M1 11H8",
    "H": "M0 0V16M10 0V16M0 11H10",
    "I": "M5 0V16",
    "L": "M1 0V16H9",
    "M": "M-1 16V0L5 12L11 0V16",
    "N": "M0 16V0L10 16V0",
    "O": "M5 0A6 8 0 0 0 5 16A6 8 0 0 0 5 0Z",
    "R": "M1 16V0H4A5.5 5.5 0 0 1 4 11H1M5 11L10 16",
    "T": "M0 0H10M5 0V16",
}


def _sign(words: str) -> str:
    tubes = (
        place(
            line(LETTERS[letter], LAMPLIGHT, 6, opacity=0.2),
            line(LETTERS[letter], "#fff3c8", 2),
            x=(index - len(words) / 2) * 19 + 4.5,
        )
        for index, letter in enumerate(words)
        if letter != " "
    )
    return "".join(tubes)


def _crown() -> str:
    """Shrinking arches with lit teeth, up to the spire."""
    parts = [
        halo(0, 80, 190, 80, strength=0.35),
        path("M-6 48L0 2L6 48Z", GILT),
        halo(0, 10, 10, 10, PALE_GOLD, 1),
    ]
    for radius, top in ((17, 36), (30, 48), (46, 62)):
        centre = (0, top + radius)
        teeth = "".join(
            polygon(
                [
                    polar(radius - 3, turn, centre),
                    polar(radius - 12, turn - 8, centre),
                    polar(radius - 12, turn + 8, centre),
                ]
            )
            for turn in range(-72, 73, 24)
        )
        parts += [
            path(
                arch(0, top, radius, 126),
                across(DEEP, "#545a74", DEEP),
                stroke=GOLD,
                stroke_width=1.6,
            ),
            path(teeth, "#ffe9a8"),
        ]
    wings = (
        rect(-reach, top, reach - 44, 138 - top, STONE)
        + line(f"M{-reach} {top}H-46", GOLD, 2)
        + path(
            "".join(f"M{x} {top + 5}h3v{min(12, 119 - top)}h-3Z" for x in range(6 - reach, -50, 9)),
            "#f0c060",
        )
        for reach, top in ((76, 88), (116, 101), (166, 113))
    )
    return "".join(
        [
            parts[0],
            mirrored(*wings),
            *parts[1:],
            place(crest(), y=102, scale=0.25),
            mirrored(
                rect(-214, 136, 70, 18, STONE),
                line("M-214 136H-150M-200 135V104", GOLD, 1.6),
                path("M-200 104l24 5-24 6Z", "#c22a3e"),
            ),
            rect(-150, 125, 300, 28, DEEP, stroke=GOLD, stroke_width=1.6),
            place(_sign("HOTEL MERIDIAN"), y=131),
        ]
    )


def _buttresses() -> str:
    """The left side's setbacks, each wider than the one above."""
    parts = []
    for x, top in ((22, 430), (34, 290), (46, 146)):
        windows = "".join(
            f"M{x + 4} {y}h4v11h-4Z" for y in range(top + 22, STREET - 20, 22) if y * 7 % 5
        )
        parts += [
            rect(x, top, 14, STREET - top, STONE),
            path(windows, "#f0c060", opacity=0.85),
            path(f"M{x - 1} {top + 6}v-6l3-3v-5l4-9 4 9v5l3 3v6Z", GILT),
        ]
    return "".join(parts)


def _lift() -> str:
    braces = "".join(f"M64 {y}l28 22m0-22l-28 22" for y in range(162, 690, 22))
    dial = path(arch(0, -9, 9, 0), DEEP, stroke=GOLD, stroke_width=1) + line(
        spokes(0, 7, [35]), PALE_GOLD, 1.2
    )
    gate = line("".join(f"M{x} 0v-52" for x in range(-14, 15, 7)) + "M-14-52H14", DARK_GOLD, 1)
    lattice = lozenges([(x, y) for x in (-7, 7) for y in (-10, -30)], 7, 10)
    car = "".join(
        [
            halo(0, -30, 34, 56),
            rect(-15, -56, 30, 56, down("#fff3c8", "#e6a040")),
            path("M-6 0L-7-28Q0-34 7-28L6 0ZM-4-41v-4h8v4Z", "#9c1c30"),
            circle(0, -37, 4.2, "#8a5a38"),
            line(lattice, DARK_GOLD, 0.8),
            path("M-17 2V-58H-11V-62H11V-58H17V2H14V-54H-14V-1H14V2Z", GILT),
        ]
    )
    landings = (place(gate, place(dial, y=-68), x=78, y=top + HEIGHT) for top in TOPS.values())
    return "".join(
        [
            rect(60, 162, 36, 544, across("#090b14", "#1c2238", "#090b14")),
            line(braces, "#2f3654", 1),
            line("M76 162V540M80 162V540", "#6a708a", 0.8),
            *landings,
            place(car, x=78, y=STREET - 2),
        ]
    )


def _cornice(y: float) -> str:
    zigzag = f"M58 {y + 7.5:g}" + "l4-4.5 4 4.5" * 55
    return (
        rect(54, y, 452, 10, down("#545a74", "#23283c"))
        + line(zigzag, GOLD, 0.9, opacity=0.8)
        + line(f"M54 {y:g}H506", GOLD, 1.2)
    )


def _street() -> str:
    """The left half of the pavement, over the footings."""
    stones = "".join(f"M{40 + y // 12 % 2 * 8} {y}v12M36 {y}H58" for y in range(606, 714, 12))
    return "".join(
        [
            rect(0, STREET, 60, 14, across("#6a708a00", "#545a74", "#545a74", "#545a74")),
            rect(36, 606, 24, 110, across("#17141a", "#3a343c")),
            line(stones, DEEP, 1.2),
            halo(14, 538, 14, 22, strength=0.9),
            line("M14 592V544M10 591h8", BLACK, 2.4),
            circle(14, 538, 5.5, GLOBE),
            path(dots([(14, 531)], 1.6), GOLD),
        ]
    )


def building() -> str:
    floors = (
        place(
            room.small(),
            rect(0, 0, WIDTH, 12, down(BLACK + "70", BLACK + "00")),
            rect(0, 0, WIDTH, HEIGHT, "none", stroke=DEEP, stroke_width=2),
            x=LEFT,
            y=TOPS[name],
        )
        for name, room in ROOMS.items()
    )
    return picture(
        560,
        720,
        place(_crown(), x=MIDDLE),
        rect(56, 152, 448, 564, "#23283c"),
        *floors,
        mirrored(_buttresses(), _street(), axis=MIDDLE),
        _lift(),
        *(_cornice(top - 10) for top in TOPS.values() if top < STREET),
        rect(56, STREET, 448, 14, down("#7a809a", "#545a74", "#23283c")),
        line("".join(f"M{x} {STREET + 1}v12" for x in range(56, 505, 28)), DEEP, 1),
        rect(56, 706, 448, 10, down("#3a343c", "#17141a")),
    )


def drawings() -> dict[str, str]:
    floors = {name: [LEFT, top, WIDTH, HEIGHT] for name, top in TOPS.items()}
    return {"hotel/building.svg": building(), "hotel/floors.json": json.dumps(floors) + "\n"}
