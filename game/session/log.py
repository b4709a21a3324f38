"""The log: what is said of a game, in the window and in the terminal alike."""

from enum import StrEnum

from msgspec import Struct

from game.engine.text import printable
from game.storage.saves.format import SavedLine

LOG_LENGTH = 200


class Tone(StrEnum):
    PLAIN = "plain"
    HEADING = "heading"
    TURN = "turn"
    GOOD = "good"
    BAD = "bad"
    TALK = "talk"


class Line(Struct, frozen=True):
    text: str
    tone: Tone = Tone.PLAIN

    @classmethod
    def of(cls, saved: SavedLine) -> "Line":
        # A log from a file is anybody's text.
        return cls(printable(saved.text), Tone(saved.tone))

    def saved(self) -> SavedLine:
        return SavedLine(self.text, self.tone.value)
