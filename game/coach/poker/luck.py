"""A hand's result with the luck of the board taken out.

A card that lifts the player's chance from 40% to 70% has handed them 30% of the pot. Such gifts
average nothing, so taking them away leaves the long-run result as it is, with less noise.
"""

from itertools import combinations, pairwise

import numpy as np

from game.coach.poker.chances import positions, pot_within_reach, win_chance
from game.engine.cards import PACK, Cards, known
from game.engine.poker.actions import DealBoard
from game.engine.poker.betting import betting_is_open
from game.engine.poker.pots import pots
from game.engine.poker.record import HandRecord
from game.engine.poker.state import Hand
from game.engine.poker.view import SeatView, seen_by
from game.odds.poker.evaluator import CardArray, evaluate

_SAMPLED_BOARDS = 10_000


def expected_result(record: HandRecord, player: int) -> float:
    """In big blinds. An unfinished hand counts the player's share of the pot as it stands."""
    history = list(positions(record, player))
    last = seen_by(history[-1][1], player)
    held = {who: known(last.players[who].cards) for who in last.live}
    all_shown = all(len(cards) == 2 for cards in held.values())
    luck, chips = 0.0, last.stacks[player] + _share_of_pot(last, player)
    for (_, before), (action, dealt) in pairwise(history):
        if not isinstance(action, DealBoard) or before.players[player].folded:
            continue
        if all_shown and not betting_is_open(before):
            chips = before.stacks[player] + _all_in_share(before, player, held)
            break
        luck += _share_of_pot(dealt, player) - _share_of_pot(before, player)
    return (chips - luck - record.setup.stacks[player]) / record.setup.big_blind


def _share_of_pot(hand: Hand, player: int) -> float:
    view = SeatView.of(hand, player)
    if view.me.folded or player in hand.mucked or not hand.pot:
        return 0.0
    return win_chance(view) * pot_within_reach(view)


def _all_in_share(hand: Hand, player: int, held: dict[int, Cards]) -> float:
    """The chips that the player takes from all the pots, on average over the boards to come."""
    boards = _boards_to_come(hand.board, [card for cards in held.values() for card in cards])
    ranks = {who: evaluate(_under(cards, boards)) for who, cards in held.items()}
    chips = 0.0
    for pot in pots(hand):
        if player in pot.eligible:
            contest = np.array([ranks[who] for who in pot.eligible])
            best = contest.max(axis=0)
            shares = (ranks[player] == best) / (contest == best).sum(axis=0)
            chips += pot.amount * float(shares.mean())
    return chips


def _boards_to_come(board: Cards, dealt: list[int]) -> CardArray:
    """A board to a column: every one after the flop, and a fixed sample before it."""
    unseen = [card for card in PACK if card not in board and card not in dealt]
    if board:
        return _under(board, np.array(list(combinations(unseen, 5 - len(board)))).T)
    packs = np.random.default_rng(0).permuted(np.tile(unseen, (_SAMPLED_BOARDS, 1)), axis=1)
    return packs[:, :5].T


def _under(cards: Cards, columns: CardArray) -> CardArray:
    return np.vstack([np.array(cards)[:, None].repeat(columns.shape[1], axis=1), columns])
