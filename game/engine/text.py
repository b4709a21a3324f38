"""Text from people: made safe to show, or read as an amount."""

import re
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


_GROUPED = r"\d{1,3}(?:(?:[,_\s'’]\d{3}){1,6}|(?:\.\d{3}){2,6})"
_TYPED = re.compile(rf"(-?)[$€£]? ?({_GROUPED}|\d{{1,40}})(?:[.,]00?)? ?(k?)(?: ?[$€£]| chips?)?")


def typed_amount(text: str) -> int | None:
    """`1500`, `1,500`, `1 500`, `$1,500.00` or `2k`. `1.500` could mean two things, so is None."""
    typed = _TYPED.fullmatch(text.strip().lower())
    if not typed:
        return None
    return int(typed[1] + re.sub(r"\D", "", typed[2])) * (1000 if typed[3] else 1)
