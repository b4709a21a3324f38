"""What was worth remarking on in a finished hand, from what the whole table has seen."""

from typing import NamedTuple

from game.engine.poker.events import Street, Verb
from game.engine.poker.ranking import Category, rank_hand
from game.engine.poker.state import Hand
from game.session.poker.runout import chances_on, is_all_in
from game.session.poker.showdown import shown_ranks

_FAVOURITE = 2 / 3
_BOARD_CARDS = {Street.PREFLOP: 0, Street.FLOP: 3, Street.TURN: 4, Street.RIVER: 5}


class BadBeat(NamedTuple):
    player: int
    chance: float | None
    """To win, when the chips went in; None for a great hand that met a greater."""


def net(hand: Hand, player: int) -> int:
    return hand.players[player].stack - hand.setup.stacks[player]


def knocked_out(hand: Hand) -> list[int]:
    return [player for player, stack in enumerate(hand.stacks) if not stack]


def bad_beat(hand: Hand) -> BadBeat | None:
    ranks = shown_ranks(hand)
    losers = [player for player in ranks if player not in hand.winners]
    if not losers or len(hand.board) < 5:
        return None
    dealt = _BOARD_CARDS[hand.history[-1].street] if hand.history else 0
    if is_all_in(hand) and dealt < 5 and (chances := chances_on(hand, hand.board[:dealt])):
        favourite = max(losers, key=chances.__getitem__)
        if chances[favourite] >= _FAVOURITE:
            return BadBeat(favourite, chances[favourite])
    best = max(losers, key=ranks.__getitem__)
    # Three alike on the board give everybody a full house.
    own = rank_hand(hand.board).category < Category.THREE_OF_A_KIND
    return BadBeat(best, None) if own and ranks[best].category >= Category.FULL_HOUSE else None


def bluffer(hand: Hand) -> int | None:
    """Whoever made the last street's last bet, and then showed nothing beyond the board."""
    bets = (play for play in reversed(hand.history) if play.verb in (Verb.BET, Verb.RAISE))
    last = next(bets, None)
    if last is None or last.street != hand.street or not hand.board:
        return None
    rank = shown_ranks(hand).get(last.player)
    return last.player if rank and rank.category == rank_hand(hand.board).category else None


def came_back(hand: Hand, player: int) -> bool:
    """Whether they began with under half of the average stack, and have at least doubled it."""
    stacks = hand.setup.stacks
    return 2 * stacks[player] * len(stacks) < sum(stacks) and net(hand, player) >= stacks[player]
