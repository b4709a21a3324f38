"""The deck, put together from a factory, a shuffler and a dealer."""

from collections.abc import Iterable
from random import Random
from typing import Protocol

from game.engine.cards import PACK, Card, Cards
from game.engine.errors import EmptyDeckError


class CardFactory(Protocol):
    def make(self) -> list[Card]: ...


class Shuffler(Protocol):
    def shuffle(self, cards: list[Card]) -> None:
        """Order the cards in place; the first is dealt first."""


class Dealer(Protocol):
    def take(self, cards: list[Card]) -> Card:
        """Remove the next card and return it."""


class Deck(Protocol):
    def renew(self) -> None: ...
    def shuffle(self) -> None: ...
    def deal(self) -> Card: ...
    def __len__(self) -> int: ...


class PackFactory:
    """One pack of 52 cards, or several for a shoe."""

    def __init__(self, packs: int = 1) -> None:
        self._packs = packs

    def make(self) -> list[Card]:
        return list(PACK) * self._packs


class RandomShuffler:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def shuffle(self, cards: list[Card]) -> None:
        self._rng.shuffle(cards)


class TopDealer:
    def take(self, cards: list[Card]) -> Card:
        if not cards:
            raise EmptyDeckError("The deck is empty: there is no card to deal.")
        return cards.pop(0)


class StandardDeck:
    def __init__(
        self, shuffler: Shuffler, factory: CardFactory | None = None, dealer: Dealer | None = None
    ) -> None:
        self._shuffler = shuffler
        self._factory = factory or PackFactory()
        self._dealer = dealer or TopDealer()
        self._cards = self._factory.make()

    def renew(self) -> None:
        self._cards = self._factory.make()

    def shuffle(self) -> None:
        self._shuffler.shuffle(self._cards)

    def deal(self) -> Card:
        return self._dealer.take(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    @property
    def to_come(self) -> Cards:
        return tuple(self._cards)

    def restock(self, cards: Iterable[Card]) -> None:
        """Hold exactly these cards, in this order: a saved deck, or a shoe's discards."""
        self._cards = list(cards)


def derived_rng(seed: str | int, *purpose: str | int) -> Random:
    """A generator for one purpose, which tells nothing about the seed's other generators."""
    # A text seed goes through SHA-512, and gives the same stream on every platform.
    return Random("/".join(map(str, (seed, *purpose))))
