"""The figures on the trophies won at blackjack."""

from tools.art.cards.shapes import dots
from tools.art.cards.suits import OUTLINES
from tools.art.hotel.fittings import arch
from tools.art.hotel.light import GILT, down
from tools.art.hotel.prizes.pieces import (
    JADE,
    RUBY,
    card,
    cast,
    chip,
    enamel,
    figures,
    flame,
    glints,
    inlaid,
    rod,
    roundel,
)
from tools.art.scenery.paint import IVORY, NAVY, PALE_GOLD
from tools.art.svg import circle, mirrored, path, place, polar, rect


def _hot_streak() -> str:
    return place(flame(), y=-3, scale=0.96) + place(chip("#25272f"), y=19, scale=0.95)


def _five_card_21() -> str:
    hand = ("4s", "2h", "5c", "7d", "3s")
    cards = (
        place(place(card(name), y=-40), turn=72 * step, scale=0.75)
        for step, name in enumerate(hand)
    )
    return place(*cards, roundel(23, enamel(JADE)), figures("21", IVORY, 21), y=-2)


def _triple_seven() -> str:
    reel = down("#a89c80", "#fffdf4", "#fffdf4", "#a89c80")
    reels = (
        place(rect(-14, -21, 28, 42, reel, rx=2), figures("7", "#c8192f", 30), x=x, y=5)
        for x in (-30, 0, 30)
    )
    return place(
        rod("M48 18H56V-20", 3),
        circle(56, -24, 6, enamel(RUBY)),
        inlaid(arch(0, -50, 30, -10) + "Z", RUBY),
        path(dots((polar(21, turn, (0, -21)) for turn in range(-72, 73, 24)), 2.6), PALE_GOLD),
        cast("M-50-22H50V32L42 38H-42L-50 32Z", GILT),
        rect(-46, -18, 92, 46, NAVY, rx=3),
        *reels,
        x=-1,
    )


def _four_hands() -> str:
    """Eights, split four ways on the arms of a candlestick."""
    seats = (("8s", -45, -10), ("8h", -15.5, -30), ("8c", 15.5, -30), ("8d", 45, -10))
    arms = mirrored(
        rod("M0 34Q-45 40-45 14M0 30Q-2 14-10 12Q-15.5 10-15.5-6", 4),
        cast("M-56 9H-34L-39 16H-51ZM-26.5-11H-4.5L-9.5-4H-21.5Z", GILT),
    )
    cards = (place(card(name), x=x, y=y, scale=0.72) for name, x, y in seats)
    return "".join(cards) + arms + place(roundel(8, enamel(RUBY)), y=30)


def _back_to_back() -> str:
    def spade(colour: str) -> str:
        return place(
            inlaid(OUTLINES["s"], colour), place(figures("21", PALE_GOLD, 34), y=1), scale=0.62
        )

    return (
        rod("M-22 20Q0 36 22 20", 5)
        + place(spade(RUBY), x=-29, y=-6, turn=-14)
        + place(spade("#2c3044"), x=29, y=-6, turn=14)
        + glints((0, -38), (-50, -40), (50, -40))
    )


TROPHIES = {
    "hot-streak": _hot_streak,
    "five-card-21": _five_card_21,
    "triple-seven": _triple_seven,
    "four-hands": _four_hands,
    "back-to-back": _back_to_back,
}
