"""What is won, where it is shown, and the emblems of the ways to win it."""

from tools.art.hotel.light import picture
from tools.art.hotel.prizes import blackjack, career, emblems, keepsakes, poker, stands
from tools.art.hotel.prizes.pieces import plinth
from tools.art.svg import place

# The stone of a trophy's plinth tells where it is won.
TROPHIES = (
    ("#1f6a4e", poker.TROPHIES),
    ("#8e1c30", blackjack.TROPHIES),
    ("#2c3c84", career.TROPHIES),
)


def _icon(*parts: str) -> str:
    return picture(128, 128, place(*parts, x=64, y=64))


def drawings() -> dict[str, str]:
    trophies = {
        f"trophies/{name}.svg": _icon(plinth(stone), place(draw(), y=-8))
        for stone, figures in TROPHIES
        for name, draw in figures.items()
    }
    gifts = {f"keepsakes/{boss}.svg": _icon(draw()) for boss, draw in keepsakes.KEEPSAKES.items()}
    props = {f"props/{name}.svg": _icon(emblem) for name, emblem in emblems.emblems().items()}
    return trophies | gifts | props | stands.drawings()
