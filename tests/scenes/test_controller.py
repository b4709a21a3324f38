"""Through SDL's virtual controller, so that each event comes as a real one would."""

from itertools import cycle, islice

import pygame
import pytest

from game.engine.cards import write_cards
from game.engine.poker.rules import Variant
from game.scenes import moves
from game.scenes.dialogs import open_settings
from game.scenes.dialogs.rebinding import MOVES, bound, conflicts, rebind
from game.scenes.scene import Scene
from game.ui.layout import columns, rows
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Selector
from tests.support.pressing import wait, without_drawing
from tests.support.tables import (
    call_down,
    my_plays,
    notices,
    scene_name,
    start_poker,
    start_stacked_blackjack,
)

LEFT_X, LEFT_Y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY


class Keypad(Scene):
    """Nine buttons in a square, added out of order. The middle one is Fold."""

    def __init__(self, context):
        super().__init__(context)
        self.pressed, self.buttons = [], {}
        for n in (5, 9, 1, 3, 7, 2, 8, 4, 6):
            key = moves.FOLD if n == 5 else ""
            button = Button(str(n), lambda n=n: self.pressed.append(n), key, guarded=n == 5)
            self.buttons[n] = self.controls.add(button)

    def arrange(self, area):
        for n, cell in enumerate((c for row in rows(area, 3) for c in columns(row, 3)), 1):
            self.buttons[n].rect = cell

    def draw(self, canvas):
        pass


@pytest.fixture
def window(window):
    return without_drawing(window)


@pytest.fixture
def keypad(window):
    window.app.push(scene := Keypad(window.app))
    window.settle()
    return scene


def focus(window):
    return window.app.scene.controls.focused.label


@pytest.mark.parametrize("device", ["press", "press_pad"])
def test_the_focus_moves_by_direction_and_stops_at_the_edge(window, keypad, device):
    seen = []
    for way in ("Up", "Up", "Left", "Down", "Down", "Right", "Right", "Right"):
        getattr(window, device)(way)
        seen.append(focus(window))
    assert "".join(seen) == "22147899"


def test_south_presses_the_focus_and_a_move_has_a_button_of_its_own(window, keypad):
    window.press_pad("Right", "A", "LT")
    assert keypad.pressed == [6, 5]


def test_a_stick_that_trembles_or_leans_takes_one_step(window, keypad):
    window.press_pad("Up", "Left")
    for x, y in ((0.7, 0.3), (0.55, 0.65), (0.7, 0.7), (0.5, 0.2)):
        window.controller.push(LEFT_X, x)
        window.controller.push(LEFT_Y, y)
        window.frame()
    assert focus(window) == "2"


def test_a_held_direction_repeats_and_a_held_move_does_not(window, keypad):
    window.press_pad("Left")
    for name in ("Right", "LT", "A"):
        window.controller.hold(name)
        wait(window, 1)
        window.controller.release(name)
    assert keypad.pressed == [5, 6]


def test_hints_follow_the_last_thing_touched(window, keypad):
    fold, seen = keypad.buttons[5], []
    for touch in (
        lambda: window.controller,
        lambda: window.press_pad("Up"),
        lambda: window.press("Tab"),
        lambda: window.press_pad("Up"),
        lambda: window.click("1"),
        lambda: window.press_pad("Up"),
        window.unplug,
    ):
        touch()
        seen.append(fold.shown_hint)
    assert seen == ["F", "LT", "F", "LT", "F", "LT", "F"]


def test_pulling_out_mid_hand_with_buttons_held_changes_nothing(window):
    table = start_poker(window)
    window.controller.hold("Up")
    window.frame()
    before, focused = table.game.view, table.controls.focused
    window.unplug()
    wait(window, 1)
    assert (table.game.view, table.controls.focused) == (before, focused)
    assert "unplugged" in notices(window)
    window.press_pad("Start")
    assert scene_name(window) == "MenuDialog"
    window.press_pad("B")
    assert window.app.scene is table


def test_a_name_and_a_number_are_typed_and_a_game_begun_by_controller_alone(window):
    window.app.scene.controls.focus(window.button("Blackjack"))
    window.press_pad("A", "Right", "Down", "Left", "A")
    assert scene_name(window) == "KeyboardDialog"
    window.press_pad("Down", "A", "Right", "Right", "A", "A", "X", "RT", "Up", "A", "Start")
    window.press_pad("A", "A", "B")
    assert window.app.scene.name.text == "Adê"
    window.press_pad("Right", "A", "Right", "A", "Down", "Down", "A", "A", "Start", "Start")
    game = window.table.game
    assert (game.player, game.view.bankroll) == ("Adê", 500)


