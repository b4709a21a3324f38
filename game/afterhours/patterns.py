"""The poker patterns that multiply a hand, and what they pay as the bar improves them."""

from collections.abc import Mapping
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

POINTS_A_LEVEL = 15


class Family(StrEnum):
    """Patterns that are improved together."""

    PLAIN = auto()
    """Its cocktail adds points to every hand, so that no pattern pays less than none."""
    PAIRS = auto()
    SETS = auto()
    FLUSHES = auto()
    ROWS = auto()


class Pattern(IntEnum):
    NONE = 0
    PAIR = auto()
    THREE_SUITED = auto()
    THREE_IN_A_ROW = auto()
    TWO_PAIR = auto()
    THREE_OF_A_KIND = auto()
    FOUR_SUITED = auto()
    FOUR_IN_A_ROW = auto()
    FULL_HOUSE = auto()
    FIVE_SUITED = auto()
    FIVE_IN_A_ROW = auto()
    FOUR_OF_A_KIND = auto()

    @property
    def label(self) -> str:
        return _PAYTABLE[self].label

    @property
    def family(self) -> Family:
        return _PAYTABLE[self].family

    def mult(self, levels: Mapping[Family, int]) -> int:
        row = _PAYTABLE[self]
        return row.mult + row.mult_a_level * levels.get(row.family, 0)


class _Pay(NamedTuple):
    label: str
    family: Family
    mult: int
    mult_a_level: int


_PAYTABLE = (
    _Pay("No pattern", Family.PLAIN, 1, 0),
    _Pay("Pair", Family.PAIRS, 2, 1),
    _Pay("Three of a suit", Family.FLUSHES, 3, 2),
    _Pay("Three in a row", Family.ROWS, 3, 2),
    _Pay("Two pair", Family.PAIRS, 4, 2),
    _Pay("Three of a kind", Family.SETS, 6, 4),
    _Pay("Four of a suit", Family.FLUSHES, 6, 3),
    _Pay("Four in a row", Family.ROWS, 6, 3),
    _Pay("Full house", Family.SETS, 12, 6),
    _Pay("Five of a suit", Family.FLUSHES, 12, 5),
    _Pay("Five in a row", Family.ROWS, 12, 5),
    _Pay("Four of a kind", Family.SETS, 20, 8),
)
