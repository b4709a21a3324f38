"""What each face shows. It follows from the view alone, so it gives no cards away."""

from game.session.poker.highlights import net
from game.session.poker.runout import runout_chances
from game.session.poker.view import PokerView

CALM, THINKING, PLEASED, STUNG = "", "thinking", "pleased", "stung"
_AHEAD, _BEHIND = 0.6, 0.35
_SORE_SHARE = 0.1
"""Giving up this much of a stack hurts."""


def expression(view: PokerView, number: int) -> str:
    hand, player = view.hand, view.seats[number].player
    if player is None:
        return STUNG
    if hand.players[player].folded:
        return STUNG if -net(hand, player) >= _SORE_SHARE * hand.setup.stacks[player] else CALM
    if player in hand.winners:
        return PLEASED if net(hand, player) >= 0 else CALM
    if hand.awards:
        return STUNG
    if chances := runout_chances(hand):
        share = chances[player]
        behind = share < _BEHIND * 2 / len(chances)
        return PLEASED if share >= _AHEAD else STUNG if behind else THINKING
    return THINKING if hand.turn == player else CALM
