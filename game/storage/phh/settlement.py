"""Holding a replayed PHH hand to the finishing stacks or the winnings that its file states."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import known
from game.engine.poker.state import Hand
from game.storage.imported.amounts import Amount, amount_text, as_written, within_a_unit
from game.storage.imported.payouts import awarded, pays_the_winners
from game.storage.phh.fields import WrittenHand

MOST_RAKE = 0.25
"""Of the pot. More is believed only if `winnings` and `finishing_stacks` both say so."""


class Settlement(NamedTuple):
    stacks: tuple[int, ...]
    rake: int = 0
    mismatch: str = ""


def settle(written: WrittenHand, hand: Hand) -> Settlement:
    if written.finishing_stacks is not None:
        return _by_stacks(written, hand, written.finishing_stacks)
    if written.winnings is not None:
        return _by_winnings(written, hand, written.winnings)
    return Settlement(hand.stacks)


def _by_stacks(written: WrittenHand, hand: Hand, stated: Sequence[Amount | None]) -> Settlement:
    scale, stacks = written.scale, hand.stacks
    pairs = list(zip(stated, stacks, strict=True))
    if all(amount is None or within_a_unit(amount, units, scale) for amount, units in pairs):
        if written.winnings is not None and None in stated:
            return _by_winnings(written, hand, written.winnings)
        return Settlement(stacks)
    paid = [
        due if amount is None else due + float(amount * scale - units)
        for due, (amount, units) in zip(awarded([hand]), pairs, strict=True)
    ]
    winnings = [round(won * scale) for won in written.winnings or ()]
    if raked := _raked(hand, paid, is_confirmed=winnings == [round(got) for got in paid]):
        return raked
    theirs = ", ".join("inf" if amount is None else amount_text(amount) for amount in stated)
    ours = _listed(stacks, scale)
    return Settlement(
        stacks, 0, f"The file's finishing stacks are {theirs}; the rules give {ours}."
    )


def _by_winnings(written: WrittenHand, hand: Hand, winnings: Sequence[Amount]) -> Settlement:
    paid, due = [float(won * written.scale) for won in winnings], awarded([hand])
    if raked := _raked(hand, paid):
        return raked
    contenders = [hand.players[index] for index in hand.live if index not in hand.mucked]
    is_sure = len(contenders) == 1 or all(len(known(player.cards)) == 2 for player in contenders)
    # Logs differ on whether winnings count the winner's own bets, so only the payees are held to.
    if is_sure and any(got > 0 and not share for got, share in zip(paid, due, strict=True)):
        theirs = ", ".join(map(amount_text, winnings))
        ours = _listed([round(share) for share in due], written.scale)
        message = f"The file's winnings are {theirs}; the rules give {ours}."
        return Settlement(hand.stacks, 0, message)
    return Settlement(hand.stacks)


def _raked(hand: Hand, paid: Sequence[float], is_confirmed: bool = False) -> Settlement | None:
    due = [round(share) for share in awarded([hand])]
    rake = round(sum(due) - sum(paid))
    is_likely = rake <= MOST_RAKE * sum(due) or is_confirmed
    if rake <= 0 or not is_likely or not pays_the_winners([hand], paid):
        return None
    stacks = [
        stack - share + round(got) for stack, share, got in zip(hand.stacks, due, paid, strict=True)
    ]
    return Settlement(tuple(stacks), sum(hand.stacks) - sum(stacks))


def _listed(amounts: Sequence[int], scale: int) -> str:
    return ", ".join(amount_text(as_written(units, scale)) for units in amounts)
