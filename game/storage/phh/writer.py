"""Writing hands as PHH, with no more than one player could see of each."""

from collections.abc import Iterable, Iterator

import tomli_w

from game.engine.poker.actions import DealHole
from game.engine.poker.record import HandRecord, final_hand, parse_action, write_action
from game.engine.poker.rules import NO_LIMIT
from game.engine.poker.view import seen_by
from game.storage.hand_files.phh.sections import Fields


def hand_texts(records_with_viewer: Iterable[tuple[HandRecord, int | None]]) -> Iterator[str]:
    """A `.phhs` file, a hand at a time. A viewer of None is an onlooker, who sees shown cards."""
    for number, (record, viewer) in enumerate(records_with_viewer, 1):
        gap = "\n" if number > 1 else ""
        yield gap + tomli_w.dumps({str(number): _fields(record, viewer)}, indent=2)


def write_hands(records_with_viewer: Iterable[tuple[HandRecord, int | None]]) -> str:
    return "".join(hand_texts(records_with_viewer))


def _fields(record: HandRecord, viewer: int | None) -> Fields:
    setup, hand = record.setup, seen_by(final_hand(record), viewer)
    actions = [
        DealHole(action.player, hand.players[action.player].cards)
        if isinstance(action, DealHole)
        else action
        for action in map(parse_action, record.actions)
    ]
    # Heads-up, PHH lists the forced bets from the button.
    order = -1 if len(setup.stacks) == 2 else 1
    blinds = [-blind if seat in setup.late else blind for seat, blind in enumerate(setup.blinds)]
    fields: Fields = {
        "variant": "NT",
        "ante_trimming_status": setup.layers_antes,
        "antes": setup.antes[::order],
        "blinds_or_straddles": blinds[::order],
        "min_bet": setup.big_blind if setup.structure.full_raises else 1,
        "starting_stacks": setup.stacks,
        "actions": [write_action(action) for action in actions],
        "players": setup.names,
    }
    if hand.is_over:
        fields["finishing_stacks"] = hand.stacks
    if setup.structure != NO_LIMIT:
        fields |= {"_rules": setup.structure.name, "_big_blind": setup.big_blind}
    if viewer is not None:
        fields["_hero"] = viewer + 1
    return fields
