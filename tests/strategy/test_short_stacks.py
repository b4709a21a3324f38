"""Short stacks before the flop, against published equilibria, the rules and sums done by hand."""

from itertools import pairwise
from random import Random

import numpy as np
import pytest

from game.coach.grades import Basis, Grade
from game.coach.poker.advice import advise
from game.coach.poker.grading import grade_play
from game.engine.cards import parse_cards
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.hand import after
from game.engine.poker.view import Background, SeatView
from game.odds.poker.equity import equity
from game.odds.poker.holdings import CLASS_INDEX, CLASS_OF, blocked, holding_index
from game.odds.poker.matchups import EQUITY
from game.solver.preflop.realisation import TERMS
from game.strategy.analysis import analyse, is_obvious_fold
from game.strategy.short_stacks import PreflopPrecision, blended, preflop_ranges, solve_preflop
from game.strategy.solved import starting_ranges
from tests.support.poker_decisions import last_verdict, view_after
from tests.support.poker_hands import extreme, holdem, played, random_actions, random_short_stacks
from tools.benchmarks.preflop.best_response import exploitability
from tools.benchmarks.preflop.spots import EXAMPLES, hand_after, letter_of, view_of
from tools.benchmarks.preflop.textbook import SPOTS
from tools.fitting import realisation

BLINDS = {"blinds": (50, 100), "big_blind": 100}
BUTTON_OPENS = "p3 f, p4 f, p5 f, p6 cbr 200"


def spot(setup, *actions):
    return played(setup, *actions, cards="???? " * 9)


def solved(hand, prizes=(), also=None):
    found = solve_preflop(view_of(hand, prizes=prizes), also)
    return found and found.solution


def gain(solution, cards):
    return solution.values[1, holding_index(*parse_cards(cards))]


def share(solution):
    return 100 * solution.frequencies[1].mean()


@pytest.mark.parametrize(
    ("blinds", "pushes", "calls"), [(5, 72, 63), (8, 63, 45), (10, 58, 37), (12, 54, 33)]
)
def test_heads_up_ranges_are_the_published_ones(blinds, pushes, calls):
    setup = holdem(10 * blinds, 10 * blinds)
    assert share(solved(spot(setup))) == pytest.approx(pushes, abs=1)
    facing = spot(setup, f"p2 cbr {10 * blinds}")
    assert share(solved(facing)) == pytest.approx(calls, abs=1)


def test_no_hand_of_either_player_could_gain_by_playing_otherwise():
    setup = holdem(100, 300, antes=(2, 2))
    for hand in spot(setup), spot(setup, "p2 cbr 98"):
        solution = solved(hand)
        earned = (solution.values * solution.frequencies).sum(axis=0)
        assert (solution.values.max(axis=0) - earned).mean() < 0.01


def test_values_are_the_plain_sums_with_antes_and_a_dead_small_blind():
    setup = holdem(500, 81, 101, antes=(1, 1, 1))
    calling = solved(spot(setup, "p3 cbr 100, p1 f"))
    cards = parse_cards("Ks8d")
    pushed = calling.ranges[2] * ~blocked(cards)
    equity = EQUITY[CLASS_OF[holding_index(*cards)], CLASS_OF] @ pushed / pushed.sum()
    assert gain(calling, "Ks8d") == pytest.approx(equity * (80 + 80 + 5 + 3) - 70, abs=0.3)


def test_later_seats_and_antes_push_wider():
    first, button = spot(holdem(*[100] * 6)), spot(holdem(*[100] * 6), "p3 f, p4 f, p5 f")
    with_antes = spot(holdem(*[101] * 6, antes=(1,) * 6))
    assert share(solved(first)) + 3 < share(solved(with_antes))
    assert share(solved(button)) == pytest.approx(33, abs=1)
    assert gain(solved(button), "Ts9s") == pytest.approx(2.4, abs=0.1)


def test_on_the_bubble_only_the_best_pairs_call():
    hand = spot(holdem(400, 150, 10, 150), "p3 f, p4 f, p1 cbr 400")
    assert gain(solved(hand), "AsQd") > 0
    places = solved(hand, (50, 30, 20))
    assert max(gain(places, "AsQd"), gain(places, "AsKs")) < 0 < gain(places, "QsQd")


