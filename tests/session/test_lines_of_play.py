"""No action of the player's destroys a position."""

import json
from contextlib import closing
from datetime import UTC, datetime
from random import Random
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from game.session.game import Deal, Leave
from game.session.home import Home
from game.session.host import Host
from game.session.past_hands import GamesHands
from game.session.session import begin, resume
from game.storage.saves import folder
from game.storage.saves.folder import load
from game.storage.saves.format import Origin
from game.terminal.play import describe_saves
from tests.support.games import RULE_SETS, finish_round, plan, play, step, until_my_turn


def autosave_of(home, session):
    return home.saves.autosave_path(session.game_id)


def positions(home):
    return [load(entry.path).game for entry in home.saves.entries()]


def rounds(session, count, rng):
    played = []
    for _ in range(count):
        if session.game.finished:
            session.act(Deal())
        played.append(finish_round(session, rng).record)
    return played


def reviewed(home, session):
    hands = GamesHands(home.historian, session, False)
    return [hands.load(number).finished.record for number in range(1, hands.first + 1)]


def test_loading_an_earlier_save_keeps_the_later_position_and_its_history(home):
    first = begin(home, plan("classic"))
    shared = rounds(first, 2, Random(1))
    first.save("early")
    later = rounds(first, 5, Random(2))
    begin(home, plan("extreme"))
    second = resume(home, home.saves.find("early"))
    assert "at round 7, is kept" in home.take_warnings()[0]
    again = rounds(second, 3, Random(5))
    assert again != later[:3]
    assert first.game.saved() in positions(home)
    assert reviewed(home, second) == shared + again
    assert reviewed(home, resume(home, autosave_of(home, first))) == shared + later


@pytest.mark.slow
def test_lines_that_are_alike_share_an_autosave_and_those_that_differ_keep_theirs(home):
    session = begin(home, plan("classic"))
    rounds(session, 1, Random(1))
    session.save("quick")
    reached = []
    for seed in [2, 5] * 15:
        session = resume(home, home.saves.find("quick"))
        rounds(session, 3, Random(seed))
        reached.append(replace(session.game.saved(), log=()))
    kept = [replace(load(entry.path).game, log=()) for entry in home.saves.autosaves()]
    assert reached[0] != reached[1] and kept == reached[:-3:-1]


def test_continue_does_not_reopen_a_line_that_was_played_again_to_its_end(home):
    begin(home, plan("classic")).save("quick")
    for _ in range(5):
        rounds(session := resume(home, home.saves.find("quick")), 1, Random(1))
    session.act(Leave())
    assert home.saves.latest_unfinished() == (None, [])


@pytest.mark.parametrize("years", [(1970, 2027), (2027, 1970), (2028, 2027), (9000, 2027, 1969)])
def test_continue_opens_the_game_played_last_whatever_the_clock_said(home, monkeypatch, years):
    for year in years:
        now = datetime(year, 1, 1, tzinfo=UTC)
        monkeypatch.setattr(folder, "time", SimpleNamespace(time=now.timestamp))
        monkeypatch.setattr(folder, "datetime", Mock(wraps=datetime, now=Mock(return_value=now)))
        with closing(Home(home.folder)) as run:
            latest = begin(run, plan("classic"))
        assert resume(home, home.game_to_continue()).game_id == latest.game_id
        assert f"{latest.game_id}: Classic" in " ".join(describe_saves(home.saves))


def test_loading_the_position_that_is_autosaved_makes_no_second_game(home):
    session = begin(home, plan("classic"))
    session.save("now")
    assert resume(home, home.saves.find("now")).game_id == session.game_id
    assert home.take_warnings() == []


def test_a_forgotten_copy_cannot_rewind_the_autosave(home):
    forgotten = begin(home, plan("casino"))
    other_home = Home(home.folder)
    playing = resume(other_home, other_home.game_to_continue())
    play(playing, Random(1), 30)
    other_home.close()
    forgotten.act(Deal(10))
    assert load(autosave_of(home, playing)).game == playing.game.saved()
    assert load(autosave_of(home, forgotten)).game == forgotten.game.saved()
    assert "another window" in home.take_warnings()[0]


