"""pygame's events as the few kinds of input that scenes care about."""

import math
from pathlib import Path
from typing import NamedTuple

import pygame

from game.ui.motion import Timer
from game.ui.viewport import Point, Viewport

DOUBLE_CLICK = 0.5

_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_SPACE: "Space",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Del",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_F1: "F1",
    pygame.K_F5: "F5",
    pygame.K_F9: "F9",
    pygame.K_F11: "F11",
}
_DIGITS = {
    getattr(pygame, f"K_{pad}{digit}"): digit for digit in "0123456789" for pad in ("", "KP_")
}


class Key(NamedTuple):
    name: str
    """As it is printed on a button: `F`, `Space`, `Ctrl+S`. Cmd counts as Ctrl."""
    shift: bool = False
    repeat: bool = False
    """The key is being held down."""


class Typed(NamedTuple):
    text: str


class PointerMoved(NamedTuple):
    at: Point


class PointerDown(NamedTuple):
    at: Point


class PointerUp(NamedTuple):
    at: Point


class Wheel(NamedTuple):
    at: Point
    notches: int
    """Away from the player is positive."""


class Dropped(NamedTuple):
    path: Path


Input = Key | Typed | PointerMoved | PointerDown | PointerUp | Wheel | Dropped
NOWHERE: Point = (-1, -1)


class InputReader:
    def __init__(self) -> None:
        self.pointer = NOWHERE
        self._held: set[int] = set()
        self._expecting_text = True
        self._spent_key = False
        self._spent_click = Timer(), NOWHERE

    def update(self, dt: float) -> None:
        self._spent_click[0].update(dt)

    def expect_text(self, wanted: bool) -> None:
        """Outside a field, an input method would swallow the letter keys that make moves."""
        if wanted != self._expecting_text:
            self._expecting_text = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def spend_press(self) -> None:
        """Drop the letter of the key that is down, or a second click on the same spot."""
        self._spent_key = bool(self._held)
        self._spent_click = Timer(DOUBLE_CLICK), NOWHERE if self._held else self.pointer

    def read(self, event: pygame.Event, viewport: Viewport) -> Input | None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.pointer = viewport.from_mouse(event.pos)
        match event.type:
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                self._held.discard(event.key)
                self._spent_key = False
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                self._spent_key = False
            case pygame.TEXTINPUT if not self._spent_key:
                return Typed(event.text)
            case pygame.WINDOWLEAVE:
                self.pointer = NOWHERE
                return PointerMoved(NOWHERE)
            case pygame.MOUSEMOTION:
                return PointerMoved(self.pointer)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                timer, first = self._spent_click
                if not (timer.running and math.dist(first, self.pointer) < 6):
                    return PointerDown(self.pointer)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return PointerUp(self.pointer)
            case pygame.MOUSEWHEEL if event.y:
                return Wheel(self.pointer, event.y)
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
        return None

    def _key(self, event: pygame.Event) -> Key | Typed | None:
        repeat = event.key in self._held
        self._held.add(event.key)
        self._spent_key &= repeat
        name, modifiers = _NAMES.get(event.key), getattr(event, "mod", 0)
        scancode = getattr(event, "scancode", 0)
        if event.key in _DIGITS and not self._expecting_text:
            # The first digit of an amount, which is what gives its field the focus.
            self._spent_key = True
            return Typed(_DIGITS[event.key])
        if pygame.K_a <= event.key <= pygame.K_z:
            name = chr(event.key).upper()
        elif event.key > 127 and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
            # A layout without Latin letters: go by where the key lies.
            name = chr(ord("A") + scancode - pygame.KSCAN_A)
        if name is None or modifiers & pygame.KMOD_ALT:
            return None
        prefix = "Ctrl+" if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else ""
        return Key(prefix + name, bool(modifiers & pygame.KMOD_SHIFT), repeat)
