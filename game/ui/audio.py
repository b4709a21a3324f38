"""Sound effects. Without a sound device, the game plays on in silence."""

from itertools import count

import pygame

from game.ui.assets import SOUNDS

_VARIANTS = {"deal": 4, "chips": 3}
_SPACING = 0.04
"""Copies of one sound that start together would add up and clip."""
_LONGEST_WAIT = 0.8


class Audio:
    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._due: list[tuple[float, str]] = []
        self._free_at: dict[str, float] = {}
        self._turn = count()
        self._now = 0.0

    def open(self) -> None:
        """Not in `__init__`: a sound device can be slow, and the first frame comes first."""
        try:
            pygame.mixer.init(44100, -16, 2, 1024)
            pygame.mixer.set_num_channels(16)
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in SOUNDS.glob("*.wav")}
        except (pygame.error, NotImplementedError):
            self._sounds = {}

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

    def _start(self, name: str) -> None:
        if name in _VARIANTS:
            name += f"-{next(self._turn) % _VARIANTS[name] + 1}"
        if self.volume and (sound := self._sounds.get(name)):
            # A curve, so that the slider sounds even along its length.
            sound.set_volume(self.volume**1.6)
            sound.play()
