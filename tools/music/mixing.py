"""Balance, room and level. Whatever rings on past the end is folded round onto the start."""

from collections.abc import Iterable

import numpy as np

from tools.music.band import Instrument
from tools.sounds.acoustics import RATE, Random, Signal, band, fade, noise, samples, timeline

LOUDNESS = -20.0
"""LUFS."""
_CEILING = 10 ** (-4 / 20)
_BLOCK = samples(0.4)


def loudness(stereo: Signal) -> float:
    """Close to ITU-R BS.1770's gated loudness, so an instrument's rests do not count."""
    blocks = stereo[:, : stereo.shape[1] // _BLOCK * _BLOCK].reshape(2, -1, _BLOCK)
    squared = np.fft.rfftfreq(_BLOCK, 1 / RATE) ** 2
    weight = (squared / (squared + 38**2)) ** 2 * (1 + 1.53 * squared**2 / (squared**2 + 1680**4))
    power = 2 * (np.abs(np.fft.rfft(blocks)) ** 2 @ weight).sum(axis=0) / _BLOCK**2
    power = power[power > power.max() * 1e-4]
    return float(10 * np.log10(power[power > power.mean() / 10].mean()) - 0.691)


def fold(signal: Signal, frames: int) -> Signal:
    loop = np.zeros(frames)
    for start in range(0, len(signal), frames):
        lap = signal[start : start + frames]
        loop[: len(lap)] += lap
    return loop


def _convolve(loop: Signal, response: Signal) -> Signal:
    size = 1 << 19
    step = size - len(response)
    spectrum = np.fft.rfft(response, size)
    heard = np.zeros(len(loop) + size)
    for start in range(0, len(loop), step):
        stretch = np.fft.rfft(loop[start : start + step], size)
        heard[start : start + size] += np.fft.irfft(stretch * spectrum)
    return fold(heard, len(loop))


def _hall(reverberation: float, ear: int) -> Signal:
    """The direct sound and its echoes, with the top rolled off to leave room for the cards."""
    rng = Random(ear)
    fall = 10 ** (-3 * timeline(reverberation) / reverberation)
    echoes = noise(rng, reverberation, 220, 2000) * fall
    echoes += 0.7 * noise(rng, reverberation, 2000, 6000) * fall**1.7
    echoes = np.pad(fade(echoes, 0.012, 0.05), (samples(0.014), 0))
    # Scaled by its gain in the middle of the spectrum, where the band's energy is.
    gains = np.abs(np.fft.rfft(echoes, 4 * RATE))[4 * 300 : 4 * 1500]
    response = echoes * (0.2 + 0.13 * reverberation) / np.sqrt(np.mean(gains**2))
    response[0] = 1
    return band(response, 38, 8500)


def _limit(stereo: Signal) -> Signal:
    """Ease the level down round the rare peak that passes the ceiling."""
    frames = stereo.shape[1]
    peaks = np.abs(stereo).max(axis=0)
    around = np.arange(-samples(0.03), samples(0.03) + 1)
    dip, cut = np.hanning(len(around)), np.zeros(frames)
    for frame in np.flatnonzero(peaks > _CEILING):
        near = (frame + around) % frames
        cut[near] = np.maximum(cut[near], dip * (1 - _CEILING / peaks[frame]))
    return stereo * (1 - cut)


def mix_down(
    stems: Iterable[tuple[Instrument, Signal]], frames: int, reverberation: float
) -> Signal:
    dry = np.zeros((2, frames))
    for instrument, stem in stems:
        placed = stem * np.sqrt([[1 - instrument.pan], [1 + instrument.pan]])
        gain = 10 ** ((instrument.level - loudness(placed)) / 20)
        for ear in range(2):
            dry[ear] += gain * fold(placed[ear], frames)
    wet = np.array([_convolve(dry[ear], _hall(reverberation, ear)) for ear in range(2)])
    return _limit(wet * 10 ** ((LOUDNESS - loudness(wet)) / 20))
