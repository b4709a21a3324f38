"""A run through the command line: saved at every action, resumed exactly, and never rewound."""

import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.afterhours.run import RunCall
from game.afterhours.state import TABLES, RunPhase
from game.engine.blackjack.state import Move
from game.engine.errors import GameError
from game.session.home import Home
from game.session.run.playing import RunSession, highest_stake, open_decks
from game.session.run.store import RunStore
from game.storage.runs import RUNS, RunFile
from tests.support import text_mode
from tests.support.runs import holding

SAMPLES = Path(__file__).parents[1] / "samples" / "after-hours-1"
BUSTING = ["hit", "hit", "hit", "bank", "deal", "next"] * 20


def store_in(folder):
    return RunStore(Home(folder), "Player")


def seated(folder, run):
    store = store_in(folder)
    file = RunFile(RUNS.marker, RUNS.version, "", False, 0, 0, run)
    return RunSession(store, store.folder / "run-000000000001.json", file)


def run_figures(folder):
    return json.loads(text_mode.run(folder, "progress --json")[1][0])["run"]


def test_a_run_stopped_at_every_action_goes_as_one_that_is_not(tmp_path):
    script = ["swap 1", "stand", "ride", "deal", "hit", "stand", "bank", "deal", "double", "deal"]
    text_mode.run(tmp_path / "whole", "run --seed 4", script)
    text_mode.run(tmp_path / "broken", "run --seed 4")
    for line in script:
        assert text_mode.run(tmp_path / "broken", "continue", [line])[0] == 0
    whole, broken = (
        store_in(tmp_path / each).to_continue().file.run for each in ("whole", "broken")
    )
    assert whole == broken and whole.hands_played == 3


def test_the_odds_are_told_with_the_first_hand(tmp_path):
    status, lines, errors = text_mode.run(tmp_path, "run --seed 4")
    assert (status, errors) == (0, "")
    assert any("Standing wins" in line and "A hit busts" in line for line in lines)


@pytest.mark.parametrize(
    "typed", ["swap", "swap 3", "swap 1 0", "buy ²", "sell 1", "take", "load x"]
)
def test_a_mistake_changes_nothing(tmp_path, typed):
    text_mode.run(tmp_path, "run --seed 4")
    before = store_in(tmp_path).to_continue().file.run
    assert text_mode.run(tmp_path, "continue", [typed])[::2] == (0, "")
    assert store_in(tmp_path).to_continue().file.run == before


@pytest.mark.slow
def test_a_lost_run_is_on_record_and_cannot_be_brought_back(tmp_path):
    text_mode.run(tmp_path, "run --seed 4")
    path = store_in(tmp_path).to_continue().path
    kept = path.read_bytes()
    lines = text_mode.run(tmp_path, "continue", BUSTING)[1]
    assert any("found the best move" in line for line in lines)
    assert run_figures(tmp_path)["played"] == 1 and not path.exists()
    path.write_bytes(kept)
    assert text_mode.run(tmp_path, "continue")[0] == 2


def test_continue_takes_whichever_was_played_last(tmp_path):
    for command, title in (
        ("run", "After Hours"),
        ("blackjack", "Blackjack"),
        ("run", "After Hours"),
    ):
        text_mode.run(tmp_path, command, ["stand"])
        assert title in text_mode.run(tmp_path, "continue")[1][0]
    assert len(store_in(tmp_path).unfinished()) == 2


def test_a_second_copy_cannot_play_a_hand_again(tmp_path):
    first = RunSession.begin(store_in(tmp_path), 4)
    second = RunSession(store := store_in(tmp_path), store.to_continue().path)
    first.act(Move.DOUBLE)
    with pytest.raises(GameError, match="Another copy"):
        second.act(Move.STAND)
    assert second.run == first.run


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"house"', '"mouse"', "unknown deck"),
        ('"tips": 4', '"tips": -4', "tips"),
        ('"hands_left": 10', '"hands_left": 0', "impossible"),
        ('"version": 1', '"version": 9', "newer version"),
        ('"review"', "", "not valid JSON"),
    ],
)
def test_a_damaged_run_is_named_and_left_alone(tmp_path, old, new, cause):
    text_mode.run(tmp_path, "run --seed 4")
    path = store_in(tmp_path).to_continue().path
    path.write_text(damaged := path.read_text().replace(old, new))
    status, _, errors = text_mode.run(tmp_path, "continue")
    assert status == 2 and path.name in errors and cause in errors
    assert text_mode.run(tmp_path, "run", ["stand"])[0] == 0 and path.read_text() == damaged


