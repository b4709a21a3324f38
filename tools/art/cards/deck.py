"""Every file of the deck, by its path under sprites/."""

from tools.art.cards.aces import ace
from tools.art.cards.backs import BACKS
from tools.art.cards.courts import court
from tools.art.cards.indices import indices
from tools.art.cards.palette import BLACK, BLUE, GREEN, PAPER, PAPER_EDGE, RED, WHITE
from tools.art.cards.pips import corner_ornaments, pips
from tools.art.cards.shapes import HEIGHT, WIDTH
from tools.art.cards.suits import OUTLINES, sign
from tools.art.svg import document, rect

RANKS = "23456789TJQKA"
DECKS = {
    "cards": {"c": BLACK, "d": RED, "h": RED, "s": BLACK},
    "cards-four-colour": {"c": GREEN, "d": BLUE},
}


def on_card(*parts: str) -> str:
    # The edge parts one card from the next in a fan.
    edge = rect(1, 1, WIDTH - 2, HEIGHT - 2, "none", rx=17, stroke=PAPER_EDGE, stroke_width=2)
    return document(WIDTH, HEIGHT, rect(0, 0, WIDTH, HEIGHT, PAPER, rx=18), *parts, edge)


def _face(rank: str, suit: str, colour: str) -> str:
    if rank in "JQK":
        middle = court(rank, suit, colour)
    elif rank == "A":
        middle = corner_ornaments() + ace(suit, colour)
    else:
        middle = corner_ornaments() + pips(rank, suit, colour)
    return on_card(middle, indices(rank, suit, colour))


def drawings() -> dict[str, str]:
    faces = {
        f"{folder}/{rank}{suit}.svg": _face(rank, suit, colour)
        for folder, colours in DECKS.items()
        for suit, colour in colours.items()
        for rank in RANKS
    }
    backs = {f"backs/{name}.svg": on_card(draw()) for name, draw in BACKS.items()}
    signs = {
        f"suits/{suit}.svg": document(100, 100, sign(suit, WHITE, 50, 50, 94)) for suit in OUTLINES
    }
    return faces | backs | signs
