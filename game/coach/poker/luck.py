"""A hand's result with the luck of the board taken out.

A card that lifts the player's chance from 40% to 70% has handed them 30% of the pot. Such gifts
average nothing, so taking them away leaves the long-run result as it is, with less noise.

Unlike a grade, this uses the cards that the opponents really held: luck is a matter of hindsight.
A site shows those only at a showdown, which a hand reaches because of how the cards fell. So there
only the deals that follow an all-in can be counted without bias.
"""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from game.engine.cards import known
from game.engine.poker.betting import betting_is_open
from game.engine.poker.record import HandRecord
from game.engine.poker.state import Hand
from game.odds.poker.all_in import expected_stacks

_BOARDS_FOR_AN_ALL_IN, _BOARDS = 10_000, 1_000
"""Sampled before the flop. With betting to come the pot is small, and so is the error."""


def expected_result(record: HandRecord, player: int, hands: Sequence[Hand]) -> float:
    """In big blinds, given the hand after each action, up to its end or the player's fold."""
    dealt = [known(each.cards) for each in hands[-1].players]
    nothing_hidden = record.personalities or (len(dealt) > 2 and all(dealt))
    luck = 0.0
    for before, after in pairwise(hands):
        if after.board != before.board and (nothing_hidden or not betting_is_open(before)):
            luck += _luck_of_deal(before, replace(before, board=after.board), player)
    result = hands[-1].players[player].stack - record.setup.stacks[player]
    return (result - luck) / record.setup.big_blind


def _luck_of_deal(before: Hand, after: Hand, player: int) -> float:
    """In chips. None is counted while somebody's cards are unknown."""
    if player not in before.live:
        return 0.0
    if any(len(known(before.players[who].cards)) < 2 for who in before.live):
        return 0.0
    boards = _BOARDS if betting_is_open(before) else _BOARDS_FOR_AN_ALL_IN
    then, now = (expected_stacks(hand, boards, seed=0) for hand in (before, after))
    return now[player] - then[player]
