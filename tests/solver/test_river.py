"""The river solver, against games with known answers and a best response written apart from it."""

from functools import cache
from random import Random

import numpy as np
import pytest

from game.engine.cards import parse_cards
from game.engine.poker.actions import Call, Fold, Raise
from game.engine.poker.betting import options
from game.engine.poker.hand import after
from game.odds.poker.holdings import HOLDING_COUNT, blocked, holding_index
from game.solver.river import river_start, solve_river
from tests.support.poker_hands import extreme, holdem, played, random_play
from tools.best_response import exploitability, worths

DRY = "2c3d7h8sJc"
EVERYTHING = np.ones(HOLDING_COUNT, dtype=np.float32)


def river(behind, *actions, board=DRY, setup=None, preflop="p2 cbr 50, p1 cc"):
    """A pot of 100, unless the play before the flop says otherwise."""
    setup = setup or holdem(behind + 50, behind + 50)
    checks = "p1 cc, p2 cc"
    deals = f"d db {board[:6]}, {checks}, d db {board[6:8]}, {checks}, d db {board[8:]}"
    return played(setup, preflop, deals, *actions, cards="???? " * 4)


def index(cards):
    return holding_index(*parse_cards(cards))


def weights(**holdings):
    found = np.zeros(HOLDING_COUNT, dtype=np.float32)
    for cards, weight in holdings.items():
        found[index(cards)] = weight
    return found


def random_ranges(seed, board):
    rng, free = np.random.default_rng(seed), ~blocked(parse_cards(board))
    return [(rng.random(HOLDING_COUNT) ** 4 * free).astype(np.float32) for _ in range(2)]


def strategy_of(ranges, **settings):
    @cache
    def strategy(hand):
        solution = solve_river(hand, ranges, **settings)
        return solution.plays, solution.frequencies

    return strategy


@pytest.mark.parametrize("pots", [0.5, 1, 3])
def test_nuts_or_air_against_a_bluff_catcher_gives_the_textbook_frequencies(pots):
    ranges = weights(Ts9s=1, Qh4h=1), weights(AdAh=1)
    bet = int(100 * pots)
    first = solve_river(river(bet), ranges, accuracy=0.0005)
    assert first.plays[-1] == Raise(0, bet)
    assert first.frequencies[-1, index("Ts9s")] == pytest.approx(1, abs=0.03)
    assert first.frequencies[-1, index("Qh4h")] == pytest.approx(pots / (1 + pots), abs=0.03)
    answer = solve_river(river(bet, f"p1 cbr {bet}"), ranges, accuracy=0.0005)
    assert answer.frequencies[1, index("AdAh")] == pytest.approx(1 / (1 + pots), abs=0.02)
    assert answer.values[1, index("AdAh")] == pytest.approx(0, abs=1)


def test_kuhn_poker_costs_the_first_player_an_eighteenth_of_the_ante():
    three = weights(AsAh=1, KsKh=1, QsQh=1)
    setup = holdem(100, 100, blinds=(25, 50), big_blind=50)
    solution = solve_river(
        river(50, setup=setup, preflop="p2 cc, p1 cc"), (three, three), accuracy=1e-4
    )
    assert solution.plays == (Call(0), Raise(0, 50))
    value = solution.values.max(axis=0) @ three / 3
    assert value - 50 == pytest.approx(-50 / 18, abs=0.05)
    queen, king, ace = solution.frequencies[1, [index("QsQh"), index("KsKh"), index("AsAh")]]
    assert (king, ace) == pytest.approx((0, 3 * queen), abs=0.02)


def test_a_best_response_gains_no_more_than_the_accuracy():
    ranges, start = random_ranges(1, "2h9hKh9c5d"), river(90, board="2h9hKh9c5d")
    assert 0 <= exploitability(start, ranges, strategy_of(ranges)) <= 0.3


def test_the_best_response_sees_through_a_rough_solution():
    ranges, start = random_ranges(1, "2h9hKh9c5d"), river(90, board="2h9hKh9c5d")
    assert exploitability(start, ranges, strategy_of(ranges, accuracy=0.2)) > 1


def test_values_are_what_a_best_response_earns_even_for_holdings_outside_the_range():
    ranges, start = random_ranges(2, DRY), river(60)
    ranges[0][::2] = 0
    best = worths(start, 0, ranges[1], strategy_of(ranges)).at_best
    for cards in ("Ts9s", "AsJd", "5c4c", "8d8h", "KhQh", "7c6c"):
        met = ranges[1][~blocked(parse_cards(cards))].sum()
        value = solve_river(start, ranges).values[:, index(cards)].max()
        assert value == pytest.approx(best[index(cards)] / met, abs=0.3)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "board", "behind"), [(3, DRY, 400), (4, "AsKsQs4s4d", 1500)])
def test_deep_trees_hold_up_with_their_rare_lines_solved_again(seed, board, behind):
    ranges, start = random_ranges(seed, board), river(behind, board=board)
    assert exploitability(start, ranges, strategy_of(ranges)) < 1.5


def test_with_a_royal_flush_on_the_board_nobody_folds_and_a_call_is_worth_half_the_pot():
    solution = solve_river(river(900, "p1 cbr 900", board="AhKhQhJhTh"), [EVERYTHING] * 2)
    assert solution.plays == (Fold(1), Call(1))
    assert solution.values[:, index("7c6c")] == pytest.approx([0, 50], abs=0.1)
    assert solution.frequencies[1, index("7c6c")] > 0.99


