from collections import Counter
from random import Random

import pytest

from game.engine.blackjack.rules import CASINO, CLASSIC, BlackjackRules
from game.engine.cards import PACK
from game.engine.errors import EmptyDeckError
from game.simulation import blackjack
from game.simulation.blackjack import ShuffleAsDealt, simulate


def test_cards_picked_as_dealt_come_in_every_order_equally():
    dealer, orders = ShuffleAsDealt(Random(1)), Counter()
    for _ in range(6000):
        cards = list(PACK[:3])
        orders[tuple(dealer.take(cards) for _ in range(3))] += 1
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())
    with pytest.raises(EmptyDeckError):
        dealer.take(cards)


@pytest.mark.slow
def test_a_seed_gives_one_result_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(blackjack, "BLOCK_ROUNDS", 300)
    result = simulate(CASINO, 1000, 5, cores=1)
    assert simulate(CASINO, 1000, 5, cores=2) == result
    assert simulate(CASINO, 1000, 6, cores=1) != result


@pytest.mark.slow
def test_a_short_run_of_classic_has_the_known_mean_and_spread():
    result = simulate(CLASSIC, 12_345, 1, cores=1)
    # About one round in eleven is a push, and the rest win or lose one bet.
    assert result.standard_error == pytest.approx((0.91 / 12_345) ** 0.5, rel=0.02)
    assert result.mean == pytest.approx(-0.0425, abs=3.5 * result.standard_error)


@pytest.mark.release
@pytest.mark.parametrize(
    ("rules", "percent"),
    [
        (CLASSIC, -4.2462276),
        # From Eric Farmer's analyser.
        (BlackjackRules(fresh_shoe=True), -0.402870),
        (BlackjackRules(fresh_shoe=True, pays="6:5"), -1.762560),
    ],
)
def test_a_million_rounds_agree_with_the_exact_expectation(rules, percent):
    result = simulate(rules, 1_000_000, 1)
    assert result.standard_error < 0.0012
    assert result.mean == pytest.approx(percent / 100, abs=3.5 * result.standard_error)
