"""The operating system's window."""

import os

import pygame

from game.ui import pictures, screen
from game.ui.viewport import Viewport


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


class Window:
    def __init__(self, title: str, size: tuple[int, int]) -> None:
        try:
            place = pygame.Rect((0, 0), screen.fitted(size))
            place.center = screen.room().center
            self._window = pygame.Window(
                title, place.size, place.topleft, allow_high_dpi=True, resizable=True
            )
            self._window.minimum_size = screen.least_size()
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
        self._window.size = screen.fitted(size)
        place, room = pygame.Rect(self._window.position, self.size), screen.room()
        # A window on another screen stays there.
        if place.colliderect(room) and not room.contains(place):
            self._window.position = place.clamp(room).topleft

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
