"""The real command in a real X window, with keys and clicks from outside the process."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tools import xvfb

ROOT = Path(__file__).parents[2]
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not (xvfb.available() or os.environ.get("CI")), reason="needs Xvfb"),
]
CALL_BUTTON, STAND_BUTTON = (640, 670), (600, 660)


class RealGame:
    def __init__(self, display, saves):
        self.display, self.saves = display, saves

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(command, env=self.display, capture_output=True, text=True, timeout=30)
        return done.stdout.strip()

    @contextmanager
    def running(self, *arguments):
        command = [sys.executable, "main.py", *arguments, "--saves", self.saves]
        process = subprocess.Popen(command, cwd=ROOT, env=self.display)
        try:
            self.window = self.active_window(process.pid)
            time.sleep(2)
            yield
            self.key("alt+F4")
            assert process.wait(20) == 0
        finally:
            process.kill()
            process.wait()

    def active_window(self, pid):
        for _ in range(300):
            if self.xdotool("getactivewindow", "getwindowpid") == str(pid):
                return self.xdotool("getactivewindow")
            time.sleep(0.1)
        pytest.fail("no window opened")

    def key(self, name):
        self.xdotool("key", name)
        time.sleep(0.7)

    def click(self, at):
        self.xdotool("mousemove", "--window", self.window, *at, "click", 1)
        time.sleep(0.7)

    def saved(self, pattern="autosave-*"):
        [path] = self.saves.glob(pattern)
        return json.loads(path.read_text(encoding="utf-8"))["game"]

    def repeat(self, action, until):
        for _ in range(60):
            if until(self.saved()):
                return self.saved()
            action()
        pytest.fail(f"stuck at {self.saved()['log'][-3:]}")


@pytest.fixture
def game(tmp_path):
    settings = {"format": "holecard-settings", "version": 1, "speed": "fast"}
    (tmp_path / "settings.json").write_text(json.dumps(settings))
    with xvfb.virtual_display() as display:
        yield RealGame(display, tmp_path)


def hand_is_over(saved):
    return saved["seats"][0]["habits"]["hands"] == 1


def test_poker_is_saved_mid_hand_and_carried_on_after_quitting(game):
    with game.running("poker", "--seed", "1", "--bots", "caller"):
        game.repeat(lambda: time.sleep(0.5), lambda saved: "turn" in saved["log"][-1]["text"])
        time.sleep(3)
        game.xdotool("type", "125")
        game.key("Return")
        game.repeat(lambda: time.sleep(0.5), lambda saved: "d db" in str(saved["hand"]["actions"]))
        assert "cbr 125" in str(game.saved()["hand"]["actions"])
        game.key("ctrl+s")
        game.xdotool("type", "mid")
        game.key("Return")
        played_on = game.repeat(lambda: game.key("c"), hand_is_over)
    assert not hand_is_over(game.saved("mid.json"))
    with game.running("load", "mid"):
        assert not hand_is_over(game.saved())
        assert game.repeat(lambda: game.click(CALL_BUTTON), hand_is_over) == played_on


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
