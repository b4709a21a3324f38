"""SDL's virtual controller, whose events come the same way as a real one's."""

import ctypes
import os

import pygame

from game.ui.controller import AXES, BUTTONS, PAD
from game.ui.screen import loaded_sdl

_GAME_CONTROLLER = 1
_FULL = 32767
_LABELS = {"Enter": "A", "Esc": "B"}
_BUTTONS = {_LABELS.get(name, name.removeprefix(PAD)): number for number, name in BUTTONS.items()}
_TRIGGERS = {"LT": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "RT": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}
NAMES = (*_BUTTONS, *_TRIGGERS)
STICKS = tuple(axis for axis in AXES if axis not in _TRIGGERS.values())


class VirtualController:
    @staticmethod
    def allow() -> None:
        """Before SDL's controllers are started: a window that is not shown never has the focus."""
        os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

    def __init__(self) -> None:
        self._sdl = sdl = loaded_sdl()
        self._index = sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, 6, 15, 0)
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._joystick = ctypes.c_void_p(sdl.SDL_JoystickOpen(self._index))
        for trigger in _TRIGGERS:
            self.release(trigger)

    def hold(self, name: str) -> None:
        self._set(name, down=True)

    def release(self, name: str) -> None:
        self._set(name, down=False)

    def push(self, axis: int, share: float) -> None:
        """A stick or trigger, from -1 to 1."""
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(share * _FULL))
        self._sdl.SDL_JoystickUpdate()

    def unplug(self) -> None:
        self._sdl.SDL_JoystickClose(self._joystick)
        self._sdl.SDL_JoystickDetachVirtual(self._index)

    def _set(self, name: str, *, down: bool) -> None:
        if name in _TRIGGERS:
            self.push(_TRIGGERS[name], 1 if down else -1)
        else:
            self._sdl.SDL_JoystickSetVirtualButton(self._joystick, _BUTTONS[name], down)
            self._sdl.SDL_JoystickUpdate()
