from collections import Counter
from itertools import combinations

import pytest

from game.engine.cards import PACK, parse_cards
from game.odds.poker.holdings import CLASS_NAMES, CLASS_OF, HOLDINGS, blocked, holding_index


def test_every_two_cards_have_one_place_in_either_order():
    assert HOLDINGS.shape == (2, 1326)
    for low, high in combinations(PACK, 2):
        assert holding_index(low, high) == holding_index(high, low)
        assert HOLDINGS[:, holding_index(low, high)].tolist() == [high, low]


@pytest.mark.parametrize("text", ["", "2c", "AsKd7h"])
def test_blocked_holdings_are_those_that_use_a_card(text):
    cards = set(parse_cards(text))
    assert blocked(cards).tolist() == [bool(cards & set(pair)) for pair in HOLDINGS.T.tolist()]


def test_a_class_has_six_four_or_twelve_holdings():
    sizes = Counter(CLASS_NAMES[index] for index in CLASS_OF)
    assert len(sizes) == len(CLASS_NAMES) == 169
    assert all(size == {"": 6, "s": 4, "o": 12}[name[2:]] for name, size in sizes.items())


@pytest.mark.parametrize(("text", "name"), [("AsAd", "AA"), ("KhAh", "AKs"), ("2c7d", "72o")])
def test_a_holding_knows_its_class(text, name):
    assert CLASS_NAMES[CLASS_OF[holding_index(*parse_cards(text))]] == name
