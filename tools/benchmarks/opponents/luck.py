"""A heads-up hand's result without its luck, in the manner of AIVAT (Burch and others 2018).

The hero's strategy is known, so the hand is scored for all the holdings that would have played it
so, against the villain's real cards. Each deal and each draw of the hero's play then gives back
what it added to a rough value, less what it was expected to add. That is nothing on average, so a
poor value leaves more noise but no bias. Of the villain's strategy nothing is assumed.
"""

from functools import lru_cache
from random import Random

import numpy as np

from game.engine.cards import PACK, Cards, known
from game.engine.poker.actions import Fold, Play, Raise
from game.engine.poker.state import Hand
from game.odds.poker.evaluator import evaluate_on_boards
from game.odds.poker.holdings import HOLDING_COUNT, blocked, holding_index
from game.odds.poker.matchups import COMBINATIONS, Floats, class_of
from game.strategy.response.plan import Plan
from game.strategy.starting_hands import AGAINST_ANY

_RUNOUTS = {0: 300, 3: 150}
"""By the cards on the board. From the turn, all are counted."""
_TO_BE_BET = (1.3, 1.3, 1.0, 0.6, 0.0)
"""In pots, with so many rounds of betting over: how much the rest still matter."""
_DEALT = 3 * AGAINST_ANY + 50 * np.maximum(AGAINST_ANY - 0.5, 0) ** 2
"""In big blinds, roughly how much more one class of hand wins than another."""
_DEALT -= _DEALT @ COMBINATIONS / HOLDING_COUNT


def luck_of_holding(cards: Cards) -> float:
    """In big blinds."""
    return float(_DEALT[class_of(cards)])


@lru_cache(maxsize=4)
def _showdowns(cards: Cards, board: Cards, seed: int) -> tuple[Floats, Floats]:
    """(run-outs, 1326): the share that these cards win from each holding, and if it can be held."""
    rng, unseen = Random(seed), [card for card in PACK if card not in cards + board]
    if len(board) in _RUNOUTS:
        to_come = [rng.sample(unseen, 5 - len(board)) for _ in range(_RUNOUTS[len(board)])]
    else:
        to_come = [[card] for card in unseen] if len(board) == 4 else [[]]
    ranks = evaluate_on_boards(np.array([[*board, *more] for more in to_come]).T)
    possible = (ranks >= 0).astype(np.float32)
    wins = (np.sign(ranks[:, holding_index(*cards), None] - ranks) + 1).astype(np.float32)
    return wins * possible / 2, possible


class Ledger:
    """One hand's account, in chips, for the hero. It is told of each event before it happens."""

    def __init__(self, hand: Hand, hero: int, seed: int) -> None:
        self._hero, self._seed, self._stack = hero, seed, min(hand.setup.stacks)
        self._theirs = known(hand.players[1 - hero].cards)
        self._range = (~blocked(self._theirs + hand.board)).astype(np.float32)
        self._luck = 0.0

    def _value(self, weights: Floats, board: Cards, stake: int, rounds_over: int) -> float:
        """With this range, once each has put in the stake."""
        wins, possible = _showdowns(self._theirs, board, self._seed)
        met = np.maximum(possible @ weights, 1e-30)
        shares = wins @ weights / met
        to_be_bet = min(_TO_BE_BET[rounds_over], 0.35 * (self._stack - stake) / stake)
        # A hand that ends far ahead is paid, and one that ends merely ahead pays.
        shares += to_be_bet * (1.25 * shares**6 - 0.35 * shares)
        return stake * (1 - 2 * float(shares @ met / met.sum()))

    def dealt(self, hand: Hand, board: Cards) -> None:
        stake, over = min([player.staked for player in hand.players]), hand.street + 1
        expected = self._value(self._range, hand.board, stake, over)
        self._range = self._range * ~blocked(board)
        self._luck += self._value(self._range, board, stake, over) - expected

    def played(self, hand: Hand, plan: Plan | None, made: Play) -> None:
        """With no plan for every holding, the rest of the hand is scored for the real one."""
        mine = holding_index(*known(hand.players[self._hero].cards))
        if plan is None:
            self._range = (np.arange(HOLDING_COUNT) == mine).astype(np.float32)
            return
        assert plan.chances(made)[mine] > 0, "the hero did not play by its plan"
        for play in dict.fromkeys(plan.plays):
            making = self._range * plan.chances(play)
            if chance := float(making.sum() / self._range.sum()):
                self._luck += ((play == made) - chance) * self._worth(hand, play, making)
        self._range = self._range * plan.chances(made)

    def _worth(self, hand: Hand, play: Play, weights: Floats) -> float:
        me, them = hand.players[self._hero], hand.players[1 - self._hero]
        if isinstance(play, Fold):
            return -me.staked
        if not isinstance(play, Raise):
            return self._value(weights, hand.board, them.staked, hand.street + 1)
        called = self._value(weights, hand.board, me.staked - me.bet + play.to, hand.street + 1)
        return min(called, them.staked)

    def result(self, hand: Hand) -> float:
        won: float = hand.stacks[self._hero] - hand.setup.stacks[self._hero]
        if len(hand.live) == 2:
            stake = min([player.staked for player in hand.players])
            won = self._value(self._range, hand.board, stake, len(_TO_BE_BET) - 1)
        return won - self._luck
