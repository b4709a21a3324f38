"""What the history tells the drills and a game's summary."""

import sqlite3
from contextlib import closing

import pytest

from game.coach.grades import COACH_VERSION
from game.engine.cards import write_cards
from game.session.history import FILE_NAME
from game.session.history.leaks import examples_of, leaks_of
from game.session.history.reports import game_report
from game.session.past_hands import ChosenDecisions
from tests.support.history import blackjack, grade

HIT_20 = "Tc 6d Kh Ts hit 9c"
STAND_20 = "Tc 9d Kh Ts stand"
DOUBLE_11 = "6c 9d 5h Ts double 9c"
SPLIT_TENS = "Tc 9d Kh Ts split 9s stand 2c hit 7d stand"


@pytest.fixture
def historian(home):
    return home.historian


def keep(historian, *rounds, first=1):
    hands = [blackjack(number, actions) for number, actions in enumerate(rounds, first)]
    historian.ask(lambda history: list(map(history.record, hands))).result()


def mistakes(historian, player="Zoë"):
    historian.grade_newest(player, 60)
    return historian.history.mistakes(historian.history.ledgers(player), sure=True)


def test_a_mistake_is_its_players_and_keeps_its_key_when_regraded(historian):
    keep(historian, HIT_20, STAND_20)
    [made] = mistakes(historian)
    assert (made.verdict.played, made.verdict.advised, made.key[-2:]) == ("Hit", "Stand", "@4")
    assert mistakes(historian, "Someone else") == []
    grade(historian.history, made.hand.id, 0, [], COACH_VERSION - 1)
    assert mistakes(historian) == [made]


def test_a_damaged_hand_hides_no_other_mistake(home, historian):
    keep(historian, *[HIT_20] * 3)
    historian.grade_newest("Zoë", 60)
    with closing(sqlite3.connect(home.folder / FILE_NAME, isolation_level=None)) as db:
        db.execute("UPDATE hands SET record = '{' WHERE number = 2")
    assert {made.hand.number for made in mistakes(historian)} == {1, 3}


def test_a_split_mistake_is_listed_with_the_pair(historian):
    keep(historian, SPLIT_TENS)
    [made] = mistakes(historian)
    assert (write_cards(made.cards, " "), made.verdict.played) == ("Tc Kh", "Split")


def test_a_leak_leads_to_its_own_mistakes_and_is_seen_to_improve(historian):
    keep(historian, *[HIT_20] * 12, SPLIT_TENS, *[STAND_20] * 8)
    historian.grade_newest("Zoë", 60)
    history = historian.history
    [leak] = leaks_of(history, history.ledgers())
    assert (leak.habit, leak.times) == ("You hit 17 or more too often against a 2 to 6", 12)
    assert sorted(made.hand.number for made in examples_of(history, "Zoë", leak)) == [*range(1, 13)]
    keep(historian, *["Tc 6d Kh Ts stand 9c"] * 8, first=30)
    historian.grade_newest("Zoë", 60)
    [leak] = leaks_of(history, history.ledgers())
    assert leak.trend.words == "Improving: 86% of the time before, 0% lately"


def test_a_games_report_grades_its_own_hands_and_no_others(historian):
    keep(historian, STAND_20, DOUBLE_11, HIT_20, STAND_20, HIT_20)
    found = game_report(historian, [("b1", number) for number in (1, 2, 3, 4, 99)])
    assert found.accuracy.decisions == 4 and 0.5 < found.accuracy.share < 0.8
    assert (found.best.verdict.grade, found.worst.hand.number) == ("good", 3)
    assert historian.grade_newest("Zoë", 0) == 1
    assert game_report(historian, []).accuracy.share is None


def test_opening_a_hand_puts_the_reviews_grades_in_place_of_the_estimate(historian):
    keep(historian, HIT_20)
    grade(historian.history, 1, 0, [], provisional=True)
    [shown] = ChosenDecisions(historian, [(1, None)], 0).load(0).assess().verdicts
    [kept] = historian.history.decisions_of([1])
    assert (kept.verdict.loss, kept.verdict.grade) == (shown.loss, shown.grade)
    assert historian.history.is_settled(1)
