"""A hand's result with the luck of the board taken out.

A card that lifts the player's chance from 40% to 70% has handed them 30% of the pot. Such gifts
average nothing, so taking them away leaves the long-run result as it is, with less noise.

Unlike a grade, this uses the cards that the opponents really held: luck is a matter of hindsight.
"""

from itertools import pairwise

from msgspec.structs import replace

from game.coach.poker.positions import positions
from game.engine.cards import known
from game.engine.poker.actions import DealBoard
from game.engine.poker.record import HandRecord
from game.engine.poker.state import Hand
from game.odds.poker.all_in import expected_stacks

_SAMPLED_BOARDS = 10_000


def expected_result(record: HandRecord, player: int) -> float:
    """In big blinds, for a finished hand."""
    luck, result = 0.0, 0
    for (_, before), (action, hand) in pairwise(positions(record, player)):
        if isinstance(action, DealBoard):
            luck += _luck_of_deal(before, replace(before, board=hand.board), player)
        result = hand.players[player].stack - record.setup.stacks[player]
    return (result - luck) / record.setup.big_blind


def _luck_of_deal(before: Hand, after: Hand, player: int) -> float:
    """In chips. None is counted while a hand from a file keeps somebody's cards unknown."""
    if player not in before.live:
        return 0.0
    if any(len(known(before.players[who].cards)) < 2 for who in before.live):
        return 0.0
    then, now = (expected_stacks(hand, _SAMPLED_BOARDS, seed=0) for hand in (before, after))
    return now[player] - then[player]
