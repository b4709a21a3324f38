"""The looks that a sitter is drawn with."""

from enum import StrEnum


class Mood(StrEnum):
    CALM = "calm"
    BLINK = "blink"
    THINKING = "thinking"
    PLEASED = "pleased"
    STUNG = "stung"
    TELL = "tell"
