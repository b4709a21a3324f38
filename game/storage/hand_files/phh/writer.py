"""Writing hands as PHH, with no more than one player could see of each."""

from collections.abc import Iterable, Iterator

import tomli_w
from msgspec import to_builtins

from game.engine.poker.actions import Action, DealHole, Raise
from game.engine.poker.record import final_hand, parse_action, write_action
from game.engine.poker.rules import NO_LIMIT
from game.engine.poker.view import seen_by
from game.storage.hand_files.amounts import Amount, as_written
from game.storage.hand_files.hand import SITES, ImportedHand
from game.storage.hand_files.phh.sections import Fields

FIRST_LINE = "# Exported from Hole Card\n"


def hand_texts(hands: Iterable[ImportedHand]) -> Iterator[str]:
    """A `.phhs` file, a hand at a time, that reads back as these hands."""
    yield FIRST_LINE
    for number, hand in enumerate(hands, 1):
        yield "\n" + tomli_w.dumps({str(number): _fields(hand)}, indent=2)


def _fields(hand: ImportedHand) -> Fields:
    assert hand.record is not None
    setup, ending = hand.record.setup, hand.ending or final_hand(hand.record)
    # A site's file has only cards that the player saw, if some only after a fold or a muck.
    if hand.occasion.site not in SITES:
        ending = seen_by(ending, hand.hero)

    def amounts(units: Iterable[int]) -> list[Amount]:
        return [as_written(each, hand.scale) for each in units]

    def written(action: Action) -> str:
        if isinstance(action, Raise):
            return f"p{action.player + 1} cbr {hand.chips(action.to)}"
        if isinstance(action, DealHole):
            action = DealHole(action.player, ending.players[action.player].cards)
        return write_action(action)

    # Heads-up, PHH lists the forced bets from the button.
    order = -1 if len(setup.stacks) == 2 else 1
    blinds = [-blind if seat in setup.late else blind for seat, blind in enumerate(setup.blinds)]
    fields: Fields = {
        "variant": "NT",
        "ante_trimming_status": setup.layers_antes,
        "antes": amounts(setup.antes[::order]),
        "blinds_or_straddles": amounts(blinds[::order]),
        "min_bet": as_written(setup.big_blind if setup.structure.full_raises else 1, hand.scale),
        "starting_stacks": amounts(setup.stacks),
        "actions": [written(parse_action(action)) for action in hand.record.actions],
        "players": hand.players or setup.names,
    }
    if ending.is_over:
        real = ending.stacks
        if hand.results:
            real = tuple(map(sum, zip(setup.stacks, hand.results, strict=True)))
        fields["finishing_stacks"] = amounts(real)
        if real != ending.stacks:
            fields["_adjustments"] = amounts(
                a - b for a, b in zip(real, ending.stacks, strict=True)
            )
    if setup.structure != NO_LIMIT:
        fields["_rules"] = setup.structure.name
        fields["_big_blind"] = as_written(setup.big_blind, hand.scale)
    optional = {
        **_occasion_fields(hand),
        "_hero": hand.hero is not None and hand.hero + 1,
        "_scale": hand.scale > 1 and hand.scale,
        "_dead_money": as_written(setup.dead_money, hand.scale),
        "_house_rule": setup.house.name,
        "_rake": as_written(hand.rake, hand.scale),
    }
    fields |= {name: value for name, value in optional.items() if value}
    return fields | (to_builtins(hand.exported) if hand.exported else {})


def _occasion_fields(hand: ImportedHand) -> Fields:
    occasion, number = hand.occasion, hand.occasion.number
    is_small = number.isascii() and number.isdigit() and len(number) < 19
    fields: Fields = {
        "venue": occasion.site,
        "hand": int(number) if is_small else number,
        "currency": occasion.currency,
    }
    if when := occasion.played_at:
        fields |= {"year": when.year, "month": when.month, "day": when.day}
        fields["time"] = when.time().replace(microsecond=0)
    return fields
