"""Exact equity: every deal of the ranges, on every way for the board to end."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from math import comb, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.odds.poker.evaluator import CHUNK, evaluate_sums
from game.odds.poker.ranges import Weights
from game.odds.poker.showdowns import Choices, EquityProblem, Outcomes
from game.odds.poker.tables import (
    CARD_BITS,
    CARD_KEYS,
    RANK_KEYS,
    SUIT_KEYS,
    SUIT_WIDTH,
    Ranks,
    Sums,
)

_BITS_BY_RANK = CARD_BITS.reshape(13, 4)
_SUIT_MASKS: list[int] = _BITS_BY_RANK.sum(axis=0).tolist()


class Endings(NamedTuple):
    """The evaluator's sums for the cards to come, and how many real endings each stands for."""

    keys: Sums
    bits: Sums
    counts: Sums


def grouped_endings(hands: Sequence[int], board: int) -> Endings:
    """Every ending of the board for these hands. Both are given as the evaluator's bits.

    About 40,000 groups stand for the 1.7 million. Suits matter only on a board that gives somebody
    a flush, and then only the cards of that suit do.
    """
    to_come = 5 - board.bit_count()
    seen = board + sum(hands)
    unseen = (_BITS_BY_RANK & seen) == 0
    by_rank = unseen.sum(axis=1)
    plain_keys, plain_counts = _rank_patterns(tuple(by_rank.tolist()), to_come)
    groups = []
    for suit, mask in enumerate(_SUIT_MASKS):
        other_suits = tuple((by_rank - unseen[:, suit]).tolist())
        needed = 5 - max(((hand | board) & mask).bit_count() for hand in hands)
        for size in range(max(needed, 0), to_come + 1):
            keys, bits = _one_suit_sets(size)
            free = (bits & seen >> SUIT_WIDTH * suit) == 0
            rest, counts = _rank_patterns(other_suits, to_come - size)
            ranks = np.add.outer(rest, keys[free]).ravel()
            counts = counts.repeat(np.count_nonzero(free))
            places = np.searchsorted(plain_keys, ranks)
            plain_counts = plain_counts - np.bincount(places, counts, len(plain_keys)).astype(int)
            bits = np.tile(bits[free] << SUIT_WIDTH * suit, len(rest))
            groups.append(Endings(ranks + size * SUIT_KEYS[suit], bits, counts))
    groups.append(Endings(plain_keys, np.zeros_like(plain_keys), plain_counts))
    return Endings(*map(np.concatenate, zip(*groups, strict=True)))


@cache
def _one_suit_sets(size: int) -> tuple[Sums, Sums]:
    """The rank keys, ascending, and the bits of each set of `size` cards from one suit."""
    bits = np.flatnonzero(np.bitwise_count(np.arange(1 << 13)) == size).astype(np.int64)
    return (bits[:, None] >> np.arange(13) & 1) @ np.array(RANK_KEYS), bits


def _rank_patterns(by_rank: tuple[int, ...], size: int) -> tuple[Sums, Sums]:
    """The rank keys, ascending, of `size` cards from these, and how many ways each can come."""
    keys, sizes, counts = np.array([[0], [0], [1]], dtype=np.int64)
    for rank_key, held in zip(RANK_KEYS, by_rank, strict=True):
        taken, earlier = np.nonzero(np.arange(held + 1)[:, None] + sizes <= size)
        ways = np.array([comb(held, number) for number in range(held + 1)])
        keys = keys[earlier] + taken * rank_key
        sizes = sizes[earlier] + taken
        counts = counts[earlier] * ways[taken]
    return keys[sizes == size], counts[sizes == size]


_BLOCK = 2 * CHUNK
_GROUPED_COST = 150_000
"""Grouping a deal's endings and ranking a hand on them takes as long as this many plain hands."""


def hands_to_compare(problem: EquityProblem) -> int:
    """The size of the job, counting the deals that turn out to clash."""
    deals = prod(player.size for player in problem.players)
    boards = _GROUPED_COST if problem.to_come > 2 else comb(len(problem.unseen), problem.to_come)
    return deals * boards * len(problem.players)


def enumerate_showdowns(problem: EquityProblem) -> Outcomes:
    return _before_the_flop(problem) if problem.to_come > 2 else _after_the_flop(problem)


def _before_the_flop(problem: EquityProblem) -> Outcomes:
    """Few deals and many boards: one deal at a time."""
    players = problem.players
    outcomes = Outcomes(len(players))
    for picks, _, weights in _deals(players):
        seats = list(zip(players, picks, strict=True))
        own_keys = np.stack([player.keys[pick] for player, pick in seats], axis=1)
        own_bits = np.stack([player.bits[pick] for player, pick in seats], axis=1)
        for deal, weight in enumerate(weights):
            keys, bits, counts = grouped_endings(own_bits[deal].tolist(), problem.board_bits)
            keys += problem.board_key
            bits += problem.board_bits
            hands = zip(own_keys[deal], own_bits[deal], strict=True)
            ranks = [evaluate_sums(keys + key, bits + held) for key, held in hands]
            outcomes.add(np.stack(ranks), counts * weight, showdowns=int(counts.sum()))
    return outcomes


def _after_the_flop(problem: EquityProblem) -> Outcomes:
    """Many deals and few boards: a grid of both at a time."""
    players = problem.players
    outcomes = Outcomes(len(players))
    endings = np.array(list(combinations(problem.unseen, problem.to_come)), dtype=np.intp)
    board_keys = CARD_KEYS[endings].sum(axis=1) + problem.board_key
    board_bits = CARD_BITS[endings].sum(axis=1) + problem.board_bits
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
