"""How much work a solve gets. Everything is a count, so no answer depends on the clock."""

from typing import NamedTuple


class Precision(NamedTuple):
    iterations: tuple[int, int, int]
    """On the flop, turn and river. A river stops sooner if it reaches `exploitability`."""
    exploitability: float
    """As a share of the pot."""
    exact: bool
    """If not, holdings that differ only in suits that can make no flush are solved as one."""
    laps: int
    """A flop is judged on 49 runouts a lap, and 24 laps are all of them. A multiple of 3."""
    turns: tuple[int, int]
    """From the flop: the classes of turn card, and the buckets of holdings in each."""
    rivers_from_flop: tuple[int, int]
    """The same for the river cards after each class of turn."""
    rivers_from_turn: tuple[int, int]
    trimmed: float
    """The share of each range, its least likely holdings, that is valued but not played."""
    errors: tuple[float, float, float]
    """By street, how far a play's loss may be out, as a share of the pot with the bet faced."""


FULL = Precision(
    iterations=(80, 90, 300),
    exploitability=0.0025,
    exact=True,
    laps=24,
    turns=(12, 32),
    rivers_from_flop=(3, 12),
    rivers_from_turn=(16, 20),
    trimmed=0.004,
    errors=(0.07, 0.07, 0.02),
)
FAST = Precision((40, 40, 60), 0.01, False, 9, (6, 16), (2, 8), (8, 14), 0.005, (0.1, 0.1, 0.05))
"""For an opponent who is thinking at the table."""
ROUGH = Precision((20, 20, 40), 0.02, False, 3, (2, 8), (1, 6), (3, 8), 0.01, (0.15, 0.15, 0.06))
"""For tests of what uses a solution."""
