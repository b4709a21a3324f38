"""A hand's result with the luck of the board taken out.

A card that lifts the player's chance from 40% to 70% has handed them 30% of the pot. Such gifts
average nothing, so taking them away leaves the long-run result as it is, with less noise.
"""

from itertools import pairwise

from msgspec.structs import replace

from game.coach.poker.chances import positions, pot_within_reach, win_chance
from game.engine.cards import known
from game.engine.poker.actions import DealBoard
from game.engine.poker.betting import betting_is_open
from game.engine.poker.record import HandRecord
from game.engine.poker.state import Hand
from game.engine.poker.view import SeatView, seen_by
from game.odds.poker.all_in import expected_stacks

_SAMPLED_BOARDS = 10_000


def expected_result(record: HandRecord, player: int) -> float:
    """In big blinds. An unfinished hand counts the player's share of the pot as it stands."""
    history = list(positions(record, player))
    last = seen_by(history[-1][1], player)
    all_shown = all(len(known(last.players[who].cards)) == 2 for who in last.live)
    luck, chips = 0.0, last.stacks[player] + _share_of_pot(last, player)
    for (_, before), (action, dealt) in pairwise(history):
        if not isinstance(action, DealBoard) or before.players[player].folded:
            continue
        if all_shown and not betting_is_open(before):
            chips = expected_stacks(_with_cards_of(last, before), _SAMPLED_BOARDS, seed=0)[player]
            break
        luck += _share_of_pot(dealt, player) - _share_of_pot(before, player)
    return (chips - luck - record.setup.stacks[player]) / record.setup.big_blind


def _share_of_pot(hand: Hand, player: int) -> float:
    view = SeatView.of(hand, player)
    if view.me.folded or player in hand.mucked or not hand.pot:
        return 0.0
    return win_chance(view) * pot_within_reach(view)


def _with_cards_of(later: Hand, hand: Hand) -> Hand:
    pairs = zip(hand.players, later.players, strict=True)
    return replace(hand, players=tuple(replace(then, cards=now.cards) for then, now in pairs))