def test_a_win_counts_once_and_opens_decks_and_a_stake(tmp_path):
    last = holding("Qs 9h", "8d", deck="Kc " * 30, target=10, table=TABLES - 1, house_rule="audit")
    session = seated(tmp_path, replace(last, score=10**40, starting_deck="pauper"))
    assert open_decks(session.store) == ["house", "pauper"]
    for action in (Move.STAND, RunCall.NEXT, RunCall.GIVE_UP):
        session.act(action)
    assert run_figures(tmp_path) == {"played": 1, "won": 1, "best_score": 10**40 + 19}
    store = store_in(tmp_path)
    assert (len(open_decks(store)), highest_stake(store.record.read())) == (3, 2)


def test_only_the_first_try_of_a_day_counts(tmp_path):
    store, day = store_in(tmp_path), date(2027, 1, 2)
    for days_ago in (3, 1, 0, 0):
        session = RunSession.daily(store, day - timedelta(days_ago))
        session.act(Move.STAND)
        if session.day:
            session = RunSession.daily(store, day - timedelta(days_ago))
        assert session.run.hands_played == 1
        session.act(RunCall.GIVE_UP)
    assert not session.day and len(store.record.read().dailies) == 3
    assert [store.streak(day + timedelta(later)) for later in range(3)] == [2, 2, 0]
    assert RunSession.daily(store_in(tmp_path / "friend"), day).run.seed == session.run.seed


def test_the_first_format_still_opens(tmp_path):
    store = store_in(tmp_path)
    shutil.copytree(SAMPLES, store.folder.parent)
    session = RunSession(store, store.to_continue().path)
    assert session.run.phase is RunPhase.BAR and session.run.charms
    assert session.act(RunCall.NEXT).run.phase is RunPhase.PLAYING
    assert store.record.read().played == 1


def test_the_simulator_gives_one_result_for_a_seed(tmp_path):
    command = "simulate run --player chart --runs 2 --seed 1 --cores 1 --json"
    first, second = (json.loads(text_mode.run(tmp_path, command)[1][0]) for _ in range(2))
    assert first == second and first["runs"] == 2 and len(first["charms"]) >= 60


def test_the_daily_run_cannot_be_looked_at_first(tmp_path):
    store = store_in(tmp_path)
    session = RunSession.daily(store, date.today())
    with pytest.raises(GameError, match="daily run first"):
        RunSession.begin(store, session.run.seed)
    session.act(Move.STAND)
    session.act(RunCall.GIVE_UP)
    assert RunSession.begin(store, session.run.seed).run.seed == session.run.seed


def test_giving_up_after_one_card_is_still_a_try(tmp_path):
    session = seated(tmp_path, holding("2s 3h", "8d", deck="4c " * 30))
    session.act(Move.HIT)
    session.act(RunCall.GIVE_UP)
    assert (session.run.hands_played, run_figures(tmp_path)["played"]) == (0, 1)


def test_a_full_disk_does_not_rewind_a_run(tmp_path, full_disk):
    store = store_in(tmp_path)
    session = RunSession.begin(store, 4)
    with full_disk():
        session.act(Move.DOUBLE)
        assert RunSession(store, store.to_continue().path).run == session.run
    store.home.close()
    assert store_in(tmp_path).to_continue().file.run == session.run


@pytest.mark.parametrize("lost", [True, False])
def test_a_lost_or_impossible_run_is_offered_back(tmp_path, lost):
    run, path = RunSession.begin(store_in(tmp_path), 4).run, store_in(tmp_path).to_continue().path
    path.unlink() if lost else path.write_text(path.read_text().replace('"house"', '"mouse"'))
    store = store_in(tmp_path)
    if kept := store.to_continue():
        with pytest.raises(GameError, match="unknown deck"):
            RunSession(store, kept.path)
    assert "is restored" in store.home.restore()[0]
    assert store.to_continue().file.run == run


def test_a_run_goes_with_a_player_who_takes_a_name(tmp_path):
    text_mode.run(tmp_path, "run --seed 4", ["stand"])
    text_mode.run(tmp_path, "career --name Zoë")
    assert "After Hours, for Zoë" in text_mode.run(tmp_path, "continue")[1][0]
    assert not store_in(tmp_path).unfinished()
