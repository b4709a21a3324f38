from itertools import combinations

import pytest

from game.bots.strategy.boards import showdown, study
from game.bots.strategy.reading import read_ranges
from game.bots.strategy.sizing import raise_to_about, round_chips
from game.bots.strategy.starting_hands import AGAINST_ANY, EQUITY
from game.bots.strategy.tendencies import Tendencies
from game.bots.strategy.values import Outlook
from game.engine.cards import PACK, parse_cards
from game.engine.poker.ranking import rank_hand
from game.odds.poker.holdings import CLASS_INDEX, holding_index
from tests.support.bots import view_after
from tools.fitting.preflop import match, preflop_choices

HEADS_UP = {"stacks": (1000, 1000)}


def test_the_table_of_match_ups_has_the_well_known_figures():
    assert EQUITY[CLASS_INDEX["AA"], CLASS_INDEX["KK"]] == pytest.approx(0.819, abs=0.005)
    assert EQUITY[CLASS_INDEX["AKs"], CLASS_INDEX["QQ"]] == pytest.approx(0.460, abs=0.005)
    assert AGAINST_ANY[CLASS_INDEX["AA"]] == pytest.approx(0.852, abs=0.004)
    assert AGAINST_ANY[CLASS_INDEX["32o"]] == pytest.approx(0.323, abs=0.004)


def test_sampled_run_outs_come_close_to_the_exact_equity():
    board = parse_cards("Qs7s2d")
    against = showdown(parse_cards("AsKs"), board)
    equity = against.equities(study(board).unblocked * against.available).mean()
    assert equity == pytest.approx(0.726830, abs=0.04)


def test_calling_all_in_on_the_river_is_worth_its_equity_less_its_price():
    view = view_after("r25 c Qs7s2d c c 9h c c 3h r175", "QdJc", stacks=(200, 200))
    weights, mine = read_ranges(view, Tendencies())[0], rank_hand(view.cards + view.board)
    equity = 0
    for pair in combinations(set(PACK) - {*view.cards, *view.board}, 2):
        theirs = rank_hand(pair + view.board)
        equity += weights[holding_index(*pair)] * ((mine > theirs) + (mine == theirs) / 2)
    outlook = Outlook(view, Tendencies())
    assert outlook.equity == pytest.approx(equity, abs=1e-4)
    assert outlook.value_of(view.call()) == pytest.approx(equity * 400 - 175, abs=0.1)
    assert outlook.value_of(view.fold()) == 0


def test_a_short_stack_can_win_only_what_it_matches():
    view = view_after("r25 c AsKsQs c c 2d c c 3h r900", "JsTs", stacks=(1000, 100))
    assert Outlook(view, Tendencies()).calling.value == pytest.approx(125, abs=0.1)


def test_a_pure_bluff_is_worth_its_folds_less_its_cost():
    view = view_after("r25 c AsKdQh c c 9c c c 7d c", "3h2c", stacks=(75, 75))
    bluff = Outlook(view, Tendencies()).raising(50)
    assert 0.3 < bluff.all_fold < 0.8 and bluff.equity_if_called < 0.05
    called = 150 * bluff.equity_if_called - 50
    assert bluff.value == pytest.approx(
        bluff.all_fold * 50 + (1 - bluff.all_fold) * called, abs=0.1
    )


def test_a_larger_bet_wins_more_folds_and_is_called_by_better_hands():
    outlook = Outlook(view_after("r25 c Ks8h3d c", "KdJc", **HEADS_UP), Tendencies())
    small, large = outlook.raising(20), outlook.raising(200)
    assert small.all_fold < large.all_fold
    assert small.equity_if_called > large.equity_if_called


def test_a_bet_into_a_side_pot_cannot_win_the_main_pot_from_an_all_in_player():
    view = view_after("r100 c c AsKdQh c c 9c c c 7d c", "3h2c", stacks=(1000, 1000, 100))
    outlook = Outlook(view, Tendencies())
    assert outlook.raising(200).all_fold == 0
    assert outlook.raising(200).value < outlook.calling.value


@pytest.mark.parametrize(
    ("chips", "rounded"), [(7.4, 7), (23, 25), (137, 140), (1180, 1200), (61_234, 60_000)]
)
def test_round_chips(chips, rounded):
    assert round_chips(chips) == rounded


def test_a_raise_that_would_leave_scraps_goes_all_in():
    assert raise_to_about(view_after("", "AsAd"), 850).to == 1000


@pytest.mark.slow
def test_the_likeliest_play_matches_pluribus_on_held_out_hands(reference):
    share, count = match(list(preflop_choices(reference / "phh" / "pluribus.phhs", odd=False)))
    assert count > 2500 and share >= 0.88
