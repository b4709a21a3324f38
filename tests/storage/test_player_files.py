from contextlib import closing
from datetime import date, timedelta

import pytest
from filelock import FileLock

from game.engine.blackjack.rules import CLASSIC
from game.engine.blackjack.state import Move
from game.session.home import Home
from game.session.plans import NewBlackjack
from game.session.session import begin
from game.storage import player_files
from game.training.schedule import Schedule

DAY = date(2027, 3, 2)


@pytest.fixture
def run(tmp_path):
    """Each call is another run of the game."""
    return lambda: closing(Home(tmp_path))


def lessons(home, player="Zoë"):
    return Schedule(home, player).file.read().lessons


@pytest.mark.parametrize("damage", [None, "{", ""])
def test_a_lost_file_is_offered_back_and_nothing_is_overwritten_meanwhile(run, damage):
    with run() as home:
        Schedule(home, "Zoë").note_lesson("poker")
    path = home.profiles.folder_of("Zoë") / "training.json"
    path.unlink() if damage is None else path.write_text(damage)
    with run() as home:
        Schedule(home, "Zoë").note_lesson("blackjack")
        [offer] = home.take_warnings()
        assert "training.json" in offer and "Type restore" in offer
        assert (path.read_text() if path.exists() else None) == damage
        assert "is restored" in home.restore()[0]
    with run() as home:
        assert lessons(home) == ("blackjack", "poker") and not home.take_warnings()
    assert damage is None or path.with_stem("training-earlier-1").read_text() == damage


def test_what_a_full_disk_refused_is_written_once_there_is_room(run, full_disk):
    with run() as home, full_disk():
        Schedule(home, "Zoë").note_lesson("poker")
        home.profiles.note_records("Zoë", 4, 900)
        assert lessons(home) == ("poker",) and len(home.take_warnings()) == 2
    with run() as home:
        assert lessons(home) == ("poker",) and home.profiles.of("Zoë").biggest_pot == 900


def test_a_file_that_another_copy_holds_is_named_and_written_later(run, monkeypatch):
    monkeypatch.setattr(player_files, "_LONGEST_WAIT", 0.01)
    with run() as home, FileLock(home.profiles.folder_of("Zoë") / "training.lock"):
        Schedule(home, "Zoë").note_lesson("poker")
        assert "another copy of the game is using it" in home.take_warnings()[0]
    with run() as home:
        assert lessons(home) == ("poker",)


def test_a_player_who_takes_a_name_keeps_what_they_did_without_one(run):
    with run() as home:
        Schedule(home, home.player).note_lesson("poker")
        home.profiles.change(home.player, lesson_offered=True, biggest_pot=70)
        home.settings.change(player="Zoë")
        home.settings.change(player="Ann")
    with run() as home:
        profile = home.profiles.of("Zoë")
        assert (profile.name, profile.lesson_offered, profile.biggest_pot) == ("Zoë", True, 70)
        assert (lessons(home), lessons(home, "Ann")) == (("poker",), ())


def test_flying_west_does_not_begin_a_day_of_drills_again(run):
    with run() as home:
        schedule, yesterday = Schedule(home, "Zoë"), DAY - timedelta(1)
        due = schedule.note_answer("key", True, DAY)
        schedule.count_answer(DAY)
        assert schedule.note_answer("key", True, yesterday) == due
        schedule.count_answer(yesterday)
        assert schedule.answers_to("key") == 1
        assert [schedule.answered_on(DAY + timedelta(n)) for n in (-1, 0, 1)] == [2, 2, 0]


def test_a_first_name_brings_the_history_even_after_a_game_as_player(run):
    with run() as home:
        session = begin(home, NewBlackjack("Player", CLASSIC, seed=1))
        while not session.game.finished:
            session.advance() or session.act(Move.STAND)
        home.sign_in("Player")
    with run() as home:
        Schedule(home, home.player).note_lesson("poker")
        home.sign_in("Zoë")
        home.sign_in("Ann")
        assert [ledger.player for ledger in home.historian.history.ledgers()] == ["Zoë"]
        assert lessons(home) == ("poker",)
