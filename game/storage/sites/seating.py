"""The starting position of a site's hand: who was dealt in, in what order, and what each posted."""

from typing import NamedTuple

from game.engine.errors import ParseError
from game.engine.poker.state import HandSetup
from game.storage.imported.hand import UnsupportedError
from game.storage.imported.names import full_names, table_names
from game.storage.sites.header import Header
from game.storage.sites.log import Log, Move, Seat

_DEAD = ("ante", "missed blind", "dead blind", "dead small blind", "bomb pot")
_BOTH_BLINDS = "small & big blinds"


class Table(NamedTuple):
    seats: list[Seat]
    """In the rules' order: from the left of the button."""
    players: tuple[str, ...]
    setup: HandSetup
    unit: int
    """The hundredths in one of the rules' units."""


def seated(header: Header, log: Log) -> Table:
    seats = _in_order(header, log)
    antes, blinds = dict.fromkeys(seats, 0), dict.fromkeys(seats, 0)
    small, big = _blind_posters(log, seats)
    late: set[Seat] = set()
    for seat, kind, amount in log.posts:
        if kind in _DEAD or (kind == "small blind" and seat is not small):
            antes[seat] += amount
        elif kind == "straddle":
            blinds[seat] = amount
            late.discard(seat)
        elif kind in ("small blind", "big blind", _BOTH_BLINDS):
            live = min(amount, header.big_blind) if kind == _BOTH_BLINDS else amount
            antes[seat] += amount - live
            blinds[seat] = max(blinds[seat], live)
            if seat is not small and seat is not big:
                late.add(seat)
        else:
            raise UnsupportedError(f"A forced bet of this kind, the {kind}, is not supported.")
    big_blind = header.big_blind
    if big is None and (big := _broke_in_the_big_blind(seats, antes, small)):
        blinds[big] = big_blind
    elif big and antes[big] + blinds[big] >= big.stack:
        # The others must still call the whole blind.
        blinds[big] = max(blinds[big], big_blind)
    elif big:
        # A tournament's level can change between its first line and its blinds.
        big_blind = next(n for seat, kind, n in log.posts if seat is big and kind == "big blind")
    full_ante = max([amount for _, kind, amount in log.posts if kind == "ante"], default=0)
    short = [seat for seat in seats if seat.stack <= antes[seat] < full_ante]
    antes.update(dict.fromkeys(short, full_ante))
    stacks = [min(seat.stack, header.cap or seat.stack) for seat in seats]
    unit = 1 if header.is_money or _has_fractions(log, big_blind) else 100
    players = full_names([seat.name for seat in seats])
    setup = HandSetup(
        table_names(players),
        tuple([stack // unit for stack in stacks]),
        tuple([ante // unit for ante in antes.values()]),
        tuple([blind // unit for blind in blinds.values()]),
        big_blind // unit,
        late=tuple([place for place, seat in enumerate(seats) if seat in late]),
        layers_antes=bool(short),
    )
    return Table(seats, players, setup, unit)


def _in_order(header: Header, log: Log) -> list[Seat]:
    # Whoever is dealt in does something, unless the text stops before their turn.
    is_whole = log.total is not None
    dealt = [s for s in log.seats.values() if s.took_part or not (is_whole or s.is_away)]
    if len(dealt) < 2:
        raise ParseError("The hand does not list two players who were dealt in.")
    posters = [seat for seat, kind, _ in log.posts if kind in ("small blind", "big blind")]
    button = header.button
    if len(dealt) == 2 and posters:
        # The small blind has the button, even if the site left it at an empty seat.
        button = _last_after_the_flop(log, dealt) or _heads_up_button(log, dealt)
    elif button is None:
        if not posters:
            raise ParseError("The hand does not say who has the button.")
        button = posters[0].number - 1
    return sorted(dealt, key=lambda seat: (seat.number <= button, seat.number))


def _last_after_the_flop(log: Log, pair: list[Seat]) -> int | None:
    has_flop = False
    for play in log.plays:
        if not isinstance(play, Move):
            has_flop = True
        elif has_flop:
            return pair[play.seat is pair[0]].number
    return None


def _heads_up_button(log: Log, pair: list[Seat]) -> int:
    seat, kind, _ = next(post for post in log.posts if post.kind in ("small blind", "big blind"))
    return seat.number if kind == "small blind" else pair[seat is pair[0]].number


def _blind_posters(log: Log, seats: list[Seat]) -> tuple[Seat | None, Seat | None]:
    """Those who post in their turn. Any other small blind is dead, and any other big one late."""
    smalls = [seat for seat, kind, _ in log.posts if kind == "small blind"]
    bigs = [seat for seat, kind, _ in log.posts if kind == "big blind"]
    first_kind = next((kind for _, kind, _ in log.posts if kind not in _DEAD), "")
    in_turn = [seat for seat in smalls if seat is seats[0] or len(seats) == 2]
    small = next(iter(in_turn or (smalls if first_kind == "small blind" else [])), None)
    after = seats.index(small) + 1 if small else 0
    clockwise = seats[after:] + seats[:after]
    return small, next((seat for seat in clockwise if seat in bigs), None)


def _broke_in_the_big_blind(
    seats: list[Seat], antes: dict[Seat, int], small: Seat | None
) -> Seat | None:
    """A player whose ante took every chip posts no blind, but the others play as if they had."""
    places = (0,) if len(seats) == 2 else (1,) if small else (1, 0)
    return next((seats[at] for at in places if antes[seats[at]] >= seats[at].stack), None)


def _has_fractions(log: Log, big_blind: int) -> bool:
    amounts = [big_blind, log.fees, log.added, *[post.amount for post in log.posts]]
    amounts += [play.amount for play in log.plays if isinstance(play, Move)]
    for seat in log.seats.values():
        amounts += [seat.stack, seat.collected, *seat.side_deals.values()]
    return any([amount % 100 for amount in amounts])  # noqa: C419 - a list is quicker here
