"""A ballad in A flat with strings and harp, whose bridge lifts into E. Its motif is a rising sixth
that sighs back down."""

from tools.music import bass, comping, drums
from tools.music.band import (
    ALTO,
    BASS,
    BRUSHES,
    CELESTA,
    HARP,
    PIANO,
    SAXES,
    STRINGS,
    TRUMPET,
    VIOLINS,
)
from tools.music.score import Piece, Section

_A = "Abmaj7 | Gm7b5 C7b9 | Fm7 | Ebm7 Ab7 | Dbmaj7 | Dbm6 Gb9 |"
A_OPEN, A_CLOSED = _A + "Cm7 F7b9 | Bbm7 Eb7", _A + "Bbm7 Eb7 | Ab6"
B = "F#m7 B7 | Emaj7 | F#m7 B7 | Emaj7 C#m7 | Am7 D7 | Gmaj7 | Bbm7 | Eb9"

_HEAD = """
Eb4:2 ~C5:4 Bb4 Ab4 | Bb4:3 G4 E4:2 G4 r | F4:2 ~Eb5:4 C5 Ab4 | Bb4:3 Gb4 F4:2 Eb4 r |
Ab4:2 ~F5:4 Eb5 C5 | Eb5:3 Db5 Bb4:2 Ab4:2 |"""
HEAD_OPEN = _HEAD + "G4:T Bb4:T Eb5:T C5:2 A4:2 | Db5:3 F4 G4:2 r:2"
HEAD_CLOSED = _HEAD + "F4:T Ab4:T Db5:T C5:2 Bb4:2 | Ab4:6 r:2"
BRIDGE = """
r A4 C#5 E5 G#5:3 F#5 | D#5:6 B4:2 | r A4 C#5 E5 A5:2 G#5 F#5 | G#5:4 E5:3 r |
r C5 E5 G5 B5:3 A5 | F#5:6 D5:2 | F5:3 Ab5 C6:2 Bb5:2 | G5:2 F5:2 Db5:2 r:2"""
SOLO = """
r Eb5 G5 Bb5 C6:t Eb6:t C6:t Bb5 G5 | Bb5:2 F5 Db5 E5:t G5:t Bb5:t Db6 C6 |
Ab5:3 G5 F5:t Eb5:t C5:t Eb5:2 |
r Gb5 Bb5 Db6 F6:2 Eb6 C6 | C6:3 Ab5 F5:t Ab5:t C6:t Eb6:2 | Db6:t Bb5:t Ab5:t E5:2 Eb5 E5 Ab5 Bb5 |
G5:2 Eb5 C5 A4:t C5:t Eb5:t Gb5 Eb5 | F5:2 Db5 Bb4 C5:2 r:2"""
SOLO_2 = """
r:2 ~Eb5:3 C5 Bb4:t C5:t Eb5:t | F5:3 Db5 C5 Bb4 G4 E4 |
Ab4:2 r C5 Eb5:T F5:T G5:T | F5:3 Db5 C5:2 r:2 |
r F4 Ab4 C5 ~F5:3 Ab5 | -:2 E5 Db5 Eb5:2 Db5 Bb4 |
Db5:t C5:t Bb4:t F4:2 G4 Bb4 Db5 F5 | Eb5:6 r:2"""

HUSH = {BASS: bass.two_beat, BRUSHES: drums.stir, STRINGS: comping.sustain}
KEYS = {PIANO.behind(): comping.comp}
RIPPLE = {HARP: comping.arpeggios}
STARS = {CELESTA: comping.answers}
SOARING = HUSH | RIPPLE | {VIOLINS.behind(-5): comping.harmony(2)}
STRIDING = {BASS: bass.walk, BRUSHES: drums.brush_swing}

PIECE = Piece(
    "All the Lights Below",
    tempo=84,
    swing=0.6,
    reverberation=2.1,
    sections=(
        Section(A_OPEN, HEAD_OPEN, ALTO, HUSH | RIPPLE, 0.86),
        Section(A_CLOSED, HEAD_CLOSED, ALTO, HUSH | KEYS | STARS, 0.93),
        Section(B, BRIDGE, VIOLINS, SOARING, 1.07),
        Section(A_OPEN, SOLO, PIANO, HUSH, 0.86),
        Section(A_CLOSED, SOLO_2, TRUMPET, HUSH | STRIDING | KEYS | STARS, 0.95),
        Section(A_OPEN, HEAD_OPEN, ALTO, HUSH | RIPPLE | {SAXES: comping.harmony(2)}, 1.05),
    ),
)
