"""The band: one streamed piece at a time, and a tense layer over it."""

import math
from contextlib import suppress
from pathlib import Path

import pygame

from game.ui.assets import SOUNDS
from game.ui.ogg import FRAME_BYTES, RATE, excerpt

BUFFER = 1024
"""The frames that the mixer takes at a time."""

# In seconds.
_FIRST_FADE, _CROSS_FADE = 4.0, 1.5
_TENSE_FADE = 0.8
_DUCK_FALL, _DUCK_RISE = 0.08, 1.6

_UNDER_TENSION = 0.4
"""What is left of the piece beneath the tense layer."""


def gain(volume: float) -> float:
    """A curve, so that a slider sounds even along its length."""
    return math.pow(min(max(volume, 0), 1), 1.6)


def _towards(value: float, target: float, step: float) -> float:
    return min(max(target, value - step), value + step)


def _frames_played() -> int:
    return (pygame.mixer.music.get_pos() + 1) * RATE // 1000 // BUFFER * BUFFER


class Music:
    """Callers only say what they want. `update` does the work, once there is a sound device."""

    def __init__(self, folder: Path = SOUNDS / "music") -> None:
        self.volume = 0.35
        self.tense = False
        self._folder = folder
        self._wanted: str | None = None
        self._chosen: str | None = None
        self._stream: Path | None = None
        self._layer: pygame.mixer.Sound | None = None
        self._tail: pygame.mixer.Sound | None = None
        self._fade, self._fade_seconds = 0.0, _FIRST_FADE
        self._tension = 0.0
        self._duck, self._duck_to, self._duck_for = 1.0, 1.0, 0.0
        self._gain = 0.0

    @property
    def playing(self) -> str | None:
        """The piece that can be heard."""
        return self._chosen if self._stream else None

    def play(self, name: str) -> None:
        self._wanted = name

    def give_way(self, level: float, seconds: float) -> None:
        """Drop to this share of the volume for a while."""
        self._duck_to = min(self._duck_to, level)
        self._duck_for = max(self._duck_for, seconds)

    def update(self, dt: float) -> None:
        wanted = self._wanted if self.volume > 0 else None
        if wanted != self._chosen:
            self._change_to(wanted)
        self._follow_duck(dt)
        if self._stream:
            self._fade = min(self._fade + dt / self._fade_seconds, 1)
            level = gain(self.volume) * self._duck * math.sin(self._fade * math.pi / 2)
            self._follow_tension(dt, level)
            self._set_gain(level * (1 - self._tension * (1 - _UNDER_TENSION)))

    def _follow_duck(self, dt: float) -> None:
        seconds = _DUCK_FALL if self._duck_to < self._duck else _DUCK_RISE
        self._duck = _towards(self._duck, self._duck_to, dt / seconds)
        self._duck_for = max(self._duck_for - dt, 0)
        if not self._duck_for:
            self._duck_to = 1.0

    def _follow_tension(self, dt: float, level: float) -> None:
        before = self._tension
        self._tension = _towards(before, self.tense, dt / _TENSE_FADE)
        if self._tension and not before:
            with suppress(pygame.error, OSError):
                # Decoded once for a piece, as that takes half a frame.
                path = self._folder / f"{self._chosen}-tense.ogg"
                self._layer = self._layer or pygame.mixer.Sound(path)
                self._layer.set_volume(0)
                self._layer.play(loops=-1)
        if self._layer and (self._tension or before):
            self._layer.set_volume(level * self._tension)
            if not self._tension:
                self._layer.stop()

    def _set_gain(self, level: float) -> None:
        if level != self._gain:
            self._gain = level
            pygame.mixer.music.set_volume(level)

    def _change_to(self, name: str | None) -> None:
        self._fade, self._fade_seconds = 0.0, _CROSS_FADE if self._stream else _FIRST_FADE
        if self._stream:
            if name:
                self._hand_over(self._stream)
            pygame.mixer.music.stop()
            pygame.mixer.music.unload()
        if self._layer:
            self._layer.fadeout(round(1000 * _TENSE_FADE) if name else 1)
        if self._tail and not name:
            self._tail.stop()
        self._chosen, self._stream, self._layer, self._tension = name, None, None, 0.0
        if name:
            path = self._folder / f"{name}.ogg"
            with suppress(pygame.error, OSError):
                pygame.mixer.music.load(path)
                pygame.mixer.music.set_volume(0)
                pygame.mixer.music.play(loops=-1)
                self._stream, self._gain = path, 0.0

    def _hand_over(self, path: Path) -> None:
        """The mixer has one stream, so the old piece's last moments fade out as a plain sound."""
        start = _frames_played()
        with suppress(pygame.error, OSError):
            samples = excerpt(path, start, round((_CROSS_FADE + 0.2) * RATE))
            # The stream has played on while that was decoded.
            if samples := samples[max(_frames_played() - start, 0) * FRAME_BYTES :]:
                self._tail = pygame.mixer.Sound(buffer=samples)
                self._tail.set_volume(self._gain)
                self._tail.play()
                self._tail.fadeout(round(1000 * _CROSS_FADE))
