"""The fields of one PHH hand, checked and turned into the rules' terms."""

from collections.abc import Sequence
from datetime import datetime, time
from decimal import Decimal
from hashlib import blake2b

from msgspec import Struct, ValidationError, convert
from msgspec.structs import replace

from game.engine.errors import ParseError, quoted
from game.engine.house import POKER_HOUSE_RULES, rule_called
from game.engine.poker.hand import MAX_PLAYERS
from game.engine.poker.record import HandRecord
from game.engine.poker.rules import NO_LIMIT, STRUCTURES
from game.engine.poker.state import HandSetup
from game.engine.text import printable
from game.storage.hand_files.amounts import (
    MAX_PLACES,
    Amount,
    amount_text,
    as_written,
    checked_amount,
    parse_amount,
    scale_of,
    to_units,
)
from game.storage.hand_files.hand import (
    CURRENCIES,
    MAX_NAME,
    ExportNotes,
    Occasion,
    UnsupportedError,
    full_names,
    moment,
    table_names,
)
from game.storage.hand_files.phh.sections import Fields

USUAL_DEPTH = 100
"""The big blinds that stand in for a stack that the file does not give."""
_SCALES = tuple(10**places for places in range(MAX_PLACES + 1))
_UNKNOWN = Decimal("inf")
_IDENTIFYING = ("venue", "event", "hand", "table", "year", "month", "day", "time")
_REQUIRED = ("variant", "antes", "blinds_or_straddles", "min_bet", "starting_stacks", "actions")
_OTHER_VARIANTS = {
    "FT": "fixed-limit Texas hold'em",
    "NS": "no-limit short-deck hold'em",
    "PO": "pot-limit Omaha",
    "FO/8": "fixed-limit Omaha high-low",
    "F7S": "fixed-limit seven-card stud",
    "F7S/8": "fixed-limit seven-card stud high-low",
    "FR": "fixed-limit razz",
    "N2L1D": "no-limit deuce-to-seven single draw",
    "F2L3D": "fixed-limit deuce-to-seven triple draw",
    "FB": "fixed-limit badugi",
}


class WrittenHand(Struct, frozen=True):
    """A hand as its file has it, not yet judged by the rules."""

    setup: HandSetup
    scale: int
    actions: list[str]
    """Without their remarks, so some may be empty."""
    players: tuple[str, ...]
    hero: int | None
    unknown_stacks: list[int]
    finishing_stacks: list[Amount | None] | None
    winnings: list[Amount] | None
    adjustments: tuple[int, ...]
    """In an export: what the rake, other boards and side deals made of the rules' results."""
    rake: int


def written_hand(fields: Fields) -> WrittenHand:
    _check_variant(fields)
    if missing := [f"'{field}'" for field in _REQUIRED if field not in fields]:
        raise ParseError(f"The hand has no {', '.join(missing)}.")
    listed = fields["starting_stacks"]
    if not isinstance(listed, list) or not 2 <= (count := len(listed)) <= MAX_PLAYERS:
        raise ParseError(f"'starting_stacks' must be a list for 2 to {MAX_PLAYERS} players.")
    given = _stacks(fields, "starting_stacks", count)
    antes, blinds = _amounts(fields, "antes", count), _amounts(fields, "blinds_or_straddles", count)
    if count == 2:
        antes, blinds = antes[::-1], blinds[::-1]
    structure = STRUCTURES.get(str(fields.get("_rules")).strip().lower(), NO_LIMIT)
    yardstick = "_big_blind" if not structure.full_raises and "_big_blind" in fields else "min_bet"
    big_blind = checked_amount(fields[yardstick], yardstick)
    actions = _actions(fields)
    unknown = [seat for seat, stack in enumerate(given) if stack is None]
    deep = _deep_stack(actions, big_blind, [*antes, *blinds]) if unknown else 0
    stacks = [deep if stack is None else stack for stack in given]
    finishing, winnings = _finishing_stacks(fields, given), _winnings(fields, count)
    bets = _bets([action for action in actions if "." in action])
    raked = _after_rake(stacks, finishing, winnings)
    dead, rake = (checked_amount(fields.get(name, 0), name) for name in ("_dead_money", "_rake"))
    adjustments = _amounts(fields, "_adjustments", count) if "_adjustments" in fields else []
    scale = scale_of([*stacks, *antes, *blinds, big_blind, *bets, *raked, dead, rake, *adjustments])
    if fields.get("_scale") in _SCALES:
        scale = max(scale, int(fields["_scale"]))

    def units(amounts: list[Amount]) -> tuple[int, ...]:
        return tuple([to_units(amount, scale) for amount in amounts])

    players = _players(fields, count)
    setup = HandSetup(
        table_names(players),
        units(stacks),
        units(antes),
        tuple(map(abs, units(blinds))),
        to_units(big_blind, scale),
        structure,
        late=tuple([seat for seat, blind in enumerate(blinds) if blind < 0]),
        layers_antes=fields.get("ante_trimming_status") is True
        and any(stack < ante for stack, ante in zip(stacks, antes, strict=True)),
        dead_money=to_units(dead, scale),
        house=rule_called(str(fields.get("_house_rule", "")), POKER_HOUSE_RULES),
    )
    marked = fields.get("_hero")
    hero = marked - 1 if type(marked) is int and 1 <= marked <= count else None
    return WrittenHand(
        *(setup, scale, actions, players, hero, unknown, finishing, winnings),
        adjustments=units(adjustments),
        rake=max(to_units(rake, scale), 0),
    )


