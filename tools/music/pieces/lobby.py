"""An easy swing in F for vibraphone and clarinet. Its motif runs up three steps and leaps."""

from tools.music import bass, comping, drums
from tools.music.band import BASS, BRUSHES, CLARINET, GUITAR, PIANO, VIBES
from tools.music.score import Piece, Section

_A = "F6 | Am7 Abdim7 | Gm7 | C7 | F6 F7 | Bb6 Bbm6 |"
A_OPEN, A_CLOSED = _A + "Am7 D7b9 | Gm7 C7", _A + "Gm7 C7 | F6"
A_TURNING = _A + "F6/C D7b9 | Gm7 C7"
B = "Cm7 | F7 | Bbmaj7 | Bb6 | Bbm7 | Eb7 | Abmaj7 | Gm7 C7"

_HEAD = """
r A4 C5 D5 A5:3 F5 | G5:2 E5 C5 D5:3 B4 | r Bb4 D5 F5 G5:3 D5 | E5:2 D5 A4 -:4 |
r A4 C5 D5 A5:2 G5 F5 | G5:2 F5 D5 Db5:2 F5 G5 |"""
HEAD_OPEN = _HEAD + "E5 C5:2 A4 F#5:2 Eb5 C5 | D5:3 Bb4 G4:2 r:2"
HEAD_CLOSED = _HEAD + "A5 F5:2 D5 E5:2 G5 F5 | -:5 r:3"
HEAD_TURNING = _HEAD + "F5:4 r Eb5 D5 C5 | Bb4:2 D5 G4 -:2 r:2"
BRIDGE = """
G5:3 Eb5 D5:2 C5:2 | ~D5:3 A4 -:2 r C5 | D5:2 F5:2 A5:3 G5 | -:5 r:3 |
F5:3 Db5 C5:2 Bb4:2 | ~C5:3 G4 -:2 r Bb4 | C5:2 Eb5:2 G5:3 F5 | -:2 D5:2 E5:2 r:2"""
SOLO_1 = """
r:2 ~A4:2 C5 D5 C5 A4 | C5! r E5 C5 B4 Ab4 F4 D4 | F4:3 G4 Bb4 D5 F5 D5 | E5 C5 A4 G4 -:2 r:2 |
r:2 ~A4:2 C5 Eb5 G5 Eb5 | D5! r F5 D5 Db5 Bb4 G4 Bb4 | A4:2 C5 E5 Eb5 C5 A4 F#4 |
G4 Bb4 D5 C5 -:2 r:2"""
SOLO_2 = """
r F5 ~A5:2 G5:t A5:t G5:t F5 D5 | E5:2 G5 E5 F5 D5 B4 Ab4 | Bb4! r r D5 F5 A5 G5 F5 |
E5:T G5:T Bb5:T A5:2 G5 r | r ~A5:2 F5 Eb5 F5 G5 A5 | Bb5:2 G5 F5 Db5:3 C5 |
Bb4 D5 F5 D5 E5 C5 Bb4 G4 | ~A4 C5 D5 F5 -:2 r:2"""
SOLO_BRIDGE = """
r G4 Bb4 D5 Eb5 G5 Bb5 G5 | A5:2 F5 D5 Eb5:t F5:t Eb5:t C5 A4 | D5:3 F5 A5! r C6 A5 |
Bb5 G5 F5 D5 -:2 r:2 | r F4 Ab4 C5 Db5 F5 Ab5 F5 | G5:2 Eb5 C5 Db5:t Eb5:t Db5:t Bb4 G4 |
C5:3 Eb5 G5! r Bb5 G5 | A5 F5 D5 Bb4 C5! r r:2"""

STROLL = {BASS: bass.two_beat, GUITAR: comping.strum, BRUSHES: drums.stir}
SWING = {BASS: bass.walk, GUITAR: comping.strum, BRUSHES: drums.brush_swing}
KEYS = {PIANO.behind(): comping.comp}
REED = CLARINET.behind(-7)

PIECE = Piece(
    "The Revolving Door",
    tempo=132,
    swing=0.64,
    reverberation=1.3,
    sections=(
        Section(A_OPEN, HEAD_OPEN, VIBES, STROLL, 0.86),
        Section(A_CLOSED, HEAD_CLOSED, VIBES, STROLL | {REED: comping.guide_line}, 0.91),
        Section(B, BRIDGE, CLARINET, SWING | KEYS),
        Section(A_CLOSED, HEAD_CLOSED, VIBES, STROLL | KEYS, 0.91),
        Section(A_OPEN, SOLO_1, CLARINET, SWING | KEYS, 0.91),
        Section(A_CLOSED, SOLO_2, CLARINET, SWING | KEYS, 1.07),
        Section(B, SOLO_BRIDGE, PIANO, SWING),
        Section(A_TURNING, HEAD_TURNING, VIBES, SWING | KEYS | {REED: comping.harmony(1)}),
    ),
)
