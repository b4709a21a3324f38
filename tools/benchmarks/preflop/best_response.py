"""What a perfect opponent gains on the heads-up advice, found by walking the real rules.

Each decision is advised as it would be at the table, by a solve of its own. This shares with the
solver only the table of equities and what a hand is taken to win after the flop.
"""

import numpy as np

from game.engine.poker.hand import after
from game.engine.poker.state import Hand
from game.engine.poker.turns import betting_of
from game.odds.poker.matchups import AVAILABLE, COMBINATIONS, EQUITY, Floats
from game.solver.preflop.realisation import gain_coefficients
from game.strategy.short_stacks import FINE, PreflopPrecision, solve_preflop
from tools.benchmarks.preflop.spots import BIG_BLIND, EXAMPLES, view_of

_MEETS = AVAILABLE * COMBINATIONS / (AVAILABLE @ COMBINATIONS)[:, None]


def _at_the_end(hand: Hand, me: int, theirs: Floats) -> Floats:
    met = _MEETS @ theirs + 1e-20
    if len(hand.live) == 1:
        return np.asarray(met * (hand.stacks[me] - hand.setup.stacks[me]))
    staked = min(player.staked for player in hand.players) + hand.setup.antes[me]
    equity, raiser = (_MEETS * EQUITY) @ theirs / met, betting_of(hand).raiser
    raised = 0 if raiser is None else 1 if raiser == me else -1
    depth = (min(hand.setup.stacks) - staked) / (2 * staked)
    by_power = gain_coefficients([depth], [2 * me - 1], [raised])[:, 0]
    share = equity + (by_power * equity ** np.arange(1, 4)[:, None]).sum(axis=0)
    return np.asarray(met * staked * (2 * share - 1))


def _values(hand: Hand, me: int, theirs: Floats, precision: PreflopPrecision) -> Floats:
    """(2, 169): by following the advice, and by the best of the plays that it weighs."""
    if hand.turn is None:
        return np.tile(_at_the_end(hand, me, theirs), (2, 1))
    found = solve_preflop(view_of(hand), None, precision)
    assert found
    shares, values = found.solution.frequencies[:, EXAMPLES], []
    for play, share in zip(found.solution.plays, shares, strict=True):
        range_ = theirs if hand.turn == me else theirs * share
        values.append(_values(after(hand, play), me, range_, precision))
    following, best = np.array(values).transpose(1, 0, 2)
    if hand.turn == me:
        return np.array([(following * shares).sum(axis=0), best.max(axis=0)])
    return np.array([following.sum(axis=0), best.sum(axis=0)])


def exploitability(hand: Hand, precision: PreflopPrecision = FINE) -> float:
    """In big blinds a hand, as a mean of the two seats."""
    gains = [
        np.diff(_values(hand, me, np.ones_like(COMBINATIONS), precision), axis=0) for me in (0, 1)
    ]
    return float(np.average(np.mean(gains, axis=(0, 1)), weights=COMBINATIONS)) / BIG_BLIND
