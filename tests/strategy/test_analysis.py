from itertools import combinations, pairwise
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from game.engine.cards import PACK, parse_cards
from game.engine.poker.actions import Call, Fold, Raise
from game.engine.poker.hand import after
from game.engine.poker.ranking import rank_hand
from game.engine.poker.view import Background, SeatView
from game.engine.poker.words import round_chips
from game.odds.poker.holdings import holding_index
from game.strategy.analysis import BRISK, QUICK, analyse
from game.strategy.boards import has_nothing, showdown, study
from game.strategy.choices import Basis, Method, Trait
from game.strategy.outlook import Outlook
from game.strategy.ranges import likely_hands
from game.strategy.sizing import raise_to_about
from game.strategy.solved import starting_ranges
from tests.support.bots import habits_from, random_hand, view_after

TWO = {"stacks": (1000, 1000)}
RIVER = "r25 c Qs7s2d c c 9h c c 3h"

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.slow
def test_any_legal_play_is_valued_and_does_not_move_the_advice():
    for seed in range(200, 212):
        for hand in list(random_hand(seed))[:-1]:
            prizes = (50, 30, 20) if seed % 2 else ()
            view = SeatView.of(hand, hand.turn, Background(prizes=prizes))
            also = view.raise_pot(Random(seed).choice([0, 0.2, 0.9, 3, 1000]))
            analysis = analyse(view, also, QUICK)
            after(hand, analysis.advised)
            assert np.isfinite([choice.value for choice in analysis.sound.choices]).all()
            assert analysis.sound.of(view.fold()).value == 0 <= analysis.sound.loss(also)
            assert analysis.sound.loss(analysis.advised) == 0
            assert type(analysis.advised) is type(analyse(view, None, QUICK).advised)


@pytest.mark.slow
@pytest.mark.parametrize("cards", ["AsAd", "AsJd", "7s2d"])
def test_the_loss_of_going_all_in_has_no_cliff_in_depth(cards):
    def loss(big_blinds):
        view = view_after("", cards, stacks=(10 * big_blinds,) * 6)
        shove = view.raise_to(10 * big_blinds)
        return analyse(view, shove).sound.loss(shove) / 10

    assert all(abs(a - b) < 0.3 for a, b in pairwise(map(loss, range(17, 36))))


def test_a_call_that_ends_the_betting_is_worth_its_equity_less_its_price():
    view = view_after(f"{RIVER} r175", "QdJc", stacks=(200, 200))
    weights, mine = likely_hands(view)[0], rank_hand(view.cards + view.board)
    equity = 0
    for pair in combinations(set(PACK) - {*view.cards, *view.board}, 2):
        theirs = rank_hand(pair + view.board)
        equity += weights[holding_index(*pair)] * ((mine > theirs) + (mine == theirs) / 2)
    mix = analyse(view, effort=QUICK).sound
    assert mix.win_chance == pytest.approx(equity, abs=1e-4)
    assert mix.of(view.call()).value == pytest.approx(equity * 400 - 175, abs=0.1)


def test_a_short_stack_can_win_only_what_it_matches():
    view = view_after("r25 c AsKsQs c c 2d c c 3h r900", "JsTs", stacks=(1000, 100))
    assert analyse(view, effort=QUICK).sound.best.value == pytest.approx(125, abs=0.1)


def test_a_pure_bluff_is_worth_its_folds_less_its_cost():
    view = view_after("r25 c AsKdQh c c 9c c c 7d c", "3h2c", stacks=(75, 75))
    value, all_fold, equity = Outlook(view).prospect(view.raise_to(50))
    assert 0.3 < all_fold < 0.6 and equity < 0.05
    assert value == pytest.approx(all_fold * 50 + (1 - all_fold) * (150 * equity - 50), abs=0.1)


def test_a_larger_bet_wins_more_folds_and_is_called_by_better_hands():
    view = view_after("r25 c Ks8h3d c", "KdJc", **TWO)
    small, large = (Outlook(view).prospect(view.raise_to(total)) for total in (20, 200))
    assert small.all_fold < large.all_fold
    assert small.equity_if_called > large.equity_if_called


def test_a_bet_into_a_side_pot_cannot_win_the_main_pot_from_an_all_in_player():
    view = view_after("r100 c c AsKdQh c c 9c c c 7d c", "3h2c", stacks=(1000, 1000, 100))
    bet = Outlook(view).prospect(view.raise_to(200))
    assert bet.all_fold == 0 and bet.value < Outlook(view).prospect(view.call()).value


