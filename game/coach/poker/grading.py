"""Grades for a hand's decisions, by the expected value that each gave up."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from game.coach.costs import poker_cost
from game.coach.grades import Assessment, Grade, Verdict
from game.coach.poker.chances import positions
from game.coach.poker.explanations import explain
from game.coach.poker.luck import expected_result
from game.coach.poker.weighing import Weighing
from game.engine.poker.actions import Fold, Play, Raise
from game.engine.poker.record import HandRecord, write_action
from game.engine.poker.view import SeatView
from game.engine.poker.words import move_words

THRESHOLDS = ((2.0, 0.25, Grade.BLUNDER), (1.0, 0.1, Grade.MISTAKE), (0.5, 0.03, Grade.INACCURACY))
"""The least loss that earns each grade: both in big blinds and as a share of the pot."""


class Graded(NamedTuple):
    """A verdict, with the position and the plays that it is about."""

    view: SeatView
    played: Play
    advised: Play
    verdict: Verdict


def assess(record: HandRecord, player: int) -> Assessment:
    verdicts = tuple(graded.verdict for graded in graded_decisions(record, player))
    return Assessment(verdicts, expected_result(record, player))


def graded_decisions(record: HandRecord, player: int) -> Iterator[Graded]:
    """Each decision of the player's; none if the record does not have their cards."""
    for index, ((_, before), (action, _)) in enumerate(pairwise(positions(record, player))):
        if isinstance(action, Play) and action.player == player:
            view = SeatView.of(before, player, record.background)
            if len(view.cards) == 2:
                yield _graded(index, view, action)


def grade_play(view: SeatView, play: Play, action_index: int = 0) -> Verdict:
    return _graded(action_index, view, play).verdict


def grade_of(loss: float, pot: float) -> Grade:
    """Both are in big blinds."""
    earned = (grade for blinds, share, grade in THRESHOLDS if loss >= max(blinds, share * pot))
    return next(earned, Grade.GOOD)


def _graded(index: int, view: SeatView, played: Play) -> Graded:
    weighing = Weighing(view)
    advised = weighing.advised
    loss = weighing.loss(played) / view.big_blind
    grade = grade_of(loss, weighing.pot / view.big_blind)
    if grade is Grade.GOOD and isinstance(played, Fold) and not view.to_call:
        # However little it costs, it can never gain.
        grade = Grade.INACCURACY
    most = weighing.betting.most(view.player)
    if (
        isinstance(played, Raise)
        and isinstance(advised, Raise)
        and min(played.to, advised.to) >= most
    ):
        # Both put in all that anyone could match.
        advised = played
    words = move_words(view, played), move_words(view, advised)
    verdict = Verdict(
        index, *words, loss, grade, explain(weighing, played, grade), write_action(advised)
    )
    verdict = replace(verdict, cost=poker_cost(view.hand.setup, loss))
    return Graded(view, played, advised, verdict)
