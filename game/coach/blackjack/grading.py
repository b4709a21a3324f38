"""Grades for a round's decisions, by the expected value that each gave up."""

from math import sqrt

from game.coach.blackjack.advice import BlackjackAdvice, advise
from game.coach.blackjack.reasons import why_not
from game.coach.blackjack.words import move_words
from game.coach.costs import blackjack_cost
from game.coach.grades import Assessment, Basis, Grade, Verdict
from game.engine.blackjack.record import RoundRecord, replay
from game.engine.blackjack.round import seen_by_player
from game.engine.blackjack.shoe import Composition, hi_lo
from game.engine.blackjack.state import Move, Round
from game.odds.blackjack.strategy import round_expectation

THRESHOLDS = ((0.20, Grade.BLUNDER), (0.05, Grade.MISTAKE), (0.01, Grade.INACCURACY))
"""The least loss, in bets, that earns each grade."""
WORTH_OF_TRUE_COUNT = 0.005
"""What a point of true count adds to a round, in bets. Solving each shoe would take too long."""

_MOST, _LEAST = THRESHOLDS[0][0], THRESHOLDS[-1][0]
_PLAIN = {Move.HIT, Move.STAND}
_OFFERS = {Move.INSURE, Move.DECLINE}


def assess(record: RoundRecord, *, counting: bool) -> Assessment:
    verdicts = []
    rounds: list[Round] = []
    for action, steps in replay(record):
        if isinstance(action, Move):
            seen, index = seen_by_player(rounds[-1]), len(rounds) - 1
            verdicts.append(
                grade_move(seen, record.shoe, action, counting=counting, action_index=index)
            )
        rounds.append(steps[-1].round)
    expected = round_expectation(record.rules)
    if counting:
        expected += WORTH_OF_TRUE_COUNT * hi_lo(record.shoe).true
    return Assessment(tuple(verdicts), expected - sum(verdict.loss for verdict in verdicts))


def grade_move(
    seen: Round, shoe_at_start: Composition, move: Move, *, counting: bool, action_index: int = 0
) -> Verdict:
    """Of any legal move. The round need not be over."""
    advice = advise(seen, shoe_at_start, counting=counting)
    loss, explanation = _loss(advice, move), advice.why
    # The reason for a hit or a stand speaks only of the other of the two.
    if loss and {move, advice.best} not in (_PLAIN, _OFFERS):
        explanation = why_not(seen, advice.values, move, advice.best)
    return Verdict(
        action_index,
        move_words(seen, move),
        move_words(seen, advice.best),
        loss,
        _grade_of(loss),
        explanation,
        str(advice.best),
        Basis.SOLVED,
        sure=True,
        cost=blackjack_cost(seen.rules, loss),
        weight=_weight(advice, move),
    )


def _weight(advice: BlackjackAdvice, move: Move) -> float:
    """What the move lost, or what the next best would have, up to the size of a blunder."""
    others = [_loss(advice, other) for other in advice.values if other is not advice.best]
    faults = [loss for loss in (_loss(advice, move), min(others, default=0.0)) if loss >= _LEAST]
    return sqrt(min(faults[0] / _MOST, 1.0)) if faults else 0.0


def good_moves(seen: Round, shoe_at_start: Composition, *, counting: bool) -> tuple[Move, ...]:
    """All that grade good, the advised one first."""
    advice = advise(seen, shoe_at_start, counting=counting)
    moves = dict.fromkeys([advice.best, *advice.values])
    return tuple([move for move in moves if _grade_of(_loss(advice, move)) is Grade.GOOD])


def _loss(advice: BlackjackAdvice, move: Move) -> float:
    """A move that beats the chart's for these very cards gives up nothing."""
    return max(0.0, advice.values[advice.best] - advice.values[move])


def _grade_of(loss: float) -> Grade:
    return next((grade for least, grade in THRESHOLDS if loss >= least), Grade.GOOD)
