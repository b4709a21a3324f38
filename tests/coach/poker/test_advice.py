from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from game.coach.poker.advice import advise
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.hand import after
from game.engine.poker.view import SeatView
from game.engine.poker.words import move_words
from tests.support.poker_decisions import view_after
from tests.support.poker_hands import extreme, holdem, random_actions, random_short_stacks

HEADS_UP = holdem(1000, 1000)
TO_THE_FLOP = "p2 cbr 30, p1 cc, d db Kh7h2s"


def random_views(seeds):
    for seed in seeds:
        rng = Random(seed)
        stacks = [rng.choice([7, 90, 1000, 20_000]) for _ in range(rng.randint(2, 9))]
        setups = holdem(*stacks), extreme(*stacks, ante=seed % 2), random_short_stacks(seed, 10)
        for hand, action in random_actions(setups[seed % 3], rng):
            if isinstance(action, Play):
                yield SeatView.of(hand, action.player)


@pytest.mark.parametrize(
    ("setup", "actions", "play", "words"),
    [
        (HEADS_UP, ["p2 cbr 90"], Fold(0), "Fold"),
        (HEADS_UP, ["p2 cc"], Call(0), "Check"),
        (HEADS_UP, ["p2 cbr 90"], Call(0), "Call 80"),
        (HEADS_UP, ["p2 cbr 90"], Raise(0, 210), "Raise to 210"),
        (HEADS_UP, ["p2 cbr 90"], Raise(0, 1000), "All-in"),
        (HEADS_UP, [TO_THE_FLOP], Raise(0, 60), "Bet 60"),
        (extreme(5000, 2000), ["p1 cbr 70"], Raise(1, 200), "Raise by 130"),
        (extreme(5000, 2000), [], Raise(0, 2000), "Bet 2,000"),
    ],
)
def test_moves_are_in_the_tables_words(setup, actions, play, words):
    assert move_words(view_after(setup, *actions, mine="AsAd"), play) == words


def test_the_price_is_the_call_over_the_pot_that_it_makes():
    assert advise(view_after(HEADS_UP, TO_THE_FLOP, "p1 cbr 60", mine="AsAd")).needed == 60 / 180
    assert advise(view_after(HEADS_UP, TO_THE_FLOP, mine="AsAd")).needed is None


def test_the_price_leaves_out_chips_that_a_short_stack_cannot_win():
    assert advise(view_after(holdem(100, 1000), "p2 cbr 1000", mine="AsAd")).needed == 90 / 200


@pytest.mark.parametrize("table", [holdem, extreme])
@pytest.mark.parametrize("players", [2, 4, 9])
def test_aces_are_not_made_underdogs_by_those_who_have_yet_to_fold(table, players):
    assert 0.65 < advise(view_after(table(*[1000] * players), mine="AsAd")).win_chance < 0.87


@pytest.mark.parametrize("mine", ["AsJd", "7s2d"])
def test_push_or_fold_is_solved_and_not_explained_by_the_price_of_a_limp(mine):
    advice = advise(view_after(holdem(1000, 1000, 70), mine=mine))
    assert (advice.basis, advice.needed) == ("solved", None)
    assert "all-in or fold" in advice.reason and "call" not in advice.reason


def test_an_opponents_raises_lower_the_chance_to_win():
    lines = ["p2 cc"], ["p2 cbr 30"], ["p2 cbr 30, p1 cbr 100, p2 cbr 300"]
    limped, raised, reraised = (advise(view_after(HEADS_UP, *a, mine="KsJd")) for a in lines)
    assert limped.win_chance > raised.win_chance > reraised.win_chance


def test_position_decides_a_middling_hand():
    table = holdem(*[1000] * 6)
    assert advise(view_after(table, mine="Ks9d")).move == "Fold"
    assert advise(view_after(table, "p3 f, p4 f, p5 f", mine="Ks9d")).move.startswith("Raise to")


def test_a_short_stack_goes_all_in():
    assert advise(view_after(holdem(1000, 1000, 70), mine="AsJd")).move == "All-in"


def test_a_draw_is_named_with_its_outs_and_called_only_at_a_fair_price():
    cheap, dear = (
        advise(view_after(HEADS_UP, TO_THE_FLOP, f"p1 cbr {bet}", mine="5h4h")) for bet in (20, 970)
    )
    assert (cheap.move != "Fold", dear.move) == (True, "Fold")
    assert "flush draw (9 outs)" in cheap.reason
    assert "flush draw (9 outs)" in dear.reason


@pytest.mark.parametrize(
    "seeds", [range(9), pytest.param(range(9, 50), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_advice_is_legal_short_and_squares_with_its_figures(seeds):
    against_the_figures = 0
    for view in random_views(seeds):
        advice = advise(view)
        after(view.hand, advice.action)
        assert 0 <= advice.win_chance <= 1
        assert len(advice.reason) <= 170, advice
        folds = isinstance(advice.action, Fold)
        if advice.needed is None:
            assert view.to_call or not folds
        elif (advice.win_chance - advice.needed) * (1 if folds else -1) > 0.01:
            against_the_figures += 1
            excuses = (
                ", but ",
                "fold",
                "at once",
                "who stay in",
                "when called",
                "close",
                "short of",
                "tie",
            )
            assert any(excuse in advice.reason for excuse in excuses), advice
            assert "At that price" not in advice.reason, advice
    assert against_the_figures


def test_threads_get_the_same_advice():
    views = list(random_views(range(4)))
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(advise, views))[::-1] == [advise(view) for view in views[::-1]]
