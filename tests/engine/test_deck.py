from collections import Counter
from math import sqrt
from random import Random

import pytest

from game.engine.cards import PACK, parse_cards
from game.engine.deck import PackFactory, RandomShuffler, StandardDeck, derived_rng
from game.engine.errors import EmptyDeckError
from tests.support.cards import Stacked


@pytest.fixture
def deck():
    return StandardDeck(RandomShuffler(Random(1)))


def test_a_deck_has_52_cards_and_no_duplicates(deck):
    assert len(deck) == 52
    assert {str(deck.deal()) for _ in range(52)} == {r + s for r in "23456789TJQKA" for s in "cdhs"}


def test_a_shuffle_gives_the_same_cards_in_another_order(deck):
    before = deck.to_come
    deck.shuffle()
    assert deck.to_come != before
    assert sorted(deck.to_come) == sorted(before)


def test_a_deal_leaves_one_card_fewer(deck):
    deck.deal()
    assert len(deck) == 51


def test_the_dealt_card_is_the_top_one_and_is_gone(deck):
    deck.shuffle()
    top, *rest = deck.to_come
    assert deck.deal() == top
    assert top not in deck.to_come
    assert list(deck.to_come) == rest


def test_an_empty_deck_says_so(deck):
    for _ in range(52):
        deck.deal()
    with pytest.raises(EmptyDeckError, match="deck is empty"):
        deck.deal()


def test_renewing_brings_every_card_back(deck):
    deck.deal()
    deck.renew()
    assert deck.to_come == PACK


def test_a_restocked_deck_deals_in_the_order_given(deck):
    cards = parse_cards("Kh2cAs")
    deck.restock(cards)
    assert tuple(deck.deal() for _ in range(len(deck))) == cards


def test_a_shoe_has_each_card_once_a_pack():
    assert Counter(PackFactory(6).make()) == dict.fromkeys(PACK, 6)


def test_the_shuffler_and_the_dealer_can_be_replaced():
    class BottomDealer:
        def take(self, cards):
            return cards.pop()

    deck = StandardDeck(Stacked("7h"), dealer=BottomDealer())
    deck.shuffle()
    assert (str(deck.to_come[0]), str(deck.deal())) == ("7h", "As")


def shuffled(shuffler):
    deck = StandardDeck(shuffler)
    deck.shuffle()
    return deck.to_come


def test_a_seed_repeats_its_shuffle_and_each_purpose_has_its_own():
    purposes = [(1, "deck", 1), (1, "deck", 2), (1, "bot", 1), (2, "deck", 1), (1, "deck", 1)]
    orders = [shuffled(RandomShuffler(derived_rng(*purpose))) for purpose in purposes]
    assert orders[0] == orders[-1]
    assert len(set(orders)) == 4


class SwapsWithAnyPlace(RandomShuffler):
    """The classic mistake: its 52**52 paths cannot fall evenly on 52! orders."""

    def shuffle(self, cards):
        for at in range(len(cards)):
            other = self._rng.randrange(len(cards))
            cards[at], cards[other] = cards[other], cards[at]


class NeverLeavesACard(RandomShuffler):
    """Fisher-Yates with its bound off by one."""

    def shuffle(self, cards):
        for at in range(len(cards) - 1, 0, -1):
            other = self._rng.randrange(at)
            cards[at], cards[other] = cards[other], cards[at]


def unevenness(make_shuffler, shuffles=10_400):
    """Chi-squared over the 52 x 52 cards and places, in standard deviations from its mean."""
    counts = Counter()
    for hand in range(shuffles):
        counts.update(enumerate(shuffled(make_shuffler(derived_rng(7, "deck", hand)))))
    expected = shuffles / 52
    squares = sum((counts[at, card] - expected) ** 2 for at in range(52) for card in PACK)
    # A shuffle fills each row and each column once, which scales the usual statistic by 52/51.
    freedom = 51 * 51
    return (squares / expected * 51 / 52 - freedom) / sqrt(2 * freedom)


def test_each_card_is_equally_likely_in_each_place():
    assert abs(unevenness(RandomShuffler)) < 4


@pytest.mark.slow
@pytest.mark.parametrize("biased", [SwapsWithAnyPlace, NeverLeavesACard])
def test_the_same_measure_rejects_a_biased_shuffler(biased):
    assert unevenness(biased) > 4
