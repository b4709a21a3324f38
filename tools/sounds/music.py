"""A lounge duo of vibraphone and plucked bass. Every cue is in F, so overlaps agree."""

import numpy as np

from tools.sounds.acoustics import Random, Signal, burst, fade, mix, strike, timeline

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
TREMOLO_HERTZ = 4.6


def hertz(note: str) -> float:
    """The pitch of a note written like "A4" or "Bb3"."""
    semitone = SEMITONES[note[0]] - (note[1] == "b") + 12 * int(note[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def bar(rng: Random, note: str, force: float, decay: float) -> Signal:
    """A vibraphone bar under a yarn mallet, with overtones near 4 and 10 times its note."""
    pitch = hertz(note)
    tone = strike([(pitch, 1, decay), (2 * pitch, 0.04, decay / 2)], 0.003)
    # The turning fans in the resonators swell the note but not the bar's overtones.
    tone *= 1 - 0.25 * np.sin(np.pi * TREMOLO_HERTZ * timeline(7 * decay)) ** 2
    overtones = strike(
        [(3.99 * pitch, 0.26 * force, decay / 3.5), (9.87 * pitch, 0.04 * force, 0.022)], 0.0015
    )
    mallet = 0.06 * burst(rng, 0.004, 250, 1600)
    return force * mix((0, tone), (0, overtones), (0, mallet))


def vibes(rng: Random, notes: str, step: float, force: float, decay: float) -> Signal:
    """Notes struck `step` seconds apart: a tune, or a rolled chord if the step is short."""
    bars = [bar(rng, note, force * rng.uniform(0.88, 1), decay) for note in notes.split()]
    return mix(*((step * n, bar) for n, bar in enumerate(bars)))


def bass(rng: Random, note: str, force: float, decay: float) -> Signal:
    """A stiff string plucked a sixth of the way along, a little sharp until it relaxes."""
    time = timeline(7 * decay)
    phase = 2 * np.pi * hertz(note) * (time + 0.0004 * (1 - np.exp(-time / 0.04)))
    string = np.zeros(len(time))
    for n in range(1, 11):
        amplitude = np.sin(np.pi * n / 6.3) / n**1.15
        dying = np.exp(-time * (0.7 + 0.3 * n) / decay)
        string += amplitude * dying * np.sin(phase * n * (1 + 0.0001 * n**2))
    finger = 0.08 * burst(rng, 0.007, 120, 900)
    return force * mix((0, fade(string, 0.005, decay)), (0, finger))


def turn(rng: Random) -> Signal:
    """A rising fourth, like a question."""
    return mix((0, bar(rng, "C5", 0.6, 0.13)), (0.12, bar(rng, "F5", 0.7, 0.2)))


def win(rng: Random) -> Signal:
    """Up the major chord to a sixth chord."""
    return mix(
        (0, bass(rng, "F2", 0.9, 0.3)),
        (0, vibes(rng, "F4 A4 C5", 0.075, 0.7, 0.2)),
        (0.24, vibes(rng, "D5 F5 A5", 0.012, 0.62, 0.27)),
    )


def big_win(rng: Random) -> Signal:
    """A run up the dominant that lands on a six-nine chord, with a sparkle above it."""
    return mix(
        (0, bass(rng, "C2", 1, 0.16)),
        (0, vibes(rng, "C4 G4 Bb4 D5 E5 G5", 0.062, 0.7, 0.12)),
        (0.25, bass(rng, "E2", 0.9, 0.1)),
        (0.46, bass(rng, "F2", 1.4, 0.42)),
        (0.46, vibes(rng, "A4 D5 G5 C6", 0.012, 0.75, 0.38)),
        (0.74, vibes(rng, "A5 C6 D6 F6", 0.07, 0.42, 0.26)),
    )


def push(rng: Random) -> Signal:
    """One open fifth played twice: neither up nor down, neither major nor minor."""
    return mix(
        (0, vibes(rng, "C4 G4", 0.006, 0.6, 0.09)), (0.16, vibes(rng, "C4 G4", 0.006, 0.55, 0.15))
    )


def lose(rng: Random) -> Signal:
    """A shrug of a falling third. It is heard often, so it is brief and soft."""
    return mix(
        (0, bar(rng, "F4", 0.55, 0.12)),
        (0.17, bar(rng, "D4", 0.5, 0.2)),
        (0.17, bass(rng, "D2", 0.6, 0.2)),
    )


def broke(rng: Random) -> Signal:
    """The bass walks down, slowing, to a last minor chord."""
    return mix(
        (0, bass(rng, "C3", 0.8, 0.14)),
        (0, bar(rng, "C5", 0.55, 0.15)),
        (0.23, bass(rng, "Ab2", 0.8, 0.14)),
        (0.23, bar(rng, "Bb4", 0.52, 0.15)),
        (0.49, bass(rng, "Gb2", 0.8, 0.16)),
        (0.49, bar(rng, "Ab4", 0.5, 0.16)),
        (0.8, bass(rng, "F2", 1, 0.36)),
        (0.8, vibes(rng, "Ab3 C4 F4", 0.03, 0.42, 0.34)),
    )
