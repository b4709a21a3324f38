"""What charms and patterns can ask about a hand, answered for many hands at once.

Paying asks about one hand, and the odds ask about every hand that it could become. Both ask here,
so a rule is written once. No answer depends on the order in which the cards came.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.afterhours.cards import KINDS, CardTest, RunCard, face, suits_of
from game.afterhours.patterns import Pattern
from game.afterhours.state import RunHand
from game.afterhours.traits import Traits
from game.engine.blackjack.state import POINTS
from game.engine.cards import ACE, Suit

Column = NDArray[Any]
"""A value for each hand, along the last axis. One of length 1 stands for them all."""
NO_CARD = KINDS
JACK, TEN = 11, 10
_RED = {Suit.DIAMONDS, Suit.HEARTS}
_ONE_IN_EACH_NIBBLE = 0x1111111111111


class Circumstances(NamedTuple):
    """What a charm can know beside the cards."""

    rides: Column
    hand_number: Column
    lost_last: Column
    last_pattern: Column
    lucky_total: Column
    tips: Column


@cache
def by_card(value: Callable[[RunCard], int]) -> Column:
    """A table to index with cards, in which an empty place has 0."""
    return np.array([*map(value, range(KINDS)), 0], dtype=np.int64)


def pips(card: RunCard) -> int:
    return POINTS[face(card)]


def face_value(card: RunCard) -> int:
    return 11 if is_ace(card) else pips(card)


def is_ace(card: RunCard) -> bool:
    return face(card).rank == ACE


def _pips_but_jacks(card: RunCard) -> int:
    return 0 if face(card).rank == JACK else pips(card)


def weights(traits: Traits) -> Column:
    """What each card adds to the player's total, with the ace as 1."""
    return by_card(_pips_but_jacks if traits.weightless_jacks > 0 else pips)


# Ranks and suits are counted four bits each, so that one sum counts them all.
def _rank_nibble(card: RunCard) -> int:
    return 1 << 4 * (face(card).rank - 2)


def _court_nibble(card: RunCard) -> int:
    return 1 << 4 * (TEN - 2) if pips(card) == TEN else _rank_nibble(card)


def _suit_nibbles(card: RunCard) -> int:
    return sum(1 << 4 * suit for suit in suits_of(card))


def _colour_nibbles(card: RunCard) -> int:
    return sum(1 << 4 * red for red in {suit in _RED for suit in suits_of(card)})


def _rank_bits(card: RunCard) -> int:
    return 1 << face(card).rank - 1 | is_ace(card)


def _own_suit_bit(card: RunCard) -> int:
    return 1 << face(card).suit if len(suits_of(card)) == 1 else 0


def _is_wild(card: RunCard) -> bool:
    return len(suits_of(card)) > 1


def _groups_of(counted: Column, size: int) -> Column:
    reached = (counted + (8 - size) * _ONE_IN_EACH_NIBBLE) & 8 * _ONE_IN_EACH_NIBBLE
    groups: Column = np.bitwise_count(reached)
    return groups


def _by_length(longest: Column, *patterns: Pattern) -> Column:
    bits = [(longest >= length) << pattern for length, pattern in enumerate(patterns, 3)]
    return np.array(sum(bits), np.int16)


@cache
def _suited_patterns() -> Column:
    longest = np.max([np.arange(1 << 16, dtype=np.int32) >> 4 * suit & 15 for suit in Suit], axis=0)
    return _by_length(longest, Pattern.THREE_SUITED, Pattern.FOUR_SUITED, Pattern.FIVE_SUITED)


@cache
def _row_patterns(skipping: bool) -> Column:
    """By the bits of the ranks that are held. The ace has the lowest bit and the highest."""
    held = np.arange(1 << 14)
    longest, ends = np.zeros(len(held), np.int8), held
    while ends.any():
        longest += ends > 0
        ends = held & (ends << 1 | ends << 2 if skipping else ends << 1)
    return _by_length(longest, Pattern.THREE_IN_A_ROW, Pattern.FOUR_IN_A_ROW, Pattern.FIVE_IN_A_ROW)


def padded(rows: Sequence[Sequence[RunCard]], width: int) -> Column:
    return np.array([[*row, *[NO_CARD] * (width - len(row))] for row in rows], np.intp).T