def test_a_river_is_solved_from_ranges_that_ignore_the_cards_held():
    first, second = (view_after(RIVER, cards, **TWO) for cards in ("AsKs", "7d7c"))
    mix = analyse(first).sound
    assert mix.method is Method.RIVER and mix.best.basis is Basis.SOLVED
    assert np.array_equal(starting_ranges(first), starting_ranges(second))


def test_a_limp_is_valued_beside_a_solved_push_and_never_beats_it():
    view = view_after("", "AsAd", stacks=(100,) * 6)
    mix = analyse(view, view.call()).sound
    assert (mix.best.play, mix.best.basis) == (Raise(2, 100), Basis.SOLVED)
    assert mix.of(view.call()).basis is Basis.SOLVED
    assert mix.of(view.call()).value <= mix.best.value


def test_a_solved_hand_that_beats_the_price_of_a_huge_bet_is_not_told_to_fold():
    view = view_after("f f r30 c Kd7h2c r2970", "KsJd", stacks=(9000, 3000, 100, 3000))
    mix = analyse(view).sound
    assert mix.best.value >= max(choice.value for choice in mix.choices) - mix.best.error


def test_an_estimate_counts_places_on_the_bubble():
    table = {"stacks": (9000, 3000, 100, 3000)}
    script = "f f r30 c Kd7h2c r2970"
    chips = analyse(view_after(script, "KsJd", **table), effort=QUICK)
    paid = Background(prizes=(50, 30, 20))
    places = analyse(view_after(script, "KsJd", paid, **table), effort=QUICK)
    assert places.counts_places and places.needed > 0.7 > 0.5 > chips.needed
    assert (type(chips.advised), type(places.advised)) == (Call, Fold)


@pytest.mark.slow
@pytest.mark.parametrize("extreme", [False, True])
def test_a_firm_read_departs_from_the_equilibrium_and_says_why(extreme):
    table = TWO | {"extreme": extreme}
    line = "r25 c Qs7s2d c c 9h c c 3h"
    honest = habits_from(f"{line} r30 c", 0, {0: "QdQc", 1: "5c4c"}, 15, **table)
    honest += habits_from(f"{line} c c", 0, {0: "8d8c", 1: "5c4c"}, 85, **table)
    view = view_after(f"{line} r30", "As7d", **table)
    assert analyse(view, effort=BRISK).read is None
    known = Background(habits=(honest, type(honest)()))
    analysis = analyse(replace(view, background=known), effort=BRISK)
    assert analysis.differs and analysis.read.win_chance < 0.15
    assert analysis.sound.share_of(Fold) == 0 and type(analysis.advised) is Fold
    assert analysis.notes[0] == (0, Trait.NEVER_BLUFFS, 0, 15)


def test_sampled_run_outs_come_close_to_the_exact_equity():
    board = parse_cards("Qs7s2d")
    for laps, error in (1, 0.04), (8, 0.01):
        against = showdown(parse_cards("AsKs"), board, laps)
        equity = against.equities(study(board).unblocked * against.available).mean()
        assert equity == pytest.approx(0.726830, abs=error)


@pytest.mark.parametrize("board", ["Qs7s2d", "8h8d3c3s", "AsKsQsJs9s"])
def test_having_nothing_agrees_with_the_engine(board):
    board = parse_cards(board)
    for pair in combinations(set(PACK) - set(board), 2):
        nothing = rank_hand(pair + board).category == rank_hand(board).category
        assert has_nothing(board)[holding_index(*pair)] == nothing


@pytest.mark.parametrize(
    ("chips", "rounded"), [(7.4, 7), (23, 25), (137, 140), (1180, 1200), (61_234, 60_000)]
)
def test_round_chips(chips, rounded):
    assert round_chips(chips) == rounded


def test_a_raise_that_would_leave_scraps_goes_all_in():
    assert raise_to_about(view_after("", "AsAd"), 850).to == 1000


@pytest.mark.parametrize("players", [3, 4, 6, 9])
def test_a_board_that_everyone_plays_is_shared_equally_and_nobody_folds(players):
    checks = "c " * players
    script = f"{checks}AhKhQh {checks}Jh {checks}Th r300 {'c ' * (players - 2)}"
    view = view_after(script, "7c6c", stacks=(1000,) * players)
    mix = analyse(view, effort=QUICK).sound
    assert mix.win_chance == pytest.approx(1 / players, abs=0.001)
    assert mix.of(view.call()).value == pytest.approx(10, abs=0.5)
    assert mix.loss(view.call()) < 0.5 and mix.share_of(Fold) == 0
