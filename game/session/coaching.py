"""The way to the coach. Its modules bring in NumPy, so they are imported on first use."""

from typing import TYPE_CHECKING

from game.coach.costs import percent, price
from game.coach.grades import Assessment
from game.coach.poker.grids import RangeGrids
from game.engine.blackjack.rules import BlackjackRules
from game.engine.poker.actions import Play
from game.engine.poker.record import HandRecord
from game.odds.poker.draws import describe_holding
from game.session.blackjack.view import BlackjackView
from game.session.game import Finished
from game.session.phrases import signed
from game.session.poker.view import PokerView
from game.session.setup import GAMES

if TYPE_CHECKING:
    from game.coach.blackjack.advice import BlackjackAdvice
    from game.coach.blackjack.chart import Chart
    from game.coach.poker.advice import PokerAdvice


def poker_advice(view: PokerView) -> "PokerAdvice":
    from game.coach.poker.advice import advise

    return advise(view.mine)


def look_ahead(view: PokerView) -> None:
    """Solves the street that has just been dealt, so that advice and grades find it ready."""
    from game.coach.poker.advice import look_ahead

    look_ahead(view.mine)


def blackjack_advice(view: BlackjackView, counting: bool) -> "BlackjackAdvice":
    from game.coach.blackjack.advice import advise

    assert view.round is not None
    return advise(view.round, view.shoe_at_start, counting=counting)


def poker_hint(view: PokerView) -> list[str]:
    """The advice as lines of text."""
    advice = poker_advice(view)
    holding = describe_holding(view.mine.cards, view.hand.board).summary.replace(" ·", ",")
    needs = "" if advice.needed is None else f"; a call needs {price(advice.needed)}"
    mix = f" A mix: {advice.mix}." if advice.mix else ""
    return [
        f"{holding}. Chance to win ({advice.basis}): {percent(advice.win_chance)}{needs}.",
        f"Coach: {advice.move}. {advice.reason}{mix}",
    ]


def blackjack_hint(view: BlackjackView, counting: bool) -> list[str]:
    """The advice as lines of text."""
    advice = blackjack_advice(view, counting)
    figures = ", ".join(f"{move} {figure}" for move, figure in advice.figures.items())
    lines = [f"{advice.measure}: {figures}."]
    if advice.bust_chance is not None:
        lines.append(f"Chance that a hit goes over 21: {advice.bust_chance:.0%}.")
    if count := advice.count:
        lines.append(f"Hi-Lo count: running {signed(count.running)}, true {signed(count.true, 1)}.")
    return [*lines, f"Coach: {advice.best.capitalize()}. {advice.why}"]


def strategy_chart(rules: BlackjackRules) -> "Chart":
    from game.coach.blackjack.chart import chart

    return chart(rules)


def assess(finished: Finished, counting: bool, quick: bool = False) -> Assessment:
    """A quick grading is for hands in bulk: see `Assessment.provisional`."""
    if not finished.graded:
        return Assessment((), 0.0)
    return GAMES[finished.game].assess(finished, counting, quick)


def range_grids(view: PokerView, played: Play | None) -> RangeGrids:
    from game.coach.poker.ranges import range_grids

    return range_grids(view.mine, played)


def win_chances(record: HandRecord, player: int, revealed: bool) -> tuple[float, ...]:
    """The player's chance to win at the start of the hand, then after each action."""
    from game.coach.poker.chances import win_chances

    return win_chances(record, player, revealed=revealed)
