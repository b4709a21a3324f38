from random import Random

import pytest

from game.coach.poker.chances import win_chances
from game.coach.poker.grading import assess
from game.engine.poker.record import HandRecord
from game.engine.poker.state import HandSetup
from tests.support.poker_hands import BOARD, extreme, holdem, random_record, record_of

HEADS_UP = holdem(1000, 1000)
CHECKS = "p1 cc, p2 cc"
CHECKED_DOWN = (BOARD[0], CHECKS, BOARD[1], CHECKS, BOARD[2], CHECKS, "p1 sm -, p2 sm -")


@pytest.mark.parametrize("revealed", [False, True])
def test_the_graph_runs_from_an_even_share_to_the_result(revealed):
    record = record_of(holdem(1000, 1000, 1000), "p3 f, p1 cc, p2 cc", *CHECKED_DOWN)
    winner, loser, folder = (win_chances(record, who, revealed=revealed) for who in range(3))
    assert len(winner) == len(record.actions) + 1
    assert folder[:3] == (1 / 3,) * 3
    assert folder[3] > 0
    assert set(folder[4:]) == {0}
    assert (winner[-1], loser[-1]) == (1, 0)


def test_revealed_cards_count_the_outs_and_hidden_ones_are_not_used():
    kings, rags = (
        record_of(HEADS_UP, "p2 cc, p1 cc", *CHECKED_DOWN[:3], cards=f"QsQd {theirs}")
        for theirs in ("KsKd", "Js5d")
    )
    assert win_chances(kings, 0, revealed=True)[-1] == pytest.approx(2 / 44)
    assert win_chances(kings, 0, revealed=False) == win_chances(rags, 0, revealed=False)


def test_cards_that_have_been_shown_are_used():
    record = record_of(HEADS_UP, "p2 cbr 1000, p1 cc, p1 sm -, p2 sm -", *BOARD[:2])
    assert win_chances(record, 1, revealed=False)[-1] == pytest.approx(2 / 44)


def test_cards_named_only_at_the_showdown_are_revealed_from_the_deal():
    record = record_of(HEADS_UP, "p2 cbr 1000, p1 cc, p1 sm AsAd, p2 sm KhKc", cards="???? ????")
    assert win_chances(record, 0, revealed=True)[2] == pytest.approx(0.813, abs=0.015)


def test_the_end_is_the_share_of_the_pots_that_the_player_could_win():
    record = record_of(
        holdem(100, 400, 400), "p3 cbr 400, p1 cc, p2 cc, p1 sm -, p2 sm -, p3 sm -", *BOARD
    )
    assert [win_chances(record, who, revealed=False)[-1] for who in range(3)] == [1, 600 / 900, 0]


def test_an_empty_pot_still_has_a_winner():
    record = record_of(extreme(1000, 1000), CHECKS, *CHECKED_DOWN)
    assert [win_chances(record, who, revealed=False)[-1] for who in range(2)] == [1, 0]


@pytest.mark.parametrize("cards_known", [pytest.param(True, marks=pytest.mark.slow), False])
@pytest.mark.slow
def test_a_ten_handed_hand_may_stop_anywhere(cards_known):
    setup = HandSetup(tuple("ABCDEFGHIJ"), (300,) * 10, (1,) * 10, (5, 10) + (0,) * 8, 10)
    actions = random_record(setup, Random(3)).actions
    if not cards_known:
        actions = (*[f"d dh p{number} ????" for number in range(1, 11)], *actions[10:])
    for length in range(0, len(actions), 9):
        record = HandRecord(setup, actions[:length])
        chances = win_chances(record, 4, revealed=bool(length % 2))
        assert len(chances) == length + 1
        assert all(0 <= chance <= 1 for chance in chances)
        assert -60 <= assess(record, 4).expected <= 300
