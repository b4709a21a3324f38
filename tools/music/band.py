"""The instruments: their General MIDI sounds, ranges, and places in the mix."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Instrument:
    name: str
    program: int
    low: int
    high: int
    level: float  # decibels while it plays, against an instrument that has the tune
    pan: float = 0.0
    sustains: bool = False  # blown or bowed: it can swell, slide and use vibrato
    drums: bool = False

    def behind(self, level: float = -9) -> "Instrument":
        """The same instrument when somebody else has the tune."""
        return replace(self, name=f"{self.name} behind", level=level)


PIANO = Instrument("piano", 0, 28, 100, 0, -0.1)
LEFT_HAND = PIANO.behind(-5)
UPRIGHT = Instrument("upright", 3, 28, 100, 0, 0.1)
ELECTRIC_PIANO = Instrument("electric piano", 4, 40, 91, 0, -0.25)
VIBES = Instrument("vibraphone", 11, 53, 89, 0, 0.2)
CELESTA = Instrument("celesta", 8, 60, 100, -10, 0.4)
HARP = Instrument("harp", 46, 36, 96, -8, -0.45)
GUITAR = Instrument("guitar", 25, 40, 76, -10, 0.35)
ELECTRIC_GUITAR = Instrument("electric guitar", 26, 45, 84, -0.5, 0.3)
BANJO = Instrument("banjo", 105, 48, 76, -9, 0.4)
BASS = Instrument("bass", 32, 28, 55, -4)
TUBA = Instrument("tuba", 58, 29, 55, -5)
VIOLIN = Instrument("violin", 40, 55, 91, -0.5, 0.25, sustains=True)
VIOLINS = Instrument("violins", 48, 55, 91, -0.5, -0.2)
STRINGS = Instrument("strings", 49, 48, 91, -8, -0.2)
CLARINET = Instrument("clarinet", 71, 50, 89, -0.5, -0.25, sustains=True)
FLUTE = Instrument("flute", 73, 60, 91, -1.5, -0.2, sustains=True)
TRUMPET = Instrument("trumpet", 56, 54, 82, -0.5, 0.15, sustains=True)
MUTED_TRUMPET = Instrument("muted trumpet", 59, 54, 82, -2, 0.25, sustains=True)
TROMBONE = Instrument("trombone", 57, 40, 72, -7, 0.35, sustains=True)
ALTO = Instrument("alto saxophone", 65, 49, 81, -0.5, -0.15, sustains=True)
TENOR = Instrument("tenor saxophone", 66, 44, 76, -1, -0.15, sustains=True)
SAXES = Instrument("saxophones", 66, 44, 76, -7, -0.35)
BRUSHES = Instrument("brushes", 40, 35, 59, -15, -0.15, drums=True)
STICKS = Instrument("sticks", 32, 35, 77, -12, -0.15, drums=True)
PERCUSSION = Instrument("percussion", 32, 35, 82, -11, 0.1, drums=True)
TREMOLO = Instrument("tremolo strings", 44, 28, 91, 0)
TIMPANI = Instrument("timpani", 47, 36, 57, -4)
