"""What a proof-reader would mark in a score."""

from collections.abc import Iterator
from itertools import pairwise

from tools.music.notation import BAR, Note
from tools.music.score import Piece
from tools.music.voicing import rubs


def _mark(note: Note, who: str, fault: str) -> str:
    return f"bar {note.start // BAR + 1:.0f}, beat {note.start % BAR + 1:.3g}: {who} {fault}"


def faults(piece: Piece) -> Iterator[str]:
    whole = piece.passages[0]
    for note, following in pairwise(whole.melody):
        leap = abs(following.pitch - note.pitch)
        passing = note.length < 1 and leap <= 2
        if not (whole.chord_under(note).admits(note.pitch) or passing):
            yield _mark(note, "the tune", "leaves the chord and does not resolve by step")
        if leap > 12 and following.start - note.end < 0.5:
            yield _mark(note, "the tune", "leaps more than an octave")
    held = [note for note in whole.melody if note.length >= 1]
    for instrument, notes in piece.parts().items():
        for note in notes:
            if not instrument.low <= note.pitch <= instrument.high:
                yield _mark(note, instrument.name, "is out of range")
            if note.length >= 1 and not instrument.drums:
                if not whole.chord_under(note).admits(note.pitch):
                    yield _mark(note, instrument.name, "holds a note outside the chord")
                if any(rubs(note.pitch, top.pitch) and _overlap(note, top) >= 1 for top in held):
                    yield _mark(note, instrument.name, "rubs against the tune")


def _overlap(one: Note, other: Note) -> float:
    return min(one.end, other.end) - max(one.start, other.start)
