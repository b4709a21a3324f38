"""A hot dance number in E flat, built on the Charleston's kick: head, solos and a shout chorus."""

from tools.music import bass, comping, drums
from tools.music.band import (
    ALTO,
    BANJO,
    CLARINET,
    PIANO,
    SAXES,
    STICKS,
    TROMBONE,
    TRUMPET,
    TUBA,
)
from tools.music.score import Piece, Section

_A = "Eb6 | Eb6 | B7 | Bb7 | Eb6 Eb7 | Ab6 Adim7 |"
A_OPEN, A_CLOSED = _A + "Eb6/Bb C7 | F7 Bb7", _A + "F7 Bb7 | Eb6"
B = "G7 | G7 | Cm6 | Cm6 | F7 | F7 | Fm7 | Bb7"

_HEAD = """
Eb5! r r C5 -:2 Bb4 C5 | G4 Bb4:2 C5 -:2 r:2 | Eb5! r r B4 -:2 A4 B4 | F4 Ab4:2 Bb4 -:2 r:2 |
G4 Bb4 C5 Eb5 ~G5:2 F5 Eb5 | F5:2 Eb5 C5 Eb5:2 Gb5:2 |"""
HEAD_OPEN = _HEAD + "G5! r r E5 -:2 C5 Bb4 | A4 C5:2 Bb4 -:2 r:2"
HEAD_CLOSED = _HEAD + "G5 F5:2 C5 D5 F5:2 Eb5 | -:4 r:4"
BRIDGE = """
~D5:4 B4:2 G4 A4 | B4 D5:2 F5 -:3 r | ~Eb5:4 C5:2 G4 A4 | -:5 r:3 |
~C5:4 A4:2 F4 G4 | A4 C5:2 Eb5 -:3 r | C5! r r Ab4 -:2 C5:2 | D5! r r Bb4 -:2 r:2"""
SOLO_1 = """
~Bb5:5 G5 Eb5 F5 | G5 Eb5 C5 Bb4 C5 Eb5 r:2 | ~A5:3 F#5 Eb5 B4 C#5 Eb5 | D5 F5 Ab5 G5 F5:2 r:2 |
r G5 Bb5 C6 Db6:2 Bb5 G5 | Ab5 F5 Eb5 C5 Eb5 Gb5 A5 C6 | Bb5:2 G5 Eb5 E5 G5 Bb5 G5 |
A5 F5 Eb5 C5 D5! r r:2"""
SOLO_2 = """
C6 Bb5 G5 C6 Bb5 G5 C6 Bb5 | G5 Eb5 F5 G5 -:2 r:2 | B5 A5 F#5 B5 A5 F#5 B5 A5 |
Ab5 F5 D5 Bb4 -:2 r:2 | r Bb4 Eb5 G5 Bb5 Db6:2 Bb5 | C6:2 Ab5 F5 Gb5:t A5:t Gb5:t Eb5 C5 |
A4 C5 Eb5 G5 F5 D5 Bb4 Ab4 | G4 Bb4 C5 Eb5 -:2 r:2"""
SOLO_BRIDGE = """
B5 G5 D5 B5 G5 D5 B5 A5 | G5 F5 D5 F5 G5! r r:2 |
C6 G5 Eb5 C6 G5 Eb5 C6 D6 | Eb6:2 C6 A5 G5! r r:2 |
A5 F5 C5 A5 F5 C5 A5 G5 | F5 Eb5 C5 Eb5 F5 A5 C6 Eb6 |
C6:2 Ab5 F5 Eb5 F5 Ab5 C6 | Bb5! r r D6 Bb5! r r:2"""
SOLO_3 = """
r:2 ~G4:2 Bb4 C5:2 Bb4 | Eb5:3 C5 Bb4 G4 r:2 | r:2 ~F#4:2 A4 B4:2 A4 | D5:3 C5 Bb4 Ab4 F4 r |
G4 Bb4 Eb5 F5 ~G5:3 Eb5 | F5 Eb5 C5 Ab4 A4 C5 Eb5 C5 | F5:2 Eb5 C5 D5 Bb4 Ab4 F4 | Eb4:3 r r:4"""
_SHOUT = """
r ~G5:2 G5! r Eb5 F5 G5 | -:3 Eb5! r:4 | r ~F#5:2 F#5! r Eb5 C#5 F5 | -:3 D5! r:4 |
Eb5! r Eb5! r ~G5:3 F5 | -:2 Eb5 C5 Eb5:2 Gb5:2 |"""
SHOUT_OPEN = _SHOUT + "G5! r r G5 -:2 E5 C5 | Eb5 F5:2 D5 -:2 r:2"
SHOUT_CLOSED = _SHOUT + "G5! r r F5 -:2 D5 Eb5 | -:4 r:4"

TWO_BEAT = {TUBA: bass.two_beat, BANJO: comping.strum, STICKS: drums.hi_hat}
PATTER = TWO_BEAT | {STICKS: drums.blocks}
DRIVE = {TUBA: bass.walk, BANJO: comping.strum, STICKS: drums.ride}
KEYS = {PIANO.behind(): comping.after_beats}
TAILGATE = {TROMBONE: comping.guide_line}
FRONT_LINE = TAILGATE | {CLARINET.behind(-6): comping.harmony(1)}
REEDS = {SAXES: comping.harmony(2)}
RIFFS = {SAXES: comping.riff}
TUTTI = DRIVE | KEYS | TAILGATE | {SAXES: comping.harmony(3)}

PIECE = Piece(
    "Zaza Kicks the Chandelier",
    tempo=200,
    swing=0.6,
    reverberation=1.5,
    sections=(
        Section(A_OPEN, HEAD_OPEN, TRUMPET, TWO_BEAT | KEYS | TAILGATE, 0.95),
        Section(A_CLOSED, HEAD_CLOSED, TRUMPET, TWO_BEAT | KEYS | FRONT_LINE),
        Section(B, BRIDGE, ALTO, TWO_BEAT | REEDS, 0.91),
        Section(A_CLOSED, HEAD_CLOSED, TRUMPET, TWO_BEAT | KEYS | FRONT_LINE),
        Section(A_OPEN, SOLO_1, CLARINET, PATTER, 0.91),
        Section(A_CLOSED, SOLO_2, CLARINET, TWO_BEAT | RIFFS),
        Section(B, SOLO_BRIDGE, PIANO, PATTER, 0.95),
        Section(A_CLOSED, SOLO_3, ALTO, DRIVE | KEYS),
        Section(A_OPEN, SHOUT_OPEN, TRUMPET, TUTTI, 1.07),
        Section(A_CLOSED, SHOUT_CLOSED, TRUMPET, TUTTI, 1.14),
        Section(B, BRIDGE, ALTO, DRIVE | REEDS, 0.95),
        Section(A_OPEN, HEAD_OPEN, TRUMPET, TUTTI, 1.07),
    ),
)
