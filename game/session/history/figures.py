"""A book's figures in words, the same in the window and the terminal."""

from typing import NamedTuple

from game.session.history.overview import Overview
from game.session.phrases import signed
from game.storage.history.entries import ROUNDS


class Figure(NamedTuple):
    label: str
    text: str


def percent(value: float | None) -> str:
    return "-" if value is None else f"{value:.0f}%"


def figures_of(overview: Overview) -> list[list[Figure]]:
    """In rows of four: the winnings, the count, and the manner of play."""
    book, results = overview.book, overview.progress.results
    unit = "Net wins" if book.unit == ROUNDS else book.unit[0].upper() + book.unit[1:]
    amounts = {
        "Mixed chips" if book.caveat else unit: results.net,
        "Without luck": results.expected,
    }
    amounts["Luck"] = results.net - results.expected
    counts = {
        f"{book.noun.capitalize()}s": results.hands,
        "Won": results.won,
        "Lost": results.lost,
        book.even.capitalize(): results.pushed,
    }
    winnings = [Figure(label, book.signed(amount)) for label, amount in amounts.items()]
    return [
        [*winnings, Figure("Accuracy", percent(results.accuracy))],
        [Figure(label, f"{count:,}") for label, count in counts.items()],
        _MANNERS[book.game](overview),
    ]


def win_rate(overview: Overview) -> str:
    """Nothing where the book's tables have no stake to count in, or before 100 hands."""
    book, rate = overview.book, overview.progress.results.win_rate
    if not book.stake or rate is None or overview.progress.results.hands < 100:
        return ""
    return f"{signed(rate, 1)} {book.stake}s per 100 {book.noun}s"


def _poker_manner(overview: Overview) -> list[Figure]:
    habits = overview.progress.habits
    played_on = habits.bets_after_flop + habits.calls_after_flop
    return [
        Figure("Hands entered", percent(habits.vpip)),
        Figure("Raised pre-flop", percent(habits.pfr)),
        Figure("Aggression", f"{habits.aggression:.1f}" if played_on else "-"),
        Figure("Showdowns won", percent(overview.progress.results.won_at_showdown)),
    ]


def _blackjack_manner(overview: Overview) -> list[Figure]:
    results = overview.progress.results
    return [
        Figure("Good moves", f"{results.good:,}"),
        Figure("Inaccuracies", f"{results.inaccuracy:,}"),
        Figure("Mistakes", f"{results.mistake:,}"),
        Figure("Blunders", f"{results.blunder:,}"),
    ]


_MANNERS = {"poker": _poker_manner, "blackjack": _blackjack_manner}
