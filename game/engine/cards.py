"""Playing cards, and their two-letter notation."""

import re
from collections.abc import Iterable
from enum import IntEnum

from game.engine.errors import ParseError, quoted

KING, ACE = 13, 14
RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "cdhs"
_RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUIT_LETTERS * 2, "\ufe0e\ufe0f")
_SEPARATORS = re.compile(r"[\s,;\[\]]+")


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


class Card(int):
    """A card is its place in `PACK`, 0 to 51, so it can index an array as it is."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        """2 to 14; the ace is 14."""
        return (self >> 2) + 2

    @property
    def suit(self) -> Suit:
        return Suit(self & 3)

    @property
    def name(self) -> str:
        return f"{rank_name(self.rank)} of {self.suit.name.lower()}"

    def __bool__(self) -> bool:
        # Otherwise the two of clubs would pass for an unknown card.
        return True

    def __repr__(self) -> str:
        return RANK_LETTERS[self >> 2] + SUIT_LETTERS[self & 3]


PACK = tuple(Card(index) for index in range(52))

Cards = tuple[Card, ...]
MaybeCards = tuple[Card | None, ...]
"""Cards of which some may be face down, or unknown in an imported hand."""

_BY_TEXT: dict[str, Card | None] = {str(card).lower(): card for card in PACK} | {"??": None}


def rank_name(rank: int, *, plural: bool = False) -> str:
    name = _RANK_NAMES[rank - 2]
    if not plural:
        return name
    return name + ("es" if name == "six" else "s")


def parse_maybe_cards(text: str) -> MaybeCards:
    """Read cards as people write them: `AsKd`, `AS 10h`, `A♠,K♦`, and `??` for an unknown one."""
    letters = _SEPARATORS.sub("", text.translate(_SUIT_SIGNS)).lower().replace("10", "t")
    try:
        return tuple([_BY_TEXT[letters[at : at + 2]] for at in range(0, len(letters), 2)])
    except KeyError as error:
        raise ParseError(
            f"{quoted(error.args[0])} in {quoted(text)} is not a card: "
            "write a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s), as in As"
        ) from None


def parse_cards(text: str) -> Cards:
    cards = parse_maybe_cards(text)
    if None in cards:
        raise ParseError(f"{quoted(text)} has an unknown card where every card must be known")
    return known(cards)


def known(cards: Iterable[Card | None]) -> Cards:
    return tuple([card for card in cards if card is not None])


def write_cards(cards: Iterable[Card | None], separator: str = "") -> str:
    return separator.join(["??" if card is None else repr(card) for card in cards])