@pytest.mark.parametrize(
    "hand",
    [
        spot(holdem(500, 500)),
        spot(holdem(*[100] * 6), "p3 cc, p4 cc"),
        spot(holdem(1000, 1000, 20, 1000), "p3 cbr 20"),
        spot(extreme(100, 100, ante=5)),
    ],
)
def test_deep_stacks_crowds_and_games_without_blinds_are_left_alone(hand):
    assert solved(hand) is None


def test_a_big_stack_pushes_what_can_be_matched_under_any_name():
    hand = spot(holdem(80, 900))
    assert solved(hand).plays == (Fold(1), Raise(1, 80))
    named = solved(hand, also=Raise(1, 900))
    assert named.plays[2] == Raise(1, 900) and (named.values[2] == named.values[1]).all()
    assert solved(spot(holdem(80, 900), "p2 cbr 900")).plays == (Fold(0), Call(0))


@pytest.mark.parametrize("cards", ["AsKs", "7s7d", "Js4d"])
def test_a_call_of_two_all_ins_is_worth_its_shares_of_both_pots(cards):
    solution = solved(spot(holdem(120, 200, 40), "p3 cbr 40, p1 cbr 120"))
    mine, short, long = parse_cards(cards), solution.ranges[2], solution.ranges[0]
    main, side = (
        equity([mine, *rivals], rng=Random(1), trials=20_000, exact_limit=0).shares[0]
        for rivals in ([short, long], [long])
    )
    assert gain(solution, cards) == pytest.approx(120 * main + 160 * side - 110, abs=6)


def test_a_tiny_stack_that_calls_is_no_shield_from_those_behind():
    def worth(tiny):
        return gain(solved(spot(holdem(tiny, 120, 120))), "Ks4d")

    assert worth(15) < 0 and worth(120) < 0


def test_odd_stacks_and_wild_play_give_legal_plays_and_possible_values():
    count = 0
    for seed in range(16):
        setup, prizes = random_short_stacks(seed), (65, 35) * (seed % 4 == 0)
        for hand, action in random_actions(setup, Random(seed)):
            if not isinstance(action, Play) or hand.board:
                continue
            view = SeatView.of(hand, action.player, Background(prizes=prizes))
            if found := solve_preflop(view, action, PreflopPrecision(3)):
                count += 1
                values = found.solution.values
                assert np.isfinite(values).all() and 0 <= found.mix.win_chance <= 1
                assert prizes or -view.stack <= values.min() <= values.max() <= sum(setup.stacks)
                assert sum(choice.frequency for choice in found.mix.choices) == pytest.approx(1)
                for play in found.solution.plays:
                    after(hand, play)
    assert count >= 25


@pytest.mark.parametrize("depth", [25, pytest.param(15, marks=pytest.mark.slow)])
def test_a_perfect_opponent_gains_little_on_the_advice(depth):
    hand = hand_after([depth] * 2)
    assert exploitability(hand) < 0.08 < 0.12 < exploitability(hand, PreflopPrecision(2))


@pytest.mark.slow
def test_the_advice_is_the_textbook_s():
    right = []
    for seats, depth, ante, actions, answers in SPOTS:
        for name, letters in (answer.split(":") for answer in answers.split()):
            view = view_of(hand_after([depth] * seats, ante, actions), CLASS_INDEX[name])
            right.append(letter_of(view, analyse(view).advised) in letters)
    assert np.mean(right) > 0.95


def test_the_heads_up_range_widens_by_degrees_above_push_or_fold():
    folds = [solved(hand_after([depth] * 2)).frequencies[0].mean() for depth in range(12, 19)]
    assert folds[0] - folds[-1] > 0.2 and all(abs(a - b) < 0.1 for a, b in pairwise(folds))


def test_the_solution_fades_into_the_estimate():
    def folding(depth):
        hand = hand_after([3 * depth, depth, 2, depth], 0, "p3 f, p4 f")
        return analyse(view_of(hand, CLASS_INDEX["72o"], (50, 30, 20))).sound.share_of(Fold)

    shares = [folding(depth) for depth in (12, 13, 40, 41, 45, 49, 50)]
    assert shares == pytest.approx([0, 0, 0, 0.1, 0.5, 0.9, 1], abs=0.02)


