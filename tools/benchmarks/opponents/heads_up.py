"""Heads-up matches for a bot that solves, which is too slow for `simulate` to measure closely.

Many pairs of hands are dealt on each board, so that they share the solves, and each pair is played
from both seats. The luck of every card is taken out: it is what the card adds to each player's
equity in the pot, which is nothing on average. The interval treats a board as one observation.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import sqrt
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.base import Bot
from game.engine.cards import PACK, Cards
from game.engine.deck import RandomShuffler, StandardDeck, derived_rng
from game.engine.poker.actions import DealBoard, DealHole
from game.engine.poker.hand import after, dealer_action, start
from game.engine.poker.state import Hand, HandSetup, Phase
from game.engine.poker.view import SeatView
from game.odds.poker.all_in import expected_stacks
from game.simulation.blocks import run_blocks

DEALS_A_BOARD = 25
_BOARDS_A_SITTING = 20
"""Then the bots start afresh, so that sittings can run on any core."""
_BIG_BLIND, _STACK = 10, 1000
_SAMPLED_BOARDS = 1000


class WinRate(NamedTuple):
    """In big blinds per 100 hands, with half the width of the 95% interval."""

    bb_per_100: float
    ci95: float
    hands: int

    def __str__(self) -> str:
        return f"{self.bb_per_100:+.0f} +/- {self.ci95:.0f} in {self.hands:,} hands"


def _dealt(names: Sequence[str], cards: Cards) -> Hand:
    blinds = _BIG_BLIND, _BIG_BLIND // 2
    hand = start(HandSetup(tuple(names), (_STACK,) * 2, (0, 0), blinds, _BIG_BLIND))[-1].hand
    return after(after(hand, DealHole(0, cards[:2])), DealHole(1, cards[2:]))


@lru_cache(maxsize=8)
def _equity(cards: Cards, board: Cards, seed: int) -> float:
    """The first player's."""
    all_in = HandSetup(("A", "B"), (1, 1), (1, 1), (0, 0), 1)
    hand = after(after(start(all_in)[-1].hand, DealHole(0, cards[:2])), DealHole(1, cards[2:]))
    return expected_stacks(replace(hand, board=board), _SAMPLED_BOARDS, seed)[0] / 2


def _play(seated: dict[str, Bot], cards: Cards, board: Cards, seed: int) -> tuple[Hand, float]:
    """The finished hand, and what the first player won in it but for the luck of the board."""
    hand, bots, luck = _dealt(list(seated), cards), list(seated.values()), 0.0
    while not hand.is_over:
        if hand.turn is not None:
            rng = derived_rng(seed, "turn", len(hand.history))
            hand = after(hand, bots[hand.turn].decide(SeatView.of(hand, hand.turn), rng).action)
        elif hand.phase is Phase.BOARD:
            shown = board[: max(3, len(hand.board) + 1)]
            luck += hand.pot * (_equity(cards, shown, seed) - _equity(cards, hand.board, seed))
            hand = after(hand, DealBoard(shown[len(hand.board) :]))
        else:
            action = dealer_action(hand, StandardDeck(RandomShuffler(Random(seed))))
            assert action is not None
            hand = after(hand, action)
    return hand, hand.stacks[0] - _STACK - luck


def _sitting(players: Sequence[Callable[[], Bot]], seed: int, boards: range) -> list[float]:
    """What the first bot won on each board, in big blinds a hand."""
    bots, results = {"Hero": players[0](), "Villain": players[1]()}, []
    for number in boards:
        rng = derived_rng(seed, "board", number)
        pack = rng.sample(PACK, len(PACK))
        hands, won = [], 0.0
        for _ in range(DEALS_A_BOARD):
            deal = tuple(rng.sample(pack[5:], 4)), tuple(pack[:5]), rng.getrandbits(60)
            for seated, sign in (bots, 1), (dict(reversed(bots.items())), -1):
                hand, chips = _play(seated, *deal)
                hands.append(hand)
                won += sign * chips
        # They learn only now, since a new read would mean new solves, and could betray the board.
        for hand in hands:
            for player, name in enumerate(hand.setup.names):
                bots[name].observe(SeatView.of(hand, player))
        results.append(won / _BIG_BLIND / len(hands))
    return results


def win_rate(
    hero: Callable[[], Bot], villain: Callable[[], Bot], boards: int, seed: int, cores: int | None
) -> WinRate:
    """With 100 big blinds each."""
    firsts = range(0, boards, _BOARDS_A_SITTING)
    sittings = [range(first, min(first + _BOARDS_A_SITTING, boards)) for first in firsts]
    work = partial(_sitting, (hero, villain), seed)
    played = run_blocks(work, sittings, [len(each) for each in sittings], "boards", cores=cores)
    results = [100 * result for sitting in played for result in sitting]
    # Student's t, near enough.
    spread = 1.96 + 2.4 / (boards - 1)
    return WinRate(
        mean(results), spread * stdev(results) / sqrt(boards), boards * 2 * DEALS_A_BOARD
    )
