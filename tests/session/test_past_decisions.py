"""What the history tells the drills and a game's summary."""

import sqlite3
from contextlib import closing

import pytest

from game.coach.grades import COACH_VERSION
from game.engine.cards import write_cards
from game.session.history.books import books_of
from game.session.history.mistakes import mistakes_of, sure_mistakes
from game.session.history.overview import costliest_of, leaks_of
from game.session.history.reports import GameReport, report
from game.storage.history.schema import FILE_NAME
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


def test_a_sure_mistake_comes_once_after_its_mark_and_keeps_its_key_when_regraded(historian):
    assert sure_mistakes(historian, "Zoë") == ([], 0) and not historian.exists
    keep(historian, HIT_20, STAND_20)
    assert historian.grade_newest("Zoë", 60) == 0
    [mistake], mark = sure_mistakes(historian, "Zoë")
    assert (mistake.played, mistake.advised, mistake.action_index) == ("hit", "stand", 4)
    assert sure_mistakes(historian, "Zoë", mark) == ([], mark)
    assert sure_mistakes(historian, "Someone else") == ([], 0)
    historian.ask(lambda h: grade(h, mistake.hand_id, 0, [], COACH_VERSION - 1)).result()
    assert sure_mistakes(historian, "Zoë")[0] == []
    historian.grade_newest("Zoë", 60)
    assert sure_mistakes(historian, "Zoë", mark)[0] == [mistake]


def test_a_damaged_hand_does_not_cut_a_page_of_mistakes_short(home, historian):
    keep(historian, *[HIT_20] * 3)
    historian.grade_newest("Zoë", 60)
    with closing(sqlite3.connect(home.folder / FILE_NAME, isolation_level=None)) as db:
        db.execute("UPDATE hands SET record = '{' WHERE number = 2")
    assert {m.finished.number for m in sure_mistakes(historian, "Zoë", 0, 2)[0]} == {1, 3}


def test_a_split_mistake_is_listed_with_the_pair(historian):
    keep(historian, SPLIT_TENS)
    historian.grade_newest("Zoë", 60)
    [made] = historian.ask(lambda h: costliest_of(h, books_of(h.ledgers())[0])).result()
    assert (write_cards(made.cards, " "), made.played, made.advised) == ("Tc Kh", "Split", "Stand")


def test_a_leak_leads_to_its_own_mistakes_and_is_seen_to_mend(historian):
    keep(historian, *[HIT_20] * 12, SPLIT_TENS, *[STAND_20] * 8)
    historian.grade_newest("Zoë", 60)
    [named] = historian.ask(lambda h: leaks_of(h, books_of(h.ledgers())[0])).result()
    assert named.sentence.startswith("You hit 17 or more too often against a 2 to 6: 12 times, ")
    found = mistakes_of(historian, "Zoë", named.leak)
    assert sorted(mistake.finished.number for mistake in found) == list(range(1, 13))
    keep(historian, *["Tc 6d Kh Ts stand 9c"] * 8, first=30)
    historian.grade_newest("Zoë", 60)
    [named] = historian.ask(lambda h: leaks_of(h, books_of(h.ledgers())[0])).result()
    assert named.course == "Mending: 86% of the time before, 0% lately"


def test_a_games_report_grades_its_own_hands_and_no_others(historian):
    keep(historian, STAND_20, DOUBLE_11, HIT_20, STAND_20, HIT_20)
    found = report(historian, [("b1", number) for number in (1, 2, 3, 4, 99)]).result()
    assert (found.accuracy, found.decisions) == (75, 4)
    assert (found.best.number, found.best.played, found.worst.number) == (2, "Double", 3)
    assert found.worst.cost == pytest.approx(20 * found.worst.loss)
    assert historian.grade_newest("Zoë", 0) == 1
    assert report(historian, []).result() == GameReport()
