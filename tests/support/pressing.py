"""Pressing as people do when they are not looking, and bots that make it costly or slow."""

from itertools import cycle
from threading import Event

from game.bots.base import Bot, Decision

SPEEDS = ("relaxed", "normal", "fast", "instant")


def without_drawing(window):
    window.app.display.draw = lambda stack: window.app.scene.refresh(window.app.canvas.area)
    return window


def wait(window, seconds):
    for _ in range(round(seconds / 0.05)):
        window.frame(0.05)


def push(window, press):
    """A key by its name, or a click at a point. It takes one frame."""
    window.tap(press) if isinstance(press, str) else window.click_at(press)


def tap_away(window, presses, seconds):
    """Five times a second, going round these keys and points."""
    for _, press in zip(range(round(5 * seconds)), cycle(presses), strict=False):
        push(window, press)
        for _ in range(3):
            window.frame((0.2 - 1 / 60) / 3)


class BetsNineHundred(Bot):
    """On the flop."""

    def decide(self, view, rng):
        return Decision(view.raise_to(900) if view.board and not view.to_call else view.call())


class Ponders(Bot):
    """Once asked to, thinks until the test lets it go."""

    asked_to, thinking, may_answer = Event(), Event(), Event()

    def decide(self, view, rng):
        if self.asked_to.is_set():
            self.thinking.set()
            assert self.may_answer.wait(30)
        self.memory["turns"] = self.memory.get("turns", 0) + 1
        return Decision(view.call())
