"""Grades for a play at the table, or for each decision of a past hand."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.coach.costs import poker_cost
from game.coach.grades import Assessment, Basis, Grade, Verdict
from game.coach.poker.decision import AnalysedDecision
from game.coach.poker.explanations import explain
from game.coach.poker.judging import judge, stakes, weight
from game.coach.poker.luck import expected_result
from game.coach.poker.positions import positions
from game.engine.poker.actions import Play
from game.engine.poker.record import HandRecord, write_action
from game.engine.poker.view import SeatView
from game.engine.poker.words import move_words
from game.strategy.analysis import QUICK, THOROUGH, Effort, analyse


class Graded(NamedTuple):
    """A verdict, with the position and the plays that it is about."""

    view: SeatView
    played: Play
    advised: Play
    verdict: Verdict
    decision: AnalysedDecision


def assess(record: HandRecord, player: int, *, quick: bool = False) -> Assessment:
    """A quick grading solves nothing after the flop, and explains nothing."""
    graded = list(graded_decisions(record, player, QUICK if quick else THOROUGH))
    provisional = quick and any(each.view.board for each in graded)
    verdicts = tuple([each.verdict for each in graded])
    return Assessment(verdicts, expected_result(record, player), provisional)


def graded_decisions(
    record: HandRecord, player: int, effort: Effort = THOROUGH
) -> Iterator[Graded]:
    """Each decision of the player's; none if the record does not have their cards."""
    for index, ((_, before), (action, _)) in enumerate(pairwise(positions(record, player))):
        if isinstance(action, Play) and action.player == player:
            view = SeatView.of(before, player, record.background)
            if len(view.cards) == 2:
                yield _graded(view, action, index, effort)


def grade_play(
    view: SeatView, play: Play, action_index: int = 0, effort: Effort = THOROUGH
) -> Verdict:
    """Of any legal play by the seat in turn. The hand need not be over."""
    return _graded(view, play, action_index, effort).verdict


def good_plays(view: SeatView, effort: Effort = THOROUGH) -> tuple[Play, ...]:
    """Of the fold, the call and the usual raises, those that grade good; the advised one first."""
    analysis = analyse(view, None, effort)
    valued = [choice.play for choice in analysis.sound.choices if choice.play != analysis.advised]
    judged = {play: judge(view, analysis, play) for play in valued}
    good = [play for play in valued if judged[play].grade is Grade.GOOD]
    return (analysis.advised, *good)


def _graded(view: SeatView, played: Play, index: int, effort: Effort) -> Graded:
    decision = AnalysedDecision(view, played, effort)
    advised, judged = decision.best.play, judge(view, decision.analysis, played)
    if decision.is_all_in(played) and decision.is_all_in(advised):
        advised = played
    at_stake, blind = stakes(view, decision.analysis, played, judged), view.big_blind
    verdict = Verdict(
        index,
        move_words(view, played),
        move_words(view, advised),
        judged.loss / blind,
        judged.grade,
        "" if effort is QUICK else explain(decision, played, judged),
        write_action(advised),
        judged.basis,
        sure=bool(at_stake) or (judged.basis is Basis.SOLVED and not judged.unclear),
        cost=poker_cost(view.hand.setup, judged.loss / blind),
        margin=judged.margin / blind,
        weight=weight(view, played, judged, at_stake),
    )
    return Graded(view, played, advised, verdict, decision)