def test_the_big_stack_on_a_satellite_s_bubble_goes_all_in_with_anything():
    setup, paid = holdem(8000, 2500, 150, 2500, **BLINDS), Background(prizes=(33, 33, 33))
    view = view_after(setup, "p3 f, p4 f", mine="8s5d", background=paid)
    jam, fold = grade_play(view, Raise(0, 8000)), grade_play(view, Fold(0))
    assert (jam.grade, jam.basis, jam.advised) == (Grade.GOOD, Basis.SOLVED, "All-in")
    assert fold.grade is not Grade.GOOD and "prizes" in fold.explanation


def test_ace_nine_calls_a_re_jam_heads_up():
    actions = "p2 cbr 200, p1 cbr 2500, p2 f"
    verdict = last_verdict(holdem(2500, 2500, **BLINDS), actions, mine="As9d")
    assert verdict.grade.severity >= Grade.MISTAKE.severity and verdict.advised.startswith("Call")


def test_sevens_re_jam_over_the_button():
    verdict = last_verdict(holdem(*[2500] * 6, **BLINDS), BUTTON_OPENS, "p1 f", mine="7s7d")
    assert (verdict.grade, verdict.advised) == (Grade.MISTAKE, "All-in")
    assert "25 big blinds" in verdict.explanation and "all-in" in verdict.explanation


def test_any_size_is_valued_and_changes_no_advice():
    view = view_after(holdem(3000, 3000, **BLINDS), mine="KsKd")
    grades = {}
    for total in 210, 3000:
        assert analyse(view, Raise(1, total)).advised == advise(view).action
        grades[total] = grade_play(view, Raise(1, total)).grade
    assert grades[210] is Grade.GOOD and grades[3000] is not Grade.GOOD


def test_a_small_raise_in_place_of_a_push_is_judged_by_the_hand():
    setup = holdem(*[1000] * 6, **BLINDS)
    assert last_verdict(setup, "p3 cbr 200", mine="AsAd").grade is Grade.GOOD
    assert last_verdict(setup, "p3 cbr 200", mine="8s3d").grade is not Grade.GOOD


def test_the_flop_is_solved_from_what_the_solution_left():
    """At 20 big blinds small pairs re-jam, so the caller seldom has one. Deep, they call."""

    def fours(chips):
        setup = holdem(chips, chips, **BLINDS)
        view = view_after(setup, "p2 cbr 200, p1 cc, d db KhTd8c", mine="7s6s")
        caller = starting_ranges(view)[0]
        return caller[holding_index(*parse_cards("4s4d"))] / caller.max()

    assert fours(2000) < 0.1 and fours(10_000) > 0.4
    assert preflop_ranges(hand_after([100, 100], 0, "p2 cbr 200")) is None


@pytest.mark.release
def test_the_fitted_share_of_the_pot_is_nearer_to_solved_flops_than_equity_is():
    samples = realisation.solved(realisation.HELD_OUT[:16])
    plain = realisation.error(samples, np.zeros((2, len(TERMS)), np.float32))
    assert realisation.error(samples) < 0.7 * plain


@pytest.mark.parametrize("prizes", [(), (65, 35)])
def test_a_fold_that_is_made_without_solving_gives_up_nothing(prizes):
    hand = hand_after([20, 15, 12, 30, 18, 25], 12, "p3 f, p4 f")
    best = solved(hand, prizes).values.max(axis=0)[EXAMPLES]
    obvious = [at for at in range(0, 169, 3) if is_obvious_fold(view_of(hand, at, prizes))]
    assert obvious and best[obvious].max() < 2


def test_a_small_raise_in_place_of_a_push_is_read_as_the_good_hands():
    raiser = preflop_ranges(hand_after([10, 10], 0, "p2 cbr 350")).by_holding(1)
    kings, trash = (raiser[holding_index(*parse_cards(cards))] for cards in ("AsKd", "7s2d"))
    assert kings > 0.5 * raiser.max() > 10 * trash


def test_a_solution_that_never_raises_still_fades_into_the_estimate():
    view = view_after(holdem(450, 450, 450), "p3 cbr 25", mine="AsAd")
    found = solve_preflop(view)
    never = found.solution._replace(frequencies=0 * found.solution.frequencies)
    mix = blended(found._replace(solution=never), analyse(view).sound)
    assert isinstance(mix.best.play, Raise)
