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
from game.odds.poker.showdowns import Choices, Situation, Tally
from game.odds.poker.tables import CARD_BITS, CARD_KEYS, Sums

_TRIAL_RUN = 2048
_LEAST_KEPT = 0.02
"""With a smaller share of deals kept, dealing in turn is the quicker way."""
_CELLS = 200_000
"""Dealing in turn looks at every holding for every deal; this bounds its memory."""
_PATIENCE = 20_000
"""So many deals in turn that all fail mean that the ranges do not fit together."""


class _Deals(NamedTuple):
    picks: list[NDArray[np.intp]]
    """For each range, the place of its holding in each deal."""
    used: Sums
    weights: Weights | None = None


def sample_showdowns(situation: Situation, trials: int, rng: Generator) -> Tally:
    """Count `trials` showdowns, or fewer if the ranges can hardly be dealt together."""
    players, unseen = situation.players, situation.unseen
    # A random hand is as likely whatever the others hold, so it is dealt last, like the board.
    at_random = [
        seat
        for seat, player in enumerate(players)
        if player.size == comb(len(unseen), 2) and _is_even(player)
    ]
    ranged = [seat for seat, each in enumerate(players) if each.size > 1 and seat not in at_random]
    ranged.sort(key=lambda seat: players[seat].size)
    hands = [(player.keys, player.bits) for player in players]
    tally = Tally(len(players))
    for picks, used, weights in _deals([players[seat] for seat in ranged], trials, rng):
        for seat, pick in zip(ranged, picks, strict=True):
            hands[seat] = players[seat].keys.take(pick), players[seat].bits.take(pick)
        for seat in at_random:
            hands[seat] = _draw(2, unseen, used, rng)
        keys, bits = _draw(situation.to_come, unseen, used, rng)
        keys += situation.board_key
        bits += situation.board_bits
        ranks = [evaluate_sums(keys + own_keys, bits + own_bits) for own_keys, own_bits in hands]
        tally.add(np.stack(ranks), weights)
    return tally


def _is_even(player: Choices) -> bool:
    return bool(player.weights.min() == player.weights.max())


def _draw(count: int, unseen: NDArray[np.intp], used: Sums, rng: Generator) -> tuple[Sums, Sums]:
    """The keys and bits of `count` more cards for each deal, which are added to `used`."""
    card_keys, card_bits = CARD_KEYS[unseen], CARD_BITS[unseen]
    keys, before = np.zeros_like(used), used.copy()
    for _ in range(count):
        cards = rng.integers(len(unseen), size=len(used))
        bits = card_bits.take(cards, mode="clip")
        again = np.flatnonzero((bits & used) != 0)
        while len(again):
            cards[again] = redrawn = rng.integers(len(unseen), size=len(again))
            bits[again] = redrawn_bits = card_bits.take(redrawn)
            again = again[(redrawn_bits & used.take(again)) != 0]
        used |= bits
        keys += card_keys.take(cards, mode="clip")
    return keys, used ^ before


def _deals(ranges: list[Choices], trials: int, rng: Generator) -> Iterator[_Deals]:
    kept = len(_deal_at_once(ranges, _TRIAL_RUN, rng).used) / _TRIAL_RUN if len(ranges) > 1 else 1
    wanted, tries = trials, 0
    while wanted:
        if kept >= _LEAST_KEPT:
            deals = _deal_at_once(ranges, min(CHUNK, int(wanted / kept) + 1), rng)
        elif tries < _PATIENCE or (wanted < trials and tries < 4 * trials):
            size = min(CHUNK, _CELLS // max(player.size for player in ranges))
            deals = _deal_in_turn(ranges, size, rng)
            tries += size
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
        chances = None if _is_even(player) else player.weights / player.weights.sum()
        picks.append(rng.choice(player.size, size=len(used), p=chances))
        bits = player.bits.take(picks[-1])
        if len(picks) > 1:
            apart = np.flatnonzero((used & bits) == 0)
            picks, used, bits = [pick[apart] for pick in picks], used[apart], bits[apart]
        used |= bits
    return _Deals(picks, used)


def _deal_in_turn(ranges: list[Choices], size: int, rng: Generator) -> _Deals:
    """Importance sampling: a deal weighs the product of what was left of each range."""
    picks: list[NDArray[np.intp]] = []
    used, weights = np.zeros(size, dtype=np.int64), np.ones(size)
    for player in ranges:
        running = np.cumsum(((used[:, None] & player.bits) == 0) * player.weights, axis=1)
        left = running[:, -1]
        picks.append((running > (rng.random(size) * left)[:, None]).argmax(axis=1))
        used |= player.bits[picks[-1]]
        weights *= left
    dealt = np.flatnonzero(weights)
    return _Deals([pick[dealt] for pick in picks], used[dealt], weights[dealt])
