"""Each player's share of the pot if the hand is dealt to its end."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from game.engine.cards import PACK, Card, write_cards
from game.odds.poker.enumeration import enumerate_showdowns, hands_to_compare
from game.odds.poker.evaluator import HOLDING_BITS, HOLDING_KEYS
from game.odds.poker.holdings import HOLDING_COUNT, HOLDINGS, blocked, holding_index
from game.odds.poker.ranges import Weights
from game.odds.poker.sampling import sample_showdowns
from game.odds.poker.showdowns import Choices, EquityProblem, ImpossibleDealError
from game.odds.poker.tables import CARD_BITS, CARD_KEYS

Player = Sequence[Card] | Weights | None
"""Two known cards, a weight for each of the 1,326 holdings, or None for a random hand."""

MOST_PLAYERS = 23
"""As many as one pack can serve."""
EXACT_LIMIT = 40_000_000
"""Hands to compare: a fraction of a second's work. A size, not a time, so that results repeat."""


class Equity(NamedTuple):
    """By player: the share of the pot, and the chances of winning it alone and of splitting it."""

    shares: tuple[float, ...]
    wins: tuple[float, ...]
    ties: tuple[float, ...]
    exact: bool
    trials: int
    """How many showdowns were counted."""
    margin: float
    """Half the width of a 95% interval that is wide enough for any of the shares; 0 if exact."""


def equity(
    players: Sequence[Player],
    board: Sequence[Card] = (),
    *,
    rng: Random,
    trials: int = 100_000,
    exact_limit: int = EXACT_LIMIT,
) -> Equity:
    """Exact if that means comparing at most `exact_limit` hands, else from `trials` deals.

    Ranges that can hardly be dealt together may yield fewer deals; the result says how many.
    """
    if trials < 1:
        raise ValueError("trials must be at least 1")
    problem = _situation(players, board)
    exact = hands_to_compare(problem) <= exact_limit
    if exact:
        outcomes = enumerate_showdowns(problem)
    else:
        outcomes = sample_showdowns(problem, trials, np.random.default_rng(rng.getrandbits(128)))
    if not outcomes.squared_weight:
        raise ImpossibleDealError(
            "these ranges need the same cards: no way was found to deal them all from one pack"
        )
    shares, wins, ties = (
        tuple(np.clip(totals / outcomes.weight, 0, 1).tolist())
        for totals in (outcomes.wins + outcomes.tied_shares, outcomes.wins, outcomes.ties)
    )
    # A share lies between 0 and 1, so its standard deviation is at most a half.
    margin = 0.0 if exact else 1.96 * 0.5 * sqrt(outcomes.squared_weight) / outcomes.weight
    return Equity(shares, wins, ties, exact, outcomes.showdowns, margin)


def _situation(players: Sequence[Player], board: Sequence[Card]) -> EquityProblem:
    if not 2 <= len(players) <= MOST_PLAYERS:
        raise ImpossibleDealError(f"give from 2 to {MOST_PLAYERS} hands, not {len(players)}")
    if len(board) > 5:
        raise ImpossibleDealError(f"a board has at most five cards, not {len(board)}")
    ranges = [_weights(player) for player in players]
    # A range of one holding is a known hand, however it was given.
    known = [np.count_nonzero(weights) == 1 for weights in ranges]
    seen = list(board)
    for weights, is_known in zip(ranges, known, strict=True):
        if is_known:
            seen += [PACK[card] for card in HOLDINGS[:, weights.argmax()]]
    _refuse_repeats(seen)
    free = ~blocked(seen)
    choices = []
    for seat, weights in enumerate(ranges):
        live = np.flatnonzero(weights if known[seat] else weights * free)
        if not len(live):
            raise ImpossibleDealError(
                f"no hand is left in player {seat + 1}'s range"
                + (f" once {write_cards(seen, ' ')} are dealt" if seen else "")
            )
        scaled = weights[live] / weights[live].max()
        choices.append(Choices(HOLDING_KEYS[live], HOLDING_BITS[live], scaled))
    return EquityProblem(
        choices,
        board_key=int(CARD_KEYS.take(list(board)).sum()),
        board_bits=int(CARD_BITS.take(list(board)).sum()),
        to_come=5 - len(board),
        seen_bits=int(CARD_BITS.take(seen).sum()),
    )


def _weights(player: Player) -> Weights:
    if player is None:
        return np.ones(HOLDING_COUNT)
    if isinstance(player, np.ndarray):
        if player.shape != (HOLDING_COUNT,) or not np.all(np.isfinite(player) & (player >= 0)):
            raise ValueError("a range is 1,326 finite weights, none below zero")
        return player.astype(np.float64)
    if len(player) != 2:
        raise ImpossibleDealError(f"a hand has two cards, not {len(player)}")
    _refuse_repeats(player)
    weights = np.zeros(HOLDING_COUNT)
    weights[holding_index(*player)] = 1
    return weights


def _refuse_repeats(cards: Sequence[Card]) -> None:
    for card, times in Counter(cards).items():
        if times > 1:
            raise ImpossibleDealError(f"{card} is repeated: a pack has only one {card.name}")
