"""The exact worth of one hand, and of every hand that it can grow into.

A worth is what a stake of 1 brings back (0 for a loss, 1 for a push, 2 for a win), counted only
in the deals where the dealer has no natural. So measured, the player's cards can be drawn as if
the hole card were still in the shoe; `expected_value` allows for the peek afterwards.
"""

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.odds.blackjack import draws
from game.odds.blackjack.dealer import STANDING_TOTALS, Position, dealer_chances
from game.odds.blackjack.draws import Floats, Total

_RETURNS = 1.0 + np.sign(np.arange(22)[:, None] - np.array([*STANDING_TOTALS, 0]))
"""By the player's total, and by how the dealer's hand ends."""


class Worth(Struct, frozen=True):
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


def _after_reshuffle(hand: Total, position: Position, hole: int, most_cards: int) -> Worth:
    """Only the hole card is left. So it is known, and the next cards are the discards."""
    dealer = position.dealer.plus([hole + 1])
    position = replace(
        position, dealer=dealer, left=position.discards, discards=(0,) * 10, hole_down=False
    )
    return solve(hand, position, most_cards)


def solve(hand: Total, position: Position, most_cards: int = 21) -> Worth:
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
    return Worth(no_natural, stand[:rows], hit, one_card, open_hand)
