"""Ways to play the chords behind a tune."""

from collections.abc import Iterator
from dataclasses import replace

from tools.music.bass import two_beat
from tools.music.notation import BAR, Chord, Note
from tools.music.score import Passage, Style
from tools.music.voicing import Voicing, lead_voices, rubs

# Where in a bar a pianist strikes, and for how many beats.
_FIGURES = (
    ((0, 0.9), (1.5, 0.4)),
    ((0, 1.4), (2.5, 0.5)),
    ((1, 0.5), (2.5, 0.9)),
    ((0.5, 0.5), (2, 1.2)),
    ((1, 0.5), (3, 0.5)),
)


def _voices(passage: Passage, low: int = 50, high: int = 69) -> dict[Chord, Voicing]:
    return lead_voices(passage.changes, passage.melody, low, high)


def _roll(at: float, length: float, voicing: Voicing, force: float, gap: float) -> Iterator[Note]:
    for index, pitch in enumerate(voicing):
        yield Note(at + index * gap, length - index * gap, pitch, force)


def after_beats(passage: Passage) -> Iterator[Note]:
    voices = _voices(passage)
    for beat in passage.beats[1::2]:
        yield from _roll(beat, 0.45, voices[passage.chord_at(beat)], 0.8, 0.004)


def stride(passage: Passage) -> Iterator[Note]:
    """A low note, now and then a rolled tenth, and then up for the chord."""
    yield from after_beats(passage)
    for note in two_beat(passage):
        yield replace(note, length=0.9, force=0.95 * note.force)
        third = passage.chord_at(note.start).tones[1]
        for tenth in (note.pitch + 15, note.pitch + 16):
            if note.start % BAR == 0 and tenth % 12 == third:
                yield Note(note.start + 0.04, 0.85, tenth, 0.75)


def comp(passage: Passage) -> Iterator[Note]:
    voices = _voices(passage)
    for bar in passage.beats[::BAR]:
        for beat, length in passage.rng.choice(_FIGURES):
            chord = passage.chord_at(bar + beat)
            held = min(length, chord.end - bar - beat)
            yield from _roll(bar + beat, held, voices[chord], passage.rng.uniform(0.7, 0.85), 0.01)


def strum(passage: Passage) -> Iterator[Note]:
    """Four to the bar, with two and four clipped and a little harder."""
    voices = _voices(passage)
    for beat in passage.beats:
        length, force = (0.4, 0.85) if beat % 2 else (0.65, 0.73)
        yield from _roll(beat - 0.02, length, voices[passage.chord_at(beat)], force, 0.018)


def sustain(passage: Passage) -> Iterator[Note]:
    """Held chords that swell over four bars. A tone common to two chords is not played again."""
    voices = _voices(passage, 53, 74)
    for voice in range(3):
        line: list[Note] = []
        for chord in passage.chords:
            pitch = voices[chord][voice]
            if line and line[-1].pitch == pitch and line[-1].length < 2 * BAR:
                line[-1] = replace(line[-1], length=line[-1].length + chord.length)
            else:
                swell = 0.84 - 0.015 * abs(chord.start % 16 - 8)
                line.append(Note(chord.start, chord.length, pitch, swell))
        yield from line


def riff(passage: Passage) -> Iterator[Note]:
    """A section's Charleston figure, answered in every second bar."""
    voices = _voices(passage)
    for bar in passage.beats[::BAR]:
        for beat, length in ((1, 0.45), (2.5, 1.2)) if bar % 8 else ((0, 0.9), (1.5, 0.4)):
            yield from _roll(bar + beat, length, voices[passage.chord_at(bar + beat)], 0.85, 0)


def clave(passage: Passage) -> Iterator[Note]:
    """Three chords in one bar and two in the next, across the beat."""
    voices = _voices(passage)
    for bar in passage.beats[::BAR]:
        for beat, length in ((1, 0.5), (2.5, 0.9)) if bar % 8 else ((0, 0.9), (1.5, 0.5), (3, 0.8)):
            force = passage.rng.uniform(0.68, 0.8)
            yield from _roll(bar + beat, length, voices[passage.chord_at(bar + beat)], force, 0.012)


def guide_line(passage: Passage) -> Iterator[Note]:
    """A slow counter-melody: the chords' middle voice."""
    voices = _voices(passage)
    for chord in passage.chords:
        yield Note(chord.start, chord.length - 0.3, voices[chord][1], 0.85, chord.start % 16 == 0)


def arpeggios(passage: Passage) -> Iterator[Note]:
    """Up the chord in triplets, left to ring."""
    voices = _voices(passage)
    for chord in passage.chords:
        tune = [note for note in passage.tune if note.start < chord.end and note.end > chord.start]
        upper = [pitch + 12 for pitch in voices[chord]]
        clear = [pitch for pitch in upper if not any(rubs(pitch, note.pitch) for note in tune)]
        pitches = [*voices[chord], *clear]
        for index, pitch in enumerate(pitches[: int(1.5 * chord.length)]):
            yield Note(chord.start + index / 3, chord.length - index / 3, pitch, 0.8 - 0.02 * index)


def answers(passage: Passage) -> Iterator[Note]:
    """A high falling figure wherever the tune holds still."""
    voices = _voices(passage)
    for note in passage.tune:
        if note.length >= 2.5:
            for index in range(3):
                at = int(note.start) + 1.5 + index / 2
                pitch = voices[passage.chord_at(at)][2 - index] + 24
                yield Note(at, 0.5, pitch, 0.85 - 0.05 * index)


def harmony(voices: int) -> Style:
    """Close harmony that moves with the tune, from a third below it."""

    def play(passage: Passage) -> Iterator[Note]:
        tune = passage.tune
        for note, following in zip(tune, [*tune[1:], tune[-1]], strict=True):
            # All the voices slide together into the target of a chromatic approach.
            step = note.pitch - following.pitch
            slides = abs(step) == 1 and not passage.chord_under(note).admits(note.pitch)
            top = following if slides else note
            chord = passage.chord_under(top)
            below = [
                pitch
                for pitch in range(top.pitch - 3, top.pitch - 18, -1)
                if pitch % 12 in chord.tones and not rubs(pitch, top.pitch)
            ]
            below = [pitch for pitch in below if pitch + 1 not in below]
            for pitch in below[:voices]:
                yield replace(note, pitch=pitch + step * slides, force=0.85 * note.force)

    return play
