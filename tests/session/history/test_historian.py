import shutil
import sqlite3
import time
from contextlib import closing
from random import Random
from threading import Event

import pytest

from game.coach.grades import COACH_VERSION, Assessment
from game.engine.blackjack.state import Move
from game.session import coaching
from game.session.game import Deal, Finished
from game.session.history import FILE_NAME, grading, upgrades
from game.session.history.historian import Historian
from game.session.session import begin, resume
from game.session.setup import new_game
from game.storage.saves.folder import load
from game.storage.text import StorageError
from tests.support.games import finish_round, plan, until_my_turn
from tests.support.history import SAMPLES, blackjack, grade, kept_hands


def kept(historian, game="blackjack"):
    hands = historian.ask(lambda history: kept_hands(history, game)).result()
    return sorted(hands, key=lambda hand: hand.number)


def waiting(historian):
    return historian.history.waiting(historian.history.ledgers(), 99)


def graded(historian, count):
    """The numbers of the graded hands, once there are this many."""
    historian.catch_up()
    for _ in range(6000):
        hands, ungraded = kept(historian), waiting(historian)
        numbers = [hand.number for hand in hands if hand.id not in ungraded]
        if len(numbers) >= count:
            break
        time.sleep(0.01)
    return numbers


def play_rounds(playing, count):
    rounds = [finish_round(playing, Random(0))]
    for _ in range(count - 1):
        playing.act(Deal())
        rounds.append(finish_round(playing, Random(0)))
    return rounds


@pytest.mark.parametrize(("rule_set", "game"), [("classic", "blackjack"), ("cash", "poker")])
def test_a_finished_hand_goes_into_the_history(rule_set, game, home):
    finished = finish_round(begin(home, plan(rule_set)), Random(1))
    [hand] = kept(home.historian, game)
    assert (hand.record, hand.seat) == (finished.record, finished.player)


def test_a_hand_played_again_after_a_load_is_kept_and_counts_once(home):
    session = begin(home, plan("classic"))
    until_my_turn(session)
    session.save("mid")
    session.act(Move.STAND)
    until_my_turn(session)
    session = resume(home, home.saves.find("mid"))
    session.act(Move.HIT)
    again = finish_round(session, Random(1))
    history, [first] = home.historian.history, kept(home.historian)
    assert "stand" in first.record.actions and first.game_id != session.game_id
    assert history.hand(history.find(session.game_id, 1)).record == again.record


def test_continuing_between_hands_leaves_the_last_one_its_date(home):
    finish_round(begin(home, plan("classic")), Random(1))
    [before] = kept(home.historian)
    resume(home, home.game_to_continue())
    assert kept(home.historian) == [before]


def test_one_ungradable_hand_blocks_no_other_and_a_later_run_catches_up(home, monkeypatch):
    real = coaching.assess
    with monkeypatch.context() as patch:
        patch.setattr(
            coaching,
            "assess",
            lambda hand, counting, quick: real(hand, counting) if hand.number != 3 else 1 / 0,
        )
        play_rounds(begin(home, plan("classic")), 4)
        assert graded(home.historian, 3) == [1, 2, 4]
        home.close()
    assert home.take_warnings() == ["The coach could not grade a hand: division by zero"]
    later = Historian(home.folder, pytest.fail)
    assert graded(later, 4) == [1, 2, 3, 4]
    later.close()


