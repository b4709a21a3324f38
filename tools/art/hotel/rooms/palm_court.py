"""The Palm Court: a moonlit glasshouse with a fountain."""

from tools.art.cards.shapes import along, dots, spokes
from tools.art.hotel.city import moon, stars
from tools.art.hotel.fittings import (
    FLOOR,
    GLOBE,
    arch,
    column,
    palm,
    shell_chair,
    supper_table,
    tiles,
    vignette,
)
from tools.art.hotel.light import OLD_GILT, contact_shadow, down, halo, rounded
from tools.art.scenery.paint import DARK_GOLD
from tools.art.svg import circle, ellipse, line, mirrored, path, place, rect

IRON = "#07191b"
LEAF = "#2c8a58"
MARBLE = "#b4b89e"
WATER = "#bff0ea"
NIGHT = down("#0d2840", "#15505e", "#2a8078")


def _glazing(radius: int, drop: int) -> str:
    """A fanlight about the origin, over tall panes."""
    third = radius // 3
    bars = "".join(f"M{x} 0V{drop}" for x in range(-2 * third, radius - 9, third))
    bars += "".join(f"M{-radius} {y}H{radius}" for y in range(0, drop, 72))
    hoops = "".join(arch(0, -hoop, hoop, 0) for hoop in (third, radius - 26))
    return "".join(
        [
            line(bars + hoops + spokes(third, radius, range(-75, 76, 15)), IRON, 3),
            path(arch(0, 8 - third, third - 8, 0), "#d9b25a", opacity=0.4),
            line(spokes(0, third, range(-60, 61, 30)), IRON, 2),
            line(arch(0, -radius, radius, drop), IRON, 12, stroke_linecap="butt"),
            line(arch(0, -radius - 7, radius + 7, drop), DARK_GOLD, 2.5),
        ]
    )


def _fountain() -> str:
    def bowl(half: int, y: int) -> str:
        cup = (
            f"M{-half} {y}Q{-half * 0.7:g} {y + 30} 0 {y + 32}Q{half * 0.7:g} {y + 30} {half} {y}Z"
        )
        falls = "".join(
            f"M{x} {y + 3}q{x * 0.22:g} 8 {x * 0.26:g} 76"
            for x in range(-half, half + 1, half // 4)
        )
        return "".join(
            [
                path(cup, rounded(MARBLE)),
                ellipse(0, y, half, 7, "#5cc4bc", stroke="#d9b25a", stroke_width=3),
                line(falls, WATER, 1.6, opacity=0.5, stroke_dasharray="30 5 12 4"),
            ]
        )

    jets = "M0-216Q-4-330-44-226M0-216Q-14-300-62-206M0-216V-296"
    flutes = "".join(f"M{x}-26v28" for x in range(-150, 151, 20))
    return "".join(
        [
            halo(0, -150, 240, 220, "#8ff0dc", 0.5),
            contact_shadow(170),
            path("M-168-44V-4Q0 26 168-4V-44Z", rounded(MARBLE)),
            line(flutes, IRON, 2, opacity=0.25),
            ellipse(0, -44, 168, 18, down("#1a6a6c", "#7fdcd0"), stroke="#d9b25a", stroke_width=5),
            path("M-26-42Q-6-70-12-110L-6-220H6L12-110Q6-70 26-42Z", rounded(MARBLE)),
            bowl(96, -122),
            bowl(52, -198),
            mirrored(
                line(jets, WATER, 2, opacity=0.7),
                path(dots(along((-8, -300), (-50, -320), (-76, -220), 7), 1.8), WATER),
            ),
            circle(0, -222, 9, OLD_GILT),
        ]
    )


def _lantern(chain: float) -> str:
    cage = "M-12-20H12L20-8L13 24H-13L-20-8ZM-20-8H20M-7-8L-5 24M7-8L5 24"
    return "".join(
        [
            halo(0, 0, 90, 90),
            line(f"M0 {-chain:g}V-20", DARK_GOLD, 2),
            path("M-12-20H12L20-8L13 24H-13L-20-8Z", GLOBE),
            line(cage, DARK_GOLD, 2),
            path("M-14-20L0-34L14-20ZM-14 24L0 38L14 24Z", OLD_GILT),
        ]
    )


def whole() -> str:
    bays = ((640, 250, 204), (246, 230, 135), (1034, 230, 135), (-80, 230, 135), (1360, 230, 135))
    hedge = dots([(x, 440 - x * 7 % 33) for x in range(0, 1300, 38)], 34)
    trellis = "".join(f"M{x} 450l36 40m0-40l-36 40" for x in range(0, 1280, 36))
    return "".join(
        [
            rect(0, 0, 1280, FLOOR, "#0d2a2a"),
            *(path(arch(x, y - radius, radius, 440), NIGHT) for x, y, radius in bays),
            place(stars(3, 280, 200, 36), x=500, y=110),
            moon(730, 160, 30),
            path(hedge, "#0c3a38"),
            *(place(_glazing(radius, 440 - y), x=x, y=y) for x, y, radius in bays),
            rect(0, 440, 1280, 60, "#0a2020"),
            line(trellis, "#24544a", 2),
            line("M0 442H1280M0 496H1280", DARK_GOLD, 4),
            rect(0, FLOOR, 1280, 220, "#0a1c1e"),
            path(tiles(0), down("#3f5a52", "#5c6e5e")),
            halo(640, 600, 380, 100, "#8ff0dc", 0.25),
            place(_fountain(), x=640, y=546, scale=1.1),
            mirrored(
                *(place(column(22, 490, "#4a7468"), x=x, y=506) for x in (83, 408)),
                place(_lantern(200), x=408, y=190),
                place(palm(170, "#1f6a4a"), x=356, y=530, scale=0.75),
                place(palm(320, LEAF), x=62, y=560, scale=1.2),
                axis=640,
            ),
            vignette(),
            mirrored(
                place(shell_chair("#96743e"), x=170, y=690),
                place(supper_table("#e8905a"), x=274, y=700, scale=1.05),
                axis=640,
            ),
        ]
    )


def small() -> str:
    window = path(arch(0, -135, 135, 150), NIGHT) + _glazing(135, 150)
    return "".join(
        [
            rect(0, 0, 400, 90, down("#1d5048", "#2f7462")),
            *(place(window, x=x, y=42, scale=0.25) for x in range(40, 400, 80)),
            *(place(column(18, 360, MARBLE), x=x, y=90, scale=0.25) for x in range(80, 400, 80)),
            rect(0, 90, 400, 10, "#0f2c2c"),
            path("".join(f"M{x} 90h10v5h10v5h-10v-5h-10Z" for x in range(0, 400, 20)), "#c4c8ac"),
            place(_fountain(), x=200, y=94, scale=0.26),
            *(place(_lantern(70), x=x, y=24, scale=0.32) for x in (160, 240)),
            *(place(palm(190, "#3fb070"), x=x, y=96, scale=0.26) for x in (46, 290, 354)),
            place(shell_chair("#d9ac58"), x=92, y=96, scale=0.28),
            place(supper_table("#e8905a"), x=122, y=97, scale=0.28),
        ]
    )
