"""The dealing shoe, the dealer button, the trophy and the sparkle."""

from tools.art.scenery.paint import (
    BLACK,
    DARK_GOLD,
    GOLD,
    IVORY,
    NAVY,
    PALE_GOLD,
    SPADE,
    WHITE,
    brass,
    diamond,
    fade,
    glow,
    sparkle,
)
from tools.art.svg import (
    circle,
    document,
    ellipse,
    line,
    linear_gradient,
    mirrored,
    path,
    place,
    polar,
    polyline,
    rect,
)


def shoe() -> str:
    body = "M10 14L46 6H141Q147 6 147 12V98Q147 104 141 104H46L10 96Q4 95 4 89V21Q4 15 10 14Z"
    plate = "M17 19L47 13V97L17 91V73C38 73 38 37 17 37Z"
    ribs = "".join(
        polyline([polar(radius, turn, (14, 55)) for radius in (23, 30)])
        for turn in range(30, 151, 15)
    )
    return document(
        150,
        110,
        *(place(path(body, BLACK, opacity=0.18), x=drop / 2, y=drop) for drop in (2, 4, 6)),
        linear_gradient("wood", (0, 6), (0, 104), "#80431e", "#4a2210", "#5c2c14", "#30150a"),
        path(body, "url(#wood)", stroke="#1a0b05", stroke_width=1.2),
        line("M48 9H141Q144 9 144 12V98Q144 101 141 101H48", GOLD, 0.9, opacity=0.7),
        linear_gradient("ramp", (4, 0), (40, 0), "#2b303a", "#07090d"),
        path("M5 22L40 18V92L5 88Z", "url(#ramp)"),
        brass("brass", (10, 10), (56, 100)),
        path(plate, "url(#brass)", stroke="#5c3d0e", stroke_width=0.9),
        line(ribs, "#6f4a12", 1.1),
        *(circle(41, y, 1.7, "#5c3d0e") for y in (20, 90)),
        rect(51, 15, 90, 80, "#0a0c11", rx=2, stroke=DARK_GOLD, stroke_width=1.4),
        fade("depth", (0, 16), (0, 94), (0, BLACK, 1), (0.3, "#1b202a", 1), (1, "#12161d", 1)),
        rect(52, 16, 88, 78, "url(#depth)"),
        line("M55 36H137M55 74H137", "#2c333f", 2),
    )


def dealer_button() -> str:
    letter = "M33 27H49C78 27 78 69 49 69H33ZM45 33V63H49C66 63 66 33 49 33Z"
    return document(
        100,
        100,
        circle(50, 53, 46.5, BLACK, opacity=0.35),
        circle(50, 51.5, 45, "#9d937b"),
        linear_gradient("ivory", (25, 8), (75, 90), WHITE, IVORY, "#d9cfb6"),
        circle(50, 48, 45, "url(#ivory)"),
        circle(50, 48, 38.5, "none", stroke="#b98a2e", stroke_width=3.4),
        circle(50, 48, 34.5, "none", stroke="#b98a2e", stroke_width=0.9),
        path(letter, NAVY, fill_rule="evenodd"),
    )


def trophy() -> str:
    handle = "M60 40H32Q25 40 25 48C25 80 48 96 76 100"
    metal = (DARK_GOLD, GOLD, PALE_GOLD, GOLD, "#c8942f", DARK_GOLD, "#c8942f")
    return document(
        200,
        200,
        linear_gradient("metal", (52, 0), (148, 0), *metal),
        linear_gradient("stone", (50, 0), (150, 0), "#1a212d", "#3b4659", "#1a212d", NAVY),
        ellipse(100, 190, 64, 6, BLACK, opacity=0.35),
        mirrored(
            line(handle, DARK_GOLD, 10),
            line(handle, GOLD, 6),
            line(handle, PALE_GOLD, 1.4),
            axis=100,
        ),
        path("M92 114H108C104 132 110 142 122 148H78C90 142 96 132 92 114Z", "url(#metal)"),
        path("M54 26H146C146 76 134 110 100 120C66 110 54 76 54 26Z", "url(#metal)"),
        mirrored(
            line("M64 44C66 76 76 102 94 116M75 44C76 72 82 96 96 114", DARK_GOLD, 1, opacity=0.55),
            axis=100,
        ),
        line("M56 38H144M56 42H144", DARK_GOLD, 1.2),
        rect(49, 19, 102, 10, "url(#metal)", rx=4, stroke=DARK_GOLD, stroke_width=1),
        rect(85, 117, 30, 8, "url(#metal)", rx=4, stroke=DARK_GOLD, stroke_width=1),
        circle(100, 73, 22, NAVY, stroke=PALE_GOLD, stroke_width=2),
        place(path(SPADE, GOLD), x=100, y=72, scale=0.29),
        rect(70, 146, 60, 8, "url(#metal)", rx=2),
        rect(62, 154, 76, 28, "url(#stone)", stroke=DARK_GOLD, stroke_width=1),
        rect(52, 181, 96, 9, "url(#metal)", rx=2),
        path(diamond(100, 168, 10, 7), GOLD),
        line("M70 168H85M115 168H130", GOLD, 1.5),
        path(sparkle(66, 24, 17) + sparkle(166, 104, 9) + sparkle(34, 122, 7), "#fff8dc"),
    )


def spark() -> str:
    return document(
        100,
        100,
        glow("halo", (50, 50), (36, 36), (0, GOLD, 0.6), (0.5, GOLD, 0.16), (1, GOLD, 0)),
        circle(50, 50, 36, "url(#halo)"),
        glow("heat", (50, 50), (48, 48), (0, WHITE, 1), (0.25, PALE_GOLD, 1), (0.6, GOLD, 1)),
        path(sparkle(50, 50, 49), "url(#heat)"),
    )


def drawings() -> dict[str, str]:
    return {
        "props/shoe.svg": shoe(),
        "props/dealer-button.svg": dealer_button(),
        "props/trophy.svg": trophy(),
        "props/spark.svg": spark(),
    }
