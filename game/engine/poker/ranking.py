"""Which poker hand five to seven cards make, and what it is called."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from game.engine.cards import ACE, Card, Cards, rank_name


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


class HandRank(NamedTuple):
    """Compares as hands do. `ranks` are those of the best five cards, weightiest first."""

    category: Category
    ranks: tuple[int, ...]

    @property
    def name(self) -> str:
        top, many = rank_name(self.ranks[0]), rank_name(self.ranks[0], plural=True)
        match self.category:
            case Category.HIGH_CARD:
                return f"{top.capitalize()} high"
            case Category.PAIR:
                return f"Pair of {many}"
            case Category.TWO_PAIR:
                return f"Two pair, {many} and {rank_name(self.ranks[2], plural=True)}"
            case Category.THREE_OF_A_KIND:
                return f"Three of a kind, {many}"
            case Category.STRAIGHT:
                return f"Straight, {top} high"
            case Category.FLUSH:
                return f"Flush, {top} high"
            case Category.FULL_HOUSE:
                return f"Full house, {many} full of {rank_name(self.ranks[3], plural=True)}"
            case Category.FOUR_OF_A_KIND:
                return f"Four of a kind, {many}"
            case Category.STRAIGHT_FLUSH:
                return "Royal flush" if self.ranks[0] == ACE else f"Straight flush, {top} high"

    def name_against(self, other: "HandRank") -> str:
        """The name, with the kicker if the two hands would otherwise be called the same."""
        differing = [own for own, its in zip(self.ranks, other.ranks, strict=False) if own != its]
        if not differing or self.name != other.name:
            return self.name
        return f"{self.name}, {rank_name(differing[0])} kicker"


_STRAIGHTS = (*(tuple(range(top, top - 5, -1)) for top in range(ACE, 5, -1)), (5, 4, 3, 2, ACE))


def _straight(ranks: list[int]) -> tuple[int, ...] | None:
    held = set(ranks)
    if len(held) >= 5:
        for straight in _STRAIGHTS:
            if held.issuperset(straight):
                return straight
    return None


def _flush_cards(cards: Sequence[Card]) -> list[Card]:
    suits = [card & 3 for card in cards]
    for suit in suits[:3]:
        if suits.count(suit) >= 5:
            return [card for card in cards if card & 3 == suit]
    return []


def rank_hand(cards: Sequence[Card]) -> HandRank:
    """Rank the best five of up to seven cards. With fewer than five, rank what there is."""
    # Seven cards cannot hold both a flush and a full house or four of a kind.
    flush = _flush_cards(cards)
    ranks = sorted([(card >> 2) + 2 for card in flush or cards], reverse=True)
    if straight := _straight(ranks):
        return HandRank(Category.STRAIGHT_FLUSH if flush else Category.STRAIGHT, straight)
    if flush:
        return HandRank(Category.FLUSH, tuple(ranks[:5]))
    grouped = sorted(ranks, key=ranks.count, reverse=True)
    largest = ranks.count(grouped[0])
    paired_too = len(grouped) > largest + 1 and grouped[largest] == grouped[largest + 1]
    if largest == 4:
        category, made = Category.FOUR_OF_A_KIND, 4
    elif largest == 3:
        category, made = (Category.FULL_HOUSE, 5) if paired_too else (Category.THREE_OF_A_KIND, 3)
    elif largest == 2:
        category, made = (Category.TWO_PAIR, 4) if paired_too else (Category.PAIR, 2)
    else:
        category, made = Category.HIGH_CARD, 0
    kickers = sorted(grouped[made:], reverse=True)
    return HandRank(category, tuple((grouped[:made] + kickers)[:5]))


def best_five(cards: Sequence[Card]) -> Cards:
    """The cards that make the hand, weightiest first. Of two equal cards, the earlier is used."""
    spare = _flush_cards(cards) or list(cards)
    chosen = []
    for rank in rank_hand(cards).ranks:
        chosen.append(next(card for card in spare if card.rank == rank))
        spare.remove(chosen[-1])
    return tuple(chosen)
