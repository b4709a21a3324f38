"""Cues for the big moments: the lounge duo, still in F, with a drummer and some bells."""

import numpy as np

from tools.sounds import table
from tools.sounds.acoustics import Random, Signal, burst, fade, mix, noise, strike, timeline
from tools.sounds.music import bar, bass, hertz, vibes

# The modes of a kettledrum and of a small bell, relative to the note heard, with their amplitudes.
KETTLE = ((1, 1), (1.5, 0.8), (1.98, 0.6), (2.44, 0.45), (2.9, 0.3), (3.36, 0.2))
BELL = ((1, 1), (1.003, 0.4), (2.71, 0.35), (5.15, 0.1))


def drum(rng: Random, note: str, force: float, decay: float) -> Signal:
    modes = [(hertz(note) * ratio, level, decay / ratio**0.5) for ratio, level in KETTLE]
    return force * mix((0, 0.5 * strike(modes, 0.002)), (0, 0.3 * burst(rng, 0.012, 150, 1500)))


def bell(note: str, force: float, decay: float) -> Signal:
    modes = [(hertz(note) * ratio, level, decay / ratio) for ratio, level in BELL]
    return force * strike(modes, 0.0006)


def chimes(notes: str, step: float, force: float, decay: float) -> Signal:
    return mix(*((step * n, bell(note, force, decay)) for n, note in enumerate(notes.split())))


def cymbal(rng: Random, force: float, decay: float) -> Signal:
    wash = noise(rng, 6 * decay, 2800, 7000) * np.exp(-timeline(6 * decay) / decay)
    return force * fade(wash, 0.004, decay)


def all_in(rng: Random) -> Signal:
    """A stack shoved forward over a drum roll, and a dominant chord left hanging."""
    roll = [(0.055 * n, drum(rng, "C3", 0.25 + 0.05 * n, 0.08)) for n in range(8)]
    return mix(
        (0, 0.7 * table.pot(rng)),
        *roll,
        (0.48, drum(rng, "C3", 1, 0.25)),
        (0.48, bass(rng, "C2", 1, 0.3)),
        (0.48, vibes(rng, "E4 Bb4 Db5 G5", 0.008, 0.6, 0.32)),
        (0.48, cymbal(rng, 0.1, 0.25)),
    )


def heartbeat(rng: Random) -> Signal:
    """One lub-dub, with enough knock in it to carry on a laptop's speakers."""

    def thump(pitch: float) -> Signal:
        chest = [(62, 0.6, 0.04), (118, 0.7, 0.035), (215, 0.9, 0.026), (310, 0.5, 0.016)]
        modes = [(frequency * pitch, level, decay) for frequency, level, decay in chest]
        return mix((0, strike(modes, 0.007)), (0, 0.1 * burst(rng, 0.012, 100, 400)))

    return mix((0, thump(1)), (0.21, 0.7 * thump(1.12)))


def knock_out(rng: Random) -> Signal:
    """A blow, and the ringside bell twice."""
    return mix(
        (0, drum(rng, "F2", 1.3, 0.14)),
        (0, cymbal(rng, 0.12, 0.07)),
        (0.16, bell("C6", 0.5, 0.2)),
        (0.34, bell("C6", 0.55, 0.3)),
    )


def bad_beat(rng: Random) -> Signal:
    """Three tritones that sag by semitones, and a minor chord."""
    pairs = ("Gb4 C5", "F4 B4", "E4 Bb4")
    return mix(
        *((0.2 * n, vibes(rng, pair, 0.01, 0.55, 0.11)) for n, pair in enumerate(pairs)),
        (0.66, vibes(rng, "C4 F4 Ab4", 0.035, 0.5, 0.28)),
        (0.66, bass(rng, "F2", 0.9, 0.3)),
    )


def blackjack(rng: Random) -> Signal:
    """Ta-da, with a blue note crushed into the third."""
    return mix(
        (0, vibes(rng, "C5 E5 G5", 0.004, 0.55, 0.06)),
        (0, bass(rng, "C3", 0.7, 0.06)),
        (0.12, bar(rng, "Ab5", 0.5, 0.04)),
        (0.17, vibes(rng, "A5 F5 D5 C6", 0.006, 0.65, 0.27)),
        (0.17, bass(rng, "F2", 1, 0.27)),
        (0.4, chimes("C6 F6", 0.08, 0.25, 0.2)),
    )


def streak(rng: Random) -> Signal:
    """One figure three times, each higher and harder."""
    figures = ("F4 A4 C5", "A4 C5 F5", "C5 F5 A5")
    return mix(
        *((0.16 * n, vibes(rng, up, 0.045, 0.5 + 0.1 * n, 0.07)) for n, up in enumerate(figures)),
        (0.48, bar(rng, "C6", 0.9, 0.18)),
    )


def podium(rng: Random) -> Signal:
    """A fanfare that climbs by the flat sixth and flat seventh to the tonic."""
    return mix(
        (0, vibes(rng, "C5 C5 C5", 0.1, 0.7, 0.06)),
        (0.3, vibes(rng, "F4 Ab4 Db5", 0.006, 0.6, 0.13)),
        (0.3, bass(rng, "Db2", 1, 0.13)),
        (0.6, vibes(rng, "G4 Bb4 Eb5", 0.006, 0.65, 0.13)),
        (0.6, bass(rng, "Eb2", 1, 0.13)),
        (0.9, vibes(rng, "A4 C5 F5 A5", 0.008, 0.75, 0.4)),
        (0.9, bass(rng, "F2", 1.2, 0.4)),
        (0.9, drum(rng, "F2", 0.7, 0.25)),
        (0.9, cymbal(rng, 0.09, 0.35)),
        (1.2, chimes("A5 C6 F6", 0.1, 0.25, 0.25)),
    )


def star(rng: Random) -> Signal:
    """A glint, short enough to sound three times running."""
    return mix((0, bar(rng, "F5", 0.4, 0.08)), (0, chimes("C6 F6", 0.06, 0.5, 0.14)))


def trophy(rng: Random) -> Signal:
    """Small bells running up over a warm major seventh."""
    return mix(
        (0, vibes(rng, "F4 A4 C5 E5", 0.02, 0.5, 0.35)),
        (0.1, chimes("A5 C6 E6 G6", 0.085, 0.35, 0.16)),
        (0.48, bell("A6", 0.4, 0.3)),
    )


def lift(rng: Random) -> Signal:
    """The clapper's click, and one brass bell."""
    return mix((0, 0.15 * burst(rng, 0.002, 900, 5000)), (0.002, bell("A5", 1, 0.34)))


def entrance(rng: Random) -> Signal:
    """Two heavy steps, and a minor chord with a major seventh: somebody who matters."""
    steps = [(0, "F2", 0.11), (0.26, "Ab2", 0.11), (0.6, "F2", 0.38)]
    return mix(
        *((at, bass(rng, note, 1, decay)) for at, note, decay in steps),
        *((at, drum(rng, note, 0.8, 0.7 * decay)) for at, note, decay in steps),
        (0.6, vibes(rng, "Ab4 C5 E5 G5", 0.012, 0.6, 0.4)),
        (0.6, cymbal(rng, 0.08, 0.35)),
    )


def right(rng: Random) -> Signal:
    """A nod: up a third."""
    return mix((0, bar(rng, "F5", 0.55, 0.07)), (0.08, bar(rng, "A5", 0.65, 0.11)))


def wrong(rng: Random) -> Signal:
    """A murmur, not a buzzer: down a tone, low and soft."""
    return mix((0, bar(rng, "D4", 0.35, 0.07)), (0.13, bar(rng, "C4", 0.32, 0.1)))
