"""Holding a replayed hand to the pot and the winners that the site reports."""

from typing import NamedTuple

from game.engine.poker.state import Hand
from game.storage.imported.amounts import amount_text, as_written
from game.storage.imported.payouts import awarded, pays_the_winners
from game.storage.sites.log import Log
from game.storage.sites.seating import Table


class Settlement(NamedTuple):
    results: list[int]
    rake: int
    mismatch: str = ""


def settle(table: Table, log: Log, endings: list[Hand]) -> Settlement:
    assert log.total is not None
    seats, unit, hand = table.seats, table.unit, endings[0]
    total, rake, added = log.total // unit, log.fees // unit, log.added // unit
    due = awarded(endings)
    by_rules = [end - start for start, end in zip(hand.setup.stacks, hand.stacks, strict=True)]
    put_in = [round(won) - net for won, net in zip(awarded([hand]), by_rules, strict=True)]
    pot, paid = sum(put_in), [seat.collected // unit for seat in seats]
    uncalled = total - pot
    if uncalled > 0 and not added and not any(seat.returned for seat in seats):
        # Older histories leave an uncalled bet in the pot, for its owner to collect.
        owner = _owner_of_uncalled(hand, uncalled)
        if owner is not None and paid[owner] >= uncalled:
            paid[owner], total = paid[owner] - uncalled, pot
    excused = [place for place, seat in enumerate(seats) if seat.gave_up_pot]
    # Older money tables split pots no finer than five cents.
    chip = 5 if unit == 1 and not any(got % 5 for got in paid) else 1
    unpaid = pot + added - rake - sum(paid)

    def text(units: float) -> str:
        return amount_text(as_written(round(units), 100 // unit))

    def listed(amounts: list[int] | list[float]) -> str:
        shares = zip(hand.setup.names, amounts, strict=True)
        return ", ".join(f"{name} {text(n)}" for name, n in shares if n) or "nobody"

    if total not in (pot, pot + added):
        mismatch = f"The site's pot is {text(total)}; the bets come to {text(pot)}."
    elif not pays_the_winners(endings, paid, excused, added, chip):
        mismatch = f"The site pays {listed(paid)}; before the rake, the rules pay {listed(due)}."
    elif not 0 <= unpaid <= sum([due[place] for place in excused]):
        left = text(pot + added - rake)
        mismatch = f"The site pays out {text(sum(paid))}, but the pot less the rake is {left}."
    else:
        deals = [sum(seat.side_deals.values()) // unit for seat in seats]
        results = [got + deal - put for got, deal, put in zip(paid, deals, put_in, strict=True)]
        return Settlement(results, rake)
    return Settlement(by_rules, 0, mismatch)


def _owner_of_uncalled(hand: Hand, amount: int) -> int | None:
    """The player to whom the rules returned just so much."""
    setup = hand.setup
    bet = [
        min(blind, stack - ante)
        for blind, stack, ante in zip(setup.blinds, setup.stacks, setup.antes_paid, strict=True)
    ]
    for act in hand.history:
        bet[act.player] += act.paid
    owners = (at for at, player in enumerate(hand.players) if bet[at] - player.staked == amount)
    return next(owners, None)
