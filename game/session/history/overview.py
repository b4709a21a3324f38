"""All that Progress shows of one book, in the window or the terminal."""

from contextlib import suppress
from typing import NamedTuple

from game.coach.grades import COACH_VERSION
from game.coach.leaks import TREND_SPAN, Course, Evidence, Leak, Trend, leaks_in, trend_of
from game.coach.spots.spot import Spot
from game.engine.errors import GameError
from game.session.history.books import Book
from game.session.history.moments import Moment, moment_of
from game.storage.history.entries import ROUNDS, Progress
from game.storage.history.store import History

MISTAKES, LEAK_HANDS = 20, 100
ENOUGH_DECISIONS = 100
"""Before the lack of a leak is praised."""
_COURSES = {
    Course.MENDING: "Mending: {before:.0%} of the time before, {lately:.0%} lately",
    Course.GROWING: "Growing: {before:.0%} of the time before, {lately:.0%} lately",
    Course.STEADY: "No clear change: {lately:.0%} of the time lately",
    Course.UNKNOWN: "Too soon to tell if it is mending",
}


class NamedLeak(NamedTuple):
    leak: Leak
    toll: str
    """Such as `14 times, 31 big blinds`."""
    trend: Trend

    @property
    def sentence(self) -> str:
        return f"{self.leak.habit}: {self.toll}"

    @property
    def course(self) -> str:
        return _COURSES[self.trend.course].format(**self.trend._asdict())


class Overview(NamedTuple):
    book: Book
    progress: Progress
    leaks: list[NamedLeak]
    waiting: int
    """Hands that the coach has yet to grade."""

    @property
    def why_no_leaks(self) -> str:
        if self.waiting:
            return "No leak so far. The coach is still going through your hands."
        if self.progress.results.decisions < ENOUGH_DECISIONS:
            return "No leak so far. A habit is named once it has cost you several times."
        return "No leak stands out: you make no mistake often enough to call it a habit."


def overview_of(history: History, book: Book) -> Overview:
    waiting = history.count_waiting(book.ledgers, COACH_VERSION)
    return Overview(book, history.progress(book.ledgers), leaks_of(history, book), waiting)


def leaks_of(history: History, book: Book) -> list[NamedLeak]:
    evidence = [
        Evidence(
            Spot(n.street, n.seat, n.situation), n.fault, n.times, n.loss if book.stake else n.cost
        )
        for n in history.decisions.by_spot(book.ledgers)
    ]
    named = []
    for leak in leaks_in(book.game, evidence):
        faults = history.decisions.latest_faults(book.ledgers, leak.spot, TREND_SPAN)
        trend = trend_of([fault == leak.fault for fault in faults])
        # "30 times, 9 wins" would read as good news.
        toll = f"{leak.times:,} times, {'costing ' * (book.unit == ROUNDS)}{book.lost(leak.cost)}"
        named.append(NamedLeak(leak, toll, trend))
    return named


def costliest_of(history: History, book: Book) -> list[Moment]:
    moments = []
    for kept in history.decisions.costliest(book.ledgers, MISTAKES, by_loss=bool(book.stake)):
        # One damaged hand must not hide the others.
        with suppress(GameError, ValueError):
            moments.append(moment_of(kept))
    return moments


def hands_with(history: History, book: Book, leak: Leak) -> list[tuple[int, int]]:
    """The costliest of a leak's decisions, as hand ids and action indexes."""
    found = history.decisions.with_fault(
        book.ledgers, leak.spot, leak.fault, LEAK_HANDS, sure=False
    )
    return [(kept.hand.id, kept.decision.action_index) for kept in found]
