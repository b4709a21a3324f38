"""The optional fields of a PHH hand that say where and when it was played."""

from datetime import datetime, time
from hashlib import blake2b

from game.engine.poker.record import HandRecord
from game.engine.text import printable
from game.storage.imported.amounts import amount_text, as_written
from game.storage.imported.hand import CURRENCIES, Occasion, moment
from game.storage.phh.sections import Fields

_IDENTIFYING = ("venue", "event", "hand", "table", "year", "month", "day", "time")


def occasion_of(fields: Fields, record: HandRecord, scale: int) -> Occasion:
    sign = _text(fields, "currency_symbol")
    currency = _text(fields, "currency").upper() or CURRENCIES.get(sign, sign)
    setup, tournament = record.setup, "level" in fields
    blinds = sorted(b for seat, b in enumerate(setup.blinds) if b and seat not in setup.late)[:2]
    stakes = "/".join(sign * (not tournament) + amount_text(as_written(b, scale)) for b in blinds)
    site = _text(fields, "venue") or _text(fields, "event")
    return Occasion(site, _played_at(fields), stakes, currency, "_hero" in fields, tournament)


def key_of(fields: Fields, record: HandRecord) -> str:
    """A digest of the hand itself, so that its file's layout and its place there do not count."""
    setup = record.setup
    facts = [setup.names, setup.stacks, setup.antes, setup.blinds, record.actions]
    marks = [_text(fields, field) for field in _IDENTIFYING if field in fields]
    return "PHH " + blake2b(ascii([facts, marks]).encode(), digest_size=12).hexdigest()


def _text(fields: Fields, field: str) -> str:
    value = fields.get(field)
    is_plain = isinstance(value, str | time) or (type(value) is int and abs(value) < 10**40)
    return printable(str(value), 60) if is_plain else ""


def _played_at(fields: Fields) -> datetime | None:
    date = [fields.get("year"), fields.get("month", 1), fields.get("day", 1)]
    if isinstance(clock := fields.get("time"), time):
        date += [clock.hour, clock.minute, clock.second]
    whole = [part for part in date if type(part) is int]
    return moment(*whole) if len(whole) == len(date) else None
