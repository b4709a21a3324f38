"""Small pieces of English that both games use."""

import re
from collections.abc import Iterable

from game.engine.cards import PACK, Card

_CARDS = {card.name: card for card in PACK}
_RANKS = "|".join(card.name.split()[0] for card in PACK[::4])
_NAME = rf"\b(?:{_RANKS}) of (?:clubs|diamonds|hearts|spades)\b"
_RUN_OF_CARDS = re.compile(rf"(?:\bthe )?({_NAME}(?:(?:, | and ){_NAME})*)")


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {joiner} {last}" if first else last


def card_names(cards: Iterable[Card | None]) -> str:
    names = ["a face-down card" if card is None else card.name for card in cards]
    return listed(names or ["no cards yet"])


def with_cards(text: str) -> list[str | Card]:
    """The text in pieces, with the cards in place of what `card_names` wrote."""
    pieces: list[str | Card] = []
    for index, part in enumerate(_RUN_OF_CARDS.split(text)):
        pieces += [_CARDS[name] for name in re.findall(_NAME, part)] if index % 2 else [part]
    return [piece for piece in pieces if piece != ""]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def ordinal(place: int) -> str:
    return f"{place}{({1: 'st', 2: 'nd', 3: 'rd'}).get(place, 'th')}"


def signed(amount: float, decimals: int = 0) -> str:
    text = f"{abs(amount):,.{decimals}f}"
    return text if round(amount, decimals) == 0 else ("+" if amount > 0 else "-") + text
