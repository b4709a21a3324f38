"""The mark of After Hours, and its coin."""

from tools.art.after_hours.enamel import (
    CREAM,
    DIAMOND,
    HEART,
    INK,
    NAVY,
    NEON,
    RED,
    SPADE,
    bead,
    brass,
    card,
    disc,
    enamel,
    framed,
    glints,
    wire,
)
from tools.art.cards.shapes import dots, ring, spokes
from tools.art.hotel.light import aslant
from tools.art.scenery.paint import DARK_GOLD, GOLD, PALE_GOLD
from tools.art.svg import line, path, place, star

CRESCENT = "M4-48A48 48 0 1 0 48 4A38 38 0 1 1 4-48Z"


def _emblem() -> list[str]:
    """A clock just past midnight in the arms of the moon, before a fan of cards."""
    fan = ((-42, HEART, RED), (42, DIAMOND, RED), (0, SPADE, INK))
    return [
        *(
            place(place(card(suit, ink), y=-37, scale=0.9), y=10, turn=turn)
            for turn, suit, ink in fan
        ),
        place(
            line(disc(0, 0, 34), NEON, 8, opacity=0.25),
            line(disc(0, 0, 34), NEON, 3.6),
            line(disc(0, 0, 34), "#ffe4f4", 1.2),
            enamel(disc(0, 0, 30), NAVY),
            line(spokes(23, 27, range(0, 360, 30)), PALE_GOLD, 1.6),
            place(brass(CRESCENT), scale=0.64),
            wire("M0-16L0 0L19-12", 2.4, CREAM),
            bead(0, 0, 3.2, NEON),
            y=14,
        ),
    ]


def _tip() -> list[str]:
    return [
        brass(disc(0, 0, 50)),
        path(disc(0, 0, 39), aslant("#94661c", "#c8942f")),
        path(dots(ring(44.5, 24), 1.8), DARK_GOLD),
        place(path(star(0, 0, 23, 8, 4), GOLD), turn=45),
        glints((0, 0), size=34),
    ]


def drawings() -> dict[str, str]:
    return {"emblem": framed(_emblem()), "tip": framed(_tip())}
