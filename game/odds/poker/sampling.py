"""Sampled equity.

A deal's chance is the product of its holdings' weights, over the deals with no card twice. Dealing
each player in turn from what is left would favour the first, so a clash throws out the whole deal.
Where nearly all deals clash, players are dealt in turn after all, and a weight undoes the favour.
"""

from collections.abc import Iterator
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from game.odds.poker.evaluator import CHUNK, evaluate_sums
from game.odds.poker.ranges import Weights
from game.odds.poker.showdowns import Choices, EquityProblem, Outcomes
from game.odds.poker.tables import CARD_BITS, CARD_KEYS, Sums

_BATCH = 2048
_LEAST_KEPT = 0.02
"""With a smaller share of deals kept, dealing in turn is the quicker way."""
_CANDIDATES = 16
"""When dealing in turn, each player is offered this many holdings and takes the first that fits."""
_PATIENCE = 20_000
"""So many deals in turn that all fail mean that the ranges do not fit together."""


class _Deals(NamedTuple):
    picks: list[NDArray[np.intp]]
    """For each range, the place of its holding in each deal."""
    used: Sums
    weights: Weights | None = None


class _Stock:
    """The unseen cards, drawn at random. Drawing them in pairs halves the work."""

    def __init__(self, unseen: NDArray[np.intp], rng: Generator) -> None:
        self._rng = rng
        pairs = unseen[np.array(np.tril_indices(len(unseen), -1))]
        self._singles = CARD_KEYS[unseen], CARD_BITS[unseen]
        self._pairs = CARD_KEYS[pairs].sum(axis=0), CARD_BITS[pairs].sum(axis=0)

    def draw(self, count: int, used: Sums) -> tuple[Sums, Sums]:
        """The keys and bits of `count` more cards for each deal, which are added to `used`."""
        keys, before = np.zeros_like(used), used.copy()
        for all_keys, all_bits in [self._pairs] * (count // 2) + [self._singles] * (count % 2):
            picks = self._rng.integers(len(all_bits), size=len(used))
            again = np.flatnonzero((all_bits.take(picks, mode="clip") & used) != 0)
            while len(again):
                picks[again] = redrawn = self._rng.integers(len(all_bits), size=len(again))
                again = again.compress((all_bits.take(redrawn) & used.take(again)) != 0)
            used |= all_bits.take(picks, mode="clip")
            keys += all_keys.take(picks, mode="clip")
        return keys, used ^ before


def sample_showdowns(problem: EquityProblem, trials: int, rng: Generator) -> Outcomes:
    """Count `trials` showdowns, or fewer if the ranges can hardly be dealt together."""
    players, unseen = problem.players, problem.unseen
    # A random hand is as likely whatever the others hold, so it is dealt last, like the board.
    at_random = [
        seat
        for seat, player in enumerate(players)
        if player.size == comb(len(unseen), 2) and _is_even(player)
    ]
    ranged = [seat for seat, each in enumerate(players) if each.size > 1 and seat not in at_random]
    ranged.sort(key=lambda seat: players[seat].size)
    stock = _Stock(unseen, rng)
    hands = [(player.keys, player.bits) for player in players]
    outcomes = Outcomes(len(players))
    for picks, used, weights in _deals([players[seat] for seat in ranged], trials, rng):
        for seat, pick in zip(ranged, picks, strict=True):
            hands[seat] = players[seat].keys.take(pick), players[seat].bits.take(pick)
        for seat in at_random:
            hands[seat] = stock.draw(2, used)
        keys, bits = stock.draw(problem.to_come, used)
        keys += problem.board_key
        bits += problem.board_bits
        ranks = [evaluate_sums(keys + own_keys, bits + own_bits) for own_keys, own_bits in hands]
        outcomes.add(np.stack(ranks), weights)
    return outcomes


def _is_even(player: Choices) -> bool:
    return bool(player.weights.min() == player.weights.max())


def _pick(player: Choices, size: int, rng: Generator) -> NDArray[np.intp]:
    chances = None if _is_even(player) else player.weights / player.weights.sum()
    return rng.choice(player.size, size=size, p=chances)


def _deals(ranges: list[Choices], trials: int, rng: Generator) -> Iterator[_Deals]:
    kept = len(_deal_at_once(ranges, _BATCH, rng).used) / _BATCH if len(ranges) > 1 else 1
    wanted, tries = trials, 0
    while wanted:
        if kept >= _LEAST_KEPT:
            deals = _deal_at_once(ranges, min(CHUNK, int(wanted / kept) + 1), rng)
        elif tries < _PATIENCE or (wanted < trials and tries < 4 * trials):
            deals = _deal_in_turn(ranges, _BATCH, rng)
            tries += _BATCH
        else:
            return
        picks, used, weights = deals
        if len(used):
            weights = None if weights is None else weights[:wanted]
            yield _Deals([pick[:wanted] for pick in picks], used[:wanted], weights)
            wanted -= min(wanted, len(used))


def _deal_at_once(ranges: list[Choices], size: int, rng: Generator) -> _Deals:
    """Those of `size` independent deals that have no card twice."""
    picks: list[NDArray[np.intp]] = []
    used = np.zeros(size, dtype=np.int64)
    for player in ranges:
        picks.append(_pick(player, len(used), rng))
        bits = player.bits.take(picks[-1])
        if len(picks) > 1:
            apart = np.flatnonzero((used & bits) == 0)
            picks, used, bits = [pick[apart] for pick in picks], used[apart], bits[apart]
        used |= bits
    return _Deals(picks, used)


def _deal_in_turn(ranges: list[Choices], size: int, rng: Generator) -> _Deals:
    """Importance sampling: the share of a player's candidates that fit multiplies the weight."""
    picks: list[NDArray[np.intp]] = []
    used, weights = np.zeros(size, dtype=np.int64), np.ones(size)
    for player in ranges:
        candidates = _pick(player, _CANDIDATES * size, rng).reshape(_CANDIDATES, size)
        fits = (player.bits.take(candidates) & used) == 0
        picks.append(candidates[fits.argmax(axis=0), np.arange(size)])
        used |= player.bits[picks[-1]]
        weights *= fits.mean(axis=0)
    dealt = np.flatnonzero(weights)
    return _Deals([pick[dealt] for pick in picks], used[dealt], weights[dealt])
