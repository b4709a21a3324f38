"""Bass lines: roots where the chord changes, and a singable way from each to the next."""

from collections.abc import Iterator
from dataclasses import replace

from tools.music.notation import BAR, Note
from tools.music.score import Passage
from tools.music.voicing import cheapest_path

_RANGE = range(31, 51)
_CENTRE = 40


def _choices(passage: Passage, beat: int, walks: bool) -> dict[int, float]:
    chord, following = passage.chord_at(beat), passage.chord_at(beat + 1)
    if beat == chord.start or beat == passage.end:
        classes = {chord.bass: 0.0}
    elif not walks:
        classes = {chord.root: 1, chord.tones[1]: 6, chord.tones[2]: 0}
    else:
        classes = dict.fromkeys((*chord.tones[1:], chord.root), 1.0)
        if beat % 2:
            classes |= {colour: 2 for colour in chord.colours[:1] if colour not in classes}
        if following != chord:
            for step in (-1, 1):
                approach = (following.bass + step) % 12
                sounding = [note.pitch for note in passage.tune if note.start <= beat < note.end]
                if all((pitch - approach) % 12 not in (1, 11) for pitch in sounding):
                    classes[approach] = 0
    return {
        pitch: classes[pitch % 12] + 0.2 * abs(pitch - _CENTRE) + passage.rng.uniform(0, 1.5)
        for pitch in _RANGE
        if pitch % 12 in classes
    }


def _leap(before: int, after: int) -> float:
    distance = abs(after - before)
    return {0: 7, 6: 6}.get(distance, 0.5 * distance + 8 * (distance > 7))


def _line(passage: Passage, walking_beats: set[int]) -> Iterator[Note]:
    beats = [beat for beat in passage.beats if beat % 2 == 0 or beat in walking_beats]
    beats.append(int(passage.end))
    steps = [_choices(passage, beat, beat in walking_beats) for beat in beats]
    # Every section starts on its root nearest the centre, so the one before can aim for it.
    for edge in (0, -1):
        steps[edge] = {min(steps[edge], key=lambda pitch: abs(pitch - _CENTRE)): 0}
    for beat, until, pitch in zip(beats, beats[1:], cheapest_path(steps, _leap), strict=False):
        length = 0.92 if until - beat == 1 else 1.45
        yield Note(beat, length, pitch, 1 if beat % 4 == 0 else 0.93)


def walk(passage: Passage) -> Iterator[Note]:
    return _line(passage, set(passage.beats))


def two_beat(passage: Passage) -> Iterator[Note]:
    """Root and fifth, walking through the last bar into the next section."""
    return _line(passage, set(passage.beats[-4:]))


def rumba(passage: Passage) -> Iterator[Note]:
    """The two-beat line with its second note early, and played again to lead into the next bar."""
    for note in _line(passage, set()):
        if note.start % BAR == 0:
            yield replace(note, length=1.3)
        elif passage.chord_at(note.start).start == note.start:
            yield note
        else:
            yield replace(note, start=note.start - 0.5, length=1.1)
            yield replace(note, start=note.start + 1, length=0.8, force=0.85)
