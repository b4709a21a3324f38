"""Sound effects and music. Without a sound device, the game plays on in silence."""

from contextlib import suppress
from itertools import count

import pygame

from game.ui.assets import SOUNDS
from game.ui.music import BUFFER, Music, gain
from game.ui.ogg import RATE

_VARIANTS = {"deal": 4, "chips": 3}
_SPACING = 0.04
"""Copies of one sound that start together would add up and clip."""
_LONGEST_WAIT = 0.8
_BRIEF = 0.5
"""Seconds. Shorter sounds are the frequent ones: they stay in memory, and duck the music less."""
_UNDER_BRIEF, _UNDER_LONG = 0.65, 0.4
_OVER_THE_MUSIC = {"button", "turn", "heartbeat", "tick"}


class Audio:
    def __init__(self) -> None:
        self.volume = 1.0
        self.music = Music()
        self._opened = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._due: list[tuple[float, str]] = []
        self._free_at: dict[str, float] = {}
        self._turn = count()
        self._now = 0.0

    def open(self) -> None:
        """Not in `__init__`: a sound device can be slow, and the first frame comes first."""
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
            pygame.mixer.set_num_channels(20)
            self._opened = True

    @property
    def pending(self) -> bool:
        return bool(self._due)

    def play(self, name: str, delay: float = 0) -> None:
        at = self._now + delay
        queued = max(at, self._free_at.get(name, 0))
        if queued - at <= _LONGEST_WAIT:
            self._free_at[name] = queued + _SPACING
            self._due.append((queued, name))

    def update(self, dt: float) -> None:
        self._now += dt
        if self._due:
            for _, name in [entry for entry in self._due if entry[0] <= self._now]:
                self._start(name)
            self._due = [entry for entry in self._due if entry[0] > self._now]
        if self._opened:
            self.music.update(dt)

    def _start(self, name: str) -> None:
        if name in _VARIANTS:
            name += f"-{next(self._turn) % _VARIANTS[name] + 1}"
        if self._opened and self.volume and (sound := self._load(name)):
            sound.set_volume(gain(self.volume))
            sound.play()
            if name not in _OVER_THE_MUSIC:
                seconds = sound.get_length()
                level = _UNDER_BRIEF if seconds < _BRIEF else _UNDER_LONG
                self.music.give_way(level, max(0.6 * seconds, _BRIEF))

    def _load(self, name: str) -> pygame.mixer.Sound | None:
        if name in self._sounds:
            return self._sounds[name]
        try:
            sound = pygame.mixer.Sound(SOUNDS / f"{name}.wav")
        except (pygame.error, OSError):
            return None
        if sound.get_length() < _BRIEF:
            self._sounds[name] = sound
        return sound
