"""Small pieces of English that both games use."""

from collections.abc import Iterable

from game.engine.cards import Card


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {joiner} {last}" if first else last


def card_names(cards: Iterable[Card | None]) -> str:
    names = ["a face-down card" if card is None else card.name for card in cards]
    return listed(names or ["no cards yet"])


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def ordinal(place: int) -> str:
    return f"{place}{({1: 'st', 2: 'nd', 3: 'rd'}).get(place, 'th')}"


def signed(amount: float, decimals: int = 0) -> str:
    text = f"{abs(amount):,.{decimals}f}"
    return text if round(amount, decimals) == 0 else ("+" if amount > 0 else "-") + text