def test_a_copy_that_only_looked_takes_nothing_away(home):
    session = begin(home, plan("casino"))
    game_id = session.game_id
    resume(home, home.game_to_continue())
    session.act(Deal(10))
    assert (session.game_id, home.take_warnings()) == (game_id, [])


def test_an_autosave_that_cannot_be_read_is_never_overwritten(home):
    session = begin(home, plan("classic"))
    session.save("mid")
    path = autosave_of(home, session)
    path.write_text('{"format": "holecard", "version": 99}')
    step(session, Random(1))
    resume(home, home.saves.find("mid"))
    assert '"version": 99' in path.read_text()


def test_only_finished_and_untouched_games_are_tidied_away(home):
    tournament, finished, untouched = (begin(home, plan(n)) for n in RULE_SETS[4:1:-1])
    until_my_turn(tournament)
    tournament.act(tournament.game.view.mine.call())
    finished.act(Leave())
    (home.folder / "autosave-damaged.json").write_text("{")
    visits = [begin(home, plan("classic")) for _ in range(22)]
    kept = [autosave_of(home, each).exists() for each in (tournament, finished, untouched, *visits)]
    assert kept == [True] + [False] * 4 + [True] * 20
    assert (home.folder / "autosave-damaged.json").exists()


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_autosave_from_the_future_neither_leads_nor_pushes_others_out(home, newline):
    for _ in range(21):
        path = autosave_of(home, begin(home, plan("classic")))
        save = json.loads(path.read_bytes()) | {"saved_at": "2099-01-01T00:00:00Z"}
        path.write_text(json.dumps(save, indent=2), newline=newline)
    latest = begin(home, plan("cash"))
    assert home.game_to_continue() == autosave_of(home, latest)
    begin(home, plan("classic"))
    assert autosave_of(home, latest).exists()


def test_a_save_keeps_another_games_of_its_name_but_replaces_its_own(home):
    first, second = begin(home, plan("classic")), begin(home, plan("cash"))
    first.save("friday")
    assert "now called friday (earlier 1)" in second.save("Friday").replace("Fri", "fri")
    assert load(home.saves.find("friday (earlier 1)")).game == first.game.saved()
    play(second, Random(1), 5)
    branch = resume(home, home.saves.find("friday"))
    assert branch.save("friday") == "Saved as friday."
    assert len([entry for entry in home.saves.entries() if not entry.is_autosave]) == 2


@pytest.mark.slow
@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_hand_that_is_left_reaches_the_history(rule_set, home):
    session = begin(home, plan(rule_set, seed=3, bots=("caller",)))
    if rule_set == "casino":
        session.act(Deal(50))
    until_my_turn(session)
    assert session.game.finished is None
    session.act(Leave())
    kept = home.historian.ask(lambda h: h.hand(h.find(session.game_id, 1))).result()
    assert kept.record == session.game.finished.record
    assert session.game.tally.won == 0
    assert resume(home, autosave_of(home, session)).game.ended
    if rule_set == "casino":
        assert session.game.view.bankroll == 950


def test_the_list_has_named_saves_first_and_finished_games_last(home):
    named, going, finished = (begin(home, plan("classic")) for _ in range(3))
    named.save("mine")
    named.act(Leave())
    going.advance()
    finished.act(Leave())
    assert [entry.path.stem for entry in home.saves.entries()] == [
        "mine",
        *(f"autosave-{each.game_id}" for each in (going, finished, named)),
    ]


def test_a_save_never_replaces_a_later_one_of_its_own_game(home):
    forgotten = begin(home, plan("classic"))
    forgotten.save("a")
    other_home = Home(home.folder)
    playing = resume(other_home, other_home.game_to_continue())
    rounds(playing, 1, Random(1))
    playing.save("b")
    playing.save("c")
    other_home.close()
    assert "b (earlier 1)" in forgotten.save("b")
    assert "c (earlier 1)" in resume(home, home.saves.find("a")).save("c")


def test_continue_passes_over_the_other_lines_of_a_hosted_game_that_is_over(home):
    host = Host()
    host.origin = Origin("somebody", "1", "An event")
    first = begin(home, plan("classic"), host)
    first.save("early")
    rounds(first, 1, Random(1))
    resume(home, home.saves.find("early"), lambda *_: host).act(Leave())
    assert home.saves.latest_unfinished() == (None, [])
    assert first.game.saved() in positions(home)
