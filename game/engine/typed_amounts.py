"""A whole number of chips, as people type one."""

import re

_GROUPED = r"\d{1,3}(?:(?:[,_\s'’]\d{3}){1,6}|(?:\.\d{3}){2,6})"
_TYPED = re.compile(rf"(-?)[$€£]? ?({_GROUPED}|\d{{1,40}})(?:[.,]00?)? ?(k?)(?: ?[$€£]| chips?)?")


def typed_amount(text: str) -> int | None:
    """`1500`, `1,500`, `1 500`, `$1,500.00` or `2k`. `1.500` could mean two things, so is None."""
    typed = _TYPED.fullmatch(text.strip().lower())
    if not typed:
        return None
    return int(typed[1] + re.sub(r"\D", "", typed[2])) * (1000 if typed[3] else 1)
