"""How large a window the screen has room for, in the units that windows are sized in."""

import ctypes
import sys

import pygame
from pygame import Rect

Size = tuple[int, int]

_COMFORTABLE_LEAST = (960, 540)
_TITLE_BAR, _TASK_BAR = 32, 48
_NO_SCREEN = Rect(0, 0, 3840, 2160)


def loaded_sdl() -> ctypes.CDLL:
    """The very copy that pygame has started. A download holds a second one of the same name."""
    if sys.platform == "win32":
        find = ctypes.windll.kernel32.GetModuleHandleW
        find.restype = ctypes.c_void_p
        return ctypes.CDLL("SDL2.dll", handle=find("SDL2.dll"))
    return ctypes.CDLL(pygame.display.__file__)


def _usable_bounds() -> Rect:
    """The main screen less its task bar or dock.

    pygame offers only the whole screen, and on Windows in pixels, so SDL is asked directly.
    """
    bounds = (ctypes.c_int * 4)()
    try:
        if loaded_sdl().SDL_GetDisplayUsableBounds(0, bounds) == 0 and min(bounds[2:]) > _TITLE_BAR:
            return Rect(*bounds)
    except (OSError, AttributeError):
        pass
    width, height = next(iter(pygame.display.get_desktop_sizes()), _NO_SCREEN.size)
    return Rect(0, 0, width, height - _TASK_BAR)


def room() -> Rect:
    """Where a window's inside can lie with its title bar still in reach."""
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return _NO_SCREEN
    usable = _usable_bounds()
    return Rect(usable.left, usable.top + _TITLE_BAR, usable.width, usable.height - _TITLE_BAR)


def fits(size: Size) -> bool:
    return _shrunk(size) == size


def _shrunk(size: Size) -> Size:
    width, height = room().size
    share = min(1, width / size[0], height / size[1])
    return round(size[0] * share), round(size[1] * share)


def least_size() -> Size:
    return _shrunk(_COMFORTABLE_LEAST)


def fitted(size: Size) -> Size:
    """Shrunk, if need be, in its own shape."""
    width, height = map(max, _shrunk(size), least_size())
    return width, height
