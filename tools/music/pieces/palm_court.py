"""A tea-dance foxtrot in B flat for violin, piano and bass. Its motif is a curtsy: a long note, its
lower neighbour, and a rise."""

from tools.music import bass, comping
from tools.music.band import BASS, LEFT_HAND, PIANO, VIOLIN
from tools.music.score import Piece, Section

_A = "Bb6 | D7 | Gm7 | Bb7 | Eb6 | Ebm6 |"
A_OPEN, A_CLOSED = _A + "Bb6/F G7 | C7 F7", _A + "Cm7 F7 | Bb6"
B = "Am7b5 | D7b9 | Gm6 | Gm6 | Gm7 | C7 | Cm7 | F7"

_HEAD = """
D5:3 C#5 D5:2 G5:2 | F#5:4 D5:2 r:2 | Bb4:3 A4 Bb4:2 F5:2 | D5:6 r:2 |
G5:3 F#5 G5:2 ~C6:2 | Bb5:3 Gb5 Eb5:2 C5:2 |"""
HEAD_OPEN = _HEAD + "D5:2 F5:2 B4:2 D5:2 | E5:2 G5:2 Eb5:2 C5 r"
HEAD_CLOSED = _HEAD + "Eb5:2 G5:2 A4:2 C5:2 | Bb4:6 r:2"
BRIDGE = """
r:2 C5! Eb5! A5:2 G5:2 | F#5:3 Eb5 D5:2 C5:2 | Bb4:2 D5:2 E5:3 D5 | -:5 r:3 |
r:2 Bb4! D5! G5:2 F5:2 | E5:3 D5 C5:2 Bb4:2 | G4:2 Bb4:2 Eb5:2 G5:2 | F5:3 Eb5 C5:2 r:2"""
SOLO_1 = """
r F5 G5 Bb5 D6 C#6 D6 Bb5 | A5 F#5 D5 F#5 A5:2 C6:2 | Bb5 A5 Bb5 G5 D5:2 r:2 |
r D5 F5 Ab5 C6:t D6:t C6:t Bb5 Ab5 | G5 F#5 G5 Bb5 Eb6:2 C6 Bb5 | Gb5:2 Bb5 C6 Bb5 Gb5 Eb5 C5 |
D5 F5 Bb5 G5 B5 G5 F5 D5 | E5 G5 Bb5 G5 A5! r r:2"""
SOLO_2 = """
F6:t D6:t Bb5:t F5 G5 Bb5! r D6:2 | E6:t C6:t A5:t F#5 A5 C6! r D6:2 |
D6:t Bb5:t G5:t D5 F5 G5:2 r:2 |
r Ab5 G5 Ab5 D6:2 C6 Bb5 | C6 G5 Bb5 G5 Eb5 F5 G5 Bb5 | C6 Gb5 Bb5 Gb5 Eb5:2 r F5 |
G5 Eb5 C5 G5 F5 Eb5 C5 A4 | Bb4 D5 F5 G5 Bb5! r r:2"""
SOLO_BRIDGE = """
~A5:3 G5 Eb5 C5 A4 C5 | Eb5 D5 F#5 A5 C6:3 A5 |
Bb5:t C6:t Bb5:t A5 G5 E5:2 G5 D5 | -:3 r r D5 E5 F#5 |
G5:3 F5 D5 Bb4 G4 Bb4 | D5 C5 E5 G5 Bb5:3 A5 | G5:T Eb5:T C5:T Bb4:2 C5 G5 | F5:5 r:3"""

FOXTROT = {BASS: bass.two_beat, LEFT_HAND: comping.after_beats}
RIPPLE = {BASS: bass.two_beat, LEFT_HAND: comping.arpeggios}
BRISK = {BASS: bass.walk, LEFT_HAND: comping.comp}
TRIMMINGS = {PIANO.behind(-7): comping.answers}
DUET = {PIANO.behind(-7): comping.harmony(2)}
OBBLIGATO = {VIOLIN.behind(): comping.guide_line}

PIECE = Piece(
    "Two Lumps, No Lemon",
    tempo=138,
    swing=0.6,
    reverberation=1.2,
    sections=(
        Section(A_OPEN, HEAD_OPEN, VIOLIN, FOXTROT, 0.86),
        Section(A_CLOSED, HEAD_CLOSED, VIOLIN, FOXTROT | TRIMMINGS, 0.93),
        Section(B, BRIDGE, VIOLIN, RIPPLE, 1.05),
        Section(A_CLOSED, HEAD_CLOSED, VIOLIN, FOXTROT | DUET, 0.93),
        Section(A_OPEN, SOLO_1, PIANO, FOXTROT, 0.93),
        Section(A_CLOSED, SOLO_2, PIANO, BRISK | OBBLIGATO),
        Section(B, SOLO_BRIDGE, VIOLIN, BRISK, 1.08),
        Section(A_OPEN, HEAD_OPEN, VIOLIN, FOXTROT | DUET),
    ),
)
