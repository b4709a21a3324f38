"""The city at night, as it stands behind the hotel and shows through its windows."""

import random

from tools.art.cards.shapes import dots, sparkles
from tools.art.hotel.light import aslant, beam, down, halo, picture
from tools.art.svg import circle, ellipse, line, path, place, polygon, rect

STREET = 592


def stars(seed: int, width: float, height: float, count: int) -> str:
    chance = random.Random(seed)
    places = [(chance.random() * width, chance.random() ** 1.5 * height) for _ in range(count)]
    bright = count // 12
    faint = path(dots(places[bright:], 0.9), "#cdd8f5", opacity=0.55)
    return faint + path(sparkles(places[:bright], 4), "#fdeeb3", opacity=0.8)


def towers(seed: int, width: int, height: int, paint: str, lit: float, bay: int = 9) -> str:
    """Stepped towers that stand on y = 0, with a share of their windows lit."""
    chance = random.Random(seed)
    outlines, windows, x = "", ["", ""], 0
    while x < width:
        span = min(bay * (4 + int(chance.random() * 4)), width - x)
        top = -round(height * (0.35 + chance.random() * 0.65))
        spire = bay * 4 if chance.random() < 0.35 else 0
        steps = [(0.5, 0), (0.5, top), (0.36, top), (0.36, top - bay * 1.4), (0.2, top - bay * 1.4)]
        steps += [(0.2, top - bay * 2.5), (0.05, top - bay * 2.5), (0, top - bay * 2.5 - spire)]
        left = [(x + span * (0.5 - share), y) for share, y in steps]
        outlines += polygon(left + [(2 * x + span - across, y) for across, y in reversed(left)])
        for column in range(x + bay - 1, x + span - bay // 2, bay):
            for row in range(top + bay, -bay, bay * 3 // 2):
                if chance.random() < lit:
                    pane = f"M{column} {row}h{bay // 3}v{bay * 2 // 3}h-{bay // 3}Z"
                    windows[chance.random() < 0.4] += pane
        x += span
    lights = (
        path(d, "#e8b458", opacity=glow) for d, glow in zip(windows, (0.3, 0.75), strict=True) if d
    )
    return path(outlines, paint) + "".join(lights)


def moon(x: float, y: float, radius: float) -> str:
    seas = dots([(-14, -12), (16, 14)], 9) + dots([(10, -22), (-20, 16), (-2, 6)], 4.5)
    face = circle(0, 0, 40, aslant("#fff8dc", "#e8dcb4", "#b4b4a8")) + path(
        seas, "#8a8c94", opacity=0.18
    )
    return place(halo(0, 0, 130, 130, "#b9ccf0", 0.45), face, x=x, y=y, scale=radius / 40)


def airship() -> str:
    return "".join(
        [
            path("M48-8L78-24L80-4ZM48 8L78 24L80 4Z", "#39446b"),
            rect(-30, 16, 38, 10, "#1b2240", rx=4),
            path(
                "M-76 0C-74-28 30-28 84 0C30 28-74 28-76 0Z", down("#8490b8", "#454f7a", "#1d2444")
            ),
            line("M-75 0H83M-74-3Q-20-20 80-1M-74 3Q-20 20 80 1", "#1b2240", 0.8, opacity=0.6),
            line("M-24 22H4", "#ffd98a", 2.4, stroke_dasharray="1 5"),
        ]
    )


def skyline() -> str:
    clouds = ((250, 150, 230), (1010, 128, 190), (760, 236, 280), (1180, 160, 130))
    lights = ((150, 196), (820, 164), (1140, 192))
    chance = random.Random(4)
    ripples = "".join(
        f"M{chance.random() * 1280:.0f} {STREET + 18 + chance.random() ** 2 * 100:.0f}"
        f"h{8 + chance.random() * 30:.0f}"
        for _ in range(90)
    )
    return picture(
        1280,
        720,
        rect(0, 0, 1280, STREET + 2, down("#070b18", "#0e1730", "#1b2648", "#43365a")),
        stars(1, 1280, 380, 150),
        moon(1120, 92, 28),
        *(ellipse(x, y, half, 7, "#39446b", opacity=0.2) for x, y, half in clouds),
        *(place(beam(3, 56, 600, "#b9ccf0", 0.16), x=x, y=STREET, turn=turn) for x, turn in lights),
        place(airship(), x=760, y=84, scale=0.5),
        place(
            towers(5, 1280, 300, down("#1a2342", "#2b2c4e"), 0),
            towers(11, 1280, 220, down("#111930", "#1b1f3a"), 0.07),
            towers(2, 1280, 130, "#0a1020", 0.14, 12),
            y=STREET,
        ),
        rect(0, STREET, 1280, 720 - STREET, down("#10162a", "#070a14", "#05070d")),
        line(ripples, "#e8b458", 1.2, opacity=0.1),
        rect(0, STREET, 1280, 10, down("#2a3048", "#0b0f1c")),
    )


def drawings() -> dict[str, str]:
    return {"hotel/skyline.svg": skyline()}
