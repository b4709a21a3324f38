"""What each player would have, on average, if the board were dealt with no more betting."""

from itertools import combinations

import numpy as np

from game.engine.cards import PACK, known
from game.engine.poker.pots import pots
from game.engine.poker.state import Hand
from game.odds.poker.evaluator import evaluate

_BATCH = 1000
"""Packs shuffled at once: ten times as many would add 7 MB to the game's peak memory."""


def expected_stacks(hand: Hand, samples: int, seed: int) -> list[float]:
    """Over every board after the flop, and over `samples` of them before it.

    The cards of all who are still in must be known. Any other known card is out of the pack.
    """
    seen = {*hand.board, *[card for player in hand.players for card in known(player.cards)]}
    unseen = np.array([card for card in PACK if card not in seen])
    if hand.board:
        to_come = np.array(list(combinations(unseen.tolist(), 5 - len(hand.board))), int).T
    else:
        rng = np.random.default_rng(seed)
        sizes = [min(_BATCH, left) for left in range(samples, 0, -_BATCH)]
        orders = (rng.random((size, len(unseen))).argsort(axis=1) for size in sizes)
        to_come = np.hstack([unseen[order[:, :5].T] for order in orders])
    ranks = {}
    for player in hand.live:
        held = np.array(known(hand.players[player].cards) + hand.board)[:, None]
        ranks[player] = evaluate(np.vstack([held.repeat(to_come.shape[1], axis=1), to_come]))
    stacks = [float(stack) for stack in hand.stacks]
    for pot in pots(hand):
        contest = np.array([ranks[player] for player in pot.eligible])
        winners = contest == contest.max(axis=0)
        for player, share in zip(
            pot.eligible, (winners / winners.sum(axis=0)).mean(axis=1), strict=True
        ):
            stacks[player] += pot.amount * float(share)
    return stacks
