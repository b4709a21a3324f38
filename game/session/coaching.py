"""The way to the coach. Its modules bring in NumPy, so they are imported on first use."""

from typing import TYPE_CHECKING

from game.coach.grades import Assessment
from game.engine.blackjack.rules import BlackjackRules
from game.engine.poker.record import HandRecord
from game.session.blackjack.view import BlackjackView
from game.session.game import Finished
from game.session.games import GAMES
from game.session.poker.view import PokerView

if TYPE_CHECKING:
    from game.coach.blackjack.advice import Advice as BlackjackAdvice
    from game.coach.blackjack.chart import Chart
    from game.coach.poker.advice import Advice as PokerAdvice


def poker_advice(view: PokerView) -> "PokerAdvice":
    from game.coach.poker.advice import advise

    return advise(view.mine)


def blackjack_advice(view: BlackjackView, counting: bool) -> "BlackjackAdvice":
    from game.coach.blackjack.advice import advise

    assert view.round is not None
    return advise(view.round, view.shoe_at_start, counting=counting)


def strategy_chart(rules: BlackjackRules) -> "Chart":
    from game.coach.blackjack.chart import chart

    return chart(rules)


def assess(finished: Finished, counting: bool) -> Assessment:
    return GAMES[finished.game].assess(finished, counting)


def win_chances(record: HandRecord, player: int, revealed: bool) -> tuple[float, ...]:
    """The player's chance to win at the start of the hand, then after each action."""
    from game.coach.poker.chances import win_chances

    return win_chances(record, player, revealed=revealed)
