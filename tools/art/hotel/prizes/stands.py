"""The podium and the display cabinet. Both are empty, for the game to fill."""

import json

from tools.art.cards.shapes import lozenges, petals
from tools.art.hotel.light import (
    BRONZE,
    GILT,
    OLD_GILT,
    across,
    beam,
    dark,
    down,
    halo,
    pale,
    picture,
)
from tools.art.hotel.prizes.emblems import METALS
from tools.art.scenery.paint import BLACK, DARK_GOLD, GOLD, PALE_GOLD
from tools.art.svg import ellipse, line, mirrored, path, place, polygon, rect

PLACES = 7
SHELVES = [(44, 46 + 113 * row, 812, 102) for row in range(4)]


def _step(middle: float, top: float, metal: str) -> str:
    band = across(dark(metal, 0.45), metal, pale(metal, 0.7), metal, dark(metal, 0.45))
    corner = f"M0 {top + 28}H-66v6h-6V172h6v6H0"
    return place(
        rect(-96, top + 10, 192, 178 - top, down("#2c3652", "#161c2e", "#0c101c")),
        path(
            polygon([(-86, top), (86, top), (98, top + 11), (-98, top + 11)]),
            down("#5c1020", "#b42840"),
        ),
        rect(-98, top + 11, 196, 9, band),
        rect(-96, top + 20, 192, 8, down(BLACK + "90", BLACK + "00")),
        mirrored(
            line(corner, metal, 1.4, opacity=0.8),
            line(
                f"M-89 {top + 28}V178M-84 {top + 36}V178M-79 {top + 44}V178", dark(metal, 0.25), 2
            ),
            line(f"M-96 {top + 21}V186", BLACK, 1.5, opacity=0.6),
        ),
        x=middle,
    )


def podium() -> str:
    gold, silver, bronze = METALS
    return picture(
        600,
        200,
        _step(106, 48, silver),
        _step(494, 84, bronze),
        _step(300, 2, gold),
        rect(4, 185, 592, 5, GILT),
        rect(0, 190, 600, 10, down("#2c3652", "#0c101c")),
    )


def _shelf(x: float, y: float, width: float, height: float) -> str:
    pitch = width / PLACES
    bay = "".join(
        [
            place(beam(7, 50, height, "#ffdc9a", 0.2), y=2),
            halo(0, height - 6, 52, 8, strength=0.4),
            ellipse(0, 2, 8, 2.4, "#fff3c8"),
        ]
    )
    reeds = "".join(f"M{x + pitch * step:g} {y}v{height - 10}" for step in range(1, PLACES))
    return "".join(
        [
            rect(x, y, width, height, down("#080c18", "#16203a", "#1c2846")),
            line(reeds, GOLD, 1, opacity=0.16),
            path(
                polygon(
                    [
                        (x + 14, y + height - 12),
                        (x + width - 14, y + height - 12),
                        (x + width, y + height),
                        (x, y + height),
                    ]
                ),
                down("#24140c", "#5c3418"),
            ),
            *(place(bay, x=x + pitch * (step + 0.5), y=y) for step in range(PLACES)),
            mirrored(
                rect(x, y, 20, height, across(BLACK + "b0", BLACK + "00")), axis=x + width / 2
            ),
            rect(x, y + height, width, 11, down("#7a4a24", "#2c170c")),
            rect(x, y + height, width, 2.5, OLD_GILT),
            path(
                lozenges(
                    [(x + pitch * (step + 0.5), y + height + 6.5) for step in range(PLACES)], 6, 2.4
                ),
                GOLD,
            ),
        ]
    )


def cabinet() -> str:
    walnut = down("#6a3a1c", "#3d2010")
    pilaster = "".join(
        [
            rect(8, 40, 34, 460, across("#24120a", "#6a3a1c", "#4a2814", "#24120a")),
            line("M18 76V466M25 66V476M32 76V466", DARK_GOLD, 1.6),
            rect(5, 42, 40, 8, GILT),
            rect(5, 488, 40, 8, GILT),
        ]
    )
    cornice = "M2 44V26H180V19H320V10H580V19H720V26H898V44Z"
    return picture(
        900,
        520,
        rect(10, 40, 880, 462, "#24120a"),
        *(_shelf(*shelf) for shelf in SHELVES),
        path(cornice, walnut, stroke=DARK_GOLD, stroke_width=2),
        mirrored(
            pilaster, line("M14 35H394M192 28H398M332 21H404", GOLD, 1.2, opacity=0.7), axis=450
        ),
        place(
            path(
                petals(0, 40, 12, range(-80, 81, 20)),
                down(PALE_GOLD, GOLD),
                stroke=BRONZE,
                stroke_width=1,
            ),
            x=450,
            y=41,
        ),
        rect(2, 42, 896, 3, GILT),
        rect(2, 496, 896, 22, walnut, stroke=BRONZE, stroke_width=1.5),
        line("M14 511" + "l8-8 8 8" * 54 + "l8-8", DARK_GOLD, 1.3),
    )


def drawings() -> dict[str, str]:
    return {
        "props/podium.svg": podium(),
        "hotel/cabinet.svg": cabinet(),
        "hotel/shelves.json": json.dumps(SHELVES) + "\n",
    }
