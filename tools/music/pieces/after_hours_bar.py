"""A ballad in F for piano and tenor saxophone. It turns the table's motif to the major."""

from tools.music import bass, comping, drums
from tools.music.band import BASS, BRUSHES, GUITAR, PIANO, TENOR, VIBES
from tools.music.score import Piece, Section

_A = "Fmaj7 | Am7 D7b9 | Gm7 | Bbm6 | Am7 Abdim7 |"
A_OPEN, A_CLOSED = _A + "Gm7 C7 | Am7 D7b9 | Gm7 C7b9", _A + "Gm7 C7b9 | F6 Bbm6 | F6"
B = "Bbmaj7 | Eb9 | Am7 | Dm7 | G9 | G9 | Gm7 | C7b9"

HEAD = """
r C5 E5 F5 r A5:2 G5 | -:3 E5 F#5:2 Eb5:2 | D5:5 r Bb4 D5 | F5:3 Db5 C5:4 |
r A4 C5 E5 F5:2 D5:2 | Bb4:2 D5 F5 E5:3 D5 | C5:3 A4 Eb5:2 C5:2 | Bb4:3 A4 G4:2 r:2"""
HEAD_LOW = """
r C4 E4 F4 r ~A4:2 G4 | -:3 E4 F#4:2 Eb4:2 | D4:5 r Bb3 D4 | ~F4:3 Db4 C4:4 |
r A3 C4 E4 F4:2 D4:2 | Bb3:2 D4 F4 E4:2 G4:2 | F4:7 r | r:8"""
BRIDGE = """
r:2 F4 G4 ~A4:3 F4 | G4:3 F4 Db4:3 r | r:2 E4 G4 ~C5:3 A4 | G4:T F4:T E4:T D4:3 r |
r B3 D4 F4 ~A4:4 | G4 F4 E4 D4 B3:3 r | r Bb3 D4 F4 A4:2 G4:2 | E4:3 Db4 C4:2 r:2"""
SOLO = """
r A4 C5 E5 G5:t A5:t G5:t E5 C5 | E5:3 G5 F#5 Eb5 C5 A4 | Bb4 D5 F5 A5 -:3 r |
G5:T F5:T Db5:T Bb4:2 C5 Db5 | E5:3 C5 D5 F5 Ab5 F5 | A5:2 F5 D5 E5 Db5 Bb4 G4 |
A4:2 C5 D5 Db5:2 G4:2 | A4:5 r:3"""

SWAY = {BASS: bass.two_beat, BRUSHES: drums.stir}
KEYS = {PIANO.behind(-7): comping.comp}
STRUM = {GUITAR: comping.strum}

PIECE = Piece(
    "One for the Stairs",
    tempo=84,
    swing=0.65,
    reverberation=1.4,
    sections=(
        Section(A_OPEN, HEAD, PIANO, SWAY | STRUM, 0.88),
        Section(A_CLOSED, HEAD_LOW, TENOR, SWAY | KEYS, 0.88),
        Section(B, BRIDGE, TENOR, SWAY | {BASS: bass.walk} | KEYS | STRUM, 0.95),
        Section(A_CLOSED, SOLO, VIBES, SWAY | KEYS, 0.9),
    ),
)
