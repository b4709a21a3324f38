"""One hand between bots with no screen, and its result without the luck of an all-in."""

from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random

import numpy as np

from game.bots.base import Bot
from game.bots.guard import decide_safely, observe_safely
from game.engine.cards import known
from game.engine.deck import Deck
from game.engine.poker.betting import betting_is_open
from game.engine.poker.dealer import dealer_action
from game.engine.poker.hand import after, start
from game.engine.poker.pots import pots
from game.engine.poker.state import Hand, HandSetup, Phase
from game.engine.poker.view import SeatView
from game.odds.poker.evaluator import evaluate

_SAMPLED_BOARDS = 300


def play_hand(
    setup: HandSetup,
    bots: Sequence[Bot],
    deck: Deck,
    rngs: Sequence[Random],
    complain: Callable[[int, str], None],
) -> tuple[Hand, Hand | None]:
    """The finished hand, and the hand as it stood if betting ended with cards still to come.

    `bots` and `rngs` go by player. `complain` is told which player's bot did what wrong.
    """
    hand, all_in = start(setup)[-1].hand, None
    while not hand.is_over:
        if (player := hand.turn) is not None:
            decision, complaint = decide_safely(
                bots[player], SeatView.of(hand, player), rngs[player]
            )
            if complaint:
                complain(player, complaint)
            hand = after(hand, decision.action)
            continue
        if all_in is None and hand.phase is Phase.BOARD and not betting_is_open(hand):
            all_in = hand
        action = dealer_action(hand, deck)
        assert action is not None
        hand = after(hand, action)
    for player, bot in enumerate(bots):
        if complaint := observe_safely(bot, SeatView.of(hand, player)):
            complain(player, complaint)
    return hand, all_in


def expected_stacks(hand: Hand, rng: Random) -> list[float]:
    """The stacks on average over the boards to come: all of them after the flop, else a sample."""
    seen = {*hand.board, *[card for player in hand.players for card in known(player.cards)]}
    unseen = np.array([card for card in range(52) if card not in seen])
    if hand.board:
        to_come = np.array(list(combinations(unseen.tolist(), 5 - len(hand.board)))).T
    else:
        keys = np.random.default_rng(rng.getrandbits(64)).random((_SAMPLED_BOARDS, len(unseen)))
        to_come = unseen[keys.argsort(axis=1)[:, :5].T]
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
