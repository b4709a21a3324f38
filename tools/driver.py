"""Plays the real window's scenes by posting real events, with time under its own control.

The screenshots, the benchmarks and the tests all use it.
"""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pygame

from game.scenes.launch import open_app
from game.scenes.table.scene import TableScene
from game.scenes.title import TitleScene
from game.session.home import Home
from game.session.plans import NewGame
from game.session.session import begin
from game.ui.viewport import Point
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from tools.virtual_controller import VirtualController

FRAME = 1 / 60
_KEY_NAMES = {
    "Enter": "return",
    "Esc": "escape",
    "Del": "delete",
    "PgUp": "page up",
    "PgDn": "page down",
}
_MODIFIERS = {"Ctrl": pygame.KMOD_CTRL, "Shift": pygame.KMOD_SHIFT, "Cmd": pygame.KMOD_GUI}


class Driver:
    def __init__(self, folder: Path, size: tuple[int, int] = (1280, 720), **settings: Any) -> None:
        self.home = Home(folder)
        self.home.settings.override(window_width=size[0], window_height=size[1], **settings)
        self.app = open_app(self.home)
        self.patience = 60.0
        """Seconds that a frame waits for the game's thread. Thinking takes no simulated time."""
        self._controller: VirtualController | None = None
        pygame.event.clear()
        self.frame(0)

    def close(self) -> None:
        self.unplug()
        self.app.shut_down()
        self.home.close()

    @property
    def table(self) -> TableScene[Any]:
        assert isinstance(self.app.scene, TableScene), f"{self.app.scene} is not a table"
        return self.app.scene

    def start(self, plan: NewGame) -> None:
        self.app.play(begin(self.home, plan))
        self.settle()

    def frame(self, dt: float = FRAME) -> bool:
        drew = self.app.frame(dt, pygame.event.get())
        if (runner := getattr(self.app.scene, "runner", None)) and runner.running:
            wait([runner.running], self.patience)
        return drew

    @contextmanager
    def without_drawing(self) -> Iterator[None]:
        """Scenes are still laid out, but nothing is rasterised."""
        with patch.object(
            self.app.display, "draw", lambda _: self.app.scene.refresh(self.app.canvas.area)
        ):
            yield
        self.app.redraw()
        self.frame(0)

    def post(self, kind: int, **fields: Any) -> None:
        pygame.event.post(pygame.Event(kind, fields))

    def run_until(self, done: Callable[[], bool], dt: float = 0.25) -> None:
        for _ in range(20_000):
            if done():
                return
            if self.app.awaiting:
                time.sleep(0.003)
            self.frame(dt)
        raise TimeoutError(f"stuck in {self.app.scene}")

    def settle(self) -> None:
        """Until the game waits for the player, and for long enough that a press will count."""

        def waiting() -> bool:
            scene = self.app.scene
            moving = scene.animating and not isinstance(scene, TitleScene)
            playing = isinstance(scene, TableScene) and not scene.dock.ready
            return not (moving or playing or self.app.awaiting)

        self.frame()
        self.run_until(waiting)
        self.frame(0.6)

    def key_down(self, name: str) -> int:
        """`name` is as on a button: `F`, `Space`, `Ctrl+S`, `Shift+Tab`."""
        *held, key_name = name.split("+")
        key = pygame.key.key_code(_KEY_NAMES.get(key_name, key_name.lower()))
        self.post(pygame.KEYDOWN, key=key, mod=sum(_MODIFIERS[each] for each in held))
        if not held and (len(key_name) == 1 or key_name == "Space"):
            self.post(pygame.TEXTINPUT, text=" " if key_name == "Space" else key_name.lower())
        return key

    def tap(self, name: str) -> None:
        """One key press and one frame."""
        self.post(pygame.KEYUP, key=self.key_down(name), mod=0)
        self.frame()

    def press(self, *names: str) -> None:
        for name in names:
            self.tap(name)
            self.settle()

    @property
    def controller(self) -> VirtualController:
        """Plugged in when first wanted."""
        if self._controller is None:
            VirtualController.allow()
            self.app.start_controllers()
            self._controller = VirtualController()
            self.frame(0)
        return self._controller

    def unplug(self) -> None:
        if self._controller:
            self._controller.unplug()
            self._controller = None
            self.frame(0)

    def tap_pad(self, name: str) -> None:
        """One press of a controller's button, by its label or direction: `A`, `LT`, `Up`."""
        self.controller.hold(name)
        self.controller.release(name)
        self.frame()

    def press_pad(self, *names: str) -> None:
        for name in names:
            self.tap_pad(name)
            self.settle()

    def write(self, text: str) -> None:
        for letter in text:
            self.post(pygame.TEXTINPUT, text=letter)
        self.frame()

    def point(self, at: Point) -> Point:
        position = self.app.display.viewport.to_mouse(at)
        self.post(pygame.MOUSEMOTION, pos=position)
        return position

    def click_at(self, at: Point) -> None:
        """One click and one frame."""
        position = self.point(at)
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=1)
        self.frame()

    def wheel(self, at: Point, notches: int) -> None:
        self.point(at)
        self.post(pygame.MOUSEWHEEL, y=notches)
        self.frame()

    @property
    def widgets(self) -> list[Widget]:
        """Those of the top scene that can be seen."""
        return [widget for widget in self.app.scene.controls.widgets if widget.visible]

    def button(self, *labels: str) -> Button:
        """The first button on show whose label begins with any of these."""
        buttons = [widget for widget in self.widgets if isinstance(widget, Button)]
        found = [button for button in buttons if button.label.startswith(labels)]
        assert found, f"no {labels} among {[button.label for button in buttons]}"
        return found[0]

    def click(self, *labels: str) -> None:
        self.click_at(self.button(*labels).rect.center)
        self.settle()

    def resize(self, size: tuple[int, int]) -> None:
        self.app.display.window.resize(size)
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.frame(0.2)
        self.frame(0.2)
