"""The real command in a real X window, with keys and clicks from outside the process."""

import os

import pytest

from tests.support.real_game import RealGame
from tools import xvfb

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not (xvfb.available() or os.environ.get("CI")), reason="needs Xvfb"),
]
STAND_BUTTON = (0.92, 0.945)


@pytest.fixture
def game(tmp_path):
    with xvfb.virtual_display() as display:
        yield RealGame(display, tmp_path)


def test_poker_is_saved_mid_hand_and_carried_on_after_quitting(game):
    game.save_mid_hand_and_carry_on()


def test_blackjack_from_the_title_by_keyboard_and_mouse(game):
    def rounds(saved):
        return sum(saved["tally"][result] for result in ("won", "lost", "pushed"))

    with game.running():
        game.key("b")
        game.xdotool("type", "Zoe")
        game.key("Return")
        game.repeat(lambda: game.key("h"), lambda saved: rounds(saved) == 1)
        game.repeat(lambda: game.key("space"), lambda saved: saved["round_number"] == 2)
        saved = game.repeat(lambda: game.click(STAND_BUTTON), lambda saved: rounds(saved) == 2)
    assert saved["player"] == "Zoe"
