"""The figures on the trophies won by climbing the hotel."""

from tools.art.cards.shapes import spokes
from tools.art.hotel.light import BRONZE, GILT, GOLD_LEAF, aslant, down, halo, outwards
from tools.art.hotel.prizes.pieces import (
    PAPER,
    RUBY,
    SAPPHIRE,
    bright_star,
    cast,
    enamel,
    glints,
    roundel,
)
from tools.art.scenery.paint import DARK_GOLD, GOLD, IVORY, NAVY, PALE_GOLD, rays
from tools.art.svg import circle, line, mirrored, path, place, rect


def _mind_reader() -> str:
    return "".join(
        [
            halo(0, -10, 58, 46, "#c08af0", 0.6),
            circle(
                0,
                -10,
                41,
                outwards("#d8a8f8", "#8a4cd0", "#341a70"),
                stroke="#c8a8f0",
                stroke_width=1.4,
            ),
            place(
                line(spokes(21, 29, range(-50, 51, 25)), PALE_GOLD, 2.2),
                path("M-29 0Q0-30 29 0Q0 28-29 0Z", PAPER, stroke=NAVY, stroke_width=2),
                circle(0, 0, 12, enamel("#1fa3a0"), stroke=NAVY, stroke_width=1.4),
                circle(0, 0, 5.5, NAVY),
                circle(-4, -4, 2.6, IVORY),
                y=-8,
            ),
            line("M-33-22Q-28-38-14-44", IVORY, 3, opacity=0.6),
            cast(
                "M-32 16L-18 27L-10 22L0 30L10 22L18 27L32 16Q28 34 16 37L22 43H-22L-16 37"
                "Q-28 34-32 16Z",
                GILT,
            ),
            glints((44, -42), (-48, 16)),
        ]
    )


def _full_marks() -> str:
    ribbon = mirrored(cast("M-30 22H-56L-49 31L-56 40H-26Z", "#8e1c30")) + cast(
        "M-38 18Q0 26 38 18V35Q0 43-38 35Z", enamel(RUBY)
    )
    return "".join(
        [
            path(rays((0, -8), 10, 46, 16, 0.4), GOLD, opacity=0.35),
            mirrored(place(bright_star(23), x=-36, y=-2, turn=-16)),
            place(bright_star(33), y=-17),
            ribbon,
            line("M-8 30L-2 35L9 26", IVORY, 3.4),
        ]
    )


def _rags_to_riches() -> str:
    coin = roundel(9, GOLD_LEAF) + path("M0-4L3 0L0 4L-3 0Z", DARK_GOLD)
    heap = ((0, -43), (-13, -35), (14, -36), (-22, -27), (0, -28), (23, -27))
    sack = "M-30-26Q0-18 30-26L18-8C50 10 48 42 26 42H-26C-48 42-50 10-18-8Z"
    patch = rect(-12, -10, 24, 20, "#3f6a8a") + line(
        "M-14-5h5M-14 4h5M9-5h5M9 4h5M-5-12v5M4-12v5M-5 7v5M4 7v5", IVORY, 1.3
    )
    return "".join(
        [
            *(place(coin, x=x, y=y) for x, y in heap),
            cast(sack, aslant("#d9b478", "#a87c44", "#5c3c1c")),
            line("M-8-4Q-16 4-20 12M8-4Q18 4 22 14", BRONZE, 1.2, opacity=0.6),
            line("M-19-9Q0-3 19-9M6-6l7 14M6-6l-2 16", "#8e1c30", 3.6),
            place(patch, x=-12, y=24, turn=-12),
            *(place(coin, x=x, y=y) for x, y in ((48, 34), (34, 35), (42, 21))),
            glints((34, -42), (-38, -38)),
        ]
    )


def _top_floor() -> str:
    tiers = ((7, -30), (13, -18), (20, -2), (28, 18))
    tower = (
        cast(f"M{-half} 42V{top}H{half}V42Z", GILT)
        + line(
            "".join(f"M{x} {top + 5}V40" for x in range(4 - half, half - 2, 6 if half < 20 else 8)),
            NAVY,
            2.2,
            stroke_dasharray="5 4",
            stroke_linecap="butt",
        )
        for half, top in tiers
    )
    return "".join(
        [
            place(roundel(43, down("#141c50", SAPPHIRE)), y=-2),
            mirrored(path("M-6 30L-38-18L-24-34Z", PALE_GOLD, opacity=0.35)),
            cast("M-4-30L0-52L4-30Z", GILT),
            *tower,
            glints((0, -44), (29, -10), (-30, 2)),
        ]
    )


TROPHIES = {
    "mind-reader": _mind_reader,
    "full-marks": _full_marks,
    "rags-to-riches": _rags_to_riches,
    "top-floor": _top_floor,
}
