"""How tunes and chords are written. Both are bars of four beats, divided by `|`.

A tune's note is `Bb4`, an eighth long, or `Bb4:3`, three eighths. The lengths `t` and `T` are the
triplet eighth and quarter. `r` rests and `-` ties. `~Bb4` slides in from below, and `Bb4!` is short
and accented. Chords share their bar equally, and `F6/C` has C in the bass.
"""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

BAR = 4
_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_TRIPLETS = {"t": Fraction(2, 3), "T": Fraction(4, 3)}
_NOTE = re.compile(r"(~?)([A-G][b#]?\d|r|-)(!?)(?::(\d|t|T))?")
_CHORD = re.compile(r"([A-G][b#]?)([^/]+)(?:/([A-G][b#]?))?")

# Semitones above the root: the chord's own tones, then the colours that a tune may rest on.
_QUALITIES = {
    "6": ((0, 4, 7, 9), (2, 11)),
    "maj7": ((0, 4, 7, 11), (2, 9)),
    "7": ((0, 4, 7, 10), (2, 9)),
    "9": ((2, 4, 7, 10), (0, 9)),
    "7b9": ((1, 4, 7, 10), (0, 3, 8)),
    "m6": ((0, 3, 7, 9), (2, 5, 11)),
    "m7": ((0, 3, 7, 10), (2, 5)),
    "m7b5": ((0, 3, 6, 10), (5, 8)),
    "dim7": ((0, 3, 6, 9), (2, 5, 8, 11)),
}


@dataclass(frozen=True)
class Note:
    start: float  # in beats, as is the length
    length: float
    pitch: int  # MIDI's: middle C is 60
    force: float = 1.0
    slide: bool = False

    @property
    def end(self) -> float:
        return self.start + self.length


@dataclass(frozen=True)
class Chord:
    start: float
    length: float
    root: int  # pitch classes, all
    bass: int
    tones: tuple[int, ...]  # the root or ninth, third, fifth, and sixth or seventh
    colours: tuple[int, ...]

    @property
    def end(self) -> float:
        return self.start + self.length

    def admits(self, pitch: int) -> bool:
        return pitch % 12 in self.tones + self.colours


def _semitones(name: str) -> int:
    return _STEPS[name[0]] + name.count("#") - name.count("b")


def read_tune(text: str, start: float = 0) -> list[Note]:
    notes: list[Note] = []
    for number, bar in enumerate(text.split("|")):
        beat = Fraction(0)
        for word in bar.split():
            if not (match := _NOTE.fullmatch(word)):
                raise ValueError(f"{word!r} is not a note")
            slide, name, accent, eighths = match.groups()
            length = (_TRIPLETS.get(eighths) or Fraction(eighths or 1)) / 2
            if name == "-":
                notes[-1] = replace(notes[-1], length=notes[-1].length + length)
            elif name != "r":
                at = start + BAR * number + float(beat)
                pitch = _semitones(name[:-1]) + 12 * (int(name[-1]) + 1)
                held, force = (0.4, 1.12) if accent else (float(length), 1)
                notes.append(Note(at, held, pitch, force, bool(slide)))
            beat += length
        if beat != BAR:
            raise ValueError(f"the bar {bar.strip()!r} has {beat} beats")
    return notes


def read_chords(text: str, start: float = 0) -> list[Chord]:
    chords = []
    for number, bar in enumerate(text.split("|")):
        length = BAR / len(bar.split())
        for index, word in enumerate(bar.split()):
            if not (match := _CHORD.fullmatch(word)) or match[2] not in _QUALITIES:
                raise ValueError(f"{word!r} is not a chord")
            root, bass = _semitones(match[1]) % 12, _semitones(match[3] or match[1]) % 12
            tones, colours = (tuple((root + n) % 12 for n in kind) for kind in _QUALITIES[match[2]])
            at = start + BAR * number + index * length
            chords.append(Chord(at, length, root, bass, tones, colours))
    return chords


def count_bars(text: str) -> int:
    return text.count("|") + 1
