"""Every sound with its length and loudness, and the finish that they all get."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from tools.sounds import after_hours, cards, moments, music, table
from tools.sounds.acoustics import Random, Signal, band, fade, room, samples

LEAD_IN = 0.0005  # seconds: keeps the fade from blunting the first impact
LOUDNESS_WINDOW = 0.2  # seconds: about as long as the ear adds a sound up


@dataclass(frozen=True)
class Recipe:
    perform: Callable[[Random], Signal]
    seconds: float
    loudness: float  # decibels relative to full scale, as `_loudness` measures it
    reverberation: float = 0.22
    wetness: float = 0.16


_tune = partial(Recipe, reverberation=0.8, wetness=0.2)

# The more often a sound is heard, the quieter it is.
RECIPES = {
    "shuffle": Recipe(cards.shuffle, 0.84, -24),
    "deal-1": Recipe(partial(cards.deal, slide=0.11, pitch=1), 0.17, -26),
    "deal-2": Recipe(partial(cards.deal, slide=0.13, pitch=0.86), 0.19, -26),
    "deal-3": Recipe(partial(cards.deal, slide=0.09, pitch=1.12), 0.15, -26),
    "deal-4": Recipe(partial(cards.deal, slide=0.12, pitch=0.94), 0.18, -26),
    "flip": Recipe(cards.flip, 0.19, -26),
    "fold": Recipe(cards.fold, 0.4, -26),
    "chips-1": Recipe(partial(table.chips, drops=(0, 0.055, 0.125)), 0.28, -24),
    "chips-2": Recipe(partial(table.chips, drops=(0, 0.075, 0.11, 0.17)), 0.32, -24),
    "chips-3": Recipe(partial(table.chips, drops=(0, 0.04, 0.095, 0.135, 0.21)), 0.36, -24),
    "pot": Recipe(table.pot, 0.84, -22),
    "check": Recipe(table.check, 0.34, -23),
    "button": Recipe(table.button, 0.12, -33),
    "refuse": Recipe(table.refuse, 0.24, -24),
    "turn": _tune(music.turn, 0.9, -23),
    "win": _tune(music.win, 1.35, -20),
    "big-win": _tune(music.big_win, 2.2, -18),
    "push": _tune(music.push, 0.8, -23),
    "lose": _tune(music.lose, 1, -23),
    "broke": _tune(music.broke, 2.1, -21),
    "all-in": _tune(moments.all_in, 1.6, -20),
    "heartbeat": Recipe(moments.heartbeat, 0.55, -25),
    "knock-out": _tune(moments.knock_out, 1.4, -21),
    "bad-beat": _tune(moments.bad_beat, 1.7, -22),
    "blackjack": _tune(moments.blackjack, 1.4, -20),
    "streak": _tune(moments.streak, 1.1, -21),
    "podium": _tune(moments.podium, 2.4, -20),
    "star": _tune(moments.star, 0.7, -23),
    "trophy": _tune(moments.trophy, 1.6, -21),
    "lift": _tune(moments.lift, 1.3, -24),
    "entrance": _tune(moments.entrance, 2, -20),
    "right": _tune(moments.right, 0.55, -24),
    "wrong": _tune(moments.wrong, 0.55, -26),
    **{
        f"score-{step}": Recipe(partial(after_hours.score, note=note), 0.24, -25 + step / 6)
        for step, note in enumerate(after_hours.SCALE, 1)
    },
    "multiply": Recipe(after_hours.multiply, 0.45, -21),
    "tick": Recipe(after_hours.tick, 0.08, -32),
    "swap": Recipe(after_hours.swap, 0.28, -25),
    "bank": Recipe(after_hours.bank, 0.49, -22),
    "ride": _tune(after_hours.ride, 0.8, -22),
    "ride-lost": _tune(after_hours.ride_lost, 1, -22),
    "huge": _tune(after_hours.huge, 1.7, -19.5),
    "buy": Recipe(after_hours.buy, 0.49, -23),
    "sell": Recipe(after_hours.sell, 0.4, -24),
    "run-won": _tune(after_hours.run_won, 2.45, -19.5),
}


def _loudness(signal: Signal) -> float:
    """Decibels in the loudest stretch, with less weight on the bass and more on the treble."""
    weighted = band(signal, 55, 100_000) + 0.58 * band(signal, 1100, 100_000)
    window = samples(LOUDNESS_WINDOW)
    energy = np.cumsum(np.pad(weighted, window) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def render(name: str) -> NDArray[np.int16]:
    """The finished sound. Its name is its seed, so changing one sound leaves the rest alone."""
    recipe = RECIPES[name]
    dry = recipe.perform(Random(zlib.crc32(name.encode())))
    heard = band(room(dry, recipe.reverberation, recipe.wetness), 45, 12_000)
    length = samples(recipe.seconds)
    padded = np.pad(heard, (samples(LEAD_IN), length))
    trimmed = fade(padded[:length], LEAD_IN, recipe.seconds / 6)
    levelled = trimmed * 10 ** ((recipe.loudness - _loudness(trimmed)) / 20)
    if np.max(np.abs(levelled)) > 1:
        raise ValueError(f"{name} would clip at {recipe.loudness} dB: make it quieter")
    pcm: NDArray[np.int16] = np.round(levelled * np.iinfo(np.int16).max).astype(np.int16)
    return pcm
