"""What surrounds play: a host, the top bar, the menu, the log and the dialogs."""

import pytest

from game.career.prizes import Looks
from game.engine.blackjack.rules import CASINO
from game.engine.poker.rules import PRESETS, Variant
from game.scenes.dialogs import settings
from game.scenes.games import kit_for
from game.scenes.scene import HostScenes
from game.scenes.table.scene import TableScene
from game.session import coaching
from game.session.host import Goal, Host
from game.session.plans import NewBlackjack, NewPoker
from game.session.session import begin
from game.ui.widgets.scrolling import Token
from tests.support.pressing import without_drawing
from tests.support.tables import call_down, scene_name, start_poker

POKER = NewPoker("Ada", PRESETS[Variant.EXTREME], bots=("caller",), seed=1)


class Library(Host):
    room, bet_limit, keeps_notebook = "library", 50, True
    times_advised, price = 0, ""

    def goals(self, game):
        return [Goal("Play a hand", "Done" if game.finished else "0 of 1")]

    def advice_costs(self):
        return "" if self.times_advised else self.price

    def advised(self):
        self.times_advised += 1


@pytest.fixture
def window(window):
    return without_drawing(window)


def hosted(window, plan=POKER):
    window.app.play(begin(window.home, plan, Library()))
    window.settle()
    return window.table


def test_a_room_has_its_music_and_free_play_has_other_than_the_titles(window):
    assert hosted(window).music == "library"
    assert start_poker(window).music not in ("", window.app.stack[0].music)


def test_the_goal_never_tells_the_result_before_the_cards(window):
    table, shown = hosted(window), set()
    while not (table.dock.ready and table.game.finished):
        window.tap("C") if table.dock.ready else None
        window.frame(0.45)
        shown.add((table.goals[0].progress, table.felt.view.hand.is_over))
    assert ("Done", True) in shown and ("Done", False) not in shown


def test_the_host_hears_of_advice_but_not_of_a_grade(window):
    table = hosted(window)
    call_down(window)
    window.press("Q")
    assert table.coach.assessment and not table.session.host.times_advised
    window.press("Space")
    assert table.session.host.times_advised == 1


def test_advice_that_has_a_price_is_asked_about_once_whatever_the_setting(open_window, monkeypatch):
    window = without_drawing(open_window(coach=True))
    monkeypatch.setattr(Library, "price", "It costs a star.")
    table = hosted(window)
    window.press("Q", "N")
    assert table.coach.advice is None and not table.session.host.times_advised
    window.press("Q", "Y")
    assert table.coach.advice is not None
    window.press("Q", "Q")
    assert window.app.scene is table and table.coach.on
    assert not hosted(window).coach.on


def test_a_table_without_a_coach_never_advises(open_window):
    class Uncoached(TableScene):
        coached = False

    window = without_drawing(open_window(coach=True))
    session = begin(window.home, NewBlackjack("Ada", CASINO, seed=1), Library())
    window.app.push(
        Uncoached(
            window.app, session, HostScenes(window.app, session), kit_for(window.app, session)
        )
    )
    window.settle()
    window.press("Space", "B")
    assert window.table.coach.advice is None and not session.host.times_advised


def test_the_notebook_opens_by_portrait_key_and_menu_but_not_in_free_play(window, monkeypatch):
    opened = []
    monkeypatch.setattr(HostScenes, "open_notebook", lambda self, seat: opened.append(seat))
    for table in (start_poker, hosted):
        window.click_at(table(window).felt.faces()[2].center)
        window.press("N", "Esc", "N")
    assert opened == [2, 1, 1]


def test_chips_stop_at_the_hosts_limit(window):
    dock = hosted(window, NewBlackjack("Ada", CASINO, seed=1)).dock
    window.press("Shift+Up")
    assert dock.bet.value == 50 and not dock.chips[100].enabled


def test_the_speed_changes_at_the_table_by_key_and_by_mouse(window):
    start_poker(window)
    window.press("Z")
    assert window.app.settings.speed == "fast"
    for _ in range(2):
        window.click_at(window.button("Speed").rect.center)
    assert window.app.settings.speed == "relaxed"


def test_the_menu_is_short_and_says_where_each_button_leads(window):
    start_poker(window)
    window.click("Menu")
    notes = {button.label: note for button, note in window.app.scene._notes.items()}
    assert len(notes) == 8 and all(notes.values())
    window.click("Stop for now")
    assert scene_name(window) == "TitleScene"


def test_the_log_folds_away_and_starts_folded_in_an_event(window):
    table = start_poker(window)
    assert table.log.pane.visible
    window.press("G")
    assert not table.log.pane.visible
    table = hosted(window)
    assert not table.log.pane.visible
    window.click("Log")
    assert table.log.pane.visible


def test_the_coach_begins_on_a_street_before_its_cards_have_landed(open_window, monkeypatch):
    window, begun = without_drawing(open_window(coach=True)), []
    table = start_poker(window)
    monkeypatch.setattr(
        coaching, "look_ahead", lambda view: begun.append((view.hand.board, table.felt.view))
    )
    window.press("C")
    board, shown = begun[0]
    assert len(board) == 3 and not shown.hand.board


def test_the_log_draws_the_cards_that_it_names(window):
    table = start_poker(window)
    window.press("C")
    [flop] = [each for each in table.log.pane.passages if each.text.startswith("Flop")]
    drawn = [p.label.replace("10", "T") + p.sprite[-1] for p in flop.pieces if isinstance(p, Token)]
    assert drawn == [str(card) for card in table.game.view.hand.board]


def test_the_rising_ante_is_one_choice_and_none_is_the_default(window):
    window.press("P", "Enter")
    assert window.table.game.table.rules == PRESETS[Variant.EXTREME]
    window.press("Esc", "T", "P", "Tab", "Tab", "Tab", "Right", "Enter")
    stakes = window.table.game.table.rules.stakes
    assert [stakes(hand).ante for hand in (1, 5, 6, 11)] == [10, 10, 20, 30]


@pytest.mark.parametrize(
    ("seats", "words"),
    [("3", "winner takes"), ("4", "1st 65%, 2nd 35% of"), ("9", "1st 50%, 2nd 30%, 3rd 20% of")],
)
def test_the_tournament_dialog_shows_its_prizes(window, seats, words):
    window.press("P", "Shift+Tab", "Left", "Tab", "Tab", "Tab")
    window.write(seats)
    assert words in window.app.scene.notes()[0]


def test_settings_offer_the_musics_volume_and_what_a_career_has_won(window, monkeypatch):
    monkeypatch.setattr(settings, "looks_won", lambda home: Looks({"cellar": "Cellar"}, {}))
    window.press("S", "Right", "Right", "Shift+Tab", "Left", "Tab", "Left", "Left")
    window.press("Tab", "Tab", "Right")
    now = window.app.settings
    assert scene_name(window) == "SettingsDialog"
    assert (now.volume, now.music_volume, now.felt) == (70, 40, "cellar")
