"""Exact equity: every deal of the ranges, on every way for the board to end."""

from collections.abc import Iterator
from itertools import combinations
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from game.odds.poker.boards import grouped_endings
from game.odds.poker.evaluator import CHUNK, evaluate_sums
from game.odds.poker.ranges import Weights
from game.odds.poker.showdowns import Choices, Outcomes, Situation
from game.odds.poker.tables import CARD_BITS, CARD_KEYS, Ranks, Sums

_BLOCK = 2 * CHUNK
_GROUPED_COST = 150_000
"""Grouping a deal's endings and ranking a hand on them takes as long as this many plain hands."""


def hands_to_compare(situation: Situation) -> int:
    """The size of the job, counting the deals that turn out to clash."""
    deals = prod(player.size for player in situation.players)
    boards = (
        _GROUPED_COST if situation.to_come > 2 else comb(len(situation.unseen), situation.to_come)
    )
    return deals * boards * len(situation.players)


def enumerate_showdowns(situation: Situation) -> Outcomes:
    return _before_the_flop(situation) if situation.to_come > 2 else _after_the_flop(situation)


def _before_the_flop(situation: Situation) -> Outcomes:
    """Few deals and many boards: one deal at a time."""
    players = situation.players
    outcomes = Outcomes(len(players))
    for picks, _, weights in _deals(players):
        seats = list(zip(players, picks, strict=True))
        own_keys = np.stack([player.keys[pick] for player, pick in seats], axis=1)
        own_bits = np.stack([player.bits[pick] for player, pick in seats], axis=1)
        for deal, weight in enumerate(weights):
            keys, bits, counts = grouped_endings(own_bits[deal].tolist(), situation.board_bits)
            keys += situation.board_key
            bits += situation.board_bits
            hands = zip(own_keys[deal], own_bits[deal], strict=True)
            ranks = [evaluate_sums(keys + key, bits + held) for key, held in hands]
            outcomes.add(np.stack(ranks), counts * weight, showdowns=int(counts.sum()))
    return outcomes


def _after_the_flop(situation: Situation) -> Outcomes:
    """Many deals and few boards: a grid of both at a time."""
    players = situation.players
    outcomes = Outcomes(len(players))
    endings = np.array(list(combinations(situation.unseen, situation.to_come)), dtype=np.intp)
    board_keys = CARD_KEYS[endings].sum(axis=1) + situation.board_key
    board_bits = CARD_BITS[endings].sum(axis=1) + situation.board_bits
    for picks, used, weights in _deals(players):
        distinct = [np.unique(pick, return_inverse=True) for pick in picks]
        step = _BLOCK // len(used)
        for start in range(0, len(endings), step):
            keys, bits = board_keys[start : start + step], board_bits[start : start + step]
            possible = np.flatnonzero((used[:, None] & bits) == 0)
            ranks = [
                _rank_on_each(player, holdings, keys, bits).take(of_deal, axis=0).take(possible)
                for player, (holdings, of_deal) in zip(players, distinct, strict=True)
            ]
            outcomes.add(np.stack(ranks), weights.repeat(len(keys)).take(possible))
    return outcomes


def _rank_on_each(player: Choices, holdings: NDArray[np.intp], keys: Sums, bits: Sums) -> Ranks:
    """(holdings, boards) ranks; meaningless where the two share a card."""
    hand_keys, hand_bits = player.keys[holdings, None] + keys, player.bits[holdings, None] | bits
    return evaluate_sums(hand_keys.ravel(), hand_bits.ravel()).reshape(hand_keys.shape)


def _deals(players: list[Choices]) -> Iterator[tuple[list[NDArray[np.intp]], Sums, Weights]]:
    """Blocks of deals with no card twice: each player's pick, the cards used, and the weight."""
    sizes = [player.size for player in players]
    for start in range(0, prod(sizes), CHUNK):
        picks = np.unravel_index(np.arange(start, min(start + CHUNK, prod(sizes))), sizes)
        used = np.zeros(len(picks[0]), dtype=np.int64)
        weights = np.ones(len(used))
        for player, pick in zip(players, picks, strict=True):
            used |= player.bits[pick]
            weights *= player.weights[pick]
        apart = np.flatnonzero(np.bitwise_count(used) == 2 * len(players))
        if len(apart):
            yield [pick[apart] for pick in picks], used[apart], weights[apart]
