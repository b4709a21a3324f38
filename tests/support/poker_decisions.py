"""Decisions for the coach, in hands where only one player's cards are known."""

from game.coach.poker.grading import grade_play
from game.engine.poker.record import parse_action
from game.engine.poker.view import UNKNOWN, SeatView
from tests.support.poker_hands import played


def view_after(setup, *actions, mine, background=UNKNOWN):
    """The turn that follows the actions, for a player who holds these cards."""
    unknown = ["????"] * len(setup.stacks)
    player = played(setup, *actions, cards=" ".join(unknown)).turn
    unknown[player] = mine
    return SeatView.of(played(setup, *actions, cards=" ".join(unknown)), player, background)


def last_verdict(setup, *actions, mine, background=UNKNOWN):
    *before, last = [one for text in actions for one in text.split(", ")]
    view = view_after(setup, *before, mine=mine, background=background)
    return grade_play(view, parse_action(last), len(setup.stacks) + len(before))
