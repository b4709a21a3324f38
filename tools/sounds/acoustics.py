"""The building blocks: filters, friction noise, struck objects and a room."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Signal = NDArray[np.float64]
# Unlike the newer Generator, RandomState promises the same numbers in every NumPy release.
Random = np.random.RandomState
# One way an object rings: frequency in hertz, amplitude, and seconds to fall by a factor of e.
Mode = tuple[float, float, float]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Add signals together, each from its own start time in seconds."""
    total = np.zeros(max(samples(start) + len(part) for start, part in parts))
    for start, part in parts:
        total[samples(start) : samples(start) + len(part)] += part
    return total


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    """Bring both ends smoothly to zero, over the given numbers of seconds."""
    time = np.arange(len(signal)) / RATE
    ramp = np.minimum(1, np.minimum(time / rise, time[::-1] / fall))
    faded: Signal = signal * np.sin(ramp * np.pi / 2) ** 2
    return faded


def _fft_size(length: int) -> int:
    return 1 << (length - 1).bit_length()


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keep `low` to `high` hertz, with causal Butterworth slopes of 12 dB an octave."""
    size = _fft_size(len(signal) + samples(4 / low))  # room for the filter to stop ringing
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    high_pass = s**2 / (s**2 + np.sqrt(2) * low * s + low**2)
    low_pass = high**2 / (s**2 + np.sqrt(2) * high * s + high**2)
    return np.fft.irfft(np.fft.rfft(signal, size) * high_pass * low_pass)[: len(signal)]


def noise(rng: Random, seconds: float, low: float, high: float) -> Signal:
    """Noise between two frequencies, with an RMS of one."""
    coloured = band(rng.standard_normal(samples(seconds)), low, high)
    return coloured / rms(coloured)


def burst(rng: Random, decay: float, low: float, high: float) -> Signal:
    """The noise of one contact, dying away at once."""
    seconds = 7 * decay
    dying = noise(rng, seconds, low, high) * np.exp(-timeline(seconds) / decay)
    return fade(dying, decay / 8, decay)


def friction(rng: Random, seconds: float, fastest_at: float, low: float, high: float) -> Signal:
    """Something pushed over felt, which speeds up until `fastest_at` seconds and coasts to rest.

    Fibres catch and let go, which makes the noise grainy; the faster they pass, the brighter it is.
    """
    time = timeline(seconds)
    speed = np.interp(time, [0, fastest_at, seconds], [0.35, 1, 0])
    grain = np.exp(0.3 * noise(rng, seconds, 40, 350))
    dull = noise(rng, seconds, low / 2, high / 3)
    bright = noise(rng, seconds, low, high)
    return fade(grain * (0.6 * dull * speed + bright * speed**2), 0.004, seconds / 5)


def strike(modes: Iterable[Mode], contact: float) -> Signal:
    """An object ringing after a blow; a softer blow has a longer `contact`, in seconds."""
    partials = []
    for frequency, amplitude, decay in modes:
        time = timeline(7 * decay)
        ringing = amplitude * np.sin(2 * np.pi * frequency * time) * np.exp(-time / decay)
        partials.append((0.0, fade(ringing, contact, decay)))
    return mix(*partials)


def room(dry: Signal, reverberation: float, wetness: float) -> Signal:
    """Add a carpeted room, whose echoes fall by 60 dB in `reverberation` seconds."""
    rng = Random(0)  # every sound is heard in the same room
    fall = 10 ** (-3 * timeline(reverberation) / reverberation)
    lows = noise(rng, reverberation, 180, 1800) * fall
    highs = noise(rng, reverberation, 1800, 6500) * fall**1.6
    echoes = fade(lows + highs, 0.004, 0.01)
    size = _fft_size(len(dry) + len(echoes))
    wet = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(echoes, size))
    wet = wet[: len(dry) + len(echoes)]
    return mix((0, dry), (0.007, wet * wetness * np.sqrt(np.sum(dry**2) / np.sum(wet**2))))
