"""A slow rumba in D minor. It is heard for a whole run, so it is long, the tune is passed from
player to player, and twice the band thins out. Its motif climbs to the ninth and hangs there."""

from tools.music import bass, comping, drums
from tools.music.band import (
    BASS,
    CELESTA,
    ELECTRIC_GUITAR,
    ELECTRIC_PIANO,
    FLUTE,
    GUITAR,
    HARP,
    MUTED_TRUMPET,
    PERCUSSION,
    STRINGS,
    VIBES,
)
from tools.music.score import Piece, Section

_A = "Dm7 | Dm7 | G9 | G9 | Bbmaj7 |"
A_OPEN, A_CLOSED = _A + "Am7 | Gm7 | A7b9", _A + "Gm7 A7b9 | Dm7 | Dm7"
B = "Gm7 | C9 | Fmaj7 | Bbmaj7 | Em7b5 | A7b9 | Dm7 | Em7b5 A7b9"
VAMP = "Bbmaj7 | Bbmaj7 | Am7 | Am7 | Gm7 | Gm7 | Bb7 | A7b9"

_HEAD = """
r A4 C5 D5 r F5:2 E5 | -:4 r:2 D5 C5 | D5:3 A4 -:4 | r:8 | r A4 C5 D5 r F5:2 A5 |"""
HEAD_OPEN = _HEAD + "G5:3 E5 -:2 C5:2 | D5:3 Bb4 -:2 A4 G4 | A4:4 r:4"
HEAD_CLOSED = _HEAD + "G5:2 F5 D5 E5:2 C#5:2 | D5:6 r:2 | r:8"
BRIDGE = """
r:2 Bb4 D5 A5:4 | G5:3 E5 D5:4 | r:2 A4 C5 G5:4 | F5:3 D5 C5:4 |
r:2 G4 Bb4 E5:3 D5 | C#5:3 E5 G5:2 Bb5:2 | A5:3 F5 E5:2 D5:2 | Bb4:3 G4 A4:2 r:2"""
CLOCK = """
A5:3 F5:3 D5:2 | -:4 r:4 | G5:3 E5:3 C5:2 | -:4 r:4 |
F5:3 D5:3 Bb4:2 | -:4 r:2 A4 Bb4 | D5:3 F5:3 Ab5:2 | G5:3 E5:3 r:2"""
GUITAR_SOLO = """
r:2 ~A3 C4 D4! r F4 D4 | G4:t Ab4:t G4:t F4 D4 -:2 r:2 | r:2 ~B3 D4 F4! r A4 G4 | E4:3 D4 -:2 r:2 |
r D4 F4 A4 ~C5:3 A4 | G4 A4 r E4 -:2 r C4 | D4 F4 A4 G4 r D4 Bb3 D4 | C#4:3 E4 A3:2 r:2"""
GUITAR_CLOSE = """
~A4! r A4 C5 r A4 G4 F4 | G4 A4 r D4 -:2 r:2 | ~B4! r B4 D5 r B4 A4 G4 | A4:3 F4 E4:2 r:2 |
r F4 A4 C5 ~D5:3 C5 | Bb4 A4 G4 F4 E4 G4 Bb4 C#4 | D4:3 F4 E4:2 C4 D4 | -:4 r:4"""
KEYS_SOLO = """
r D5 F5 A5 G5 F5 D5 Bb4 | D5:3 E5 -:2 r:2 | r C5 E5 G5 A5 G5 E5 C5 | D5:3 A4 -:2 r:2 |
r Bb4 D5 E5 G5:T A5:T Bb5:T | G5 E5 C#5 Bb4 A4:2 r C#5 |
E5 F5 r A5 -:2 G5 F5 | E5:2 D5 Bb4 C#5:2 r:2"""
LOW_CLOCK = """
r:2 D4 F4 A4:4 | r:2 G4 F4 D4:4 | r:2 C4 E4 G4:4 | r:2 E4 D4 C4:4 |
r:2 Bb3 D4 F4:4 | r:2 G4 A4 D4:4 | F4:3 Ab4:3 G4 F4 | E4:5 r:3"""

HUSH = {BASS: bass.rumba, PERCUSSION: drums.shaker}
GROOVE = {BASS: bass.rumba, PERCUSSION: drums.congas}
KEYS = {ELECTRIC_PIANO.behind(-6): comping.clave}
STRUM = {GUITAR: comping.clave}
HAZE = {STRINGS: comping.sustain}
GLINTS = {CELESTA: comping.answers}
RIPPLES = {HARP: comping.arpeggios}

PIECE = Piece(
    "Last One Out",
    tempo=108,
    swing=0.53,
    reverberation=1.7,
    sections=(
        Section(A_OPEN, HEAD_OPEN, VIBES, GROOVE | KEYS, 0.9),
        Section(A_CLOSED, HEAD_CLOSED, VIBES, GROOVE | KEYS | GLINTS, 0.94),
        Section(B, BRIDGE, FLUTE, GROOVE | KEYS | HAZE),
        Section(VAMP, CLOCK, ELECTRIC_PIANO, HUSH | RIPPLES, 0.86),
        Section(A_OPEN, GUITAR_SOLO, ELECTRIC_GUITAR, GROOVE | KEYS, 0.95),
        Section(A_CLOSED, GUITAR_CLOSE, ELECTRIC_GUITAR, GROOVE | KEYS | HAZE),
        Section(B, KEYS_SOLO, ELECTRIC_PIANO, GROOVE | STRUM),
        Section(A_CLOSED, HEAD_CLOSED, MUTED_TRUMPET, GROOVE | KEYS | HAZE | GLINTS),
        Section(B, BRIDGE, VIBES, GROOVE | STRUM | HAZE, 0.95),
        Section(VAMP, LOW_CLOCK, ELECTRIC_GUITAR, HUSH | KEYS | GLINTS, 0.86),
    ),
)
