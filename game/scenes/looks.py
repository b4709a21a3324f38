"""Which picture stands for a card, a table or a face, given the settings and what there is."""

from functools import cache

from game.engine import GameKind
from game.engine.cards import Card, Suit
from game.storage.settings import BACKS, FELTS, Settings
from game.ui.assets import SPRITES
from game.ui.theme import Colour

_FOUR_COLOURS = {Suit.CLUBS: "#0d7a3a", Suit.DIAMONDS: "#1257c4"}


@cache
def _first_drawn(*names: str) -> str:
    """A file may name a look that this version does not have. The last is the default."""
    drawn = (name for name in names if name.isascii() and (SPRITES / f"{name}.svg").is_file())
    return next(drawn, names[-1])


def card_sprite(card: Card | None, settings: Settings) -> str:
    if card is None:
        return _first_drawn(f"backs/{settings.back}", f"backs/{BACKS[0]}")
    recoloured = settings.four_colour and card.suit in _FOUR_COLOURS
    return f"cards-four-colour/{card}" if recoloured else f"cards/{card}"


def suit_colour(card: Card, settings: Settings) -> Colour:
    """As it is printed on the cards."""
    if settings.four_colour and card.suit in _FOUR_COLOURS:
        return _FOUR_COLOURS[card.suit]
    return "#c8192f" if card.suit in (Suit.DIAMONDS, Suit.HEARTS) else "#171923"


def table_sprite(game: GameKind, room: str, settings: Settings) -> str:
    return _first_drawn(*(f"tables/{game}-{look}" for look in (room, settings.felt, FELTS[0])))


def room_sprite(room: str) -> str:
    """Empty if there is no such room."""
    return _first_drawn(f"rooms/{room}", "")


def portrait_sprite(portrait: str, expression: str = "") -> str:
    """Not everybody has every expression."""
    plain = f"portraits/{portrait}"
    if not portrait.replace("-", "").isalpha() or len(portrait) > 40:
        return "portraits/player"
    return _first_drawn(f"{plain}-{expression}", plain, "portraits/player")


def figure_sprite(portrait: str, expression: str = "") -> str:
    """The same person without the frame, to sit behind a table."""
    return _first_drawn(
        portrait_sprite(portrait, expression).replace("portraits/", "figures/"), "figures/guest"
    )
