"""The foreground of the title: a table seen from a chair, with a game in progress."""

from tools.art.scenery.chips import CHIPS, LIGHTING, THICKNESS, buried, lying
from tools.art.scenery.paint import BLACK, CRIMSON, GOLD, IVORY, WHITE, diamond, fade, glow, rays
from tools.art.svg import circle, ellipse, group, line, mix, path, place, rect

# Value, height and place of each stack, from the back to the front.
STACKS = (
    (100, 9, 1560, 872),
    (500, 7, 1648, 886),
    (5, 6, 1484, 896),
    (1000, 4, 1574, 926),
    (10, 2, 1676, 962),
    (5, 1, 1470, 976),
)


def _far_edge(drop: float) -> str:
    back = 786 + drop
    return (
        f"M-20 {1010 + drop * 1.3:g}C380 {back + 50:g} 900 {back:g} 1344 {back:g}"
        f"Q1680 {back:g} 1940 {back + 40:g}"
    )


def _lit(name: str, colour: str) -> str:
    """A colour that is full under the window and lost in the dark on the left."""
    shades = ((0, 0.9), (0.42, 0.74), (0.7, 0), (1, 0.55))
    stops = ((at, mix(colour, "#06090d", dark), 1) for at, dark in shades)
    return fade(name, (0, 0), (1920, 0), *stops)


def _table() -> str:
    bands = (
        (14, "#3a1b12", 36),
        (10, "#63311f", 20),
        (5, "#8c5030", 8),
        (3, "#d09058", 2),
        (37, "#7a421c", 9),
        (43, GOLD, 3),
        (226, "#5f8a4c", 2.5),
    )
    cloth = ((0, "#1a8560", 1), (0.3, "#11603f", 1), (0.62, "#0a2c20", 1), (1, "#07110f", 1))
    return "".join(
        [
            glow("cloth", (1344, 930), (1150, 330), *cloth),
            path(_far_edge(30) + "V1090H-20Z", "url(#cloth)"),
            line(_far_edge(46), BLACK, 20, opacity=0.22),
            *(
                _lit(f"band{drop}", colour) + line(_far_edge(drop), f"url(#band{drop})", width)
                for drop, colour, width in bands
            ),
        ]
    )


def _stack(value: int, height: int, x: float, y: float) -> str:
    views = [buried] * (height - 1) + [lying]
    chips = (
        place(view(CHIPS[value], level * 47), x=level * 7 % 4, y=-level * THICKNESS)
        for level, view in enumerate(views)
    )
    shadow = ellipse(8, 18 + height, 52, 28 + height, BLACK, opacity=0.3)
    return place(shadow, *chips, x=x, y=y, scale=0.9)


def _hole_cards() -> str:
    back = "".join(
        [
            rect(-58, -74, 120, 164, BLACK, rx=10, opacity=0.3),
            rect(-58, -82, 116, 164, mix(IVORY, BLACK, 0.1), rx=9),
            rect(-51, -75, 102, 150, CRIMSON, rx=4),
            rect(-44, -68, 88, 136, "none", stroke=GOLD, stroke_width=2),
            path(rays((0, 0), 16, 39, 16, 0.35) + diamond(0, 0, 8, 12), GOLD),
        ]
    )
    pair = place(back, x=-44, turn=-20) + place(back, x=36, y=8, turn=14)
    return group(pair, transform="matrix(1 0 0 .5 1268 922)")


def _cocktail() -> str:
    glass = "#cfe8ea"
    return place(
        ellipse(-8, 8, 44, 13, BLACK, opacity=0.25),
        ellipse(
            0,
            0,
            36,
            11,
            glass,
            fill_opacity=0.2,
            stroke=glass,
            stroke_width=1.2,
            stroke_opacity=0.6,
        ),
        path("M-9 0Q-2-6-2-20V-82H2V-20Q2-6 9 0Z", glass, opacity=0.7),
        path("M-60-156L0-80L60-156A60 13 0 0 0-60-156Z", glass, opacity=0.16),
        fade(
            "drink",
            (-46, 0),
            (46, 0),
            (0, "#a8541a", 0.9),
            (0.7, "#f2b244", 0.9),
            (1, "#c9741e", 0.9),
        ),
        path("M-46-141L0-84L46-141Z", "url(#drink)"),
        ellipse(0, -141, 46, 9, "#f6cd70"),
        line("M-6-108L44-186", GOLD, 2.4),
        circle(1, -118, 10, "#a3122f"),
        circle(4, -121, 2.6, "#ffb0a0"),
        line("M-60-156L0-80L60-156A60 13 0 0 0-60-156A60 13 0 0 0 60-156", glass, 1.6, opacity=0.8),
        line("M-42-142L-14-105", WHITE, 3, opacity=0.45),
        x=1066,
        y=908,
    )


def tabletop() -> str:
    stacks = (_stack(*stack) for stack in STACKS)
    return "".join([_table(), _cocktail(), _hole_cards(), LIGHTING, *stacks])