def _check_variant(fields: Fields) -> None:
    variant = fields.get("variant", "NT")
    if not isinstance(variant, str):
        raise ParseError("'variant' must be text, such as 'NT'.")
    if (code := variant.strip().upper()) != "NT":
        name = f" ({_OTHER_VARIANTS[code]})" if code in _OTHER_VARIANTS else ""
        raise UnsupportedError(
            f"The variant {quoted(variant)}{name} is not supported: only 'NT', no-limit hold'em."
        )


def _listed(fields: Fields, field: str, count: int) -> list[object]:
    values = fields[field]
    if not isinstance(values, list) or len(values) != count:
        raise ParseError(f"'{field}' must be a list of {count} numbers, one for each player.")
    return values


def _amounts(fields: Fields, field: str, count: int) -> list[Amount]:
    return [checked_amount(value, field) for value in _listed(fields, field, count)]


def _stacks(fields: Fields, field: str, count: int) -> list[Amount | None]:
    values = _listed(fields, field, count)
    return [None if value == _UNKNOWN else checked_amount(value, field) for value in values]


def _finishing_stacks(fields: Fields, starting: list[Amount | None]) -> list[Amount | None] | None:
    if "finishing_stacks" not in fields:
        return None
    stacks = _stacks(fields, "finishing_stacks", len(starting))
    return [None if start is None else end for start, end in zip(starting, stacks, strict=True)]


def _winnings(fields: Fields, count: int) -> list[Amount] | None:
    """Logs that do not know them leave them out, write zeros, or write something else."""
    try:
        winnings = _amounts(fields, "winnings", count) if "winnings" in fields else []
    except ParseError:
        return None
    return winnings if any(winnings) else None


def _deep_stack(actions: list[str], big_blind: Amount, forced: list[Amount]) -> Amount:
    """A round number of big blinds that leaves chips behind whatever was bet."""
    usual = USUAL_DEPTH * big_blind
    bets = _bets([action for action in actions if "cbr" in action.lower()])
    most = sum([max(amount, -amount) for amount in [*forced, *bets]])
    return usual * (1 + int(most / usual)) if usual > 0 else 1


def _after_rake(
    stacks: list[Amount], finishing: list[Amount | None] | None, winnings: list[Amount] | None
) -> list[Amount]:
    """A rake can bring cents into a hand of whole chips. A halved odd chip must not."""
    paid = winnings or []
    if finishing and None not in finishing:
        ends = [end for end in finishing if end is not None]
        paid = ends if sum(stacks) - sum(ends) >= Decimal("0.005") else []
    return [round(amount, 2) for amount in paid if type(amount) is Decimal]


def _actions(fields: Fields) -> list[str]:
    actions = fields["actions"]
    if not isinstance(actions, list) or not all(isinstance(action, str) for action in actions):
        raise ParseError("'actions' must be a list of texts, such as 'p1 cbr 60'.")
    return [action.partition("#")[0].strip() for action in actions]


def _bets(actions: list[str]) -> list[Amount]:
    bets = []
    for action in actions:
        try:
            bets.append(parse_amount(action.split()[-1]))
        except ParseError:
            # The replay reports it, in its place among the actions.
            break
    return bets


def _players(fields: Fields, count: int) -> tuple[str, ...]:
    written = fields.get("players", [""] * count)
    if not isinstance(written, list) or len(written) != count:
        raise ParseError(f"'players' must be a list of {count} names.")
    return full_names(written_names(written))


def written_names(values: Sequence[object]) -> list[str]:
    return [
        str(value)
        if isinstance(value, str) or (type(value) is int and abs(value) < 10**MAX_NAME)
        else ""
        for value in values
    ]


def occasion_of(fields: Fields, record: HandRecord, scale: int) -> Occasion:
    sign = _text(fields, "currency_symbol")
    currency = _text(fields, "currency").upper() or CURRENCIES.get(sign, sign)
    setup, tournament = record.setup, "level" in fields
    blinds = sorted(b for seat, b in enumerate(setup.blinds) if b and seat not in setup.late)[:2]
    stakes = "/".join(sign * (not tournament) + amount_text(as_written(b, scale)) for b in blinds)
    site = _text(fields, "venue") or _text(fields, "event")
    is_play = "_hero" in fields and not currency
    number = _text(fields, "hand")
    return Occasion(site, _played_at(fields), stakes, currency, is_play, tournament, number)


def export_notes(fields: Fields) -> ExportNotes | None:
    if "_key" not in fields or "_title" not in fields:
        return None
    try:
        notes = convert(fields, ExportNotes)
    except ValidationError as error:
        raise ParseError(f"A field of the export is damaged: {error}.") from None
    return replace(notes, key=printable(notes.key, 200), title=printable(notes.title, 80))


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
