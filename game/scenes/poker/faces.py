"""What each face shows. It follows from the view alone, so it gives no cards away."""

from typing import NamedTuple

from game.session.poker.showdown import net, runner_up, runout_chances
from game.session.poker.view import PokerView

CALM, THINKING, PLEASED, STUNG = "", "thinking", "pleased", "stung"
_SHADOW = "#7d8394"
_AHEAD, _BEHIND = 0.6, 0.35
_SORE_SHARE = 0.08
"""Losing this much of a stack hurts."""


class Look(NamedTuple):
    expression: str
    gone: bool = False
    """Out of the game, and grey."""
    shadow: str = ""
    """After a fold a face is only in shadow, and still reacts."""

    @property
    def sits_out(self) -> bool:
        return self.gone or bool(self.shadow)


def look_of(view: PokerView, number: int) -> Look:
    player = view.player_at(number)
    shadow = _SHADOW if player and player.folded else ""
    return Look(_expression(view, number), player is None, shadow)


def _expression(view: PokerView, number: int) -> str:
    hand, player = view.hand, view.seats[number].player
    if player is None:
        return STUNG
    sore = -net(hand, player) >= _SORE_SHARE * hand.setup.stacks[player]
    if hand.players[player].folded:
        return STUNG if sore else CALM
    if player in hand.winners:
        return PLEASED if net(hand, player) >= 0 else CALM
    if hand.awards:
        beaten = runner_up(hand, hand.awards[0])
        return STUNG if sore or (beaten and beaten.player == player) else CALM
    if chances := runout_chances(hand):
        share = chances[player]
        behind = share < _BEHIND * 2 / len(chances)
        return PLEASED if share >= _AHEAD else STUNG if behind else THINKING
    return THINKING if hand.turn == player else CALM
