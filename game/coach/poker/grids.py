"""Ranges as the 13 by 13 grid of starting hands. Light enough to import anywhere.

Pairs lie on the diagonal, suited hands above it and the others below. Cells run row by row.
"""

from typing import Literal

from msgspec import Struct

from game.engine.cards import ACE, RANK_LETTERS, Cards, rank_name
from game.engine.poker.actions import Play

SIDE = 13
_LETTERS = RANK_LETTERS[::-1]
CELL_NAMES = tuple(
    _LETTERS[min(row, column)]
    + _LETTERS[max(row, column)]
    + ("" if row == column else "s" if row < column else "o")
    for row in range(SIDE)
    for column in range(SIDE)
)


def cell_of(cards: Cards) -> int:
    high, low = sorted(ACE - card.rank for card in cards)
    return high * SIDE + low if cards[0].suit == cards[1].suit else low * SIDE + high


def cell_words(cell: int) -> str:
    """Such as "Ace-ten suited"."""
    row, column = divmod(cell, SIDE)
    high, low = rank_name(ACE - min(row, column)), rank_name(ACE - max(row, column))
    if row == column:
        return f"Pair of {rank_name(ACE - row, plural=True)}"
    return f"{high.capitalize()}-{low} {'suited' if row < column else 'offsuit'}"


class RangeGrid(Struct, frozen=True, cache_hash=True):
    weights: tuple[float, ...]
    """How well the play so far fits each cell's hands, where the best fit is 1."""
    chances: tuple[float, ...]
    """That the player holds a hand of each cell."""
    width: float
    """The share of all hands that the range amounts to."""


class PlannedPlay(Struct, frozen=True):
    play: Play
    words: str
    share: float
    """Of the whole range."""
    by_cell: tuple[float, ...]


class RangePart(Struct, frozen=True):
    """Those of an opponent's hands that stand alike against the player's."""

    standing: Literal["ahead", "level", "drawing", "behind"]
    words: str
    share: float
    commonest: tuple[str, ...]
    """The kinds of hand that most of it is, the likeliest first."""


class RangeGrids(Struct, frozen=True):
    """One moment of a hand."""

    theirs: dict[int, RangeGrid]
    """For each opponent still in, without the holdings that the player's own cards rule out."""
    mine: RangeGrid
    """All that the player might hold, for all that the others know."""
    plan: tuple[PlannedPlay, ...] = ()
    """At a solved decision, what the solver does with that range."""
    parts: dict[int, tuple[RangePart, ...]] = {}
    """Each opponent's range in words, if the player's cards are known."""
