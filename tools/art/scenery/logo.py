"""The game's lettering and its emblem: a face-down card, lifted at one corner."""

from tools.art.scenery.paint import (
    BLACK,
    CRIMSON,
    DARK_GOLD,
    GOLD,
    IVORY,
    NAVY,
    PALE_GOLD,
    SPADE,
    WHITE,
    brass,
    diamond,
    rays,
    sparkle,
)
from tools.art.svg import (
    circle,
    document,
    line,
    linear_gradient,
    path,
    place,
    radial_gradient,
    rect,
)

# Capitals 100 units tall: the outline, and the groove engraved in the thick stroke.
LETTERS = {
    "H": ("M0 0H29V60H75V0H83V100H75V67H29V100H0Z", "M8 7V93"),
    "O": (
        "M51-1.5A51.5 51.5 0 0 0 51 101.5A51.5 51.5 0 0 0 51-1.5ZM31 11A44 44 0 1 1 31 89Z",
        "M22 20V80",
    ),
    "L": ("M0 0H29V92.5H72V100H0Z", "M8 7V93"),
    "E": ("M0 0H76V7.5H29V60H67V67H29V92.5H76V100H0Z", "M8 7V93"),
    "C": (
        "M86 12A51.5 51.5 0 1 0 86 88L81 82.5A44 44 0 0 1 31 89V11A44 44 0 0 1 81 17.5Z",
        "M22 20V80",
    ),
    "A": ("M0 100L38 0H60L99 100H68L59.5 78H16.5L8 100ZM19 71H57L38 21Z", "M54.5 7L88 93"),
    "R": (
        "M0 0H45C84 0 87 54 54 61L82 100H66L41 62H29V100H0ZM29 7.5V55H45C76 55 76 7.5 45 7.5Z",
        "M8 7V93",
    ),
    "D": ("M0 0H38A50 50 0 0 1 38 100H0ZM29 7.5V92.5H38A42.5 42.5 0 0 0 38 7.5Z", "M8 7V93"),
}
WORDS = (
    (16, {"H": 219, "O": 319, "L": 438, "E": 525}),
    (144, {"C": 217, "A": 307, "R": 417, "D": 510}),
)


def _letter(name: str) -> str:
    outline, groove = LETTERS[name]
    return "".join(
        [
            place(path(outline, "#4f320a", fill_rule="evenodd"), x=2.2, y=3),
            path(outline, "url(#leaf)", fill_rule="evenodd"),
            line(groove, "#4f320a", 2.4, stroke_linecap="butt"),
        ]
    )


def _lifted_card() -> str:
    """140 by 200 about the origin. The bottom right corner curls back to show the ace."""
    back = "M-60-100H60Q70-100 70-90V-6L-36 100H-60Q-70 100-70 90V-90Q-70-100-60-100Z"
    panel = "M-58-92H58Q62-92 62-88V2L-28 92H-58Q-62 92-62 88V-88Q-62-92-58-92Z"
    curl = "M70-6C66 8 20 4-22-4Q-35-6-33 7C-27 50-24 94-36 100C-8 96 66 24 70-6Z"
    return "".join(
        [
            place(path(back, BLACK, opacity=0.45), x=4, y=6),
            path(back, IVORY),
            path(panel, CRIMSON),
            path(rays((0, -32), 20, 52, 20, 0.3), GOLD, opacity=0.8),
            circle(0, -32, 17, "#5d0f1e", stroke=GOLD, stroke_width=2),
            path(diamond(0, -32, 7, 11), GOLD),
            line("M56 4V-76H51V-81H46V-86H-46V-81H-51V-76H-56V76H-51V81H-46V86H-26", GOLD, 1.8),
            path("M70-6C56 0 20-4-24-11Q-43-13-40 7C-33 50-30 86-36 100Z", BLACK, opacity=0.35),
            linear_gradient("curl", (-20, 0), (30, 56), WHITE, IVORY, IVORY, "#b3a88d"),
            path(curl, "url(#curl)"),
            place(line("M-8 11L0-11L8 11M-5 5H5", NAVY, 4), x=-14, y=18, turn=-6),
            place(path(SPADE, NAVY), x=5, y=43, scale=0.33, turn=-6),
        ]
    )


def logo() -> str:
    letters = (place(_letter(name), x=x, y=y) for y, word in WORDS for name, x in word.items())
    return document(
        640,
        260,
        linear_gradient("leaf", (0, 0), (0, 100), "#fff6cf", "#f6d77c", GOLD, "#c58c28", "#f0c75e"),
        place(_lifted_card(), x=106, y=130, turn=-9, scale=1.06),
        *letters,
        line("M219 130.5H392M428 130.5H601", GOLD, 1.5),
        path(diamond(410, 130.5, 11, 6), GOLD),
        path(sparkle(600, 19, 17), "#fffbe8"),
    )


def icon() -> str:
    return document(
        256,
        256,
        brass("rim", (0, 0), (256, 256)),
        rect(6, 6, 244, 244, "url(#rim)", rx=52),
        radial_gradient("felt", (128, 110), 170, "#1c8a62", "#0e543a", "#052418"),
        rect(16, 16, 224, 224, "url(#felt)", rx=43),
        place(
            rect(-56, -80, 112, 160, CRIMSON, rx=12, stroke=PALE_GOLD, stroke_width=6),
            rect(-43, -67, 86, 134, "none", rx=4, stroke=GOLD, stroke_width=3),
            x=101,
            y=126,
            turn=-15,
        ),
        place(
            rect(-67, -82, 128, 174, BLACK, rx=15, opacity=0.35),
            rect(-61, -86, 122, 172, IVORY, rx=13),
            rect(-53, -78, 106, 156, "none", rx=7, stroke=DARK_GOLD, stroke_width=2),
            place(path(SPADE, NAVY), scale=1.08),
            path(diamond(0, 0, 10, 16), GOLD),
            x=150,
            y=130,
            turn=9,
        ),
    )
