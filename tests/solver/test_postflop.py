"""The postflop solver, against games with known answers, a best response that is written apart
from it, and flops and turns that another solver worked out with no buckets.
"""

from functools import cache

import numpy as np
import pytest

from game.engine.cards import parse_cards
from game.engine.poker.actions import Call, Fold, Raise
from game.engine.poker.events import Street
from game.odds.poker.equity import equity
from game.odds.poker.holdings import HOLDING_COUNT, blocked, holding_index
from game.odds.poker.ranges import parse_range
from game.solver.postflop.cache import cached
from game.solver.postflop.precision import FAST, FULL
from game.solver.postflop.subgame import USUAL_SIZES, Subgame, pack, solve
from game.solver.postflop.tree import BetSizes, BettingRound
from tests.support.best_response import exploitability, worths
from tests.support.poker_hands import holdem, played
from tools.benchmarks.solver import compare

DRY = "2c3d7h8sJc"
SHARP = FULL._replace(exploitability=0.0003, iterations=(200, 200, 1500), resolve_iterations=400)


def game(board, ranges, stack, precision=FULL, sizes=None, least=10):
    """With a pot of 100."""
    cards = parse_cards(board)
    ranges = [parse_range(each) if isinstance(each, str) else each for each in ranges]
    betting = BettingRound(100, stack, least)
    return Subgame(cards, pack(ranges), betting, sizes or USUAL_SIZES[len(cards)], precision)


def index(cards):
    return holding_index(*parse_cards(cards))


def random_ranges(seed, board):
    rng, free = np.random.default_rng(seed), ~blocked(parse_cards(board))
    return [(rng.random(HOLDING_COUNT) ** 4 * free).astype(np.float32) for _ in range(2)]


def river(board, stack):
    checks = "p1 cc, p2 cc"
    deals = f"d db {board[:6]}, {checks}, d db {board[6:8]}, {checks}, d db {board[8:]}"
    return played(holdem(stack + 50, stack + 50), "p2 cbr 50, p1 cc", deals, cards="???? ????")


def strategy_of(subgame):
    @cache
    def strategy(hand):
        turns = [acted for acted in hand.history if acted.street is Street.RIVER]
        line = [Raise(a.player, a.total) if a.paid > a.to_call else Call(a.player) for a in turns]
        solution = solve(subgame, line)
        return solution.plays, solution.frequencies

    return strategy


@pytest.mark.slow
@pytest.mark.parametrize("pots", [0.5, 1, 3])
def test_nuts_or_air_against_a_bluff_catcher_gives_the_textbook_frequencies(pots):
    bet = int(100 * pots)
    subgame = game(DRY, ("Ts9s,Qh4h", "AdAh"), bet, SHARP)
    first = solve(subgame)
    assert first.plays[-1] == Raise(0, bet)
    assert first.frequencies[-1, index("Ts9s")] == pytest.approx(1, abs=0.03)
    assert first.frequencies[-1, index("Qh4h")] == pytest.approx(pots / (1 + pots), abs=0.03)
    assert first.equity_if_called[-1, [index("Ts9s"), index("Qh4h")]] == pytest.approx([1, 0])
    answer = solve(subgame, [Raise(0, bet)])
    assert answer.frequencies[1, index("AdAh")] == pytest.approx(1 / (1 + pots), abs=0.02)
    assert answer.values[1, index("AdAh")] == pytest.approx(0, abs=1)
    assert np.array_equal(first.replies[-1].frequencies, answer.frequencies)


def test_kuhn_poker_costs_the_first_player_an_eighteenth_of_the_ante():
    solution = solve(
        game(DRY, ["AsAh,KsKh,QsQh"] * 2, 50, SHARP._replace(exploitability=1e-4), least=50)
    )
    assert solution.plays == (Call(0), Raise(0, 50))
    three = [index("QsQh"), index("KsKh"), index("AsAh")]
    assert solution.values.max(axis=0)[three].mean() - 50 == pytest.approx(-50 / 18, abs=0.05)
    queen, king, ace = solution.frequencies[1, three]
    assert (king, ace) == pytest.approx((0, 3 * queen), abs=0.02)


@pytest.mark.parametrize(
    ("board", "bets"),
    [("KcKd7h8s", (0.75, 1)), pytest.param("KcKd7h", (0.75, 0.66, 0.75), marks=pytest.mark.slow)],
)
def test_each_street_of_betting_lets_the_nuts_carry_more_bluffs(board, bets):
    """In theory a bet of b pots multiplies the share of the nuts by (1 + 2b) / (1 + b)."""
    solution = solve(game(board, ("KsKh,3s2d,3d2s,3c2s", "AsAd"), 1300))
    value = solution.values.max(axis=0) @ solution.ranges[0]
    assert value == pytest.approx(25 * np.prod([(1 + 2 * b) / (1 + b) for b in bets]), abs=2)


