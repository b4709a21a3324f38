import pytest

from game.odds.poker.all_in import expected_stacks
from tests.support.bots import hand_after


def test_an_all_in_is_scored_at_its_equity_pot_by_pot():
    # Of the 42 rivers, 2 give the short stack a set, and 2 others give the queens theirs.
    cards = {0: "AsAd", 1: "QsQd", 2: "JsJd"}
    hand = hand_after("r100 c c 2c7h8d c c 3h r400 c", cards, stacks=(500, 500, 100))
    expected = [(38 * 1100 + 2 * 800) / 42, 2 * 1100 / 42, 2 * 300 / 42]
    assert expected_stacks(hand, 300, seed=0) == pytest.approx(expected)


def test_an_all_in_before_the_flop_is_sampled():
    hand = hand_after("r1000 c", {0: "AsKs", 1: "QhQd"}, stacks=(1000, 1000))
    samples = [expected_stacks(hand, 300, seed)[0] for seed in range(30)]
    exact = 2000 * (787_966 + 6732 / 2) / 1_712_304
    assert sum(samples) / 30 == pytest.approx(exact, abs=30)
