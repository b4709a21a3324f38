"""What lasts from hand to hand: stacks, the button and blinds, buy-ins and places.

Seats are numbered clockwise and never change; a hand numbers its players from the button.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.engine.errors import IllegalActionError
from game.engine.poker.rules import PokerRules, Variant
from game.engine.poker.state import HandSetup


class Table(Struct, frozen=True):
    rules: PokerRules
    stacks: tuple[int, ...]
    """As they stood when the present hand began, until it is settled."""
    bought: tuple[int, ...]
    places: tuple[int, ...]
    """Each seat's finishing place, or 0 while it is still playing."""
    hand_number: int
    button: int
    small_blind_seat: int
    big_blind_seat: int

    @property
    def seated(self) -> tuple[int, ...]:
        """The seats with chips, clockwise from the left of the button: a hand's players."""
        count = len(self.stacks)
        clockwise = [(self.button + offset) % count for offset in range(1, count + 1)]
        return tuple([seat for seat in clockwise if self.stacks[seat]])


def new_table(rules: PokerRules, first_button: int) -> Table:
    """A table before its first hand, which will have the button at `first_button`."""
    count = rules.seats
    before = [(first_button + offset) % count for offset in (-1, 0, 1)]
    if count == 2:
        before = [before[0], before[0], before[1]]
    chips = (rules.chips,) * count
    return Table(rules, chips, chips, (0,) * count, 0, *before)


def _next_live(table: Table, seat: int) -> int:
    return replace(table, button=seat).seated[0]


def next_hand(table: Table) -> Table:
    """Move the button and the blinds on."""
    live = len(table.seated)
    if live < 2:
        raise IllegalActionError("The game is over: only one player has chips.")
    table = replace(table, hand_number=table.hand_number + 1)
    if table.rules.extreme:
        return replace(table, button=_next_live(table, table.button))
    big = _next_live(table, table.big_blind_seat)
    if live == 2:
        button = small = _next_live(table, big)
    else:
        # These seats may be empty by now: a dead button, or a dead small blind.
        button, small = table.small_blind_seat, table.big_blind_seat
        if button == big:
            # After heads-up play, a third player has bought back in behind the small blind.
            button = (small - 1) % len(table.stacks)
    return replace(table, button=button, small_blind_seat=small, big_blind_seat=big)


def hand_setup(table: Table, names: Sequence[str]) -> HandSetup:
    rules, seats = table.rules, table.seated
    stakes = rules.stakes(table.hand_number)
    blinds = {table.small_blind_seat: stakes.small_blind, table.big_blind_seat: stakes.big_blind}
    return HandSetup(
        names=tuple(names[seat] for seat in seats),
        stacks=tuple(table.stacks[seat] for seat in seats),
        antes=(stakes.ante,) * len(seats),
        blinds=tuple(blinds.get(seat, 0) for seat in seats),
        big_blind=max(1, round(rules.chips / 100)) if rules.extreme else stakes.big_blind,
        extreme=rules.extreme,
    )


def settle(table: Table, finishing_stacks: Sequence[int]) -> Table:
    """Take in the result of the present hand, given by player."""
    seats = table.seated
    stacks, places = list(table.stacks), list(table.places)
    for seat, stack in zip(seats, finishing_stacks, strict=True):
        stacks[seat] = stack
    if table.rules.variant is not Variant.CASH:
        out = [seat for seat in seats if not stacks[seat]]
        left = len(seats) - len(out)
        for seat in out:
            began_with_more = sum(table.stacks[other] > table.stacks[seat] for other in out)
            places[seat] = left + 1 + began_with_more
        if left == 1:
            places[stacks.index(max(stacks))] = 1
    return replace(table, stacks=tuple(stacks), places=tuple(places))


def rebuy(table: Table, seat: int) -> Table:
    """Between hands of a cash game, bring a seat back up to the starting chips."""
    if table.rules.variant is not Variant.CASH:
        raise IllegalActionError("Only a cash game has rebuys.")
    extra = table.rules.chips - table.stacks[seat]
    if extra <= 0:
        raise IllegalActionError(f"A rebuy only tops a stack up to {table.rules.chips:,}.")
    stacks, bought = list(table.stacks), list(table.bought)
    stacks[seat] += extra
    bought[seat] += extra
    return replace(table, stacks=tuple(stacks), bought=tuple(bought))
