"""The card room behind the title. The menu lies over its left, so the light is on the right."""

from tools.art.scenery.chips import CHIPS, THICKNESS, lying
from tools.art.scenery.paint import BLACK, GOLD, fade, glow, rays
from tools.art.svg import document, ellipse, line, path, place, rect

FOCUS = (1344, 454)


def _stack(value: int, count: int, x: float, y: float) -> str:
    chips = (place(lying(CHIPS[value], level * 47), y=-level * THICKNESS) for level in range(count))
    return place(ellipse(4, 16, 56, 32, BLACK, opacity=0.3), *chips, x=x, y=y)


def backdrop() -> str:
    return document(
        1920,
        1080,
        glow("wall", FOCUS, (900, 800), (0, "#5a4622", 1), (0.4, "#1c232b", 1), (1, "#090d13", 1)),
        rect(0, 0, 1920, 1080, "url(#wall)"),
        glow("rays", FOCUS, (520, 520), (0, GOLD, 0.3), (1, GOLD, 0)),
        path(rays(FOCUS, 60, 520, 36), "url(#rays)"),
        fade("felt", (0, 0), (1400, 0), (0, "#07130f", 1), (1, "#13704f", 1)),
        path("M0 940Q1200 740 1920 860V1080H0Z", "url(#felt)"),
        line("M0 940Q1200 740 1920 860", "#2c150a", 30),
        _stack(5, 4, 1500, 940),
    )
