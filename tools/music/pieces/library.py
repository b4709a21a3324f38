"""A sly tune in D minor for low clarinet. Its motif tiptoes up to the flat fifth and slips off."""

from tools.music import bass, comping, drums
from tools.music.band import (
    BASS,
    BRUSHES,
    CELESTA,
    CLARINET,
    GUITAR,
    MUTED_TRUMPET,
    PIANO,
    STRINGS,
    TROMBONE,
    VIBES,
)
from tools.music.score import Piece, Section

_A = "Dm6 | Dm6 | Bb7 | A7b9 | Dm6 D7b9 | Gm6 |"
A_OPEN, A_CLOSED = _A + "Bb7 | Em7b5 A7b9", _A + "Bb7 A7b9 | Dm6"
B = "Am7b5 | D7b9 | Gm7 | Gm6 | Gm7b5 | C7b9 | Fmaj7 | Em7b5 A7b9"

_HEAD = """
D4! r F4! r G#4 A4:2 F4 | E4 D4 r B3 -:3 r | D4! r F4! r G4 Ab4:2 F4 | E4 C#4 r Bb3 -:3 r |
A3 D4 F4 A4 ~C5:3 A4 | Bb4:2 G4 E4 -:2 D4 E4 |"""
HEAD_OPEN = _HEAD + "F4 Ab4:2 F4 D4:2 C4 D4 | E4:3 Bb3 A3! r r:2"
HEAD_CLOSED = _HEAD + "F4 Ab4:2 F4 E4 G4 C#4 D4 | -:5 r:3"
BRIDGE = """
r:2 ~Eb5:3 C5 A4 G4 | F#4:2 A4 Eb5 -:2 D5:2 | ~D5:3 Bb4 A4:2 G4 E4 | -:5 r:3 |
r:2 ~Db5:3 Bb4 G4 F4 | E4:2 G4 Db5 -:2 C5:2 | ~C5:3 A4 E5:4 | D5:2 Bb4 G4 C#5! r r:2"""
SOLO_1 = """
r:3 ~A5 -:2 F5 D5 | E5:t F5:t E5:t D5 B4 A4:2 r:2 | r:3 ~Ab5 -:2 F5 D5 |
E5:t F5:t E5:t C#5 Bb4 A4:2 r:2 | r D5 F5 A5 C6 A5 F#5 Eb5 | D5 Bb4 G4 Bb4 E5:3 D5 |
F5:T Ab5:T G5:T F5 D5 Bb4 Ab4 | G4 Bb4 D5 Bb4 C#5! r r:2"""
SOLO_2 = """
A4! r A4! r G#4 A4 D5 F5 | -:2 E5 D5 B4:2 r:2 | Ab4! r Ab4! r G4 Ab4 D5 F5 | -:2 E5 C#5 Bb4:2 r:2 |
r A4 D5 F5 ~F#5:2 Eb5 C5 | Bb4 D5 G5:3 E5 D5 Bb4 |
Ab4 Bb4 D5 F5 E5 C#5 Bb4 G4 | F4 A4 E5 D5 -:2 r:2"""
SOLO_BRIDGE = """
r C5 Eb5 G5 A5:2 G5 Eb5 | F#5:t A5:t C6:t Eb6 C6 A5:2 F#5 D5 | F5:2 A5 G5 D5:2 Bb4 D5 | E5:5 r:3 |
r Bb4 Db5 F5 G5:2 F5 Db5 | E5:t G5:t Bb5:t Db6 Bb5 G5:2 E5 C5 |
E5:2 G5 F5 A5:4 | G5 E5 D5 Bb4 A4! r r:2"""

TIPTOE = {BASS: bass.two_beat, GUITAR: comping.after_beats, BRUSHES: drums.stir}
PROWL = {BASS: bass.walk, GUITAR: comping.strum, BRUSHES: drums.brush_swing}
KEYS = {PIANO.behind(): comping.comp}
SHADOW = {STRINGS: comping.sustain}
GLINTS = {CELESTA: comping.answers}
MUTTER = {TROMBONE: comping.guide_line}

PIECE = Piece(
    "Nothing Up My Sleeve",
    tempo=120,
    swing=0.67,
    reverberation=1.5,
    sections=(
        Section(A_OPEN, HEAD_OPEN, CLARINET, TIPTOE, 0.88),
        Section(A_CLOSED, HEAD_CLOSED, CLARINET, PROWL | GLINTS, 0.93),
        Section(B, BRIDGE, MUTED_TRUMPET, PROWL | SHADOW | GLINTS),
        Section(A_CLOSED, HEAD_CLOSED, CLARINET, TIPTOE | SHADOW | GLINTS, 0.93),
        Section(A_OPEN, SOLO_1, CLARINET, PROWL | KEYS),
        Section(A_CLOSED, SOLO_2, MUTED_TRUMPET, PROWL | KEYS | MUTTER, 1.08),
        Section(B, SOLO_BRIDGE, VIBES, PROWL | SHADOW),
        Section(A_OPEN, HEAD_OPEN, CLARINET, PROWL | KEYS | SHADOW),
    ),
)
