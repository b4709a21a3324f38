"""What lasts from hand to hand: stacks, the button and blinds, buy-ins and places.

Seats are numbered clockwise and never change; a hand numbers its players from the button.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.engine.errors import IllegalActionError
from game.engine.poker.habits import Habits
from game.engine.poker.rules import PokerRules
from game.engine.poker.state import HandSetup
from game.engine.poker.view import Background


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
    prizes: tuple[int, ...] = ()
    """What the places pay, first place first, in per cent of the buy-ins."""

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
    return Table(
        rules, chips, chips, (0,) * count, 0, before[0], before[1], before[2], rules.prizes
    )


def _next_live(table: Table, seat: int) -> int:
    return replace(table, button=seat).seated[0]


def next_hand(table: Table) -> Table:
    """Move the button and the blinds on."""
    live = len(table.seated)
    if live < 2:
        raise IllegalActionError("The game is over: only one player has chips.")
    table = replace(table, hand_number=table.hand_number + 1)
    if not table.rules.structure.has_blinds:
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
    stacks = tuple(table.stacks[seat] for seat in seats)
    return HandSetup(
        names=tuple(names[seat] for seat in seats),
        stacks=stacks,
        antes=(stakes.ante,) * len(seats),
        blinds=tuple(blinds.get(seat, 0) for seat in seats),
        big_blind=stakes.big_blind or max(1, round(rules.chips / 100)),
        structure=rules.structure,
        layers_antes=min(stacks) < stakes.ante and not rules.structure.ante_shrinks,
    )


def background_of(table: Table, habits: Sequence[Habits] = ()) -> Background:
    """For the present hand. `habits` go by seat."""
    seats = table.seated
    seen = tuple([habits[seat] for seat in seats]) if habits else ()
    return Background(seen, table.prizes[: len(seats)], table.rules.chips)


def prize_of(table: Table, seat: int, pool: int) -> int:
    """The seat's part of the pool. Those who went out level share the places that they span."""
    if not (place := table.places[seat]):
        return 0
    level = table.places.count(place)
    return pool * sum(table.prizes[place - 1 : place - 1 + level]) // (100 * level)


def settle(table: Table, finishing_stacks: Sequence[int]) -> Table:
    """Take in the result of the present hand, given by player."""
    seats = table.seated
    stacks, places = list(table.stacks), list(table.places)
    for seat, stack in zip(seats, finishing_stacks, strict=True):
        stacks[seat] = stack
    if not table.rules.rule_set.rebuys:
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
    if not table.rules.rule_set.rebuys:
        raise IllegalActionError("Only a cash game has rebuys.")
    extra = table.rules.chips - table.stacks[seat]
    if extra <= 0:
        raise IllegalActionError(f"A rebuy only tops a stack up to {table.rules.chips:,}.")
    stacks, bought = list(table.stacks), list(table.bought)
    stacks[seat] += extra
    bought[seat] += extra
    return replace(table, stacks=tuple(stacks), bought=tuple(bought))
