"""The operating system's window."""

import os

import pygame

from game.ui import pictures
from game.ui.viewport import Viewport

MIN_SIZE = (960, 540)


class NoDisplayError(Exception):
    pass


def start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    # Module by module: pygame.init() would hide a failure, and start more than we use.
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from None
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and driver not in os.environ.get("SDL_VIDEODRIVER", ""):
        pygame.display.quit()
        raise NoDisplayError("no display was found")
    pygame.font.init()
    pygame.key.set_repeat(380, 50)


def screen_size() -> tuple[int, int]:
    return next(iter(pygame.display.get_desktop_sizes()), MIN_SIZE)


def fitted_to_screen(size: tuple[int, int]) -> tuple[int, int]:
    """Shrunk, if need be, to leave room for a title bar and a task bar."""
    width, height = screen_size()
    share = min(1, width / size[0], (height - 80) / size[1])
    return max(MIN_SIZE[0], round(size[0] * share)), max(MIN_SIZE[1], round(size[1] * share))


class Window:
    def __init__(self, title: str, size: tuple[int, int]) -> None:
        try:
            self._window = pygame.Window(title, size, allow_high_dpi=True, resizable=True)
            self._window.minimum_size = MIN_SIZE
            self._window.get_surface()
        except pygame.error as error:
            raise NoDisplayError(str(error)) from None
        self._full_screen = False

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def viewport(self) -> Viewport:
        return Viewport(self.surface.size, self.size)

    @property
    def size(self) -> tuple[int, int]:
        width, height = self._window.size
        return width, height

    @property
    def full_screen(self) -> bool:
        return self._full_screen

    def set_icon(self, sprite: str) -> None:
        self._window.set_icon(pictures.sprite(sprite, (128, 128)))

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_full_screen(self, wanted: bool) -> None:
        if wanted == self._full_screen:
            return
        self._full_screen = wanted
        if wanted:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
