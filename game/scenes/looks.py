"""Which picture stands for a card, given the player's settings."""

from game.engine.cards import Card, Suit
from game.storage.settings import Settings


def card_sprite(card: Card | None, settings: Settings) -> str:
    if card is None:
        return f"backs/{settings.back}"
    recoloured = settings.four_colour and card.suit in (Suit.CLUBS, Suit.DIAMONDS)
    return f"cards-four-colour/{card}" if recoloured else f"cards/{card}"
