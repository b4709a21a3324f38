"""What one hand returns, and every hand that it can grow into, and what a split is worth.

A return is what a stake of 1 brings back (0 for a loss, 1 for a push, 2 for a win), counted only
in the deals where the dealer has no natural. So measured, the player's cards can be drawn as if
the hole card were still in the shoe; `expected_value` allows for the peek afterwards.
"""

from functools import lru_cache

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.odds.blackjack import draws
from game.odds.blackjack.dealer import STANDING_TOTALS, Position, dealer_chances
from game.odds.blackjack.draws import Floats, Total

_RETURNS = 1.0 + np.sign(np.arange(22)[:, None] - np.array([*STANDING_TOTALS, 0]))
"""By the player's total, and by how the dealer's hand ends."""


class Returns(Struct, frozen=True):
    """Each array has an entry for every row of `draws` that fits on the hand."""

    no_natural: Floats
    stand: Floats
    hit: Floats
    """Take a card, then hit or stand as is best."""
    one_card: Floats
    """Take a card and stand."""
    open_hand: Floats
    """Take a card, then hit, stand or double as is best: a hand that a split has begun."""

    def expected_value(self, worth: Floats, row: int = 0) -> float:
        """In bets, given that the dealer has no natural."""
        return float(worth[row] / self.no_natural[row] - 1)

    def moves(self, row: int = 0) -> tuple[float, float, float]:
        """The expected values of standing, hitting and doubling."""
        stand, hit, one_card = (
            self.expected_value(worth, row) for worth in (self.stand, self.hit, self.one_card)
        )
        return stand, hit, 2 * one_card


def _after_reshuffle(hand: Total, position: Position, hole: int, most_cards: int) -> Returns:
    """Only the hole card is left. So it is known, and the next cards are the discards."""
    dealer = position.dealer.plus([hole + 1])
    position = replace(
        position, dealer=dealer, left=position.discards, discards=(0,) * 10, hole_down=False
    )
    return solve(hand, position, most_cards)


def solve(hand: Total, position: Position, most_cards: int = 21) -> Returns:
    """Work back from the biggest hands. Hands that draw over `most_cards` are left out."""
    totals, _ = draws.totals_after(hand)
    rows = len(totals)
    shoes = np.array(position.left) - draws.COUNTS[:rows]
    cards_left = shoes.sum(axis=1)
    possible = (shoes.min(axis=1) >= 0) & (cards_left > 0) & (draws.SIZES[:rows] <= most_cards)
    no_natural = position.no_natural(shoes)
    chances = shoes * (possible / np.maximum(cards_left, 1))[:, None]
    may_draw = (totals < 21) | (not position.casino)

    # The one entry more stands for every hand over 21, which brings nothing back.
    after = np.minimum(draws.AFTER[:rows], rows)
    stand, best = np.zeros((2, rows + 1))
    endings = dealer_chances(position, shoes[possible])
    stand[:rows][possible] = np.einsum("se,es->s", _RETURNS[totals[possible]], endings)

    hit, one_card, open_hand = np.zeros((3, rows))
    for row in np.flatnonzero(possible & (cards_left == 1)):
        chances[row] = 0
        if no_natural[row]:
            so_far = hand.plus(np.repeat(draws.VALUES, draws.COUNTS[row]).tolist())
            rest = _after_reshuffle(so_far, position, int(shoes[row].argmax()), most_cards)
            hit[row], one_card[row] = rest.hit[0], rest.one_card[0]
            open_hand[row] = rest.open_hand[0]

    for level in reversed(draws.LEVELS[: 22 - hand.pips]):
        hit[level] += np.einsum("sv,sv->s", chances[level], best[after[level]])
        best[level] = np.maximum(stand[level], hit[level] * may_draw[level])
    one_card += np.einsum("sv,sv->s", chances, stand[after])
    best[:rows] = np.maximum(best[:rows], (2 * one_card - no_natural) * may_draw)
    open_hand += np.einsum("sv,sv->s", chances, best[after])
    return Returns(no_natural, stand[:rows], hit, one_card, open_hand)


def _one_hand(worth: Returns, may_double: bool) -> float:
    return worth.expected_value(worth.open_hand if may_double else worth.hit)


def _gain_of_resplit(value: int, position: Position, worth: Returns, may_double: bool) -> float:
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
    """In bets. `resplits` may follow this split, shared with the hands `waiting` for a card.

    While the shoe lasts, cards dealt to one hand do not change what the other can expect, so a
    split is worth two like hands, plus the gain from each further split times its chance. This is
    the solver's one estimate: a hand is played without regard to the cards that the others will
    draw, and a third split is taken to gain as much as the second.
    """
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