def test_a_bet_that_the_equilibrium_never_makes_is_answered_soundly():
    """A range of bluff-catchers has no reason to bet into one of nuts and air."""
    ranges = weights(AdAh=1, KdKh=1, QdQs=1), weights(Ts9s=1, Qh4h=1)
    solution = solve_river(river(100, "p1 cbr 100"), ranges)
    assert solution.values[1, [index("Ts9s"), index("Qh4h")]] == pytest.approx([200, -100], abs=1)
    assert solution.frequencies[1, [index("Ts9s"), index("Qh4h")]] == pytest.approx(
        [1, 0], abs=0.01
    )


def test_the_sizes_played_and_asked_for_are_in_the_tree():
    ranges = random_ranges(5, DRY)
    solution = solve_river(river(150, "p1 cbr 17"), ranges, also=Raise(1, 41), accuracy=0.02)
    assert Raise(1, 41) in solution.plays
    assert solution.values[1, index("Ts9s")] == pytest.approx(117, abs=2)


def test_a_bet_of_more_than_can_be_called_is_the_all_in_under_its_own_name():
    hand, ranges = river(0, setup=holdem(1000, 110)), random_ranges(5, DRY)
    asked, usual = solve_river(hand, ranges, also=Raise(0, 950)), solve_river(hand, ranges)
    assert (asked.plays[-1], usual.plays[-1]) == (Raise(0, 950), Raise(0, 60))
    assert np.array_equal(asked.values, usual.values)


def test_an_empty_pot_is_solved_and_only_good_hands_call():
    hand = river(0, "p1 cbr 30", setup=extreme(60, 60), preflop="p1 cc, p2 cc")
    solution = solve_river(hand, [EVERYTHING] * 2, accuracy=0.01)
    assert solution.values[1, index("Ts9s")] == pytest.approx(30, abs=2)
    assert solution.values[1, index("5c4c")] == pytest.approx(-30, abs=2)
    assert solution.frequencies[0, index("JdJh")] < 0.01


def test_on_the_bubble_a_call_for_the_last_chips_is_worth_less():
    setup = holdem(1000, 150, 20, 400)
    hand = river(0, "p1 cbr 100", setup=setup, preflop="p3 f, p4 f, p1 cbr 50, p2 cc")
    chips, places = (solve_river(hand, [EVERYTHING] * 2, prizes) for prizes in ((), (50, 30, 20)))
    assert places.frequencies[1] @ places.ranges[1] < 0.8 * chips.frequencies[1] @ chips.ranges[1]


@pytest.mark.parametrize("seed", range(10))
def test_every_play_is_legal_and_every_figure_finite_on_any_line(seed):
    rng = Random(seed)
    stacks = rng.randint(51, 400), rng.randint(51, 400)
    setup, preflop = (extreme(*stacks), "p1 cc, p2 cc") if seed % 2 else (holdem(*stacks), None)
    hand = river(0, setup=setup, preflop=preflop or "p2 cbr 50, p1 cc")
    ranges = [weights(AsAh=1, Ts9s=1, Kd4d=2, Jd5d=1), weights(KsKh=1, Td9d=1, Qd4h=2, AsAh=1)]
    while river_start(hand):
        play = random_play(options(hand), rng)
        solution = solve_river(hand, ranges, also=play, accuracy=0.05)
        assert isinstance(play, Fold) or play in solution.plays
        assert np.isfinite(solution.values).all()
        assert solution.frequencies.sum(axis=0) == pytest.approx(1, abs=1e-4)
        for legal in solution.plays:
            after(hand, legal)
        hand = after(hand, play)


def test_a_few_tiny_raises_are_solved_and_a_war_of_them_is_not():
    war = [f"p{1 + total % 2} cbr {total + 1}" for total in range(6)]
    table = {"setup": extreme(200, 200), "preflop": "p1 cc, p2 cc"}
    ranges = [weights(AsAh=1, Ts9s=1, Kd4d=2), weights(KsKh=1, Td9d=1, Qd4h=2)]
    solution = solve_river(river(0, *war[:4], **table), ranges, accuracy=0.05)
    assert solution.frequencies[0, index("Ts9s")] < 0.01 and len(solution.plays) > 2
    assert river_start(river(0, *war, **table)) is None


def test_only_a_river_that_two_began_with_chips_to_bet_is_solved():
    checks = "p1 cc, p2 cc, p3 cc"
    three = f"p3 cc, p1 cc, p2 cc, d db 2c3d7h, {checks}, d db 8s, {checks}, d db Jc"
    assert river_start(played(holdem(99, 99, 99), three, "p1 cbr 10, p2 f")) is None
    assert river_start(played(holdem(99, 99), "p2 cc, p1 cc, d db 2c3d7h")) is None
    assert river_start(river(50, "p1 cc, p2 cbr 50")) == river_start(river(50))


def test_holdings_of_one_kind_part_ways_where_what_they_block_matters():
    """The nine of spades blocks the straight, and the nine of hearts the bluff."""
    ranges = weights(Js9s=1, Js9h=1), weights(Ts9s=1, Td9d=1, **{"9h4h": 2})
    start = river(100)
    assert exploitability(start, ranges, strategy_of(ranges)) <= 0.3
    answer = solve_river(river(100, "p1 cc, p2 cbr 100"), ranges)
    calls = answer.frequencies[1, [index("Js9s"), index("Js9h")]]
    assert calls[0] > 0.4 and calls[1] < 0.05
