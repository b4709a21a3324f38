import json
import multiprocessing
import sys
import time
from contextlib import suppress
from itertools import count
from random import Random

import pytest

from game.career import climb
from game.career.host import SETTLED
from game.career.manager import CareerManager, report
from game.engine.errors import GameError
from game.hosts import resume
from game.session.game import Leave, Rebuy
from game.session.home import Home
from game.storage import documents
from game.storage.text import StorageError
from tests.support.careers import (
    BLACKJACK,
    CASH,
    START,
    TOURNAMENT,
    give,
    path_of,
    play_out,
    play_until,
    until_short,
)


def stack(session):
    return session.game.view.seats[0].stack


def load(desk, name):
    return resume(desk.home, desk.home.saves.find(name))


def test_chips_leave_the_bankroll_and_come_back(desk):
    session = desk.enter(CASH)
    assert report(desk.home, "Zoë") == {"bankroll": START - 500, "room": "cellar"}
    lost = until_short(session)
    session.act(Leave())
    assert desk.career.bankroll == START - lost and not desk.career.entries


def test_entering_again_goes_back_to_the_seat_without_a_second_charge(desk, open_copy):
    first = desk.enter(CASH)
    until_short(first)
    other = open_copy()
    assert other.enter(CASH).game.saved() == first.game.saved()
    assert not other.home.take_warnings()
    assert desk.career.bankroll == START - 500


def test_a_settled_save_is_free_play_and_says_so(desk):
    session = desk.enter(CASH)
    lost = until_short(session)
    session.save("old")
    session.act(Leave())
    again = load(desk, "old")
    assert SETTLED in desk.home.take_warnings() and again.host.origin is None
    again.act(Rebuy())
    again.act(Leave())
    assert desk.career.bankroll == START - lost


@pytest.mark.parametrize("ends_on", ["before", "after", "before, and rebuys again"])
def test_a_rebuy_is_paid_for_only_on_the_line_that_is_settled(desk, ends_on):
    session = desk.enter(CASH)
    lost = until_short(session)
    session.save("before")
    session.act(Rebuy())
    assert desk.career.bankroll == START - 500 - lost
    session.save("after")
    load(desk, "before")
    last = load(desk, ends_on.partition(",")[0])
    if "again" in ends_on:
        last.act(Rebuy())
    last.act(Leave())
    assert desk.career.bankroll == START - lost


def test_a_rebuy_that_the_bankroll_cannot_cover_changes_nothing(desk):
    session = desk.enter(CASH)
    lost = until_short(session)
    give(desk, bankroll=lost - 1)
    with pytest.raises(GameError, match=f"A rebuy costs {lost}"):
        session.act(Rebuy())
    assert (stack(session), desk.career.bankroll) == (500 - lost, lost - 1)


def test_of_two_copies_at_one_table_only_the_first_to_leave_is_paid(desk, open_copy):
    first, other = desk.enter(CASH), open_copy()
    second = other.enter(CASH)
    lost = until_short(first)
    until_short(second)
    second.act(Rebuy())
    first.act(Leave())
    second.act(Leave())
    assert SETTLED in other.home.take_warnings() and second.host.result is None
    assert open_copy().career.bankroll == START - lost


def test_two_copies_cannot_spend_the_same_chips(desk, open_copy):
    give(desk, bankroll=600)
    other = open_copy()
    assert other.career.bankroll == 600
    desk.enter(CASH)
    with pytest.raises(GameError, match="your bankroll is 100"):
        other.enter(TOURNAMENT)


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_text("{")])
def test_a_lost_autosave_calls_the_event_off_and_returns_the_chips_once(desk, open_copy, damage):
    cash, tournament = desk.enter(CASH), desk.enter(TOURNAMENT)
    lost = until_short(cash)
    cash.act(Rebuy())
    cash.save("old")
    damage(path_of(desk.home, cash))
    damage(path_of(desk.home, tournament))
    later = open_copy()
    assert report(later.home, "Zoë")["bankroll"] == START - lost
    later.open()
    assert "500 chips are back" in later.home.take_warnings()[0]
    load(later, "old").act(Leave())
    assert later.career.bankroll == START - lost


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:60], "cut short"),
        (lambda text: json.dumps(json.loads(text) | {"version": 99}), "newer version"),
        (lambda text: json.dumps(json.loads(text) | {"bankroll": -5}), "bankroll"),
    ],
)
def test_an_unreadable_career_is_left_alone_and_settled_once_mended(desk, open_copy, spoil, cause):
    session = desk.enter(CASH)
    lost = until_short(session)
    session.save("old")
    path = desk.file.path
    sound = path.read_text(encoding="utf-8")
    path.write_text(spoil(sound), encoding="utf-8")
    session.act(Leave())
    assert cause in desk.home.take_warnings()[0]
    for attempt in (open_copy().open, lambda: load(open_copy(), "old")):
        with pytest.raises(StorageError, match=cause):
            attempt()
    assert path.read_text(encoding="utf-8") == spoil(sound)
    path.write_text(sound, encoding="utf-8")
    desk.open()
    assert desk.career.bankroll == START - lost


