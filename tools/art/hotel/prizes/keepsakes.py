"""What each boss hands over when beaten."""

from tools.art.cards.shapes import dots, petals, ring, spokes
from tools.art.cards.suits import sign
from tools.art.hotel.fittings import crest
from tools.art.hotel.light import BRONZE, across, down, halo
from tools.art.hotel.prizes.pieces import PAPER, RUBY, cast, enamel, fan, glints, rod, roundel
from tools.art.scenery.paint import DARK_GOLD, GOLD, IVORY, NAVY, PALE_GOLD
from tools.art.svg import circle, ellipse, line, path, place, rect

BRASS = down(PALE_GOLD, GOLD, DARK_GOLD)


def _key() -> str:
    key = "".join(
        [
            cast("M36 2H64V28H56V20H51V28H45V16H41V28H36Z"),
            cast("M-26-5H66Q72 0 66 5H-26Z", BRASS),
            rod(dots([(-56, 0), (-40, -15), (-40, 15)], 11), 6),
            cast("M-27-10h6v20h-6ZM-18-8h4v16h-4ZM26-8h4v16h-4Z", BRASS),
            place(roundel(8, enamel(RUBY)), x=-41),
        ]
    )
    tag = (
        cast("M0 0L11 9V38H-11V9Z", down("#e8d4a4", "#b89c64"))
        + sign("s", "#6e1c22", 0, 24, 16)
        + circle(0, 8, 2, BRONZE)
    )
    return (
        place(tag, x=-38, y=14, turn=12)
        + line("M-40-18Q-48 4-40 22", "#c8402c", 2)
        + place(key, x=2, y=-2, turn=36, scale=0.97)
        + glints((22, -14), (-8, -48))
    )


def _watch() -> str:
    chain = "M-4-52C20-66 54-50 54-14C54 10 48 24 54 42"
    return "".join(
        [
            line(chain, BRONZE, 5.5, stroke_dasharray="3 4"),
            line(chain, GOLD, 3.2, stroke_dasharray="3 4"),
            rod("M47 48L60 42", 3.5),
            place(
                rod(dots([(0, -58)], 9), 3),
                cast("M-4-42V-49H-7V-57H7V-49H4V-42Z", BRASS),
                roundel(45, DARK_GOLD),
                circle(0, 0, 37, PAPER, stroke=PALE_GOLD, stroke_width=1.5),
                line(spokes(27, 33, range(0, 360, 30)), NAVY, 2.6, stroke_linecap="butt"),
                path(dots(ring(35, 60), 0.5), NAVY),
                circle(0, 15, 8, "none", stroke=DARK_GOLD, stroke_width=1),
                line("M0 15l4 5", RUBY, 1.2),
                path(petals(-5, 30, 10, [60]) + petals(-5, 22, 18, [-56]), NAVY),
                circle(0, 0, 3, GOLD),
                x=-10,
                y=14,
            ),
            glints((-42, -18)),
        ]
    )


def _trumpet() -> str:
    valves = (
        cast(f"M{x - 3}-12h6v36h-6Z", across(PALE_GOLD, GOLD, DARK_GOLD))
        + rod(f"M{x}-13v-6", 1.6)
        + rect(x - 4, -23, 8, 4, IVORY, rx=2)
        for x in (-18, -8, 2)
    )
    horn = "".join(
        [
            rod("M10-4H-34A11 11 0 0 0-34 18H18A7 7 0 0 0 18 4H-60", 4.6),
            cast("M-66-2Q-58 0-57 4Q-58 8-66 10Z", down(IVORY, "#8a94a8")),
            cast("M8-7C36-7 50-10 60-28V20C50 2 36-1 8-1Z", BRASS),
            ellipse(
                60, -4, 6.5, 25, across(BRONZE, DARK_GOLD, GOLD), stroke=PALE_GOLD, stroke_width=2
            ),
            *valves,
        ]
    )
    notes = line("M-34-26V-48L-18-53V-31", "#e8608a", 2.6) + path(
        dots([(-38, -26), (-22, -31)], 5), "#e8608a"
    )
    quaver = line("M40 50V30q8 3 8 11", "#5cc4bc", 2.6) + circle(36, 50, 5, "#5cc4bc")
    return place(horn, x=-1, y=6, turn=-30, scale=0.93) + notes + quaver + glints((26, -42))


def _top_hat() -> str:
    silk = across("#14141f", "#565a78", "#2a2c40", "#0c0c14")
    edge = "#8a90b0"
    return "".join(
        [
            halo(0, -14, 60, 48, "#c08af0", 0.5),
            path("M-33 6L-34 54Q0 68 34 54L33 6Z", silk, stroke=edge, stroke_width=1.2),
            path("M-33 12L-32 28Q0 42 32 28L33 12Z", across("#6e1020", "#e8405a", RUBY, "#5c0c1c")),
            ellipse(0, 6, 54, 15, silk, stroke=edge, stroke_width=1.4),
            ellipse(0, 5, 32, 8, "#5c0c1c"),
            place(fan("Ac Ah As", 24, 42), y=-27, scale=0.95),
            path("M-32 5A32 8 0 0 0 32 5L40 12Q0 26-40 12Z", silk),
            line("M-32 5A32 8 0 0 0 32 5", edge, 1.2),
            glints((48, -44), (-50, -36), (54, -16)),
        ]
    )


def _crest() -> str:
    return halo(0, 0, 63, 63, strength=0.7) + place(crest(), scale=0.61) + glints((-24, -24))


KEEPSAKES = {
    "barrow": _key,
    "ashby": _watch,
    "zaza": _trumpet,
    "lucian": _top_hat,
    "meridian": _crest,
}
