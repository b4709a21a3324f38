"""What a solver says of one decision, for every holding that the player in turn could have."""

from typing import NamedTuple

from game.engine.poker.actions import Play
from game.odds.poker.matchups import Floats


class Reply(NamedTuple):
    """The opponent's decision after a play. The tables are (plays, 1326), as in a `Solution`."""

    plays: tuple[Play, ...]
    values: Floats
    frequencies: Floats


class Solution(NamedTuple):
    """The arrays are shared: do not change them. The last four fields come only after the flop."""

    plays: tuple[Play, ...]
    values: Floats
    """(plays, 1326): chips gained from now on, with the best play afterwards. A fold is worth 0."""
    frequencies: Floats
    """(plays, 1326): how often each holding makes each play."""
    ranges: dict[int, Floats]
    """By player, weights over the 1,326 holdings as they stand at this decision."""
    stays: dict[int, Floats]
    """By opponent, (plays, 1326): the chance that each holding stays in after each play."""
    margin: float = 0.0
    """In chips, how far a play's loss may be out, given these ranges."""
    equities: dict[int, Floats] | None = None
    """By player, each holding's share of the pot against the other's range."""
    equity_if_called: Floats | None = None
    """(plays, 1326): the same against the holdings that stay in after each play."""
    replies: tuple[Reply | None, ...] = ()
    """For each play; None if it ends the street."""
