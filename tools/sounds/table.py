"""The hard things at the table: clay chips, knuckles and buttons."""

import numpy as np

from tools.sounds.acoustics import Random, Signal, burst, friction, mix, strike

# The inharmonic modes of a free disc, relative to its lowest.
DISC_RATIOS = (1, 1.73, 2.33, 3.91, 4.11)
DISC_AMPLITUDES = (0.8, 1, 0.7, 0.3, 0.2)
CHIP_HERTZ = 2500


def _clack(rng: Random) -> Signal:
    """Two chips meeting. Clay rings for milliseconds only; any longer and it sounds like glass."""
    modes = [(rng.uniform(1000, 1400), 0.6, 0.0025)]  # the air trapped between their faces
    for lowest in CHIP_HERTZ * rng.uniform(0.9, 1.12, size=2):
        modes += [
            (lowest * ratio, amplitude * rng.uniform(0.4, 1), 0.0065 / ratio**0.6)
            for ratio, amplitude in zip(DISC_RATIOS, DISC_AMPLITUDES, strict=True)
        ]
    return mix((0, 0.5 * strike(modes, 0.0001)), (0, 0.5 * burst(rng, 0.001, 1800, 9000)))


def _settle(rng: Random, bounces: int) -> Signal:
    """A chip dropped on another: the same clack again, each time sooner and softer."""
    clack = _clack(rng)
    gaps = rng.uniform(0.014, 0.024) * 0.68 ** np.arange(bounces)
    rebounds = [(start, 0.45 * 0.6**n * clack) for n, start in enumerate(np.cumsum(gaps))]
    return mix((0, clack), *rebounds)


def _felt_thump(rng: Random) -> Signal:
    body = strike([(210, 1, 0.013), (430, 0.6, 0.008)], 0.0015)
    return mix((0, body), (0, 0.4 * burst(rng, 0.006, 250, 1200)))


def chips(rng: Random, drops: tuple[float, ...]) -> Signal:
    """Chips set down on the felt, one at each of the times in `drops`."""
    falling = [(start, rng.uniform(0.65, 1) * _settle(rng, 2)) for start in drops[:-1]]
    return mix((0, 0.35 * _felt_thump(rng)), *falling, (drops[-1], 0.8 * _settle(rng, 5)))


def pot(rng: Random) -> Signal:
    """A heap pushed over the felt, jostling as it goes, with a last few chips toppling."""
    jostles = [
        (start, rng.uniform(0.35, 0.85) ** 2 * _settle(rng, 1))
        for start in rng.triangular(0, 0.17, 0.62, size=46)
    ]
    return mix(
        (0, 0.3 * _felt_thump(rng)),
        (0, 0.6 * _clack(rng)),
        (0, 0.1 * friction(rng, 0.68, 0.2, 350, 1700)),
        *jostles,
        (0.58, 0.45 * _settle(rng, 2)),
        (0.67, 0.3 * _settle(rng, 5)),
    )


def _knock(rng: Random, pitch: float) -> Signal:
    """A knuckle on a wooden table top under padding."""
    board = [(128, 0.6, 0.028), (217, 1, 0.022), (341, 1, 0.016), (533, 0.8, 0.011)]
    board += [(812, 0.5, 0.007), (1270, 0.25, 0.004)]
    modes = [(frequency * pitch, amplitude, decay) for frequency, amplitude, decay in board]
    return mix((0, strike(modes, 0.001)), (0, 0.55 * burst(rng, 0.004, 300, 1800)))


def check(rng: Random) -> Signal:
    return mix((0, _knock(rng, 1.03)), (0.135, 0.85 * _knock(rng, 0.98)))


def button(rng: Random) -> Signal:
    """A damped key going down and meeting its stop."""
    latch = strike([(1350, 0.6, 0.002), (2300, 0.4, 0.0014), (3700, 0.2, 0.001)], 0.0003)
    stop = strike([(390, 0.6, 0.007), (860, 0.5, 0.004), (1700, 0.25, 0.002)], 0.0006)
    return mix((0, latch), (0, 0.2 * burst(rng, 0.0012, 1000, 5000)), (0.011, stop))


def refuse(rng: Random) -> Signal:
    """A palm on the leather rail: low, dead and without a click."""
    rail = [(104, 0.8, 0.036), (163, 1, 0.03), (247, 0.9, 0.024), (352, 0.6, 0.016)]
    return mix((0, strike(rail, 0.005)), (0, 0.3 * burst(rng, 0.014, 150, 550)))
