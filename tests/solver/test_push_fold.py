"""Push or fold, against the published heads-up equilibrium and sums done by hand."""

import numpy as np
import pytest

from game.engine.cards import parse_cards
from game.engine.poker.actions import Call, Fold, Raise
from game.engine.poker.hand import after
from game.odds.poker.holdings import CLASS_OF, blocked, holding_index
from game.odds.poker.matchups import EQUITY
from game.solver.push_fold import solve_push_fold
from tests.support.poker_hands import extreme, holdem, played, random_short_stacks


def spot(setup, *actions):
    return played(setup, *actions, cards="???? " * 9)


def gain(solution, cards):
    return solution.values[1, holding_index(*parse_cards(cards))]


def share(solution):
    return 100 * solution.frequencies[1].mean()


@pytest.mark.parametrize(
    ("blinds", "pushes", "calls"), [(5, 72, 63), (8, 63, 45), (10, 58, 37), (12, 54, 33)]
)
def test_heads_up_ranges_are_the_published_ones(blinds, pushes, calls):
    setup = holdem(10 * blinds, 10 * blinds)
    assert share(solve_push_fold(spot(setup))) == pytest.approx(pushes, abs=1)
    facing = spot(setup, f"p2 cbr {10 * blinds}")
    assert share(solve_push_fold(facing)) == pytest.approx(calls, abs=1)


def test_no_hand_of_either_player_could_gain_by_playing_otherwise():
    setup = holdem(100, 300, antes=(2, 2))
    for hand in spot(setup), spot(setup, "p2 cbr 98"):
        solution = solve_push_fold(hand)
        earned = (solution.values * solution.frequencies).sum(axis=0)
        assert (solution.values.max(axis=0) - earned).mean() < 0.01


def test_values_are_the_plain_sums_with_antes_and_a_dead_small_blind():
    setup = holdem(500, 81, 101, antes=(1, 1, 1))
    calling = solve_push_fold(spot(setup, "p3 cbr 100, p1 f"))
    cards = parse_cards("Ks8d")
    pushed = calling.ranges[2] * ~blocked(cards)
    equity = EQUITY[CLASS_OF[holding_index(*cards)], CLASS_OF] @ pushed / pushed.sum()
    assert gain(calling, "Ks8d") == pytest.approx(equity * (80 + 80 + 5 + 3) - 70, abs=0.3)


def test_later_seats_and_antes_push_wider():
    first, button = spot(holdem(*[100] * 6)), spot(holdem(*[100] * 6), "p3 f, p4 f, p5 f")
    with_antes = spot(holdem(*[101] * 6, antes=(1,) * 6))
    assert share(solve_push_fold(first)) + 3 < share(solve_push_fold(with_antes))
    assert share(solve_push_fold(button)) == pytest.approx(33, abs=1)
    assert gain(solve_push_fold(button), "Ts9s") == pytest.approx(2.4, abs=0.1)


def test_on_the_bubble_only_the_best_pairs_call():
    hand = spot(holdem(400, 150, 10, 150), "p3 f, p4 f, p1 cbr 400")
    assert gain(solve_push_fold(hand), "AsQd") > 0
    places = solve_push_fold(hand, (50, 30, 20))
    assert max(gain(places, "AsQd"), gain(places, "AsKs")) < 0 < gain(places, "QsQd")


@pytest.mark.parametrize(
    "hand",
    [
        spot(holdem(130, 130)),
        spot(holdem(210, 210), "p2 cbr 210"),
        spot(holdem(100, 100), "p2 cbr 20"),
        spot(holdem(100, 100), "p2 cc"),
        spot(holdem(100, 100, 100), "p3 cbr 100, p1 cc"),
        spot(extreme(100, 100, ante=5)),
    ],
)
def test_other_decisions_are_left_alone(hand):
    assert solve_push_fold(hand) is None


def test_a_big_stack_pushes_what_can_be_matched_under_any_name():
    hand = spot(holdem(80, 900))
    assert solve_push_fold(hand).plays == (Fold(1), Raise(1, 80))
    assert solve_push_fold(hand, also=Raise(1, 900)).plays == (Fold(1), Raise(1, 900))
    assert solve_push_fold(spot(holdem(80, 900), "p2 cbr 900")).plays == (Fold(0), Call(0))


def test_odd_stacks_give_legal_plays_and_finite_values():
    solved = 0
    for seed in range(25):
        hand = spot(random_short_stacks(seed))
        if solution := solve_push_fold(hand, (65, 35) if seed % 8 == 0 else ()):
            solved += 1
            assert np.isfinite(solution.values).all()
            assert gain(solution, "AsAd") > 0
            after(hand, solution.plays[1])
    assert solved >= 5