def test_shoulders_adjust_a_control_that_the_d_pad_has_to_pass(window, keypad):
    chooser = keypad.controls.add(Selector({1: "a", 2: "b", 3: "c"}, 1))
    keypad.controls.widgets.remove(keypad.buttons[6])
    keypad.buttons[6] = chooser
    window.press_pad("Right", "RB", "RB", "LB", "Left")
    assert (chooser.value, focus(window)) == (2, "5")


@pytest.mark.parametrize("device", ["keys", "buttons"])
def test_no_defaults_conflict(window, device):
    presses = bound(window.app, device)
    assert len({move.name for move in MOVES}) == len(MOVES)
    assert not [(move.name, conflicts(presses, move)) for move in MOVES if conflicts(presses, move)]


def test_a_changed_button_names_its_conflict_is_kept_and_can_be_undone(window, open_window):
    open_settings(window.app)
    window.settle()
    window.press_pad("LB", "Down", "Down")
    dialog = window.app.scene
    dialog.controls.focus(dialog.moves.cells[moves.FOLD, "buttons"])
    window.press_pad("A", "Up", "X")
    assert dialog.moves.notice == "Fold is now X. Check or call had it, and is now LT."

    window = without_drawing(open_window())
    window.app.push(keypad := Keypad(window.app))
    window.settle()
    window.press_pad("LT", "X")
    assert keypad.pressed == [5] and keypad.buttons[5].shown_hint == "X"
    open_settings(window.app)
    window.settle()
    window.press_pad("LB")
    window.click("Restore")
    assert window.app.settings.buttons == {}


def test_a_move_is_left_without_a_key_rather_than_in_another_conflict(window):
    told = rebind(window.app, "keys", moves.FOLD, "Q")
    assert told == "Fold is now Q. Coach had it, and is now F."
    told = rebind(window.app, "keys", moves.HIT, "Z")
    assert told == "Hit is now Z. Speed had it, and is now H."
    told = rebind(window.app, "keys", moves.CLEAR_BET, "V")
    assert told == "Clear the bet is now V. Review had it, and now has no key."


def test_poker_is_played_and_a_bet_sized_by_buttons(window):
    table = start_poker(window, Variant.CASH, seats=2)
    offered, blind = table.dock.sizing.total, table.game.view.mine.big_blind
    window.press_pad("RB", "RB", "RB", "LB", "Y")
    assert my_plays(table)[-1].total == (offered // blind + 2) * blind
    call_down(window, lambda: window.press_pad("X"))
    window.press_pad("RT")
    assert table.game.view.number == 2


def test_blackjack_is_played_by_buttons(window):
    table = start_stacked_blackjack(window, "8s 6d 8h Tc 3s 2d 5c 9h Kd")
    window.press_pad("RT", "LB", "RB", "X", "Y")
    hands = table.game.view.round.hands
    assert [write_cards(hand.cards) for hand in hands] == ["8s3s2d", "8h5c9h"]


@pytest.mark.slow
@pytest.mark.parametrize("names", [["X"], ["A"], ["A", "X"]])
def test_tapping_away_makes_one_move_only(window, names):
    table = start_poker(window)
    for name in islice(cycle(names), 40):
        window.tap_pad(name)
        wait(window, 0.2)
    assert len(my_plays(table)) == 1
    wait(window, 1)
    window.press_pad(names[0])
    assert len(my_plays(table)) == 2


def test_a_changed_key_makes_the_move_and_the_old_one_does_not(window):
    rebind(window.app, "keys", moves.CALL, "J")
    table = start_poker(window)
    window.press("C")
    assert not my_plays(table) and table.dock.call.shown_hint == "J"
    window.press("J")
    assert len(my_plays(table)) == 1


def test_a_digit_goes_only_to_a_move_that_can_have_one(window, open_window):
    rebind(window.app, "keys", moves.RUN_SWAP_FIRST, "H")
    told = rebind(window.app, "keys", moves.RUN_SWAP_SECOND, "K")
    assert told.endswith("See the deck had it, and now has no key.")
    kept = open_window().app.settings.keys
    assert kept == {"run_hit": "1", "run_swap_first": "H", "run_swap_second": "K", "run_deck": ""}
