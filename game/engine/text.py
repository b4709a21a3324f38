"""Making anybody's text safe to show."""

import unicodedata

_JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling in Persian and the scripts of India."""


def printable(text: str, limit: int = 2000) -> str:
    """One line that cannot steer a terminal: no control, direction or unpaired characters."""
    kept = [
        " " if letter.isspace() else letter
        for letter in unicodedata.normalize("NFC", text[: 4 * limit])
        if letter.isspace()
        or letter in _JOINERS
        or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    ]
    return " ".join("".join(kept).split())[:limit].rstrip()
