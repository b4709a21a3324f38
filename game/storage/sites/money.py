"""Amounts as the sites write them: `$0.50`, `1,500`, `€1,25`."""

import re
from functools import lru_cache

from game.engine.errors import ParseError, quoted

SIGN = r"[^\s\d()/+|\[\]-]{0,4}"
AMOUNT = rf"{SIGN}\d[\d,.]*+"
_WRITTEN = re.compile(
    rf"\(?{SIGN}([0-9]{{1,3}}(?:,[0-9]{{3}}){{1,4}}|[0-9]{{1,13}})(?:[.,]([0-9]{{1,2}}))?[^\d]{{0,4}}"
)


@lru_cache(maxsize=8192)
def cents(text: str) -> int:
    written = _WRITTEN.fullmatch(text)
    if not written:
        raise ParseError(f"{quoted(text)} is not an amount")
    return 100 * int(written[1].replace(",", "")) + int((written[2] or "").ljust(2, "0"))
