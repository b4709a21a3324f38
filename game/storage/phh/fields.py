"""The fields of one PHH hand, checked and turned into the rules' terms."""

from msgspec import Struct

from game.engine.errors import GameError, ParseError, quoted
from game.engine.poker.hand import MAX_PLAYERS
from game.engine.poker.state import HandSetup
from game.engine.poker.structure import NO_LIMIT, STRUCTURES, Structure
from game.engine.text import printable
from game.storage.phh.amounts import Amount, checked_amount, parse_amount, scale_of, to_units
from game.storage.phh.sections import Fields

MAX_NAME = 40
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


class UnsupportedError(GameError):
    """A hand that may be sound, of a kind that the game does not play."""


class WrittenHand(Struct, frozen=True):
    """A hand as its file has it, not yet judged by the rules."""

    setup: HandSetup
    scale: int
    actions: list[str]
    """Without their remarks, so some may be empty."""
    finishing_stacks: list[Amount] | None


def written_hand(fields: Fields) -> WrittenHand:
    _check_variant(fields)
    if missing := [f"'{field}'" for field in _REQUIRED if field not in fields]:
        raise ParseError(f"The hand has no {', '.join(missing)}.")
    stacks = _starting_stacks(fields)
    count = len(stacks)
    antes, blinds = _amounts(fields, "antes", count), _amounts(fields, "blinds_or_straddles", count)
    if count == 2:
        antes, blinds = antes[::-1], blinds[::-1]
    if min(blinds) < 0:
        raise UnsupportedError("A blind posted out of turn (a negative one) is not supported.")
    short_of_ante = any(stack < ante for stack, ante in zip(stacks, antes, strict=True))
    structure = _structure(fields)
    if short_of_ante and not structure.ante_shrinks and fields.get("ante_trimming_status") is True:
        raise UnsupportedError("Trimming the antes to a player who is short is not supported.")
    yardstick = "_big_blind" if not structure.has_blinds and "_big_blind" in fields else "min_bet"
    big_blind = checked_amount(fields[yardstick], yardstick)
    actions = _actions(fields)
    scale = scale_of([*stacks, *antes, *blinds, big_blind, *_decimal_bets(actions)])

    def units(amounts: list[Amount]) -> tuple[int, ...]:
        return tuple([to_units(amount, scale) for amount in amounts])

    names, smallest_bet = _names(fields, count), to_units(big_blind, scale)
    setup = HandSetup(names, units(stacks), units(antes), units(blinds), smallest_bet, structure)
    finishing = (
        _amounts(fields, "finishing_stacks", count) if "finishing_stacks" in fields else None
    )
    return WrittenHand(setup, scale, actions, finishing)


def _check_variant(fields: Fields) -> None:
    variant = fields.get("variant", "NT")
    if not isinstance(variant, str):
        raise ParseError("'variant' must be text, such as 'NT'.")
    if (code := variant.strip().upper()) != "NT":
        name = f" ({_OTHER_VARIANTS[code]})" if code in _OTHER_VARIANTS else ""
        raise UnsupportedError(
            f"The variant {quoted(variant)}{name} is not supported: only 'NT', no-limit hold'em."
        )


def _structure(fields: Fields) -> Structure:
    return STRUCTURES.get(str(fields.get("_rules")).strip().lower(), NO_LIMIT)


def _starting_stacks(fields: Fields) -> list[Amount]:
    stacks = fields["starting_stacks"]
    if not isinstance(stacks, list) or not 2 <= len(stacks) <= MAX_PLAYERS:
        raise ParseError(f"'starting_stacks' must be a list for 2 to {MAX_PLAYERS} players.")
    if float("inf") in stacks:
        raise UnsupportedError("A starting stack that is not known (inf) is not supported.")
    return _amounts(fields, "starting_stacks", len(stacks))


def _amounts(fields: Fields, field: str, count: int) -> list[Amount]:
    values = fields[field]
    if not isinstance(values, list) or len(values) != count:
        raise ParseError(f"'{field}' must be a list of {count} numbers, one for each player.")
    return [checked_amount(value, field) for value in values]


def _actions(fields: Fields) -> list[str]:
    actions = fields["actions"]
    if not isinstance(actions, list) or not all(isinstance(action, str) for action in actions):
        raise ParseError("'actions' must be a list of texts, such as 'p1 cbr 60'.")
    return [action.partition("#")[0].strip() for action in actions]


def _decimal_bets(actions: list[str]) -> list[Amount]:
    bets = []
    for action in actions:
        if "." in action:
            try:
                bets.append(parse_amount(action.split()[-1]))
            except ParseError:
                # The replay reports it, in its place among the actions.
                break
    return bets


def _names(fields: Fields, count: int) -> tuple[str, ...]:
    written = fields.get("players", [""] * count)
    if not isinstance(written, list) or len(written) != count:
        raise ParseError(f"'players' must be a list of {count} names.")
    names: dict[str, str] = {}
    for number, value in enumerate(written, 1):
        is_name = isinstance(value, str) or (type(value) is int and abs(value) < 10**MAX_NAME)
        name = (printable(str(value), MAX_NAME) if is_name else "") or f"p{number}"
        while name.casefold() in names:
            name = f"{name} (p{number})"
        names[name.casefold()] = name
    return tuple(names.values())
