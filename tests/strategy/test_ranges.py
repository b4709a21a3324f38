import numpy as np
import pytest

from game.engine.cards import parse_cards
from game.engine.poker.habits import Answers, Habits
from game.engine.poker.situations import Situation
from game.engine.poker.view import Background
from game.odds.poker.holdings import blocked, holding_index
from game.strategy.boards import has_nothing
from game.strategy.parameters import PARAMETERS
from game.strategy.ranges import likely_hands
from game.strategy.reads import read_of
from tests.support.bots import habits_from, view_after
from tools.benchmarks.coach.champion import agreement, bits_gained, calibration
from tools.fitting.match import CHAMPION, decisions

TWO = {"stacks": (1000, 1000)}
FLOP, REST = "r25 c Ks8h3d", "2c c c Qh c c"


def weight(weights, cards):
    return weights[holding_index(*parse_cards(cards))]


def test_a_range_leaves_out_the_cards_in_sight_and_nothing_else():
    view = view_after("r25 c Ks7d2c c r30", "AsQd", **TWO)
    weights = likely_hands(view)[1]
    assert weights.sum() == pytest.approx(1)
    assert np.array_equal(weights == 0, blocked(view.cards + view.board))


def test_an_early_raise_means_more_than_a_late_one():
    early = likely_hands(view_after("r25 f f f f", "3s2d"))[2]
    late = likely_hands(view_after("f f f r25 f", "3s2d"))[5]
    assert weight(early, "AhAd") > 1.5 * weight(late, "AhAd")
    assert weight(early, "Kh9d") < weight(late, "Kh9d")


@pytest.mark.parametrize("raised", ["r25", "r1000"])
def test_a_raise_from_someone_who_always_makes_it_means_nothing(raised):
    known = Background(habits=(Habits(), habits_from(f"{raised} f", 1, times=400, **TWO)))
    weights = likely_hands(view_after(raised, "3s2d", known, **TWO))[1]
    assert weight(weights, "8h4d") > 0.9 * weight(weights, "AhAd")


def test_small_bluffs_do_not_teach_that_large_bets_are_bluffs_or_will_be_given_up():
    habits = habits_from(f"{FLOP} r10 r50 f", 0, times=100, **TWO)
    habits += habits_from(f"{FLOP} r10 c {REST}", 0, {0: "6d5d", 1: "Ac4c"}, 40, **TWO)
    habits += habits_from(f"{FLOP} r55 c {REST}", 0, {0: "Kd5d", 1: "Ac4c"}, 15, **TWO)

    def bluffs(bet):
        view = view_after(f"{FLOP} r{bet}", "Ac4c", Background(habits=(habits, Habits())), **TWO)
        return likely_hands(view)[0] @ has_nothing(view.board)

    assert bluffs(10) > 0.7 and bluffs(55) < 0.2
    read = read_of(habits)
    assert read.lean(Situation.TINY_RAISED).stays == -PARAMETERS.most_folding
    assert read.lean(Situation.LARGE_RAISED).stays >= 0


def test_a_few_hands_are_no_read():
    habits = habits_from("r25 f", 1, times=3, **TWO)
    assert read_of(habits).lean(Situation.HEADS_UP) == (0, 0)


@pytest.mark.slow
def test_the_model_is_held_to_the_hands_that_it_was_not_fitted_to(reference):
    plays = list(decisions(reference / "phh" / "pluribus.phhs", odd=False))
    assert agreement([p for p in plays if p.name == CHAMPION and not p.view.board]) >= 0.91
    rivers = [played for played in plays if len(played.view.board) == 5]
    assert bits_gained(rivers) > 1.5
    stated, won = calibration(rivers)
    assert np.mean((stated - won) ** 2) < 0.1759


def test_many_cheap_reraises_do_not_make_the_costly_ones_look_light():
    read = read_of(Habits(200, answers={Situation.DEFEND: Answers(20, 40, 140)}))
    assert read.lean(Situation.COLD).raises > 1
    assert read.lean(Situation.RERAISED).raises == 0
