"""Playing cards: stiff, heavily damped paper that snaps, slides and pats the felt."""

import numpy as np

from tools.sounds.acoustics import Random, Signal, burst, friction, mix, strike


def _snap(rng: Random, pitch: float) -> Signal:
    """A bent card's edge springing free."""
    modes = [
        (frequency * pitch * rng.uniform(0.9, 1.1), rng.uniform(0.4, 1), decay)
        for frequency, decay in [(780, 0.0026), (1450, 0.002), (2500, 0.0014), (4100, 0.001)]
    ]
    return mix((0, 0.6 * strike(modes, 0.0002)), (0, burst(rng, 0.0018, 1500, 7000 * pitch)))


def _pat(rng: Random) -> Signal:
    """A card landing flat and squeezing out the air beneath it."""
    return mix((0, burst(rng, 0.009, 160, 800)), (0, 0.45 * burst(rng, 0.004, 900, 4000)))


def _deck_tap(rng: Random) -> Signal:
    """The edge of the whole deck knocked on the table."""
    body = strike([(190, 1, 0.014), (370, 0.8, 0.009), (690, 0.6, 0.005)], 0.001)
    edges = [(rng.uniform(0, 0.009), 0.22 * _snap(rng, 0.8)) for _ in range(6)]
    return mix((0, body), *edges)


def deal(rng: Random, slide: float, pitch: float) -> Signal:
    """A card drawn off the deck, which lands and skids for `slide` seconds."""
    landing = 0.3 * slide
    return mix(
        (0, 0.3 * friction(rng, landing + 0.01, 0.012, 2200 * pitch, 6500 * pitch)),
        (0.008, 0.8 * _snap(rng, pitch)),
        (landing, 0.7 * _pat(rng)),
        (landing - 0.008, 0.45 * friction(rng, slide, 0.018, 1300 * pitch, 4200 * pitch)),
    )


def flip(rng: Random) -> Signal:
    """A corner lifted, a swish of air, and the card snapped down face up."""
    return mix(
        (0, 0.4 * _snap(rng, 1.2)),
        (0, 0.13 * friction(rng, 0.085, 0.05, 700, 3200)),
        (0.068, 1.3 * _snap(rng, 1)),
        (0.076, _pat(rng)),
    )


def fold(rng: Random) -> Signal:
    """Two cards flicked away, landing one after the other."""
    return mix(
        (0, 0.35 * _snap(rng, 0.8)),
        (0, 0.15 * friction(rng, 0.14, 0.05, 500, 2200)),
        (0.095, 1.1 * _pat(rng)),
        (0.095, 0.24 * friction(rng, 0.13, 0.015, 1000, 3400)),
        (0.175, 0.9 * _pat(rng)),
        (0.175, 0.2 * friction(rng, 0.2, 0.02, 800, 2800)),
    )


def shuffle(rng: Random) -> Signal:
    """Two halves riffled together, pushed home and squared with two taps."""
    progress = np.linspace(0, 1, 38)
    # The thumbs start slowly, then let the cards run.
    releases = 0.42 * (1.5 * progress - 0.5 * progress**2)
    riffle = []
    for card, (done, release) in enumerate(zip(progress, releases, strict=True)):
        force = (0.5 + 0.5 * np.sin(np.pi * done)) * rng.uniform(0.6, 1)
        pitch = (0.8 + 0.3 * done) * (1.08 if card % 2 else 0.92)  # the two halves differ
        riffle.append((release + rng.uniform(0, 0.003), force * _snap(rng, pitch)))
    return mix(
        *riffle,
        (0, 0.05 * friction(rng, 0.47, 0.28, 500, 3500)),
        (0.46, 0.16 * friction(rng, 0.17, 0.09, 1500, 5000)),
        (0.62, 0.9 * _deck_tap(rng)),
        (0.72, 0.65 * _deck_tap(rng)),
    )
