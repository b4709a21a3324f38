import pytest

from game.engine.blackjack.rules import CLASSIC
from game.session.game import Leave
from game.session.plans import NewBlackjack
from game.session.session import begin
from tests.support.tables import call_down, log_of, my_plays, notices, scene_name, start_poker

BOTS = ("rock", "station", "station")


def test_a_hand_saved_midway_goes_on_the_same_after_quitting(open_window):
    window = open_window()
    start_poker(window, bots=BOTS)
    window.press("R", "Ctrl+S")
    window.write("mid hand")
    window.press("Enter")
    log = log_of(window.table)
    played_on = call_down(window).game.saved()

    window = open_window()
    window.click("Load")
    saves = window.app.scene.list
    window.click_at(saves.row_rect([entry.name for entry in saves.items].index("mid hand")).center)
    window.click("Load")
    assert log_of(window.table) == log
    assert call_down(window).game.saved() == played_on


def test_quick_save_works_in_the_middle_of_an_animation(window):
    table = start_poker(window, bots=BOTS)
    window.tap("R")
    window.frame()
    assert table.animating
    window.press("F5")
    played_on = call_down(window).game.saved()
    window.press("F9")
    assert window.table is not table
    assert call_down(window).game.saved() == played_on


def test_loading_an_earlier_save_says_where_the_later_game_went_and_is_no_warning(window):
    start_poker(window, bots=BOTS)
    window.press("F5", "C", "F9")
    toasts = window.app.display.toasts.showing
    assert [toast.warning for toast in toasts if "kept in the list" in toast.text] == [False]


def test_continue_resumes_the_latest_game_and_the_one_before_survives(open_window):
    window = open_window()
    assert window.app.scene.controls.focused is window.button("Continue", "Career")
    assert window.button("Continue", "Career").label == "Career"
    poker = start_poker(window).game.saved()
    window.start(NewBlackjack("Ada", CLASSIC, seed=3))
    blackjack = window.table.game.saved()

    window = open_window()
    window.press("Enter")
    assert window.table.game.saved() == blackjack
    window.press("Ctrl+O", "Down", "Enter")
    assert window.table.game.saved() == poker


def test_overwriting_and_deleting_are_confirmed(window):
    start_poker(window)
    window.press("F5")
    file = window.home.folder / "quicksave.json"
    first = file.read_bytes()
    window.press("C", "Ctrl+S")
    window.write("QuickSave")
    window.press("Enter", "Enter")
    assert (scene_name(window), file.read_bytes()) == ("SavesDialog", first)
    window.press("Enter", "Y")
    assert scene_name(window) == "TableScene" and file.read_bytes() != first
    window.press("Ctrl+S")
    window.click("Delete")
    assert file.exists()
    window.click("Delete")
    assert not file.exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"format": "holecard", "version": 99}', "newer version"),
        ('{"format": "holecard", "ver', "cut short"),
        ('{"recipe": "soup"}', "other kind of file"),
    ],
)
def test_a_bad_save_is_named_and_left_and_the_game_goes_on(window, content, cause):
    table = start_poker(window)
    file = window.home.folder / "quicksave.json"
    file.write_text(content)
    window.press("F9")
    assert cause in notices(window)
    window.press("F5", "C")
    assert window.table is table and my_plays(table)
    assert file.read_text() == content


def test_a_folder_that_cannot_be_written_warns_and_play_goes_on(open_window, tmp_path):
    (tmp_path / "saves").write_text("a file where the folder should be")
    window = open_window()
    start_poker(window)
    assert "not being autosaved" in notices(window)
    assert call_down(window).game.finished
    window.press("V")
    assert scene_name(window) == "ReviewScene"


def test_a_double_click_on_load_is_not_also_a_move(window):
    start_poker(window)
    window.press("Ctrl+O")
    load = window.button("Load").rect.center
    window.click_at(load)
    window.frame(0.2)
    window.frame(0.2)
    window.click_at(load)
    assert scene_name(window) == "TableScene" and not my_plays(window.table)


def test_a_long_list_opens_at_once_with_finished_games_folded_away(window, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    session = begin(window.home, NewBlackjack("Ada", CLASSIC, seed=3))
    session.save("mine")
    session.act(Leave())
    for number in range(150):
        window.home.saves.autosave(f"game{number}", session.game.saved())
    window.tap("Ctrl+O")
    saves = window.app.scene.list
    assert [entry.name for entry in saves.items] == ["mine"] and "of 152" in saves.progress
    window.settle()
    window.click_at(
        next(w for w in window.widgets if "(151)" in getattr(w, "label", "")).rect.center
    )
    assert len(saves.items) == 152 and saves.selected.name == "mine" and not saves.progress
