"""The cards of a run: the shared 52, each of which may have a finish."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import Annotated

from msgspec import Meta

from game.engine.cards import PACK, RANK_LETTERS, Card, Suit

GILT_POINTS, NEON_MULT = 40, 3


class Finish(IntEnum):
    PLAIN = 0
    GILT = 1
    NEON = 2
    WILD = 3

    @property
    def effect(self) -> str:
        return (
            "",
            f"+{GILT_POINTS} points in your hand.",
            f"+{NEON_MULT} mult in your hand.",
            "Counts as every suit.",
        )[self]


KINDS = len(PACK) * len(Finish)
RunCard = Annotated[int, Meta(ge=0, lt=KINDS)]
"""A card's place in the pack, plus 52 times its finish, so that it can index an array."""
RunCards = tuple[RunCard, ...]
CardTest = Callable[[RunCard], bool]


def run_card(rank: int, suit: Suit, finish: Finish = Finish.PLAIN) -> RunCard:
    return (rank - 2) * 4 + suit + len(PACK) * finish


def face(card: RunCard) -> Card:
    return PACK[card % len(PACK)]


def finish_of(card: RunCard) -> Finish:
    return Finish(card // len(PACK))


def suits_of(card: RunCard) -> set[Suit]:
    return set(Suit) if finish_of(card) is Finish.WILD else {face(card).suit}


def of_rank(letters: str) -> CardTest:
    return lambda card: RANK_LETTERS[face(card).rank - 2] in letters


def of_suit(*suits: Suit) -> CardTest:
    return lambda card: not suits_of(card).isdisjoint(suits)


def card_name(card: RunCard) -> str:
    finish = finish_of(card)
    return f"{finish.name.lower()} {face(card).name}" if finish else face(card).name


def without(cards: Iterable[RunCard], taken: Iterable[RunCard]) -> RunCards:
    """A deck may hold a card twice, so each one that is taken removes one copy."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)
