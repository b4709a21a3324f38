"""A file's decimal amounts as the whole units that the rules count in, and back."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from game.engine.errors import ParseError, quoted

MAX_PLACES = 8
MAX_UNITS = 10**15

Amount = int | Decimal

_NUMBER = re.compile(r"[0-9]{1,30}(\.[0-9]{0,30})?|\.[0-9]{1,30}")
_LAST_PLACE = Decimal(10) ** -MAX_PLACES
SIGN = r"[^\s\d()/+|\[\]-]{0,4}"
AMOUNT = rf"{SIGN}\d[\d,.]*+"
_WRITTEN = re.compile(
    rf"\(?{SIGN}([0-9]{{1,3}}(?:,[0-9]{{3}}){{1,4}}|[0-9]{{1,13}})(?:[.,]([0-9]{{1,2}}))?[^\d]{{0,4}}"
)
_NOISY = re.compile(r"(?<![0-9])[0-9]{1,13}\.[0-9]{9,20}(?![0-9])")


def without_noise(amount: Decimal) -> Decimal:
    """What a program that counts in floats meant by `10.100000000000001` or `1.4e-14`."""
    if amount.adjusted() > 15 or amount == amount.quantize(_LAST_PLACE):
        return amount
    error = max(abs(amount) * Decimal("1e-14"), Decimal("1e-10"))
    rounded = (round(amount, places) for places in range(MAX_PLACES + 1))
    return next((clean for clean in rounded if abs(clean - amount) <= error), amount)


def checked_amount(value: object, field: str) -> Amount:
    """A TOML value that is a number of a size to compute with."""
    if type(value) is int and abs(value) <= MAX_UNITS:
        return value
    if type(value) is Decimal and value.is_finite():
        if -30 <= value.adjusted() <= 15 and len(value.as_tuple().digits) <= 60:
            return without_noise(value)
    elif type(value) is not int:
        raise ParseError(f"'{field}' holds something that is not a number.")
    raise ParseError(f"'{field}' holds a number that is too large or too long.")


def parse_amount(text: str) -> Amount:
    if not _NUMBER.fullmatch(text):
        raise ParseError(f"{quoted(text)} is not an amount: write it like 1250 or 12.50")
    return without_noise(Decimal(text)) if "." in text else int(text)


def scale_of(amounts: Iterable[Amount]) -> int:
    """The units per chip that make every amount whole, as far as `MAX_PLACES` allows."""
    decimals = [f"{amount:f}".partition(".")[2] for amount in amounts if type(amount) is Decimal]
    needed = max([len(places.rstrip("0")) for places in decimals], default=0)
    if needed == 1 and max(map(len, decimals)) > 1:
        # Money written as 2.50 is split to the cent.
        needed = 2
    return int(10 ** min(needed, MAX_PLACES))


def to_units(amount: Amount, scale: int) -> int:
    numerator, denominator = amount.as_integer_ratio()
    units, rest = divmod(numerator * scale, denominator)
    if rest:
        raise ParseError(f"The amount {amount:f} has more than {MAX_PLACES} decimal places.")
    if abs(units) > MAX_UNITS:
        raise ParseError(f"The amount {amount} has more than 15 digits, with the hand's decimals.")
    return units


def as_written(units: int, scale: int) -> Amount:
    """Whole units in the file's own terms: 250 at a scale of 100 is 2.50."""
    whole, rest = divmod(units, scale)
    return Decimal(units).scaleb(1 - len(str(scale))) if rest else whole


def amount_text(amount: Amount) -> str:
    return f"{Decimal(amount):f}"


def within_a_unit(amount: Amount, units: int, scale: int) -> bool:
    """Files may halve the odd chip that the rules give to one winner."""
    numerator, denominator = amount.as_integer_ratio()
    return abs(numerator * scale - units * denominator) < denominator


def cents_text(hundredths: int) -> str:
    whole, rest = divmod(hundredths, 100)
    return f"{whole:,}.{rest:02}" if rest else f"{whole:,}"


@lru_cache(maxsize=8192)
def cents(text: str) -> int:
    """An amount as the sites write it: `$0.50`, `1,500`, `€1,25`."""
    clean = _NOISY.sub(lambda noisy: f"{without_noise(Decimal(noisy[0])):f}", text)
    written = _WRITTEN.fullmatch(clean)
    if not written:
        raise ParseError(f"{quoted(text)} is not an amount")
    return 100 * int(written[1].replace(",", "")) + int((written[2] or "").ljust(2, "0"))
