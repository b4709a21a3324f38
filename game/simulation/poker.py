"""Matches between bots, in duplicate: each deal is played once with every bot in every seat."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from math import sqrt
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.bots.base import Bot
from game.bots.guard import decide_safely, observe_safely
from game.bots.registry import make_bot
from game.engine.deck import Deck, RandomShuffler, StandardDeck, derived_rng
from game.engine.poker.betting import betting_is_open
from game.engine.poker.habits import Habits, habits_in
from game.engine.poker.hand import after, dealer_action, start
from game.engine.poker.rules import PokerRules
from game.engine.poker.state import Hand, HandSetup, Phase
from game.engine.poker.table import hand_setup, new_table, next_hand
from game.engine.poker.view import UNKNOWN, Background, SeatView
from game.odds.poker.all_in import expected_stacks
from game.simulation.blocks import run_blocks

BLOCK_HANDS = 1000
"""Bots start afresh after about this many hands, so that blocks can run on any core."""
_SHALLOWEST = 5
"""Rising blinds start again rather than leave fewer big blinds than this in a stack."""
_SAMPLED_BOARDS = 300
_STANDARD_ERRORS_IN_95 = 1.96


class MatchResult(NamedTuple):
    name: str
    bb_per_100: float
    ci95: float | None
    """Half the width of the 95% interval; None until there are two whole deals."""
    habits: Habits
    faults: int
    first_fault: str


class _Block(NamedTuple):
    first_deal: int
    hands: int


class _Sums(NamedTuple):
    """By bot. The squares are of each deal's winnings, since its hands are not independent."""

    winnings: NDArray[np.float64]
    squares: NDArray[np.float64]
    habits: list[Habits]
    faults: Counter[int]
    first_faults: dict[int, str]


def simulate(
    names: tuple[str, ...],
    rules: PokerRules,
    hands: int,
    seed: int,
    *,
    quirks: Sequence[Sequence[str]] = (),
    cores: int | None = None,
    progress: bool = False,
) -> list[MatchResult]:
    """Play exactly `hands` hands, each from the starting chips. `rules` has a seat for each bot."""
    seats = len(names)
    per_block = BLOCK_HANDS // seats * seats
    blocks = [_Block(at // seats, min(per_block, hands - at)) for at in range(0, hands, per_block)]
    work, sizes = partial(_play_block, names, quirks, rules, seed), [b.hands for b in blocks]
    sums = run_blocks(work, blocks, sizes, "hands", cores=cores, progress=progress)
    results = []
    for bot, name in enumerate(names):
        won = sum(float(block.winnings[bot]) for block in sums)
        squares = sum(float(block.squares[bot]) for block in sums)
        counted = sum((block.habits[bot] for block in sums), Habits())
        faults = sum(block.faults[bot] for block in sums)
        first = next((block.first_faults[bot] for block in sums if block.faults[bot]), "")
        margin = _margin(won, squares, hands, seats)
        results.append(MatchResult(name, 100 * won / hands, margin, counted, faults, first))
    return results


def _margin(won: float, squares: float, hands: int, seats: int) -> float | None:
    if hands < 2 * seats:
        return None
    deals = -(-hands // seats)
    variance = max(0.0, squares - won * won / deals) / (deals - 1)
    # Student's t, by the first terms of its series: few deals deserve a wider interval.
    spread = _STANDARD_ERRORS_IN_95 + 2.37 / (deals - 1) + 2.82 / (deals - 1) ** 2
    return 100 * spread * sqrt(variance * deals) / hands


def _setups(rules: PokerRules) -> list[HandSetup]:
    """The starting position at each level of the blinds that deals take turns at."""
    table, names = next_hand(new_table(rules, 0)), [""] * rules.seats
    setups = [hand_setup(table, names)]
    while rules.level_hands and rules.structure.has_blinds:
        table = replace(table, hand_number=table.hand_number + rules.level_hands)
        setup = hand_setup(table, names)
        if _SHALLOWEST * (setup.big_blind + setup.antes[0]) > rules.chips:
            break
        setups.append(setup)
    return setups


def _play_block(
    names: tuple[str, ...],
    quirks: Sequence[Sequence[str]],
    rules: PokerRules,
    seed: int,
    block: _Block,
) -> _Sums:
    seats, setups = len(names), _setups(rules)
    bots = [make_bot(name, quirks[seat] if quirks else ()) for seat, name in enumerate(names)]
    sums = _Sums(np.zeros(seats), np.zeros(seats), [Habits()] * seats, Counter(), {})
    order: list[int] = []
    # Hands are scored in chips, so no prizes are told of.
    background = Background(starting_chips=rules.chips)

    def complain(player: int, complaint: str) -> None:
        sums.faults[order[player]] += 1
        sums.first_faults.setdefault(order[player], complaint)

    for deal, played in enumerate(range(0, block.hands, seats), block.first_deal):
        rng = derived_rng(seed, "deal", deal)
        deck = StandardDeck(RandomShuffler(rng))
        deck.shuffle()
        cards, won = deck.to_come, np.zeros(seats)
        # A new order for each deal, or one bot would always sit just after another.
        order = rng.sample(range(seats), seats)
        for _ in range(min(seats, block.hands - played)):
            order = order[1:] + order[:1]
            labels = tuple([f"Player {bot + 1}" for bot in order])
            setup = replace(setups[deal % len(setups)], names=labels)
            deck.restock(cards)
            # Luck goes with the seat, as the cards do, so that it too cancels out.
            rngs = [derived_rng(seed, "seat", deal, player) for player in range(seats)]
            seated = [bots[bot] for bot in order]
            hand, all_in = play_hand(setup, seated, deck, rngs, complain, background)
            stacks: Sequence[float] = hand.stacks
            if all_in is not None:
                boards = derived_rng(seed, "boards", deal).getrandbits(64)
                stacks = expected_stacks(all_in, _SAMPLED_BOARDS, boards)
            for player, bot in enumerate(order):
                won[bot] += (stacks[player] - rules.chips) / setup.big_blind
                sums.habits[bot] += habits_in(hand, player)
        sums.winnings[:] += won
        sums.squares[:] += won * won
    return sums


def play_hand(
    setup: HandSetup,
    bots: Sequence[Bot],
    deck: Deck,
    rngs: Sequence[Random],
    complain: Callable[[int, str], None],
    background: Background = UNKNOWN,
) -> tuple[Hand, Hand | None]:
    """The finished hand, and the hand as it stood if betting ended with cards still to come.

    `bots` and `rngs` go by player. `complain` is told which player's bot did what wrong.
    """
    hand, all_in = start(setup)[-1].hand, None
    while not hand.is_over:
        if (player := hand.turn) is not None:
            decision, complaint = decide_safely(
                bots[player], SeatView.of(hand, player, background), rngs[player]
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
        if complaint := observe_safely(bot, SeatView.of(hand, player, background)):
            complain(player, complaint)
    return hand, all_in
