"""pygame's events as the few kinds of input that scenes care about."""

from pathlib import Path
from typing import NamedTuple

import pygame

from game.ui.controller import Controllers
from game.ui.motion import Timer
from game.ui.viewport import Point, Viewport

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
_NUMBER_ROW = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in "0123456789"}
STAND_INS = {
    "F1": "Ctrl+I",
    "F5": "Ctrl+K",
    "F9": "Ctrl+L",
    "F11": "Ctrl+F",
    "PgUp": "Ctrl+Up",
    "PgDn": "Ctrl+Down",
    "Home": "Ctrl+Left",
    "End": "Ctrl+Right",
    "Del": "Ctrl+Backspace",
}
"""For keys that a laptop may lack or hide. They work everywhere."""
_STOOD_FOR = {stand_in: name for name, stand_in in STAND_INS.items()}
_CONFIRMING = 0.05
"""On macOS the key that confirms a composed word also arrives as a key, this close to it."""


class Key(NamedTuple):
    name: str
    """As it is printed on a button: `F`, `Space`, `Ctrl+S`. Cmd counts as Ctrl."""
    shift: bool = False
    repeat: bool = False
    """The key is being held down."""
    pad: bool = False
    """It is a controller's button: see `controller.BUTTONS` for their names."""


class Typed(NamedTuple):
    text: str


class Composing(NamedTuple):
    """What an input method has so far of a word."""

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


Input = Key | Typed | Composing | PointerMoved | PointerDown | PointerUp | Wheel | Dropped
NOWHERE: Point = (-1, -1)


class InputReader:
    def __init__(self) -> None:
        self.pointer = NOWHERE
        self.controllers = Controllers()
        self._held: set[int] = set()
        self._expecting_text = True
        self._spent_key = self._composing = False
        self._just_composed = Timer()

    def update(self, dt: float) -> Key | None:
        """A controller's button, if it is held and due to count again."""
        self._just_composed.update(dt)
        button = self.controllers.repeated(dt)
        return Key(button, repeat=True, pad=True) if button else None

    def expect_text(self, field: pygame.FRect | None, viewport: Viewport) -> None:
        """Outside a field, an input method would swallow the letter keys that make moves."""
        if field:
            # Its list of candidates opens beside the field.
            place = viewport.to_mouse(field.topleft), viewport.to_mouse(field.size)
            pygame.key.set_text_input_rect(place)
        if bool(field) != self._expecting_text:
            self._expecting_text, self._composing = bool(field), False
            (pygame.key.start_text_input if field else pygame.key.stop_text_input)()

    def spend_press(self) -> None:
        """Drop the letter of the key that is down."""
        self._spent_key = bool(self._held)

    def read(self, event: pygame.Event, viewport: Viewport) -> Input | None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.pointer = viewport.from_mouse(event.pos)
        if button := self.controllers.read(event):
            return Key(button, pad=True)
        match event.type:
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                self._held.discard(event.key)
                self._spent_key = False
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                self._spent_key = self._composing = False
            case pygame.TEXTEDITING:
                self._note_composing(bool(event.text))
                return Composing(event.text)
            case pygame.TEXTINPUT if not self._spent_key:
                self._note_composing(False)
                return Typed(event.text)
            case pygame.WINDOWLEAVE:
                self.pointer = NOWHERE
                return PointerMoved(NOWHERE)
            case pygame.MOUSEMOTION:
                return PointerMoved(self.pointer)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return PointerDown(self.pointer)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return PointerUp(self.pointer)
            case pygame.MOUSEWHEEL if event.y:
                return Wheel(self.pointer, event.y)
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
        return None

    def _note_composing(self, composing: bool) -> None:
        if self._composing and not composing:
            self._just_composed = Timer(_CONFIRMING)
        self._composing = composing

    def _key(self, event: pygame.Event) -> Key | Typed | None:
        repeat = event.key in self._held
        self._held.add(event.key)
        self._spent_key &= repeat
        name, modifiers = _NAMES.get(event.key), getattr(event, "mod", 0)
        scancode = getattr(event, "scancode", 0)
        if self._composing or self._just_composed.running:
            return None
        digit = _DIGITS.get(event.key) or _NUMBER_ROW.get(scancode)
        if digit and not self._expecting_text:
            # Amounts go by the keys: on AZERTY and others, the number row's text is not digits.
            self._spent_key = True
            return Typed(digit)
        if pygame.K_a <= event.key <= pygame.K_z:
            name = chr(event.key).upper()
        elif event.key > 127 and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
            # A layout without Latin letters: go by where the key lies.
            name = chr(ord("A") + scancode - pygame.KSCAN_A)
        if name is None or modifiers & pygame.KMOD_ALT:
            return None
        prefix = "Ctrl+" if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else ""
        name = _STOOD_FOR.get(prefix + name, prefix + name)
        return Key(name, bool(modifiers & pygame.KMOD_SHIFT), repeat)