def test_an_entry_goes_on_while_any_of_its_lines_has_an_autosave(desk):
    first = desk.enter(TOURNAMENT)
    first.save("old")
    play_until(first, lambda game: game.number == 2)
    path_of(desk.home, load(desk, "old")).unlink()
    assert desk.enter(TOURNAMENT).game.saved() == first.game.saved()
    assert (desk.career.bankroll, desk.career.entered) == (START - 200, 1)


def test_starting_afresh_keeps_the_old_career_and_frees_its_saves(desk):
    session = desk.enter(CASH)
    old = desk.file.path.read_bytes()
    assert "career-earlier-1.json" in desk.start_afresh()
    assert "career-earlier-2.json" in desk.start_afresh()
    assert desk.file.path.with_name("career-earlier-1.json").read_bytes() == old
    session.act(Leave())
    assert desk.career.bankroll == START


def test_loading_a_save_from_before_the_coach_spoke_does_not_undo_it(desk, open_copy):
    session = desk.enter(BLACKJACK)
    session.save("clean")
    session.host.advised()
    again = load(open_copy(), "clean")
    play_out(again)
    assert again.host.result.coached and not desk.career.ungraded


def test_playing_a_hand_again_counts_it_once(desk):
    session = desk.enter(CASH)
    session.save("start")
    for each in (session, load(desk, "start")):
        play_until(each, lambda game: game.finished)
    assert desk.career.rivals["dot"].habits.hands == 1


def a_visit(desk):
    session = desk.enter(CASH)
    until_short(session)
    session.act(Rebuy())
    session.act(Leave())


def finish_and_count(desk):
    """Leave any table that Continue offers. The autosaves then say what was won and lost."""
    home = desk.home
    while home.saves.latest_unfinished()[0]:
        resume(home, home.game_to_continue()).act(Leave())
    saves = [json.loads(path.read_bytes()) for path in home.saves.paths()]
    assert all(save["lineage"]["origin"] for save in saves)
    tables = [save["game"]["table"] for save in saves]
    return sum(table["stacks"][0] - table["bought"][0] for table in tables)


def check_after_a_kill(desk):
    won = finish_and_count(desk)
    reported = report(desk.home, "Zoë")
    desk.open()
    assert not desk.career.entries
    assert desk.career.bankroll == START + won == (reported or {"bankroll": START})["bankroll"]


class Killed(BaseException):
    pass


def test_a_kill_before_any_write_loses_and_doubles_nothing(open_copy, monkeypatch):
    write, allowed = documents.write_atomically, [0]

    def mortal(path, data):
        # Most writes are autosaves in mid-hand, so only the career's and their neighbours count.
        near = path.name == "career.json" or b'"left": true' in data or not path.exists()
        allowed[0] -= near
        if allowed[0] == -1 and near:
            raise Killed
        write(path, data)

    monkeypatch.setattr(documents, "write_atomically", mortal)
    for writes in count():
        allowed[0] = writes
        with suppress(Killed):
            a_visit(open_copy(folder=str(writes)))
        survived, allowed[0] = allowed[0] >= 0, -2
        check_after_a_kill(open_copy(folder=str(writes)))
        if survived:
            break
    assert writes >= 7


def come_and_go(folder, seed, visits):
    desk = CareerManager(Home(folder), "Zoë", seed)
    for _ in range(visits):
        session = desk.enter(CASH)
        if not session.game.ended:
            session.act(Leave())


def look_in(folder, event):
    desk = CareerManager(Home(folder), "Zoë")
    for _ in range(25):
        session = desk.enter(event)
        if not session.game.ended:  # another copy may just have finished it
            session.act(Leave())


needs_fork = pytest.mark.skipif(sys.platform != "linux", reason="it forks")


@pytest.mark.slow
@needs_fork
def test_200_real_kills_around_sitting_down_and_settling(open_copy, tmp_path):
    come_and_go(tmp_path / "warm", 0, 3)
    began = time.perf_counter()
    come_and_go(tmp_path / "timed", 0, 2)
    span, rng, cut = time.perf_counter() - began, Random(1), 0
    for kill in range(200):
        args = (tmp_path / str(kill), kill, 6)
        process = multiprocessing.get_context("fork").Process(target=come_and_go, args=args)
        process.start()
        time.sleep(rng.uniform(0, 1.5 * span))
        process.kill()
        process.join()
        desk = open_copy(folder=str(kill))
        cut += bool(desk.career.entries)
        check_after_a_kill(desk)
    assert cut >= 20


@pytest.mark.slow
@needs_fork
def test_copies_that_race_lose_no_entry(desk):
    context = multiprocessing.get_context("fork")
    args = (desk.home.folder, BLACKJACK)
    copies = [context.Process(target=look_in, args=args) for _ in range(3)]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert [copy.exitcode for copy in copies] == [0, 0, 0]
    desk.open()
    career = desk.career
    assert career.bankroll + climb.on_tables(career) == START
    assert career.entered == career.played[BLACKJACK.id] + len(career.entries) >= 25
