"""Grades for a play at the table, or for each decision of a past hand."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.coach.costs import poker_cost
from game.coach.grades import Assessment, Grade, Verdict
from game.coach.poker.decision import AnalysedDecision
from game.coach.poker.explanations import explain
from game.coach.poker.luck import expected_result
from game.coach.poker.margins import pot_if_called
from game.coach.poker.marks import mark, weight
from game.coach.poker.positions import positions
from game.engine.poker.actions import Play, Raise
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
    good = [play for play in valued if mark(view, analysis, play).grade is Grade.GOOD]
    return (analysis.advised, *good)


def _graded(view: SeatView, played: Play, index: int, effort: Effort) -> Graded:
    decision = AnalysedDecision(view, played, effort)
    advised, marked = decision.best.play, mark(view, decision.analysis, played)
    both_raise = isinstance(played, Raise) and isinstance(advised, Raise)
    if both_raise and pot_if_called(view, played) == pot_if_called(view, advised):
        # Both put in all that anyone could match.
        advised = played
    verdict = Verdict(
        index,
        move_words(view, played),
        move_words(view, advised),
        marked.loss / view.big_blind,
        marked.grade,
        "" if effort is QUICK else explain(decision, played, marked),
        write_action(advised),
        marked.basis,
        marked.sure,
        poker_cost(view.hand.setup, marked.loss / view.big_blind),
        marked.margin / view.big_blind,
        weight(view, decision.analysis, played, marked),
    )
    return Graded(view, played, advised, verdict, decision)
