"""The master's plans."""

from random import Random

import numpy as np
import pytest

from game.engine.cards import parse_cards
from game.engine.poker.actions import Call, Fold, Raise
from game.engine.poker.habits import Answers, Bets, Habits
from game.engine.poker.hand import after
from game.engine.poker.situations import DEFENDING, FACING, SIZES
from game.engine.poker.view import Background, SeatView
from game.odds.poker.holdings import blocked, holding_index
from game.odds.poker.matchups import COMBINATIONS
from game.solver.postflop.sequences import Sequences
from game.solver.postflop.tree import BettingRound, Leaf, Node
from game.strategy.response.solvers import RestrictedPreflopSolver, Restriction
from game.strategy.response.thinking import plan_for
from game.strategy.starting_hands import AGAINST_ANY
from tests.support.bots import hand_after, view_after
from tests.support.precision import ROUGH

pytestmark = pytest.mark.filterwarnings("error")

TO_THE_RIVER = "r25 c Ks7d2c c c 9h c c 4s"


def plan_after(script, habits=None, cards="Qh3h", stacks=(1000, 1000)):
    known = Background(habits=(habits or Habits(),) * len(stacks))
    return plan_for(view_after(script, cards, known, stacks=stacks), ROUGH)


def chance_of(plan, kind, cards):
    mine = holding_index(*parse_cards(cards))
    return sum(plan.chances(play)[mine] for play in plan.plays if isinstance(play, kind))


def answering(situations, answers):
    return Habits(hands=300, answers=dict.fromkeys(situations, answers))


def push_or_fold(share):
    """At ten big blinds, against one who calls everything with this share of the range."""
    start = BettingRound(0, 100, 10, True, 1, (10, 5))
    ends = Leaf((10, 100), 0), Leaf((100, 100))
    answer = Node(start.after(Raise(1, 100)), (Fold(0), Call(0)), ends)
    tree = Node(start, (Fold(1), Raise(1, 100)), (Leaf((10, 5), 1), answer))
    calling = np.zeros((Sequences(tree, 0).count, len(COMBINATIONS)), np.float32)
    calling[-1] = 1
    solver = RestrictedPreflopSolver(tree, [COMBINATIONS] * 2, Restriction(0, calling, share))
    solver.run(200)
    return solver.solution(1).reach[-1], solver.solution(0).reach[-1]


def test_with_nobody_held_to_a_model_push_or_fold_is_as_published():
    pushes, calls = push_or_fold(0.0)
    assert pushes.sum() == pytest.approx(0.583, abs=0.015)
    assert calls.sum() == pytest.approx(0.374, abs=0.015)


def test_against_a_sure_call_it_pushes_the_hands_that_have_the_odds():
    pushes, _ = push_or_fold(1.0)
    edge = AGAINST_ANY - 95 / 200
    clear = abs(edge) > 0.002
    assert np.array_equal((pushes * 1326 / COMBINATIONS > 0.5)[clear], (edge > 0)[clear])


@pytest.mark.slow
def test_it_steals_from_one_who_gives_up_the_blind_and_not_from_one_who_never_does():
    folder, caller = (
        answering(DEFENDING, each) for each in (Answers(180, 15, 5), Answers(0, 160, 40))
    )
    assert chance_of(plan_after("", folder), Raise, "7h2d") > 0.9
    assert chance_of(plan_after("", caller), Raise, "7h2d") < 0.1


@pytest.mark.slow
def test_it_bluffs_a_folder_and_not_a_station():
    folder, station = (
        answering(FACING, each) for each in (Answers(180, 20, 0), Answers(0, 200, 0))
    )
    assert chance_of(plan_after(f"{TO_THE_RIVER} c", folder), Raise, "6h5d") > 0.9
    assert chance_of(plan_after(f"{TO_THE_RIVER} c", station), Raise, "6h5d") < 0.1


@pytest.mark.slow
def test_it_pays_off_less_to_one_who_never_bluffs():
    def folds(bluffs):
        habits = Habits(hands=300, bets=dict.fromkeys(SIZES, Bets(100, 100, bluffs)))
        return plan_after(f"{TO_THE_RIVER} r100", habits).chances(Fold(1)).mean()

    assert folds(0) > folds(45) > folds(70)


def test_short_stacks_and_crowds_are_left_to_others():
    assert plan_after("", stacks=(300, 1000)) is None
    assert plan_after("r25", stacks=(1000,) * 3) is None
    assert plan_after("c c c Ks7d2c", stacks=(1000,) * 3) is None


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(16))
def test_on_any_line_every_holding_has_legal_plays_and_the_real_one_changes_nothing(seed):
    rng = Random(seed)
    stacks = rng.choice([(1000, 1000), (515, 4000), (9000, 700), (200, 90), (10**6, 10**6)])
    table = {"stacks": stacks, "ante": rng.choice([0, 3]), "extreme": seed % 5 == 4}
    script, boards = "", ["Ks7s2c", "9s", "7h"]
    while boards or hand_after(script, **table).turn is not None:
        if (hand := hand_after(script, **table)).turn is None:
            script += f" {boards.pop(0)}"
            continue
        view, other = (view_after(script, cards, **table) for cards in ("AhAd", "4c3d"))
        if plan := plan_for(view, ROUGH):
            total = sum(map(plan.chances, set(plan.plays)))
            assert total[~blocked(hand.board)] == pytest.approx(1, abs=1e-4)
            assert np.array_equal(plan.frequencies, plan_for(other, ROUGH).frequencies)
            for play in plan.plays:
                after(hand, play)
        assert plan or not hand.board or len(script.split()) > 8
        play = SeatView.of(hand, hand.turn).raise_pot(rng.choice([0, 0, 0.4, 1, 3]))
        script += f" r{play.to}" if isinstance(play, Raise) and rng.random() < 0.45 else " c"
