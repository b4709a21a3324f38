"""After Hours in the window, by each way of playing."""

import pytest

from game.afterhours.state import Held, RunPhase
from game.scenes.afterhours.bar import BarScene
from game.scenes.afterhours.ending import RunEndScene
from tools.tours.after_hours import sit_at


def played(window):
    return window.app.scene.session.run


@pytest.mark.slow
def test_the_first_run_teaches_itself_by_keyboard(window):
    said = []
    for keys in (["A"], ["S"], ["B"], ["2", "S", "B"]):
        window.press(*keys)
        said.append(window.app.scene.felt.speech)
    assert [
        any(word in line for line in said) for word in ("pattern", "ride", "swap", "Double")
    ] == [True] * 4
    window.press("D", "Space", "1", "Space")
    assert (played(window).table, len(played(window).charms)) == (1, 1)
    assert not window.app.scene.felt.speech


def test_by_mouse_a_swap_is_previewed_and_the_stand_is_paid_as_shown(window):
    window.click("After Hours")
    window.click("Stand")
    window.click("Bank")
    scene = window.app.scene
    before = window.button("Stand").caption
    window.point(card := scene.felt.own_card(1).centre)
    window.frame()
    assert scene.show.verdict == "That makes 19, pair: 45% to win 57"
    assert window.button("Stand").caption == before
    window.click_at(card)
    window.settle()
    assert window.button("Stand").caption.startswith("Pays 57")
    window.click("Stand")
    assert played(window).pot == scene.show.pot.value == 57


@pytest.mark.slow
def test_by_controller_from_the_table_through_the_bar(window):
    window.press("A")
    window.press_pad("Y", "X", "RB", "Y", "X", "LT", "A")
    assert isinstance(window.app.scene, BarScene)
    window.press_pad("A", "RT")
    assert played(window).phase is RunPhase.PLAYING and played(window).charms


def test_skipping_the_show_pays_the_same_and_makes_no_move(window):
    window.press("A")
    window.tap("S")
    assert window.app.scene.show.playing and window.app.scene.show.pot.value == 0
    window.tap("Space")
    window.tap("B")
    window.settle()
    assert played(window).phase is RunPhase.CHOOSING and window.app.scene.show.pot.value == 38


@pytest.mark.parametrize("setting", [{"speed": "instant"}, {"reduced_motion": True}])
def test_the_show_obeys_the_settings(window, setting):
    window.app.change_settings(**setting)
    window.press("A")
    window.tap("S")
    scene, moved = window.app.scene, False
    assert scene.show.playing == ("speed" not in setting)
    while scene.show.playing:
        window.frame(0.05)
        moved |= scene.felt.cards.moving or scene.show.pot.timer.running
    assert not moved and scene.show.pot.value == 38


def test_giving_up_asks_and_then_tells_of_the_run(window):
    sit_at(window, "1", charms=(Held("rose"),))
    window.press("Esc", "G", "N", "Esc")
    assert played(window).phase is RunPhase.PLAYING
    window.press("Esc", "G", "Y")
    assert isinstance(window.app.scene, RunEndScene)
