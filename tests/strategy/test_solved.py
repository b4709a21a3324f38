"""Real hands handed to the postflop solver."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest

from game.engine.cards import parse_cards
from game.engine.poker.actions import Call, Fold, Raise
from game.engine.poker.hand import after
from game.engine.poker.view import Background, SeatView
from game.odds.poker.holdings import blocked, holding_index
from game.solver.postflop import subgame
from game.strategy.solved import is_solvable, prepare, solution_for
from tests.support.poker_hands import extreme, holdem, played, random_actions

FLOP = "p2 cbr 50, p1 cc, d db 2c3d7h"
CHECKED_TO_THE_RIVER = "p1 cc, p2 cc, d db 8s, p1 cc, p2 cc, d db Jc"
NUTS, AIR = (holding_index(*parse_cards(cards)) for cards in ("Ts9s", "5c4c"))


def solved(hand, also=None, prizes=()):
    return solution_for(SeatView.of(hand, hand.turn, Background(prizes=prizes)), also)


def test_only_a_street_that_two_began_is_solved():
    three = "p3 cc, p1 cc, p2 cc, d db 2c3d7h, p1 cbr 10, p2 f"
    assert not is_solvable(played(holdem(99, 99, 99), three))
    assert is_solvable(played(holdem(99, 99, 99), three, "p3 cc, d db 8s"))
    assert not is_solvable(played(holdem(99, 99), "p2 cc"))
    assert not is_solvable(played(holdem(99, 99), FLOP, "p1 cc, p2 cc"))


def test_a_few_tiny_raises_are_solved_and_a_war_of_them_is_not():
    war = [f"p{1 + total % 2} cbr {total + 1}" for total in range(7)]
    start = extreme(200, 200), "p1 cc, p2 cc, d db 2c3d7h", CHECKED_TO_THE_RIVER
    solution = solved(played(*start, *war[:4]))
    assert solution.frequencies[0, NUTS] < 0.01 and len(solution.plays) > 2
    assert solved(played(*start, *war)) is None


def test_a_street_hands_its_ranges_to_the_next():
    facing = played(holdem(1000, 1000), FLOP, "p1 cc, p2 cbr 75")
    flop = solved(facing)
    turn = solved(played(holdem(1000, 1000), FLOP, "p1 cc, p2 cbr 75, p1 cc, d db Kc"))
    callers = flop.ranges[0] * flop.frequencies[1] * ~blocked(parse_cards("Kc"))
    assert np.abs(turn.ranges[0] - callers / callers.sum()).sum() < 0.15
    assert np.abs(turn.ranges[0] - flop.ranges[0]).sum() > 0.4


def test_a_size_that_was_played_is_valued_and_changes_nothing_else():
    hand = played(holdem(400, 400), FLOP)
    usual, asked = solved(hand), solved(hand, Raise(0, 52))
    assert asked.plays == (*usual.plays, Raise(0, 52))
    assert np.array_equal(asked.values[:-1], usual.values)
    assert np.array_equal(asked.frequencies[:-1], usual.frequencies)
    assert not asked.frequencies[-1].any()
    # It lies between the two usual sizes, and is worth much the same.
    gap = (asked.values[-1] - usual.values[1:3].mean(axis=0)) @ usual.ranges[0]
    assert abs(gap) < 8


def test_a_bet_of_more_than_can_be_called_is_the_all_in_under_another_name():
    solution = solved(played(holdem(1000, 110), FLOP, CHECKED_TO_THE_RIVER), Raise(0, 950))
    assert solution.plays[-2:] == (Raise(0, 60), Raise(0, 950))
    assert np.array_equal(solution.values[-1], solution.values[-2])


def test_the_chips_of_those_who_folded_are_won_too():
    before = "p3 cbr 30, p1 cc, p2 cc, d db 2c3d7h, p1 cc, p2 cbr 20, p3 f, p1 cc"
    hand = played(holdem(90, 90, 90), before, "d db 8s, p1 cc, p2 cc, d db Jc, p1 cbr 40")
    assert solved(hand).values[1, NUTS] == pytest.approx(130 + 40, abs=3)


def test_an_empty_pot_is_solved_and_wins_nothing_that_is_not_there():
    hand = played(extreme(60, 60), "p1 cc, p2 cc, d db 2c3d7h", CHECKED_TO_THE_RIVER, "p1 cbr 30")
    solution = solved(hand)
    assert 25 < solution.values[1, NUTS] <= 30
    assert solution.values[1, AIR] == pytest.approx(-30, abs=2)


@pytest.mark.slow
@pytest.mark.parametrize("streets", ["", "p1 cc, p2 cc, d db 8s", CHECKED_TO_THE_RIVER])
def test_on_the_bubble_the_last_chips_are_called_off_less_often(streets):
    before = "p3 f, p4 f, p1 cbr 50, p2 cc, d db 2c3d7h"
    hand = played(holdem(1000, 150, 20, 400), before, *filter(None, [streets]), "p1 cbr 100")
    chips, places = (solved(hand, prizes=prizes) for prizes in ((), (50, 30, 20)))
    assert places.frequencies[1] @ places.ranges[1] < 0.8 * chips.frequencies[1] @ chips.ranges[1]


def test_threads_that_ask_together_share_one_solve(monkeypatch):
    runs, run = [], subgame._run
    monkeypatch.setattr(subgame, "_run", lambda *args: runs.append(1) or run(*args))
    hand = played(holdem(173, 173), FLOP)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(prepare, [hand] * 3))
    solved(hand)
    assert len(runs) == 1


def check_every_decision(seed):
    rng = Random(seed)
    stacks = [rng.randint(12, 400) for _ in range(rng.choice([2, 3]))]
    setup = extreme(*stacks, ante=seed % 3) if seed % 2 else holdem(*stacks)
    checked = 0
    for hand, play in random_actions(setup, rng):
        if not is_solvable(hand):
            continue
        solution, checked = solved(hand, play, (65, 35) * (seed % 3 == 0)), checked + 1
        assert isinstance(play, Fold) or play in solution.plays
        assert Call(hand.turn) in solution.plays
        assert np.isfinite(solution.values).all()
        assert solution.frequencies.sum(axis=0) == pytest.approx(1, abs=1e-4)
        if seed % 3:
            behind = min(hand.players[seat].stack + hand.players[seat].bet for seat in hand.live)
            assert -behind - 1 <= solution.values.min()
            assert solution.values.max() <= hand.pot + behind + 1
        for legal in solution.plays:
            after(hand, legal)
    return checked


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 36), marks=pytest.mark.slow)])
def test_every_play_is_legal_and_every_value_possible_on_any_line(seeds):
    assert sum(map(check_every_decision, seeds)) >= len(seeds) / 2
