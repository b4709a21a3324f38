from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from math import comb, prod
from random import Random

import pytest

from game.engine.cards import PACK, parse_cards, write_cards
from game.engine.poker.ranking import Category, best_five, rank_hand

FIVE_CARD_CENSUS = {
    Category.STRAIGHT_FLUSH: 4 + 36,
    Category.FOUR_OF_A_KIND: 624,
    Category.FULL_HOUSE: 3_744,
    Category.FLUSH: 5_108,
    Category.STRAIGHT: 10_200,
    Category.THREE_OF_A_KIND: 54_912,
    Category.TWO_PAIR: 123_552,
    Category.PAIR: 1_098_240,
    Category.HIGH_CARD: 1_302_540,
}


def rank(text):
    return rank_hand(parse_cards(text))


def without_a_flush(size):
    """One hand for each pattern of ranks, and the number of ways to give that pattern suits."""
    for ranks in combinations_with_replacement(range(13), size):
        if ways := prod(comb(4, held) for held in Counter(ranks).values()):
            yield [PACK[4 * each + at % 4] for at, each in enumerate(ranks)], ways


def check_census(hands_by_rank):
    by_category = Counter()
    for hand_rank, hands in hands_by_rank.items():
        by_category[hand_rank.category] += hands
    assert by_category == FIVE_CARD_CENSUS
    assert len(hands_by_rank) == 7_462
    assert (max(hands_by_rank).name, hands_by_rank[max(hands_by_rank)]) == ("Royal flush", 4)


def test_the_five_card_census():
    census = Counter()
    for cards, ways in without_a_flush(5):
        can_be_suited = len({card.rank for card in cards}) == 5
        census[rank_hand(cards)] += ways - 4 * can_be_suited
    for suit in range(4):
        census.update(map(rank_hand, combinations(PACK[suit::4], 5)))
    check_census(census)


@pytest.mark.slow
def test_the_five_card_census_hand_by_hand():
    check_census(Counter(map(rank_hand, combinations(PACK, 5))))


@pytest.mark.slow
def test_seven_cards_reach_4824_ranks():
    reached = {rank_hand(cards) for cards, _ in without_a_flush(7)}
    for suited in (5, 6, 7):
        for spades in combinations(PACK[3::4], suited):
            reached.add(rank_hand([*spades, *PACK[: 7 - suited]]))
    assert len(reached) == 4_824


BEST_FIRST = [
    ("AsKsQsJsTs9s8s", "Royal flush", "AsKsQsJsTs"),
    ("9h8h7h6h5hTcAh", "Straight flush, nine high", "9h8h7h6h5h"),
    ("Ad2d3d4d5d6cKd", "Straight flush, five high", "5d4d3d2dAd"),
    ("6c6d6h6s2c2dKh", "Four of a kind, sixes", "6c6d6h6sKh"),
    ("6c6d6h6sQcQdQh", "Four of a kind, sixes", "6c6d6h6sQc"),
    ("3c3d3hKcKdKh2s", "Full house, kings full of threes", "KcKdKh3c3d"),
    ("2c2d2hAcAdKhKs", "Full house, twos full of aces", "2c2d2hAcAd"),
    ("AcAh9h7h4h3h2h", "Flush, ace high", "Ah9h7h4h3h"),
    ("9c8h7h6h5h2hTd", "Flush, eight high", "8h7h6h5h2h"),
    ("AcKdQhJsTc9dAd", "Straight, ace high", "AcKdQhJsTc"),
    ("Ac2d3h4s5c6dKh", "Straight, six high", "6d5c4s3h2d"),
    ("Ac2d3h4s5c5d5h", "Straight, five high", "5c4s3h2dAc"),
    ("7c7d7hAsJc4d2h", "Three of a kind, sevens", "7c7d7hAsJc"),
    ("KcKd9h9s4c4dQh", "Two pair, kings and nines", "KcKd9h9sQh"),
    ("KcKd9h9s4c4d2h", "Two pair, kings and nines", "KcKd9h9s4c"),
    ("9c9dAhJs7c4d2h", "Pair of nines", "9c9dAhJs7c"),
    ("9c9dAhJs6c4d2h", "Pair of nines", "9c9dAhJs6c"),
    ("QcKdAh2s3c7d8h", "Ace high", "AhKdQc8h7d"),
    ("7c5d4h3s2c", "Seven high", "7c5d4h3s2c"),
]


@pytest.mark.parametrize(("cards", "name", "five"), BEST_FIRST)
def test_a_hand_has_a_name_and_a_best_five(cards, name, five):
    assert rank(cards).name == name
    assert write_cards(best_five(parse_cards(cards))) == five


def test_better_hands_rank_higher():
    for (better, *_), (worse, *_) in pairwise(BEST_FIRST):
        assert rank(better) > rank(worse)


def test_suits_and_a_sixth_card_break_no_tie():
    assert rank("AcAdKhQs9c8d2h") == rank("AhAsKcQd9d4c3h")


@pytest.mark.parametrize(
    ("cards", "name"), [("As", "Ace high"), ("9c9d", "Pair of nines"), ("AsKsQsJs", "Ace high")]
)
def test_fewer_than_five_cards_are_named_too(cards, name):
    assert rank(cards).name == name


def crowded_hands(count):
    """Hands from a whole pack, from few ranks and from two suits, so that all kinds are common."""
    rng = Random(5)
    packs = [PACK, PACK[:16] + PACK[-4:], PACK[::2]]
    return [rng.sample(packs[at % 3], 7) for at in range(count)]


def test_seven_cards_rank_as_their_best_five():
    for cards in crowded_hands(1500):
        five = best_five(cards)
        assert len(set(five) & set(cards)) == 5
        assert rank_hand(cards) == rank_hand(five) == max(map(rank_hand, combinations(cards, 5)))


@pytest.mark.slow
def test_the_order_of_hands_agrees_with_pokerkit():
    from pokerkit import StandardHighHand

    hands = sorted(crowded_hands(3000), key=rank_hand)
    both = [(rank_hand(cards), StandardHighHand.from_game(write_cards(cards))) for cards in hands]
    for (ours, theirs), (our_next, their_next) in pairwise(both):
        assert theirs == their_next if ours == our_next else theirs < their_next
