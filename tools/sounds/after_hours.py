"""Cues for After Hours: a marimba that counts the score, a cash register and brass coins."""

from tools.sounds import cards, table
from tools.sounds.acoustics import Random, Signal, burst, friction, mix, strike
from tools.sounds.moments import bell, chimes, cymbal, drum
from tools.sounds.music import bass, hertz, vibes

# Pentatonic, so that any run of these agrees with itself and with the music.
SCALE = ("F4", "G4", "A4", "C5", "D5", "F5", "G5", "A5", "C6", "D6", "F6", "G6")


def score(rng: Random, note: str) -> Signal:
    """A wooden bar under a hard mallet."""
    pitch = hertz(note)
    modes = [(pitch, 1, 0.06), (2 * pitch, 0.25, 0.04), (4 * pitch, 0.35, 0.018)]
    return mix((0, strike(modes, 0.0008)), (0, 0.16 * burst(rng, 0.002, 900, 5000)))


def _run(rng: Random, notes: str, step: float, force: float) -> Signal:
    return force * mix(*((step * n, score(rng, note)) for n, note in enumerate(notes.split())))


def _coin(rng: Random, pitch: float, force: float) -> Signal:
    modes = [(pitch * ratio, 1 / ratio, 0.04 / ratio) for ratio in (1, 1.73, 2.33)]
    return force * mix((0, strike(modes, 0.0002)), (0, 0.2 * burst(rng, 0.001, 2000, 8000)))


def multiply(rng: Random) -> Signal:
    """A drum and an open fifth, struck together."""
    return mix(
        (0, drum(rng, "F2", 1, 0.08)),
        (0, bass(rng, "F2", 0.7, 0.09)),
        (0, _run(rng, "F4 C5 F5", 0.006, 0.5)),
        (0.01, bell("C6", 0.3, 0.11)),
        (0, cymbal(rng, 0.12, 0.06)),
    )


def tick(rng: Random) -> Signal:
    """One tooth of a counter's ratchet."""
    pawl = strike([(1400, 1, 0.004), (2800, 0.4, 0.002)], 0.0003)
    return mix((0, pawl), (0, 0.2 * burst(rng, 0.001, 1500, 6000)))


def swap(rng: Random) -> Signal:
    """Two cards that pass each other."""
    return mix((0, cards.deal(rng, 0.09, 0.85)), (0.085, cards.deal(rng, 0.09, 1.25)))


def bank(rng: Random) -> Signal:
    """Chips stacked, and a cadence that comes home."""
    return mix(
        (0, 0.7 * table.chips(rng, (0, 0.04, 0.075))),
        (0, _run(rng, "G4 C5", 0.004, 0.3)),
        (0.13, vibes(rng, "F4 A4 F5", 0.004, 0.4, 0.11)),
        (0.13, bass(rng, "F2", 0.6, 0.1)),
    )


def ride(rng: Random) -> Signal:
    """A run up over a drum roll, which stops on a suspended chord."""
    return mix(
        *((0.045 * n, drum(rng, "C3", 0.25 + 0.07 * n, 0.05)) for n in range(6)),
        (0, _run(rng, "C4 F4 G4 Bb4 C5 F5", 0.045, 0.4)),
        (0.29, vibes(rng, "Bb4 D5 G5", 0.006, 0.6, 0.17)),
        (0.29, bass(rng, "C3", 0.8, 0.15)),
    )


def ride_lost(rng: Random) -> Signal:
    """The ride's run tumbles back down, and the chips go with it."""
    return mix(
        (0, _run(rng, "G5 Eb5 Db5 Bb4 G4 E4", 0.055, 0.45)),
        (0.05, 0.5 * table.chips(rng, (0, 0.06, 0.14, 0.2))),
        (0.37, drum(rng, "Db2", 0.7, 0.13)),
        (0.37, vibes(rng, "Db4 G4", 0.01, 0.5, 0.18)),
        (0.37, bass(rng, "Db2", 0.9, 0.18)),
    )


def huge(rng: Random) -> Signal:
    """Two blows from the whole band, and a shower of coins."""
    shower = [
        (0.3 + 0.045 * n + rng.uniform(0, 0.03), _coin(rng, rng.uniform(2300, 3600), 0.6 - n / 50))
        for n in range(22)
    ]
    return mix(
        (0, drum(rng, "C3", 1, 0.07)),
        (0, _run(rng, "C5 G5 C6", 0.004, 0.5)),
        (0.15, drum(rng, "F2", 1.3, 0.3)),
        (0.15, bass(rng, "F2", 1.3, 0.35)),
        (0.15, vibes(rng, "F4 C5 G5 A5 D6", 0.006, 0.65, 0.33)),
        (0.15, cymbal(rng, 0.2, 0.35)),
        (0.36, chimes("F5 A5 C6 D6 F6 A6", 0.06, 0.35, 0.2)),
        *shower,
    )


def buy(rng: Random) -> Signal:
    """A cash register: its key, its drawer and its bell."""
    return mix(
        (0, table.button(rng)),
        (0.02, 0.15 * friction(rng, 0.09, 0.05, 900, 4000)),
        (0.09, bell("C6", 0.35, 0.1)),
        (0.1, bell("F6", 0.5, 0.14)),
    )


def sell(rng: Random) -> Signal:
    """Three coins counted onto the bar."""
    drops = ((0, "C7", 0.8), (0.075, "A6", 0.9), (0.16, "F6", 1), (0.2, "F6", 0.3))
    return mix(*((at, _coin(rng, hertz(note), force)) for at, note, force in drops))


def run_won(rng: Random) -> Signal:
    """Dawn: the night's minor chord climbs by steps to the major, and the clock chimes."""
    steps = ((0, "D2", "F4 A4 D5"), (0.26, "Bb2", "F4 Bb4 F5"), (0.52, "C3", "G4 C5 E5 G5"))
    return mix(
        *((at, bass(rng, root, 1, 0.12)) for at, root, _ in steps),
        *((at, vibes(rng, chord, 0.006, 0.6, 0.12)) for at, _, chord in steps),
        *((0.52 + 0.05 * n, drum(rng, "C3", 0.25 + 0.06 * n, 0.06)) for n in range(7)),
        (0.62, _run(rng, "C5 D5 F5 G5 A5", 0.055, 0.5)),
        (0.9, vibes(rng, "A4 F5 A5 C6", 0.008, 0.75, 0.42)),
        (0.9, bass(rng, "F2", 1.3, 0.42)),
        (0.9, drum(rng, "F2", 0.9, 0.28)),
        (0.9, cymbal(rng, 0.13, 0.38)),
        (1.2, chimes("A6 F6 G6 C6 F6", 0.14, 0.35, 0.24)),
    )
