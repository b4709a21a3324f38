"""How much work a solve gets. Everything is a count, so no answer depends on the clock."""

from typing import NamedTuple


class Precision(NamedTuple):
    iterations: tuple[int, int, int]
    """On the flop, turn and river. A river stops sooner if it reaches `exploitability`."""
    resolve_iterations: int
    """For what follows a rare play, or a size that the tree lacks."""
    exploitability: float
    """As a share of the pot."""
    exact: tuple[int, int, int]
    """By street, the most holdings that the two ranges may span and have each solved apart. In
    wider ranges, those that differ only in suits that can make no flush are solved as one."""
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
    iterations=(110, 90, 400),
    resolve_iterations=100,
    exploitability=0.0012,
    exact=(350, 500, 1326),
    laps=24,
    turns=(12, 32),
    rivers_from_flop=(3, 12),
    rivers_from_turn=(14, 32),
    trimmed=0.004,
    errors=(0.065, 0.05, 0.04),
)
FAST = Precision(
    iterations=(40, 40, 60),
    resolve_iterations=40,
    exploitability=0.01,
    exact=(0, 0, 0),
    laps=12,
    turns=(6, 20),
    rivers_from_flop=(1, 12),
    rivers_from_turn=(6, 16),
    trimmed=0.005,
    errors=(0.1, 0.1, 0.05),
)
"""For an opponent who is thinking at the table."""
