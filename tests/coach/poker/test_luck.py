from random import Random
from statistics import fmean, pstdev

import pytest

from game.coach.poker.chances import win_chances
from game.coach.poker.luck import expected_result
from game.engine.cards import PACK, parse_cards, write_cards
from game.engine.poker.record import final_hand
from game.odds.poker.equity import equity
from tests.support.poker_hands import BOARD, extreme, holdem, record_of

SHOW = "p1 sm -, p2 sm -"


def test_a_hand_that_ends_before_the_flop_counts_as_it_ended():
    record = record_of(holdem(1000, 1000, 1000), "p3 cbr 30, p1 f, p2 f")
    assert [expected_result(record, who) for who in range(3)] == [-0.5, -1, 1.5]


@pytest.mark.parametrize("river", ["4d", "Kd"])
@pytest.mark.parametrize("is_extreme", [False, True])
def test_an_all_in_counts_at_its_equity_however_the_cards_fall(river, is_extreme):
    board = *BOARD[:2], f"d db {river}"
    if is_extreme:
        setup, actions = extreme(1000, 3000), ("p1 cbr 1000, p2 cc", *board, SHOW)
    else:
        setup, actions = holdem(1000, 3000), ("p2 cbr 3000, p1 cc", SHOW, *board)
    record = record_of(setup, *actions, cards="AsAd KhKc")
    aces, kings = (expected_result(record, who) for who in range(2))
    assert aces == pytest.approx(0.8126 * 200 - 100, abs=2)
    assert kings == pytest.approx(-aces)


def test_each_side_pot_counts_at_its_own_equity():
    actions = "p3 cbr 400, p1 cc, p2 cc", SHOW, "p3 sm -", *BOARD
    record = record_of(holdem(100, 400, 400), *actions)
    aces, kings, queens = (parse_cards(cards) for cards in ("AsAd", "KsKd", "QsQd"))
    main = equity([aces, kings, queens], rng=Random(0)).shares
    # The two aces are out of the pack, which moves this share by well under a point.
    side = 0, *equity([kings, queens], rng=Random(0)).shares
    for who, paid in enumerate((10, 40, 40)):
        worth = 30 * main[who] + 60 * side[who] - paid
        assert expected_result(record, who) == pytest.approx(worth, abs=1)


def test_over_every_river_it_has_the_real_average_and_less_spread():
    """A flush draw is checked down against a better hand; only the river differs."""
    checks = "p1 cc, p2 cc"
    start = "p2 cbr 200, p1 cc, d db Kh7h2s", checks, "d db 9c", checks
    setup, cards = holdem(1000, 1000), "5h4h AsQd"
    rivers = [card for card in PACK if card not in parse_cards("5h4hAsQdKh7h2s9c")]
    records = [
        record_of(setup, *start, f"d db {write_cards([river])}", checks, SHOW, cards=cards)
        for river in rivers
    ]
    real = [(final_hand(record).stacks[0] - 1000) / 10 for record in records]
    expected = [expected_result(record, 0) for record in records]
    on_the_turn = record_of(setup, *start, cards=cards)
    share = win_chances(on_the_turn, 0, revealed=False)[-1] * 40 - 20
    earlier_luck = share - expected_result(on_the_turn, 0)
    assert fmean(expected) + earlier_luck == pytest.approx(fmean(real), abs=0.6)
    assert pstdev(expected) < 0.6 * pstdev(real)