@pytest.mark.parametrize("board", ["Qs7s2dTh", pytest.param("Qs7s2d", marks=pytest.mark.slow)])
def test_a_call_for_all_the_chips_is_worth_its_exact_equity(board):
    ranges = "AA,QJs,9s8s,77", "AsKs,TT,KQo"
    solution = solve(game(board, ranges, 60, sizes=BetSizes(((0.6,),))), [Raise(0, 60)])
    for cards in ("AsKs", "KdQh", "5c4c"):
        theirs = solution.ranges[0].astype(float)
        share = equity([parse_range(cards), theirs], parse_cards(board), rng=None).shares[0]
        assert solution.equities[1][index(cards)] == pytest.approx(share, abs=1e-3)
        assert solution.values[1, index(cards)] == pytest.approx(220 * share - 60, abs=0.2)


@pytest.mark.slow
def test_a_best_response_gains_no_more_than_the_exploitability():
    board = "2h9hKh9c5d"
    ranges = random_ranges(1, board)
    assert (
        0 <= exploitability(river(board, 90), ranges, strategy_of(game(board, ranges, 90))) <= 0.3
    )
    rough = game(board, ranges, 90, FAST._replace(iterations=(5, 5, 5)))
    assert exploitability(river(board, 90), ranges, strategy_of(rough)) > 1


def test_values_are_what_a_best_response_earns_even_for_holdings_outside_the_range():
    ranges = random_ranges(2, DRY)
    ranges[0][::2] = 0
    subgame = game(DRY, ranges, 60)
    best = worths(river(DRY, 60), 0, ranges[1], strategy_of(subgame)).at_best
    for cards in ("Ts9s", "AsJd", "5c4c", "8d8h", "KhQh", "7c6c"):
        met = ranges[1][~blocked(parse_cards(cards))].sum()
        value = solve(subgame).values[:, index(cards)].max()
        assert value == pytest.approx(best[index(cards)] / met, abs=0.3)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "board", "stack"), [(3, DRY, 400), (4, "AsKsQs4s4d", 1500)])
def test_deep_trees_hold_up_with_their_rare_lines_solved_again(seed, board, stack):
    ranges = random_ranges(seed, board)
    subgame = game(board, ranges, stack, FULL._replace(exact=(0, 0, 0)))
    assert exploitability(river(board, stack), ranges, strategy_of(subgame)) < 1.5


def test_with_a_royal_flush_on_the_board_nobody_folds_and_a_call_is_worth_half_the_pot():
    solution = solve(game("AhKhQhJhTh", ["random"] * 2, 900, FAST), [Raise(0, 900)])
    assert solution.plays == (Fold(1), Call(1))
    assert solution.values[:, index("7c6c")] == pytest.approx([0, 50], abs=0.1)
    assert solution.frequencies[1, index("7c6c")] > 0.99


def test_a_bet_that_the_equilibrium_never_makes_is_answered_soundly():
    """A range of bluff-catchers has no reason to bet into one of nuts and air."""
    solution = solve(game(DRY, ("AdAh,KdKh,QdQs", "Ts9s,Qh4h"), 100), [Raise(0, 100)])
    both = [index("Ts9s"), index("Qh4h")]
    assert solution.values[1, both] == pytest.approx([200, -100], abs=1)
    assert solution.frequencies[1, both] == pytest.approx([1, 0], abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("bet", [20, 55, 110])
def test_a_size_outside_the_tree_is_called_so_that_it_gains_nothing(bet):
    subgame = game(DRY, ("Ts9s,Qh4h,Qs4s", "AdAh"), 300, SHARP)
    values = solve(subgame, also=Raise(0, bet)).values[:, [index("Ts9s"), index("Qh4h")]]
    assert (values[-1] <= values[:-1].max(axis=0) + 1).all()
    assert 100 <= values[-1, 0] <= 100.5 + bet


def test_holdings_that_tie_part_ways_where_what_they_block_matters():
    """The nine of spades blocks the straight, and the nine of hearts the bluff."""
    subgame = game(DRY, ("Js9s,Js9h", "Ts9s:0.5,Td9d:0.5,9h4h"), 100)
    calls = solve(subgame, [Call(0), Raise(1, 100)]).frequencies[1]
    assert calls[index("Js9s")] > 0.4 and calls[index("Js9h")] < 0.05


def test_a_holding_that_blocks_all_of_the_other_range_has_a_possible_value():
    values = solve(game("2c3d7h8s", ("AsKs,QQ", "AsAh"), 100)).values
    assert np.abs(values).max() <= 200.01


def test_the_cache_lets_go_of_the_oldest_results_when_it_is_full():
    made = []
    make = cached(megabytes=2)(lambda key: made.append(key) or np.zeros(1 << 20, np.uint8))
    for key in "abacab":
        make(key)
    assert made == list("abcb")


@pytest.mark.slow
@pytest.mark.parametrize("street", ["flop", "turn"])
def test_losses_agree_with_a_solver_that_uses_no_buckets(reference, street):
    losses = compare(sorted((reference / "solved").glob(f"{street}-*.json")), FULL)
    assert losses.error < 0.015
    assert losses.right_blamed < 0.01
    assert losses.blunders_passed < 0.02
