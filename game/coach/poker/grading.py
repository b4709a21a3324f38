"""Grades for a play at the table, or for each decision of a past hand."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from game.coach.costs import poker_cost
from game.coach.grades import Assessment, Basis, Grade, Verdict
from game.coach.poker.decision import AnalysedDecision
from game.coach.poker.explanations import explain
from game.coach.poker.judging import judge, stakes, weight
from game.coach.poker.luck import expected_result
from game.engine.cards import MaybeCards
from game.engine.poker.actions import Action, Fold, Play
from game.engine.poker.record import HandRecord, final_hand, replay, write_action
from game.engine.poker.state import Hand
from game.engine.poker.view import SeatView
from game.engine.poker.words import move_words
from game.strategy.analysis import QUICK, THOROUGH, Effort, analyse, is_obvious_fold
from game.strategy.short_stacks import is_solvable


class Graded(NamedTuple):
    """A verdict, with the position and the plays that it is about."""

    view: SeatView
    played: Play
    advised: Play
    verdict: Verdict
    decision: AnalysedDecision


Position = tuple[Action | None, Hand]


def positions(record: HandRecord, player: int) -> Iterator[Position]:
    """The start of the hand, then each action with the hand after it.

    An imported hand may name the player's cards only at the showdown, but they knew them all along.
    """
    cards: MaybeCards = ()
    for action, steps in replay(record):
        hand = steps[-1].hand
        if None in (me := hand.players[player]).cards:
            cards = cards or final_hand(record).players[player].cards
            hand = replace(hand, players=hand.players_with(player, replace(me, cards=cards)))
        yield action, hand


def _while_in(record: HandRecord, player: int) -> list[Position]:
    found = []
    for action, hand in positions(record, player):
        found.append((action, hand))
        if hand.players[player].folded:
            break
    return found


def assess(record: HandRecord, player: int, *, quick: bool = False) -> Assessment:
    """A quick grading solves only push or fold, roughly, and explains nothing."""
    seen = _while_in(record, player)
    turns = list(_turns(record, player, seen))
    grade = _quickly if quick else grade_play
    verdicts = tuple([grade(*turn) for turn in turns])
    provisional = quick and any(view.board or is_solvable(view) for view, *_ in turns)
    return Assessment(verdicts, expected_result(record, player, [h for _, h in seen]), provisional)


def graded_decisions(
    record: HandRecord, player: int, effort: Effort = THOROUGH
) -> Iterator[Graded]:
    """Each decision of the player's; none if the record does not have their cards."""
    for turn in _turns(record, player, _while_in(record, player)):
        yield _graded(*turn, effort)


def _turns(
    record: HandRecord, player: int, seen: list[Position]
) -> Iterator[tuple[SeatView, Play, int]]:
    for index, ((_, before), (action, _)) in enumerate(pairwise(seen)):
        if isinstance(action, Play) and action.player == player:
            view = SeatView.of(before, player, record.background)
            if len(view.cards) == 2:
                yield view, action, index


def _quickly(view: SeatView, play: Play, index: int) -> Verdict:
    """Half of all decisions are folds of hopeless hands, whose verdict needs no values."""
    if isinstance(play, Fold) and is_obvious_fold(view):
        words = move_words(view, play)
        return Verdict(index, words, words, 0.0, Grade.GOOD, "", write_action(play), sure=True)
    return grade_play(view, play, index, QUICK)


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