class Hands:
    """`cards` and `spares` have a row for each place, and a column for each hand."""

    def __init__(
        self,
        traits: Traits,
        now: Circumstances,
        cards: Column,
        spares: Column,
        up_card: Column,
        swapped: Column,
        doubled: Column,
    ) -> None:
        self.traits, self.now = traits, now
        self.cards, self.spares, self.up_card = cards, spares, up_card
        self.swapped, self.doubled = swapped, doubled
        self._sums: dict[bytes, Column] = {}

    @classmethod
    def of(cls, traits: Traits, now: Circumstances, hands: Sequence[RunHand]) -> "Hands":
        return cls(
            traits,
            now,
            padded([hand.cards for hand in hands], max(len(hand.cards) for hand in hands)),
            padded([hand.spares for hand in hands], max(traits.spares, 1)),
            np.array([hand.dealer[0] for hand in hands]),
            np.array([hand.swapped for hand in hands]),
            np.array([hand.doubled for hand in hands]),
        )

    def __len__(self) -> int:
        return len(self.up_card)

    def count(self, test: CardTest) -> Column:
        return self.sum_of(by_card(test))

    def sum_of(self, table: Column) -> Column:
        """Over the player's cards, of a table from `by_card`."""
        key = table.tobytes()
        if key not in self._sums:
            self._sums[key] = _summed(table, self.cards)
        return self._sums[key]

    @cached_property
    def size(self) -> Column:
        size: Column = (self.cards != NO_CARD).sum(axis=0)
        return size

    @cached_property
    def _hard_total(self) -> Column:
        return self.sum_of(weights(self.traits))

    @cached_property
    def soft(self) -> Column:
        soft: Column = (self.count(is_ace) > 0) & (self._hard_total + 10 <= self.traits.max_total)
        return soft

    @cached_property
    def total(self) -> Column:
        total: Column = self._hard_total + 10 * self.soft
        return total

    @cached_property
    def bust(self) -> Column:
        return self._hard_total > self.traits.max_total

    @cached_property
    def suits(self) -> Column:
        """How many different suits the player holds."""
        own = np.bitwise_or.reduce(by_card(_own_suit_bit)[self.cards], axis=0)
        suits: Column = np.minimum(np.bitwise_count(own) + self.count(_is_wild), len(Suit))
        return suits

    @cached_property
    def matches_up_card(self) -> Column:
        ranks = self._ranks
        matches: Column = (ranks[self.cards] == ranks[self.up_card]).any(axis=0)
        return matches

    @property
    def _ranks(self) -> Column:
        return by_card(_court_nibble if self.traits.courts_alike > 0 else _rank_nibble)

    def has(self, pattern: Pattern) -> Column:
        """Whether the pattern is there, even as part of a better one."""
        return self.patterns & 1 << pattern > 0

    @property
    def has_last_pattern(self) -> Column:
        """Having no pattern is never a repeat."""
        repeated: Column = (self.patterns & ~1) >> self.now.last_pattern & 1 > 0
        return repeated

    @cached_property
    def patterns(self) -> Column:
        """A bit for each pattern that is there."""
        traits = self.traits
        pool = np.vstack(
            [self.cards]
            + [self.up_card] * (traits.up_card_in_patterns > 0)
            + [self.spares] * (traits.spares_in_patterns > 0)
        )
        ranks = _summed(self._ranks, pool)
        suit_of = _colour_nibbles if traits.colours_are_suits > 0 else _suit_nibbles
        suits = _summed(by_card(suit_of), pool)
        held = np.bitwise_or.reduce(by_card(_rank_bits)[pool], axis=0)
        pairs, trips = _groups_of(ranks, 2), _groups_of(ranks, 3) > 0
        found = {
            Pattern.PAIR: pairs > 0,
            Pattern.TWO_PAIR: pairs > 1,
            Pattern.THREE_OF_A_KIND: trips,
            Pattern.FULL_HOUSE: trips & (pairs > 1),
            Pattern.FOUR_OF_A_KIND: _groups_of(ranks, 4) > 0,
        }
        bits: Column = _suited_patterns()[suits] | _row_patterns(traits.rows_skip > 0)[held] | 1
        for pattern, there in found.items():
            bits |= there * np.int16(1 << pattern)
        return bits


def _summed(table: Column, cards: Column) -> Column:
    sums: Column = table.take(cards).sum(axis=0)
    return sums
