"""What lasts from hand to hand: stacks, the button and blinds, buy-ins and places.

Seats are numbered clockwise and never change; a hand numbers its players from the button.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.engine.errors import IllegalActionError
from game.engine.house import BOMB_BLINDS, NO_POKER_RULE
from game.engine.poker.habits import Habits
from game.engine.poker.pots import knocked_out_by
from game.engine.poker.rules import PokerRules
from game.engine.poker.state import Hand, HandSetup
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
    bounties: tuple[int, ...] = ()
    """Where there are any: what each seat has won, in per cent of one bounty."""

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
    none = (0,) * count
    bounties = none if rules.house.bounties else ()
    return Table(
        rules, chips, chips, none, 0, before[0], before[1], before[2], rules.prizes, bounties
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
    house, ante = rules.house, stakes.ante
    if house.bomb_every and table.hand_number % house.bomb_every:
        house = NO_POKER_RULE
    elif house.bomb_every:
        blinds, ante = {}, BOMB_BLINDS * stakes.big_blind
    elif house.straddle and (straddler := _next_live(table, table.big_blind_seat)) not in blinds:
        blinds[straddler] = 2 * stakes.big_blind
    return HandSetup(
        names=tuple(names[seat] for seat in seats),
        stacks=stacks,
        antes=(ante,) * len(seats),
        blinds=tuple(blinds.get(seat, 0) for seat in seats),
        big_blind=stakes.big_blind or max(1, round(rules.chips / 100)),
        structure=rules.structure,
        layers_antes=min(stacks) < ante and not rules.structure.ante_shrinks,
        house=house,
        hands_left=max(0, house.last_hand + 1 - table.hand_number) if house.last_hand else 0,
    )


def background_of(table: Table, habits: Sequence[Habits] = ()) -> Background:
    """For the present hand. `habits` go by seat."""
    seats = table.seated
    seen = tuple([habits[seat] for seat in seats]) if habits else ()
    return Background(seen, table.prizes[: len(seats)], table.rules.chips)


def prize_of(table: Table, seat: int, pool: int) -> int:
    """The seat's part of the pool. Those who went out level share the places that they span."""
    won = 0
    if table.bounties:
        pool //= 2
        won = pool * table.bounties[seat] // (100 * len(table.bounties))
    if not (place := table.places[seat]):
        return won
    level = table.places.count(place)
    return won + pool * sum(table.prizes[place - 1 : place - 1 + level]) // (100 * level)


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
        house = table.rules.house
        for seat in set(seats) - set(out):
            if left <= house.survivors:
                places[seat] = 1
            elif table.hand_number == house.last_hand:
                places[seat] = 1 + sum(stack > stacks[seat] for stack in stacks)
    return replace(table, stacks=tuple(stacks), places=tuple(places))


def conclude(table: Table, hand: Hand) -> Table:
    """Settle a finished hand, with any bounties. The last player left keeps their own."""
    settled, seats = settle(table, hand.stacks), table.seated
    if not table.bounties:
        return settled
    bounties = list(table.bounties)
    for player, seat in enumerate(seats):
        if not settled.stacks[seat]:
            takers = knocked_out_by(hand, player)
            for taker in takers:
                bounties[seats[taker]] += 100 // len(takers)
        bounties[seat] += 100 * (settled.places[seat] == 1)
    return replace(settled, bounties=tuple(bounties))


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
