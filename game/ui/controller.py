"""Game controllers, as presses of named buttons that repeat as keys do."""

import os
from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

PAD = "Pad "
"""Begins the name of each button that does not stand for a key."""

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "Enter",
    pygame.CONTROLLER_BUTTON_B: "Esc",
    pygame.CONTROLLER_BUTTON_X: "Pad X",
    pygame.CONTROLLER_BUTTON_Y: "Pad Y",
    pygame.CONTROLLER_BUTTON_BACK: "Pad View",
    pygame.CONTROLLER_BUTTON_START: "Pad Start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "Pad LS",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "Pad RS",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "Pad LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "Pad RB",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
}
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("Left", "Right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("Up", "Down"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("PgUp", "PgDn"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "Pad LT"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "Pad RT"),
}
_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_PRESSED, _RELEASED = 0.6 * 32767, 0.35 * 32767
"""Far apart, so that a stick or trigger that trembles near one of them presses only once."""
_REPEAT_AFTER, _REPEAT_EVERY = 0.38, 0.09

_Control = tuple[int, str, int]
"""A controller's id, "button" or "axis", and which."""


class _Held(NamedTuple):
    control: _Control
    name: str
    repeats_at: float


class Controllers:
    """Every one that is plugged in. Any of them can play."""

    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self._pushed: dict[_Control, str] = {}
        """The axes that count as pressed."""
        self._held: _Held | None = None
        self._now = 0.0

    @property
    def connected(self) -> bool:
        return bool(self._open)

    def start(self) -> None:
        """SDL then announces those that are already there, as if they had just been plugged in."""
        # Buttons go by their place: south presses, even where it is labelled B.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        with suppress(pygame.error):
            controller.init()

    def read(self, event: pygame.Event) -> str:
        """The button that the event presses, if any."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                # It may be gone again by now.
                with suppress(pygame.error):
                    opened = controller.Controller(event.device_index)
                    self._open[opened.as_joystick().get_instance_id()] = opened
            case pygame.CONTROLLERDEVICEREMOVED:
                if gone := self._open.pop(event.instance_id, None):
                    gone.quit()
                self._pushed, self._held = {}, None
            case pygame.WINDOWFOCUSLOST:
                self._held = None
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                control = event.instance_id, "button", event.button
                return self._press(control, BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP:
                self._release((event.instance_id, "button", event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in AXES:
                return self._push(event.instance_id, event.axis, event.value)
        return ""

    def repeated(self, dt: float) -> str:
        """The button that has been held long enough to count again, if any."""
        self._now += dt
        if not self._held or self._now < self._held.repeats_at:
            return ""
        self._held = self._held._replace(repeats_at=self._now + _REPEAT_EVERY)
        return self._held.name

    def _push(self, device: int, axis: int, value: int) -> str:
        control, name = (device, "axis", axis), AXES[axis][value > 0]
        if abs(value) < _RELEASED or self._pushed.get(control, name) != name:
            self._pushed.pop(control, None)
            self._release(control)
        # A stick that is pushed aslant goes one way: the first that it reached.
        rivals = _STICK if axis in _STICK else (axis,)
        if abs(value) < _PRESSED or any((device, "axis", each) in self._pushed for each in rivals):
            return ""
        self._pushed[control] = name
        return self._press(control, name)

    def _press(self, control: _Control, name: str) -> str:
        self._held = _Held(control, name, self._now + _REPEAT_AFTER)
        return name

    def _release(self, control: _Control) -> None:
        if self._held and self._held.control == control:
            self._held = None
