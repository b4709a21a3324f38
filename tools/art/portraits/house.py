"""The player's emblem, the automaton and the unnamed guest."""

from tools.art.portraits.brushes import cloth, dab, inked, sunburst
from tools.art.portraits.frame import Portrait
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import (
    DARK_GOLD,
    GOLD,
    NAVY,
    PALE_GOLD,
    SPADE,
    WHITE,
    glow,
    rays,
    sparkle,
)
from tools.art.svg import circle, line, linear_gradient, mirrored, path, place, rect


def player() -> Portrait:
    return Portrait(
        "#17405c",
        Mood.CALM,
        path(rays((100, 100), 30, 86, 32, 0.3), GOLD, opacity=0.3),
        circle(100, 100, 87, "none", stroke=GOLD, stroke_width=1.2),
        linear_gradient("leaf", (-20, -50), (20, 50), "#fff6cf", GOLD, "#b57f22"),
        place(
            path(SPADE, NAVY, stroke=NAVY, stroke_width=8),
            path(SPADE, "url(#leaf)"),
            path(
                "M0-50C-10-30-43-14-43 11C-43 34-14 39-4 21C-5 35-10 44-18 50H0Z",
                DARK_GOLD,
                opacity=0.3,
            ),
            path(sparkle(0, -2, 22), NAVY),
            x=100,
            y=97,
            scale=1.28,
        ),
    )


def robot() -> Portrait:
    steel = ("#4c5868", "#aebac6", "#f0f4f6", "#a2aebc", "#566272")
    return Portrait(
        "#1c4f58",
        Mood.CALM,
        path(rays((100, 100), 40, 96, 24, 0.3), GOLD, opacity=0.25),
        linear_gradient("steel", (58, 0), (142, 0), *steel),
        linear_gradient("gilt", (60, 0), (140, 0), DARK_GOLD, GOLD, PALE_GOLD, GOLD, DARK_GOLD),
        rect(84, 136, 32, 36, "#252c38"),
        line("M84 154H116M83 161H117", "#8794a4", 3.5),
        cloth("M10 200Q18 166 66 162L100 174L134 162Q182 166 190 200L100 230Z", "#6d7a8c"),
        path("M62 162L100 172L138 162L128 178L100 193L72 178Z", "url(#gilt)"),
        circle(100, 181, 5, "#6ff0ea", stroke=NAVY, stroke_width=2),
        mirrored(
            inked("M60 72H52V56H46V74L40 80V108L48 116H60Z", GOLD),
            line("M46 84V106M52 80V110", DARK_GOLD, 1.6),
            axis=100,
        ),
        path(
            "M58 78C58 22 142 22 142 78V112Q138 134 116 150H84Q62 134 58 112Z",
            "url(#steel)",
            stroke=NAVY,
            stroke_width=1.5,
        ),
        path(
            "M84 40V30H92V20H108V30H116V40L108 66L100 74L92 66Z",
            "url(#gilt)",
            stroke=DARK_GOLD,
            stroke_width=1.2,
        ),
        line("M100 24V66M93 34L96 60M107 34L104 60", DARK_GOLD, 1.2),
        path(
            "M63 78Q80 72 100 81Q120 72 137 78V96Q120 108 100 99Q80 108 63 96Z",
            NAVY,
            stroke=GOLD,
            stroke_width=2,
        ),
        glow("lamp", (81, 89), (11, 11), (0.2, WHITE, 1), (0.6, "#4fe6e0", 1), (1, "#4fe6e0", 0)),
        mirrored(
            circle(81, 89, 11, "url(#lamp)"),
            line("M62 108L76 116L80 140", "#465262", 1.4),
            circle(68, 120, 1.8, DARK_GOLD),
            axis=100,
        ),
        path("M100 100L106 117H94Z", "url(#gilt)", stroke=DARK_GOLD, stroke_width=1),
        line("M85 126Q100 137 115 126", NAVY, 7),
        line(
            "M85 126Q100 137 115 126",
            "#6ff0ea",
            3,
            stroke_dasharray="3.3 1.5",
            stroke_linecap="butt",
        ),
    )


def guest() -> Portrait:
    return Portrait(
        "#5f7188",
        Mood.CALM,
        sunburst(20, 0.09),
        cloth(
            "M14 205Q20 168 56 158Q82 152 84 136L84 120L116 120L116 136"
            "Q118 152 144 158Q180 168 186 205L100 230Z",
            "#161d29",
        ),
        linear_gradient("dusk", (66, 120), (136, 56), "#161d29", "#1d2636", "#36455c"),
        path(
            "M100 38C126 38 138 58 136 84Q142 86 139 96Q137 104 133 104C128 126 114 139 100 139"
            "C86 139 72 126 67 104Q63 104 61 96Q58 86 64 84C62 58 74 38 100 38Z",
            "url(#dusk)",
        ),
        dab((106, 42), (134, 46), (132, 84), 2.6, "#93a6bf"),
        mirrored(line("M78 150L66 168L76 172L72 179L92 193M80 150L100 186", GOLD, 1.5), axis=100),
    )
