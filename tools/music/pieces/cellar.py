"""A stride blues in C on a tired upright. Its motif is a crushed third that falls to the tonic."""

from tools.music import comping, drums
from tools.music.band import BRUSHES, PIANO, UPRIGHT
from tools.music.score import Piece, Section

_BLUES = "C6 | F7 F#dim7 | C6/G | C7 | F7 | F7 F#dim7 | C6/G | A7 | D7 | G7 |"
BLUES_OPEN, BLUES_CLOSED = _BLUES + "C6 Ebdim7 | Dm7 G7", _BLUES + "C6 Fm6 | C6"
B = "E7 | E7 | Am7 | A7 | D7 | D7 | Ab7 | G7"

_HEAD = """
~E5:2 G5 A5 G5 E5 C5 Eb5 | -:3 C5 A4:2 C5:2 | ~E5 C5:2 G4 -:2 r:2 | r:2 Bb4:t C5:t D5:t ~E5 G5:2 r |
~A5:2 C6 D6 C6 A5 F5 Eb5 | -:3 C5 Eb5:2 F#5:2 | G5 E5:2 C5 -:2 r:2 | r E5 G5 A5 ~C#6:2 A5 G5 |
F#5:2 A5 E5 -:2 D5 C5 | ~B4 D5 F5 A5 G5:2 Eb5 D5 |"""
HEAD_OPEN = _HEAD + "C5:3 G4 A4 C5 Eb5 F#5 | F5:2 D5 A4 B4! r G4 r"
HEAD_CLOSED = _HEAD + "C5:2 E5 G5 Ab5 F5 D5 C5 | -:4 r:4"
BRIDGE = """
r ~G#5:2 E5 B5:2 G#5 E5 | D5 E5:2 B4 -:2 r:2 | r C5:2 E5 A5:2 G5 E5 | ~C#5 E5:2 G5 -:2 r:2 |
r ~F#5:2 D5 A5:2 F#5 D5 | C5 D5:2 A4 -:2 r:2 |
Eb5:T Gb5:T Ab5:T C6:2 Ab5 Gb5 | G5! r r F5 D5 B4 G4 r"""
SOLO = """
~E6:t C6:t G5:t ~E6:t C6:t G5:t ~E6:2 C6 A5 | Eb6:t C6:t A5:t Eb6:t C6:t A5:t Eb6:2 C6 A5 |
C6 G5 A5 E5 G5:2 r:2 | r G5 Bb5 C6 D6:t Eb6:t E6:t C6 Bb5 |
A5! r C6 A5 G5:t Ab5:t G5:t F5 D5 | Eb5 F5 A5 C6 Eb6:t C6:t A5:t F#5 A5 |
G5:2 ~E5 G5 A5 C6:2 B5 | A5 E5 G5 E5 ~C#5:2 r:2 | r A4 C5 E5 F#5:t A5:t C6:t E6 D6 |
B5 G5 A5 F5 E5:t F5:t E5:t D5 B4 | C5 ~E5 G5 C6 A5 F#5 Eb5 C5 | D5:2 F5 A5 G5! r r:2"""

STRIDE = {PIANO.behind(-2.5): comping.stride}
STOMP = STRIDE | {BRUSHES: drums.foot}
THIRDS = {UPRIGHT.behind(-6): comping.harmony(1)}

PIECE = Piece(
    "Coal Chute Blues",
    tempo=112,
    swing=0.66,
    reverberation=0.6,
    sections=(
        Section(BLUES_OPEN, HEAD_OPEN, UPRIGHT, STRIDE, 0.86),
        Section(BLUES_CLOSED, HEAD_CLOSED, UPRIGHT, STOMP | THIRDS, 0.95),
        Section(B, BRIDGE, UPRIGHT, STOMP | THIRDS),
        Section(BLUES_OPEN, SOLO, UPRIGHT, STOMP, 1.1),
        Section(BLUES_OPEN, HEAD_OPEN, UPRIGHT, STOMP | THIRDS, 0.95),
    ),
)
