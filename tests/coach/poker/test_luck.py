from random import Random

import pytest
from msgspec.structs import replace

from game.coach.poker import luck
from game.coach.poker.grading import positions
from game.engine.cards import PACK, parse_cards, write_cards
from game.engine.poker.record import final_hand
from game.odds.poker.equity import equity
from tests.support.poker_hands import BOARD, extreme, holdem, record_of

CHECKS, SHOW = "p1 cc, p2 cc", "p1 sm -, p2 sm -"


def expected_result(record, player, *, played_here=True):
    record = replace(record, personalities=("pro",) * len(record.setup.stacks) * played_here)
    return luck.expected_result(record, player, [hand for _, hand in positions(record, player)])


def test_of_a_hand_from_a_site_only_an_all_in_has_luck():
    def expected(raised, *rest):
        record = record_of(holdem(1000, 1000), f"p2 cbr {raised}, p1 cc", *rest, cards="AsAd KhKc")
        return expected_result(record, 0, played_here=False)

    assert expected(200, BOARD[0], CHECKS, BOARD[1], CHECKS, BOARD[2], CHECKS, SHOW) == 20
    assert expected(1000, SHOW, *BOARD) == pytest.approx(0.8126 * 200 - 100, abs=2)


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


def test_a_checked_down_hand_is_worth_the_same_on_every_river():
    """A flush draw against ace high; only the river differs."""
    start = "p2 cbr 200, p1 cc, d db Kh7h2s", CHECKS, "d db 9c", CHECKS
    setup, cards = holdem(1000, 1000), "5h4h AsQd"
    rivers = [card for card in PACK if card not in parse_cards("5h4hAsQdKh7h2s9c")]
    records = [
        record_of(setup, *start, f"d db {write_cards([river])}", CHECKS, SHOW, cards=cards)
        for river in rivers
    ]
    assert {final_hand(record).stacks[0] for record in records} == {800, 1200}
    before_the_flop = equity([parse_cards(two) for two in cards.split()], rng=Random(0)).shares[0]
    expected = [expected_result(record, 0) for record in records]
    assert expected == pytest.approx([expected[0]] * 44)
    assert expected[0] == pytest.approx(before_the_flop * 40 - 20, abs=0.6)


def test_a_lucky_river_is_luck_and_the_chips_won_after_it_are_not():
    start = "p2 cc, p1 cc, d db Qs5cQh", CHECKS, "d db 6s", "p1 cbr 100, p2 cc"

    def worth(river, last_round):
        actions = *start, f"d db {river}", last_round, SHOW
        return expected_result(record_of(holdem(1000, 1000), *actions, cards="7d4c JcTh"), 0)

    assert worth("4h", CHECKS) == pytest.approx(worth("Kd", CHECKS))
    assert worth("4h", "p1 cbr 250, p2 cc") == pytest.approx(worth("4h", CHECKS) + 25)


def test_no_luck_is_counted_against_unknown_cards():
    actions = "p2 cbr 200, p1 cc, d db Kh7h2s, p1 cbr 50, p2 f"
    assert expected_result(record_of(holdem(1000, 1000), actions, cards="5h4h ????"), 0) == 20
