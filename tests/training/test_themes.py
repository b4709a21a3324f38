from collections import Counter
from itertools import islice
from random import Random

import pytest

from game.engine.blackjack.shoe import on_table
from game.training.themes import THEMES, spots_of

PLAYS = [word for word in THEMES if word != "count"]
SOLVED = ("flops", "rivers")
HI_LO = dict.fromkeys(range(2, 7), 1) | dict.fromkeys(range(10, 15), -1)


def spots(word, count, seed=1):
    return list(islice(spots_of(word, "Zoë", Random(seed)), count))


def markings(spot):
    view = spot.session.game.view
    if spot.session.game.kind == "blackjack":
        return [spot.mark(move) for move in view.moves]
    mine = view.mine
    # Each size on a river would be a solve of its own.
    shares = () if mine.board and mine.to_call else (0.75,) if mine.board else (0.6, 1000)
    plays = [mine.check_or_fold(), mine.call(), *map(mine.raise_pot, shares)]
    return [spot.mark(play) for play in dict.fromkeys(plays)]


def assert_clear(spot):
    marked = markings(spot)
    wrong = [marking for marking in marked if not marking.right]
    assert any(marking.verdict.sure for marking in wrong)
    assert all(marking.others and marking.why for marking in wrong)
    return wrong[0].others[0].split()[0]


@pytest.mark.parametrize("word", [word for word in PLAYS if word not in SOLVED])
def test_a_spot_has_a_clear_answer(word):
    assert_clear(spots(word, 1)[0])


@pytest.mark.slow
@pytest.mark.parametrize("word", PLAYS)
def test_no_one_answer_is_nearly_always_right(word):
    found = spots(word, 8 if word in SOLVED else 12)
    answers = Counter(map(assert_clear, found))
    assert max(answers.values()) <= 0.8 * len(found), answers


@pytest.mark.slow
def test_a_rejam_is_asked_from_the_small_blind_and_is_solved():
    spot = next(s for s in spots_of("push", "Zoë", Random(2)) if "opens" in s.question)
    view = spot.session.game.view.mine
    assert (view.me.bet, view.to_call) == (5, 15) and 150 <= view.stack + 5 <= 250
    assert view.hand.setup.names[view.opponents[-1]] in spot.question
    fold, jam = spot.mark(view.fold()), spot.mark(view.raise_pot(1000))
    assert fold.right != jam.right and jam.verdict.basis == "solved"


def test_the_count_runs_on_through_the_shoe_and_starts_again_with_it():
    running, left, shuffles = 0, 312, 0
    for spot in spots("count", 50):
        view = spot.session.game.view
        if view.cards_left > left:
            running, shuffles = 0, shuffles + 1
        left = view.cards_left
        running += sum(HI_LO.get(card.rank, 0) for card in on_table(view.round))
        assert [n for n in spot.choices if spot.mark(n).right] == [running]
    assert shuffles == 1
