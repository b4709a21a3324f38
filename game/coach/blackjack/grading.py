"""Grades for a round's decisions, by the expected value that each gave up."""

from game.coach.blackjack.advice import advise
from game.coach.blackjack.counting import hi_lo
from game.coach.grades import Assessment, Basis, Grade, Verdict
from game.engine.blackjack.record import RoundRecord, replay
from game.engine.blackjack.round import seen_by_player
from game.engine.blackjack.state import Move, Round
from game.odds.blackjack.strategy import round_expectation

THRESHOLDS = ((0.20, Grade.BLUNDER), (0.05, Grade.MISTAKE), (0.01, Grade.INACCURACY))
"""The least loss, in bets, that earns each grade."""
WORTH_OF_TRUE_COUNT = 0.005
"""What a point of true count adds to a round, in bets. Solving each shoe would take too long."""


def assess(record: RoundRecord, *, counting: bool) -> Assessment:
    verdicts = []
    rounds: list[Round] = []
    for action, steps in replay(record):
        if isinstance(action, Move):
            seen = seen_by_player(rounds[-1])
            verdicts.append(_verdict(record, len(rounds) - 1, seen, action, counting))
        rounds.append(steps[-1].round)
    expected = round_expectation(record.rules)
    if counting:
        expected += WORTH_OF_TRUE_COUNT * hi_lo(record.shoe).true
    return Assessment(tuple(verdicts), expected - sum(verdict.loss for verdict in verdicts))


def _verdict(record: RoundRecord, index: int, seen: Round, played: Move, counting: bool) -> Verdict:
    advice = advise(seen, record.shoe, counting=counting)
    # A move that beats the chart's for these very cards gives up nothing.
    loss = max(0.0, advice.values[advice.best] - advice.values[played])
    grade = next((grade for least, grade in THRESHOLDS if loss >= least), Grade.GOOD)
    return Verdict(
        index,
        _words(seen, played),
        _words(seen, advice.best),
        loss,
        grade,
        advice.why,
        str(advice.best),
        Basis.SOLVED,
        sure=True,
    )


def _words(seen: Round, move: Move) -> str:
    if move is not Move.INSURE and move is not Move.DECLINE:
        return move.capitalize()
    offer = "even money" if seen.offers_even_money else "insurance"
    return f"Take {offer}" if move is Move.INSURE else f"Decline {offer}"