def test_a_damaged_hand_does_not_keep_older_ones_from_their_grades(home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(coaching, "assess", lambda *_, quick: 1 / 0)
        play_rounds(begin(home, plan("classic")), 3)
        home.close()
    with closing(sqlite3.connect(home.folder / FILE_NAME, isolation_level=None)) as db:
        db.execute("UPDATE hands SET record = '{' WHERE number = 3")
    later = Historian(home.folder, pytest.fail)
    assert later.grade_newest("Zoë", 60) == 1
    assert waiting(later) == [3]
    later.close()


def test_closing_writes_every_hand_first(home):
    for finished in play_rounds(new_game(plan("classic"))[0], 5):
        home.historian.record("abc", "Zoë", "Classic Blackjack", finished, False)
    home.close()
    later = Historian(home.folder, pytest.fail)
    assert [hand.number for hand in kept(later)] == [1, 2, 3, 4, 5]
    later.close()


def test_a_history_that_cannot_be_opened_warns_once_and_is_left_alone(home):
    home.folder.mkdir()
    (home.folder / FILE_NAME).write_bytes(b"somebody's notes")
    session = begin(home, plan("classic"))
    play_rounds(session, 3)
    with pytest.raises(StorageError, match="not a Hole Card history"):
        kept(home.historian)
    [warning] = home.take_warnings()
    assert "not a Hole Card history" in warning and warning.endswith("You can play on.")
    assert (home.folder / FILE_NAME).read_bytes() == b"somebody's notes"
    assert load(home.game_to_continue()).game.round_number == 3


@pytest.mark.skipif("sys.platform == 'win32'", reason="Windows cannot remove an open file")
def test_after_the_folder_is_removed_the_next_hand_starts_a_new_history(home):
    session = begin(home, plan("classic"))
    play_rounds(session, 1)
    assert graded(home.historian, 1) == [1]
    shutil.rmtree(home.folder)
    session.act(Deal())
    finish_round(session, Random(1))
    assert [hand.number for hand in kept(home.historian)] == [2]


def backlog(home, count, coach_version):
    """Rounds with no verdict, each graded by an earlier coach."""

    def fill(history):
        for number in range(count):
            hand_id = history.record(blackjack(number, "As 9d Kh 8c"))
            grade(history, hand_id, 0, [], coach_version)

    home.historian.ask(fill).result()


def test_a_new_coach_regrades_newest_first_behind_a_hand_just_played(home, monkeypatch):
    monkeypatch.setattr(grading, "_ESTIMATES_A_TASK", 2)
    backlog(home, 6, COACH_VERSION - 1)
    order, reached, played = [], Event(), Event()

    def assess(finished, counting, quick):
        order.append(finished.number)
        reached.set()
        played.wait(60)
        return Assessment((), 0.0)

    monkeypatch.setattr(coaching, "assess", assess)
    home.historian.catch_up()
    assert reached.wait(60)
    # The coach is busy, and the history still takes a hand and answers.
    fresh = Finished(77, blackjack(0, "Ts 9d 7h 8c stand").record, 0)
    home.historian.record("new", "Zoë", "Casino Blackjack", fresh, False)
    assert len(kept(home.historian)) == 7
    played.set()
    assert len(graded(home.historian, 7)) == 7
    assert order[:4] == [5, 4, 77, 3]


def test_closing_does_not_wait_for_the_coach_and_the_next_run_goes_on(home, monkeypatch):
    backlog(home, 2, COACH_VERSION - 1)
    reached, released = Event(), Event()
    with monkeypatch.context() as patch:
        patch.setattr(coaching, "assess", lambda *_, quick: (reached.set(), released.wait(600)))
        home.historian.catch_up()
        assert reached.wait(60)
        home.close()
    with closing(Historian(home.folder, pytest.fail)) as later:
        monkeypatch.setattr(coaching, "assess", lambda *_, quick: Assessment((), 0.0))
        assert later.grade_newest("Zoë", 0) == 2
        assert later.grade_newest("Zoë", 60) == 0
    released.set()


def test_a_long_upgrade_goes_on_behind_play_and_says_so(home, monkeypatch):
    monkeypatch.setattr(upgrades, "BATCH", 10)
    monkeypatch.setattr("game.session.history.historian._FIRST_NEWS", 0)
    monkeypatch.setattr(coaching, "assess", lambda *_, quick: Assessment((), 0.0))
    home.folder.mkdir()
    shutil.copyfile(SAMPLES / "history-1-five-rule-sets.sqlite3", home.folder / FILE_NAME)
    play_rounds(begin(home, plan("classic")), 1)
    assert len(graded(home.historian, 13)) == 13
    first, *_, last = home.take_warnings()
    assert first == "Updating the history: 39%. You can play on."
    assert last == "The history is up to date."
