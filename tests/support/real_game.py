"""The real program in a real X window, with keys and clicks from outside the process."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests.support.games import ROOT

CALL_BUTTON = (0.78, 0.945)


class RealGame:
    def __init__(self, display, saves, program=(sys.executable, ROOT / "main.py"), spelt=str):
        """`spelt` writes a path as the program's system does."""
        self.display, self.saves, self.program, self.spelt = display, saves, program, spelt
        settings = {"format": "holecard-settings", "version": 1, "speed": "fast"}
        (saves / "settings.json").write_text(json.dumps(settings))

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(command, env=self.display, capture_output=True, text=True, timeout=30)
        return done.stdout.strip()

    @contextmanager
    def running(self, *arguments):
        command = [*self.program, *arguments, "--saves", self.spelt(self.saves)]
        process = subprocess.Popen(
            command, cwd=self.saves, env=self.display, stdin=subprocess.DEVNULL
        )
        try:
            self.window = self.active_window()
            time.sleep(3)
            yield
            self.key("alt+F4")
            assert process.wait(60) == 0
        finally:
            process.kill()
            process.wait()

    def active_window(self):
        for _ in range(900):
            if self.xdotool("getactivewindow", "getwindowname") == "Hole Card":
                return self.xdotool("getactivewindow")
            time.sleep(0.1)
        pytest.fail("no window opened")

    def geometry(self):
        """The inside's left, top, width and height."""
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        found = dict(line.split("=") for line in lines)
        self.xdotool("mousemove", "--window", self.window, 0, 0)
        corner = dict(
            line.split("=") for line in self.xdotool("getmouselocation", "--shell").split()
        )
        return int(corner["X"]), int(corner["Y"]), int(found["WIDTH"]), int(found["HEIGHT"])

    def key(self, name):
        self.xdotool("key", name)
        time.sleep(1)

    def click(self, shares):
        """At these shares of the window's width and height."""
        at = [round(share * side) for share, side in zip(shares, self.geometry()[2:], strict=True)]
        self.xdotool("mousemove", "--window", self.window, *at, "click", 1)
        time.sleep(1)

    def saved(self, pattern="autosave-*"):
        """The latest game: loading an earlier save starts an autosave of its own."""
        saves = [json.loads(path.read_bytes()) for path in self.saves.glob(pattern)]
        return max(saves, key=lambda save: save["saved_at"])["game"]

    def repeat(self, action, until):
        for _ in range(60):
            if until(self.saved()):
                return self.saved()
            action()
        pytest.fail(f"stuck at {self.saved()['log'][-3:]}")

    def save_mid_hand_and_carry_on(self):
        def hand_is_over(saved):
            return saved["seats"][0]["habits"].get("hands") == 1

        def wait():
            time.sleep(0.5)

        with self.running("poker", "--seed", "1", "--bots", "caller"):
            self.repeat(wait, lambda saved: "turn" in saved["log"][-1]["text"])
            time.sleep(4)
            self.xdotool("type", "125")
            self.key("Return")
            self.repeat(wait, lambda saved: "d db" in str(saved["hand"]["actions"]))
            assert "cbr 125" in str(self.saved()["hand"]["actions"])
            self.key("ctrl+s")
            self.xdotool("type", "mid")
            self.key("Return")
            played_on = self.repeat(lambda: self.key("c"), hand_is_over)
        assert not hand_is_over(self.saved("mid.json"))
        with self.running("load", "mid"):
            assert not hand_is_over(self.saved())
            assert self.repeat(lambda: self.click(CALL_BUTTON), hand_is_over) == played_on
