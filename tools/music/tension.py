"""The layer for an all-in. It has no beat, so it can come in anywhere, and it holds the piece's own
dominant, the one note that makes every chord of the key sound unfinished."""

from tools.music.band import TIMPANI, TREMOLO, Instrument
from tools.music.notation import Note
from tools.music.score import Piece

SECONDS = 4
_STROKES = 56


def tense_parts(piece: Piece) -> dict[Instrument, list[Note]]:
    """At one beat a second. Each bow overlaps the next, so that the loop has no gap."""
    dominant = 41 + (piece.passages[0].chords[0].root + 7 - 41) % 12
    bows = [
        Note((start + 0.5 * octave) % SECONDS, 2.3, dominant + 12 * octave, 0.95 - 0.05 * octave)
        for octave in range(4)
        for start in (0, 2)
    ]
    roll = [
        Note(n * SECONDS / _STROKES, 0.06, dominant, 0.85 - 0.5 * abs(n / _STROKES - 0.5))
        for n in range(_STROKES)
    ]
    return {TREMOLO: sorted(bows, key=lambda note: note.start), TIMPANI: roll}
