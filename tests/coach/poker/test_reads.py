"""What the coach makes of an opponent's habits."""

import pytest

from game.coach.grades import Grade
from game.coach.poker.advice import advise
from game.coach.poker.grading import good_plays, grade_play
from game.coach.poker.judging import judge, stakes
from game.engine.poker.actions import Raise
from game.engine.poker.habits import Answers, Bets, Habits
from game.engine.poker.situations import SIZES, UNBET
from game.engine.poker.view import Background
from game.strategy.analysis import QUICK, analyse
from tests.support.poker_decisions import view_after
from tests.support.poker_hands import extreme, holdem

CHECKS = "p1 cc, p2 cc"
RIVER_BET = f"d db Kh7h2s, {CHECKS}, d db 9c, {CHECKS}, d db 4d, p1 cc, p2 cbr 45"
TABLES = [(holdem(75, 75), "p2 cbr 30, p1 cc"), (extreme(75, 75), "p1 cbr 30, p2 cc")]


def bettor(bets, bluffs):
    """Of a hundred chances of each kind to bet, and of twenty bets of each size that were shown."""
    answers = dict.fromkeys(UNBET, Answers(0, 100 - bets, bets))
    habits = Habits(300, answers=answers, bets=dict.fromkeys(SIZES, Bets(40, 20, bluffs)))
    return Background((Habits(), habits))


ROCK, MANIAC = bettor(8, 0), bettor(90, 13)


@pytest.mark.parametrize(("setup", "opening"), TABLES)
def test_a_bet_from_a_maniac_is_feared_less_than_one_from_a_rock(setup, opening):
    flop = "d db Kh7h2s, p1 cc, p2 cbr 45"
    maniac, stranger, rock = (
        advise(view_after(setup, opening, flop, mine="7c6c", background=known), QUICK).win_chance
        for known in (MANIAC, Background(), ROCK)
    )
    assert maniac > stranger > rock + 0.05


@pytest.mark.parametrize(("setup", "opening"), TABLES)
def test_where_a_read_and_the_equilibrium_disagree_both_are_said_and_both_are_good(setup, opening):
    assert advise(view_after(setup, opening, RIVER_BET, mine="Ad7d")).move == "Call 45"
    view = view_after(setup, opening, RIVER_BET, mine="Ad7d", background=ROCK)
    advice = advise(view)
    assert (advice.move, advice.basis) == ("Fold", "estimate")
    assert "Bob has never bluffed" in advice.reason and "you would call" in advice.reason
    assert good_plays(view)[:2] == (view.fold(), view.call())
    for verdict in grade_play(view, view.fold()), grade_play(view, view.call()):
        assert (verdict.grade, verdict.explanation) == (Grade.GOOD, advice.reason)


def test_a_read_does_not_excuse_what_is_wrong_either_way():
    view = view_after(*TABLES[0], RIVER_BET, mine="5c3c", background=ROCK)
    assert grade_play(view, view.call()).grade is Grade.BLUNDER


def test_a_raise_that_only_the_read_has_valued_does_not_stop_a_grade():
    setup, start = TABLES[0]
    view = view_after(setup, start, RIVER_BET, mine="KsQd")
    analysis = analyse(view, view.call(), QUICK)
    call, sound = analysis.sound.of(view.call()), analysis.sound
    bad_raise = call._replace(play=Raise(view.player, 999), value=call.value - 100, frequency=0.0)
    read = sound._replace(choices=(*sound.choices, bad_raise))
    with_read = analysis._replace(read=read, followed=read)
    found = [
        stakes(view, each, call.play, judge(view, each, call.play))
        for each in (analysis, with_read)
    ]
    assert found[0] == found[1] > 0
