"""How much a strategy for a heads-up river can be exploited, worked out the slow and plain way.

It shares nothing with the solver: the engine plays each line and ranks each hand, and every
holding is compared with every other.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import PACK, Cards
from game.engine.poker.actions import Fold, Play
from game.engine.poker.hand import after
from game.engine.poker.ranking import rank_hand
from game.engine.poker.state import Hand

Array = NDArray[np.floating[Any]]
Strategy = Callable[[Hand], tuple[Sequence[Play], Array]]
"""The plays of the player in turn, and (plays, 1326) how often each holding makes them."""

PAIRS = [(high, low) for high in PACK for low in PACK[:high]]


class ResultValues(NamedTuple):
    """By holding, in chips from the river's start, times the weight of the opponent's range."""

    as_played: Array
    at_best: Array


@lru_cache(maxsize=2)
def meetings(board: Cards) -> tuple[Array, Array]:
    """Which holdings can be dealt together, and the row's share of the pot when they are."""
    free = [not set(pair) & set(board) for pair in PAIRS]
    ranks = [rank_hand(pair + board) if ok else None for pair, ok in zip(PAIRS, free, strict=True)]
    places = {rank: place for place, rank in enumerate(sorted({r for r in ranks if r}))}
    strength = np.array([places[rank] if rank else -1 for rank in ranks])
    bits = np.array([1 << high | 1 << low for high, low in PAIRS])
    possible = ((bits[:, None] & bits) == 0) & np.outer(free, free)
    return possible.astype(float), possible * (np.sign(strength[:, None] - strength) + 1) / 2


def worths(hand: Hand, me: int, theirs: Array, strategy: Strategy) -> ResultValues:
    """What each of my holdings gets from here, against this much of each of the opponent's."""
    plays, frequencies = strategy(hand)
    if hand.turn == me:
        found = [after_play(hand, play, me, theirs, strategy) for play in plays]
        played, best = np.array(found).transpose(1, 0, 2)
        return ResultValues((played * frequencies).sum(axis=0), best.max(axis=0))
    found = [
        after_play(hand, play, me, theirs * often, strategy)
        for play, often in zip(plays, frequencies, strict=True)
    ]
    return ResultValues(*np.sum(found, axis=0))


def after_play(hand: Hand, play: Play, me: int, theirs: Array, strategy: Strategy) -> ResultValues:
    following = after(hand, play)
    if following.turn is not None:
        return worths(following, me, theirs, strategy)
    possible, shares = meetings(hand.board)
    at_start = hand.players[me].stack + hand.players[me].bet
    worth = (following.players[me].stack - at_start) * (possible @ theirs)
    if not isinstance(play, Fold):
        worth += following.pot * (shares @ theirs)
    return ResultValues(worth, worth)


def exploitability(
    start: Hand,
    ranges: Sequence[Array],
    strategy: Strategy,
    probes: Callable[[Hand], Sequence[Play]] | None = None,
) -> float:
    """The chips that a best response gains, as a mean of the two seats.

    It chooses among the `probes`, or else among the strategy's own plays.
    """

    def against(me: int, hand: Hand) -> tuple[Sequence[Play], Array]:
        return (probes(hand), np.zeros(1)) if probes and hand.turn == me else strategy(hand)

    deals = ranges[0] @ meetings(start.board)[0] @ ranges[1]
    best = [
        ranges[side] @ worths(start, me, ranges[1 - side], partial(against, me)).at_best
        for side, me in enumerate(start.live)
    ]
    return float(sum(best) / deals - start.pot) / 2
