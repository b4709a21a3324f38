"""Poker's parts."""

from typing import cast

from game.coach.grades import Assessment, Verdict
from game.engine.poker.actions import Play
from game.engine.poker.record import HandRecord
from game.session.game import Finished
from game.session.parts import Parts
from game.session.poker.game import PokerGame
from game.session.poker.review import poker_frames, position_at
from game.session.poker.setup import rematch, start
from game.session.poker.view import PokerView


def _hand(finished: Finished) -> tuple[HandRecord, int, int]:
    return cast(HandRecord, finished.record), finished.player, finished.number


def _assess(finished: Finished, counting: bool, quick: bool) -> Assessment:
    from game.coach.poker.grading import assess

    return assess(cast(HandRecord, finished.record), finished.player, quick=quick)


def _grade(view: PokerView, play: Play, counting: bool) -> Verdict:
    from game.coach.poker.grading import grade_play

    return grade_play(view.mine, play)


POKER = Parts(
    start,
    PokerGame,
    rematch,
    lambda finished, revealed: poker_frames(*_hand(finished), revealed),
    lambda finished, action: position_at(*_hand(finished), action),
    _assess,
    _grade,
)
