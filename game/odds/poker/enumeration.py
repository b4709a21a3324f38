"""Exact equity: every deal of the ranges, on every way for the board to end."""

from collections.abc import Iterator
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from game.odds.poker.evaluator import CHUNK, evaluate_sums
from game.odds.poker.ranges import Weights
from game.odds.poker.showdowns import Choices, Situation, Tally
from game.odds.poker.tables import CARD_BITS, CARD_KEYS, Ranks, Sums

_BLOCK = 2 * CHUNK


def hands_to_compare(situation: Situation) -> int:
    """The size of the job, counting the deals that turn out to clash."""
    deals = prod(player.size for player in situation.players)
    return deals * comb(len(situation.unseen), situation.to_come) * len(situation.players)


def enumerate_showdowns(situation: Situation) -> Tally:
    players = situation.players
    tally = Tally(len(players))
    if all(player.size == 1 for player in players):
        for keys, bits in _boards(situation, _BLOCK):
            ranks = [evaluate_sums(keys + hand.keys, bits + hand.bits) for hand in players]
            tally.add(np.stack(ranks))
        return tally
    for picks, used, weights in _deals(players):
        distinct = [np.unique(pick, return_inverse=True) for pick in picks]
        for keys, bits in _boards(situation, max(1, _BLOCK // len(used))):
            possible = np.flatnonzero((used[:, None] & bits) == 0)
            ranks = [
                _rank_on_each(player, holdings, keys, bits).take(of_deal, axis=0).take(possible)
                for player, (holdings, of_deal) in zip(players, distinct, strict=True)
            ]
            tally.add(np.stack(ranks), weights.repeat(len(keys)).take(possible))
    return tally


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


def _boards(situation: Situation, at_most: int) -> Iterator[tuple[Sums, Sums]]:
    """The keys and bits of every finished board, in blocks."""
    unseen, to_come = situation.unseen, situation.to_come
    cards = np.stack([CARD_KEYS[unseen], CARD_BITS[unseen]])
    sums = np.array([[situation.board_key], [situation.board_bits]], dtype=np.int64)
    # Sets are kept in order of their last card, so those that end before a card come first.
    for size in range(min(to_come, 4)):
        ending_at = [sums[:, : comb(at, size)] + cards[:, at, None] for at in range(len(unseen))]
        sums = np.concatenate(ending_at, axis=1)
    if to_come < 5:
        for start in range(0, sums.shape[1], at_most):
            yield sums[0, start : start + at_most], sums[1, start : start + at_most]
        return
    # All five-card boards at once would take 40 MB, so the last card is added block by block.
    for at in range(len(unseen)):
        before = sums[:, : comb(at, 4)]
        for start in range(0, before.shape[1], at_most):
            keys, bits = before[:, start : start + at_most] + cards[:, at, None]
            yield keys, bits
