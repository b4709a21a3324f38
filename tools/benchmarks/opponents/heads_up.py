"""Heads-up matches for the master, which is too slow for `simulate` to measure closely.

Many pairs of hands are dealt on each board, so that they share the solves, and each pair is played
from both seats. `luck` takes out what chance added. The interval treats a board as one observation.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import sqrt
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from game.bots.base import Bot
from game.bots.pro import Master
from game.engine.cards import PACK, Cards
from game.engine.deck import RandomShuffler, StandardDeck, derived_rng
from game.engine.poker.actions import DealBoard, DealHole
from game.engine.poker.hand import after, dealer_action, start
from game.engine.poker.state import Hand, HandSetup, Phase
from game.engine.poker.view import SeatView
from game.simulation.blocks import run_blocks
from tools.benchmarks.opponents.luck import Ledger, luck_of_holding

DEALS_A_BOARD = 10
_BOARDS_A_SITTING = 50
"""Then the bots start afresh, so that sittings can run on any core."""
_BIG_BLIND, _STACK = 10, 1000


class WinRate(NamedTuple):
    """In big blinds per 100 hands, with half the width of the 95% interval."""

    bb_per_100: float
    ci95: float

    @classmethod
    def of(cls, boards: Sequence[float]) -> "WinRate":
        # Student's t, near enough.
        spread = 1.96 + 2.4 / (len(boards) - 1)
        return cls(100 * mean(boards), 100 * spread * stdev(boards) / sqrt(len(boards)))

    def __str__(self) -> str:
        return f"{self.bb_per_100:+.0f} +/- {self.ci95:.0f}"


class Match(NamedTuple):
    without_luck: WinRate
    in_chips: WinRate
    hands: int

    def __str__(self) -> str:
        return f"{self.without_luck} in {self.hands:,} hands (with luck left in, {self.in_chips})"


def play(
    master: Master, villain: Bot, seat: int, cards: Cards, board: Cards, seed: int
) -> tuple[Hand, float, float]:
    """The finished hand, and the big blinds that the master won in it: without luck, and with."""
    names = ("Villain", "Hero") if seat else ("Hero", "Villain")
    blinds = _BIG_BLIND, _BIG_BLIND // 2
    hand = start(HandSetup(names, (_STACK,) * 2, (0, 0), blinds, _BIG_BLIND))[-1].hand
    hand = after(after(hand, DealHole(0, cards[:2])), DealHole(1, cards[2:]))
    ledger = Ledger(hand, seat, seed)
    while not hand.is_over:
        if hand.turn is not None:
            view, rng = SeatView.of(hand, hand.turn), derived_rng(seed, "turn", len(hand.history))
            made = (master if hand.turn == seat else villain).decide(view, rng).action
            if hand.turn == seat:
                ledger.played(hand, master.plan(master.remembering(view)), made)
            hand = after(hand, made)
        elif hand.phase is Phase.BOARD:
            shown = board[: max(3, len(hand.board) + 1)]
            ledger.dealt(hand, shown)
            hand = after(hand, DealBoard(shown[len(hand.board) :]))
        else:
            action = dealer_action(hand, StandardDeck(RandomShuffler(Random(seed))))
            assert action is not None
            hand = after(hand, action)
    won = ledger.result(hand) / _BIG_BLIND + luck_of_holding(cards[:2] if seat else cards[2:])
    return hand, won, (hand.stacks[seat] - _STACK) / _BIG_BLIND


def _sitting(opponent: Callable[[], Bot], seed: int, boards: range) -> list[tuple[float, float]]:
    """What the master won a hand on each board."""
    master, villain, results = Master(), opponent(), []
    for number in boards:
        rng = derived_rng(seed, "board", number)
        pack, played = rng.sample(PACK, len(PACK)), []
        for _ in range(DEALS_A_BOARD):
            deal = tuple(rng.sample(pack[5:], 4)), tuple(pack[:5]), rng.getrandbits(60)
            played += [play(master, villain, seat, *deal) for seat in (0, 1)]
        # They learn only now, since a new read would mean new solves, and could betray the board.
        hands, without_luck, in_chips = zip(*played, strict=True)
        for hand in hands:
            seat = hand.setup.names.index("Hero")
            master.observe(SeatView.of(hand, seat))
            villain.observe(SeatView.of(hand, 1 - seat))
        results.append((mean(without_luck), mean(in_chips)))
    return results


def against_the_master(
    opponent: Callable[[], Bot], boards: int, seed: int, cores: int | None
) -> Match:
    """What the master wins, with 100 big blinds each."""
    firsts = range(0, boards, _BOARDS_A_SITTING)
    sittings = [range(first, min(first + _BOARDS_A_SITTING, boards)) for first in firsts]
    work = partial(_sitting, opponent, seed)
    played = run_blocks(work, sittings, [len(each) for each in sittings], "boards", cores=cores)
    without_luck, in_chips = zip(*[board for sitting in played for board in sitting], strict=True)
    return Match(WinRate.of(without_luck), WinRate.of(in_chips), boards * 2 * DEALS_A_BOARD)
