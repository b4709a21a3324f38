"""Opponents think off the window's thread, for a time that gives nothing away."""

import threading

import pytest
from msgspec.structs import replace

from game.engine.cards import parse_cards
from game.engine.poker.hand import apply
from game.engine.poker.rules import Variant
from game.scenes.poker.tempo import thinking_time
from game.session.setup import restore
from game.storage.saves.folder import load
from tests.support.pressing import Ponders, wait, without_drawing
from tests.support.tables import notices, scene_name, start_poker

PONDERER = "tests.support.pressing:Ponders"


@pytest.fixture
def table(window):
    """The player has checked, and the next opponent is deep in thought."""
    for event in (Ponders.asked_to, Ponders.thinking, Ponders.may_answer):
        event.clear()
    window.home.allowed_bots = (PONDERER,)
    table = start_poker(without_drawing(window), bots=(PONDERER,))
    Ponders.asked_to.set()
    window.tap("C")
    window.patience = 0.001
    window.run_until(Ponders.thinking.is_set, dt=0.05)
    yield table
    Ponders.may_answer.set()


def let_it_answer(window):
    Ponders.asked_to.clear()
    Ponders.may_answer.set()
    for thread in threading.enumerate():
        if thread.name == "table":
            thread.join(30)
    window.patience = 60


def autosaved(window, table):
    return load(window.home.saves.autosave_path(table.session.game_id)).game


def test_the_window_goes_on_and_a_save_holds_the_position_on_show(window, table):
    shown = table.felt.view.hand
    wait(window, 1)
    window.tap("F5")
    window.tap("Esc")
    assert scene_name(window) == "MenuDialog" and table.runner.working
    assert restore(load(window.home.saves.find("quicksave")).game).view.hand == shown


def test_what_was_decided_under_a_dialog_is_saved_before_it_is_shown(window, table):
    before = autosaved(window, table)
    window.tap("Esc")
    let_it_answer(window)
    assert autosaved(window, table) == before
    window.tap("Esc")
    shown = table.felt.view
    while table.felt.view is shown and not table.felt.moving:
        window.frame(0.01)
    assert len(autosaved(window, table).hand.actions) > len(before.hand.actions)


@pytest.mark.parametrize("keys", [("F5", "F9"), ("Esc", "T", "C")])
def test_a_table_that_was_left_in_mid_thought_never_writes_again(window, table, keys):
    before = autosaved(window, table)
    for key in keys:
        window.tap(key)
    loaded = window.table
    assert loaded is not table
    window.tap("Esc")
    let_it_answer(window)
    assert autosaved(window, table) == before
    window.press("Esc")
    assert loaded.dock.ready and loaded.session.game_id == table.session.game_id
    assert "another window" not in notices(window)


def test_leaving_waits_for_the_thought_and_then_ends_the_game(window, table):
    for key in ("Esc", "L", "Y"):
        window.tap(key)
        wait(window, 0.5)
    assert window.app.scene is table and not table.game.ended
    let_it_answer(window)
    window.settle()
    assert scene_name(window) == "SummaryDialog" and autosaved(window, table).left


def test_closing_does_not_wait_for_the_thought_and_keeps_the_players_move(window, table):
    window.app.shut_down()
    before = autosaved(window, table)
    assert table.runner.working and restore(before).view.hand == table.felt.view.hand
    let_it_answer(window)
    assert autosaved(window, table) == before


def test_nothing_is_shown_before_it_is_saved_and_nothing_is_saved_on_the_windows_thread(window):
    table, keep, seen = start_poker(without_drawing(window)), window.table.session.keep, []

    def watched():
        seen.append((threading.current_thread().name, table.felt.view.hand == table.game.view.hand))
        keep()

    table.session.keep = watched
    window.press("C")
    assert len(seen) > 3 and set(seen) == {("table", False)}


def test_thinking_time_grows_with_what_is_asked_and_ignores_the_cards(window):
    hand = start_poker(without_drawing(window)).game.view.hand
    mine = window.table.game.view.mine
    facing = [apply(hand, mine.raise_to(bet))[-1].hand for bet in (10, 300, 1000)]
    times = [thinking_time(each, 1) for each in facing]
    assert times == sorted(set(times)) and times[0] < 0.2 and times[-1] > 1
    aces = tuple(replace(player, cards=parse_cards("As Ah")) for player in facing[1].players)
    assert thinking_time(replace(facing[1], players=aces), 1) == times[1]


def test_after_a_fold_the_rest_plays_at_a_rush_and_stops_on_the_result(window):
    table = start_poker(without_drawing(window), Variant.CASH, bots=("caller",), seats=9, seed=2)
    began = window.app.now
    window.tap("F")
    window.run_until(lambda: table.dock.ready, dt=1 / 60)
    assert len(table.game.view.hand.history) > 30 and window.app.now - began < 4
    wait(window, 5)
    assert table.felt.view.hand.is_over and table.game.number == 1
