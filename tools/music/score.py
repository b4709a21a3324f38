"""A piece is a row of sections, each with its chords, its tune, and who accompanies it how."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from tools.music.band import Instrument
from tools.music.notation import BAR, Chord, Note, count_bars, read_chords, read_tune


@dataclass(frozen=True)
class Passage:
    """What an accompanist knows: the whole piece, and which beats of it to play."""

    start: float
    end: float
    changes: tuple[Chord, ...]
    melody: tuple[Note, ...]
    rng: Random

    @property
    def chords(self) -> list[Chord]:
        return [chord for chord in self.changes if self.start <= chord.start < self.end]

    @property
    def tune(self) -> list[Note]:
        return [note for note in self.melody if self.start <= note.start < self.end]

    @property
    def beats(self) -> range:
        return range(int(self.start), int(self.end))

    def chord_at(self, beat: float) -> Chord:
        beat %= self.changes[-1].end
        return next(chord for chord in self.changes if beat < chord.end)

    def chord_under(self, note: Note) -> Chord:
        """A note held over from an off-beat belongs to the chord that it anticipates."""
        pushed = note.start % 1 == 0.5 and note.length > 0.5
        return self.chord_at(note.start + 0.5 * pushed)


Style = Callable[[Passage], Iterator[Note]]
Backing = Mapping[Instrument, Style]


@dataclass(frozen=True)
class Section:
    chords: str
    tune: str
    lead: Instrument
    backing: Backing
    dynamic: float = 1.0


@dataclass(frozen=True)
class Piece:
    title: str
    tempo: int
    swing: float  # the share of a beat that its first eighth takes
    reverberation: float  # seconds
    sections: tuple[Section, ...]

    @property
    def beats(self) -> int:
        return BAR * sum(count_bars(section.chords) for section in self.sections)

    @property
    def seconds(self) -> float:
        return self.beats * 60 / self.tempo

    @cached_property
    def passages(self) -> list[Passage]:
        changes: list[Chord] = []
        melody: list[Note] = []
        spans = []
        for section in self.sections:
            if count_bars(section.tune) != count_bars(section.chords):
                raise ValueError(f"{self.title}: a tune and its chords differ in length")
            start = changes[-1].end if changes else 0
            changes += read_chords(section.chords, start)
            melody += read_tune(section.tune, start)
            spans.append((start, changes[-1].end))
        return [Passage(*span, tuple(changes), tuple(melody), Random()) for span in spans]

    def parts(self) -> dict[Instrument, list[Note]]:
        """Every note of every player. The title is the seed."""
        parts: dict[Instrument, list[Note]] = defaultdict(list)
        for section, passage in zip(self.sections, self.passages, strict=True):
            for instrument, style in {section.lead: _phrase, **section.backing}.items():
                passage.rng.seed(f"{self.title} {instrument.name} {passage.start}")
                parts[instrument] += [
                    replace(note, force=note.force * section.dynamic) for note in style(passage)
                ]
        return dict(parts)


def _phrase(passage: Passage) -> Iterator[Note]:
    """The tune grows as it rises, and leans on its off-beats and long notes."""
    tune = passage.tune
    middle = sum(note.pitch for note in tune) / len(tune)
    for note in tune:
        lean = 0.04 * (note.start % 1 == 0.5) + 0.06 * (note.length >= 1)
        yield replace(note, force=note.force * (0.94 + lean + 0.009 * (note.pitch - middle)))
