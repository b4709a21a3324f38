"""Right-to-left names in left-to-right lines.

Each stretch of Arabic or Hebrew is set apart, so that the amount after a name stays after it.
"""

import re
from collections.abc import Iterator

_LETTERS = {
    "Hebr": "\u0590-\u05ff\ufb1d-\ufb4f",
    "Arab": "\u0600-\u065f\u066a-\u06ef\u06fa-\u06ff\u0750-\u077f"
    "\u08a0-\u08ff\ufb50-\ufdff\ufe70-\ufefc",
}
_ANY = "".join(_LETTERS.values())
_STRETCH = re.compile(rf"([{_ANY}](?:[\W\d]*[{_ANY}])*)")
_HEBREW = re.compile(f"[{_LETTERS['Hebr']}]")
_NUMBER = re.compile(r"(\d+(?:[.,:]\d+)*)")


def from_left_to_right(text: str) -> Iterator[tuple[str, str]]:
    """The line's pieces as they stand on the screen, each with its script if it reads leftwards."""
    for place, piece in enumerate(_STRETCH.split(text)):
        if place % 2 == 0:
            yield piece, ""
            continue
        script = "Hebr" if _HEBREW.match(piece) else "Arab"
        for number, part in reversed(list(enumerate(_NUMBER.split(piece)))):
            yield part, "" if number % 2 else script
