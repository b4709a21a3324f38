"""The expected value of splitting a pair.

While the shoe lasts, cards dealt to one hand do not change what the other can expect, so a split
is worth two like hands, plus the gain from each further split times its chance. This is the
solver's one estimate: a hand is played without regard to the cards that the others will draw,
and a third split is taken to gain as much as the second.
"""

from functools import lru_cache

from msgspec.structs import replace

from game.odds.blackjack import draws
from game.odds.blackjack.dealer import Position
from game.odds.blackjack.draws import Total
from game.odds.blackjack.hand import Worth, solve


def _one_hand(worth: Worth, may_double: bool) -> float:
    return worth.expected_value(worth.open_hand if may_double else worth.hit)


def _gain_of_resplit(value: int, position: Position, worth: Worth, may_double: bool) -> float:
    """What splitting again gains when a split hand draws its like, times the chance of no natural.

    Nothing, if the pair is better played as it is.
    """
    row = int(draws.AFTER[0, value - 1])
    if not position.left[value - 1] or sum(position.left) < 2 or not worth.no_natural[row]:
        return 0
    stand, hit, double = worth.moves(row)
    unsplit = max(stand, hit, double if may_double else stand)
    if 2 * _one_hand(worth, may_double) <= unsplit:
        return 0
    left = tuple(held - (index == value - 1) for index, held in enumerate(position.left))
    again = solve(Total.of([value]), replace(position, left=left))
    return max(0.0, 2 * _one_hand(again, may_double) - unsplit) * float(again.no_natural[0])


def _resplits(hands: int, allowed: int, alike: int, cards: int) -> float:
    """How many splits to expect as these hands get their second cards, `alike` in `cards`."""
    if not (hands and allowed and alike and cards):
        return 0
    chance = alike / cards
    paired = 1 + _resplits(hands + 1, allowed - 1, alike - 1, cards - 1)
    unpaired = _resplits(hands - 1, allowed, alike, cards - 1) if chance < 1 else 0
    return chance * paired + (1 - chance) * unpaired


@lru_cache(maxsize=512)
def split_value(
    value: int, position: Position, *, may_double: bool, resplits: int, waiting: int = 0
) -> float:
    """In bets. `resplits` may follow this split, shared with the hands `waiting` for a card."""
    if value == 1:
        worth = solve(Total.of([1]), position, most_cards=1)
        return 2 * worth.expected_value(worth.one_card)
    worth = solve(Total.of([value]), position)
    alike, cards = position.left[value - 1], sum(position.left)
    # Not splitting now would leave one more split for the waiting hands.
    more = _resplits(waiting + 2, resplits, alike, cards)
    more -= _resplits(waiting, resplits + 1, alike, cards)
    gain = _gain_of_resplit(value, position, worth, may_double) if more else 0
    return 2 * _one_hand(worth, may_double) + more * gain / float(worth.no_natural[0])
