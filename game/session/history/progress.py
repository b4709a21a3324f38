"""All that Progress shows, in the same words for the window and the terminal."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from game.engine import GameKind
from game.engine.poker.habits import Habits
from game.session.history.hands import CHIPS, KINDS, ROUNDS, PastDecision
from game.session.history.leaks import Leak, leaks_of
from game.session.history.schema import HABITS, Ledger, Totals
from game.session.history.store import Backlog, CurvePoint, History
from game.session.phrases import counted, signed

ENOUGH_DECISIONS = 100
"""Before the lack of a leak is praised."""


def _figure(size: float, decimals: int) -> str:
    text = f"{abs(size):,.{decimals}f}"
    return text.rstrip("0").rstrip(".") if decimals else text


def _rounded(size: float, noun: str) -> str:
    """To no more digits than an estimate deserves."""
    text = _figure(size, 0 if abs(size) >= 10 else 1 if abs(size) >= 1 else 2)
    return f"{text} {noun}" if text == "1" else f"{text} {noun}s"


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def day_words(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


class LedgerGroup(Struct, frozen=True):
    """A page of Progress: one ledger, or several that count in the same unit and stake."""

    title: str
    ledgers: tuple[Ledger, ...]

    @property
    def game(self) -> GameKind:
        return self.ledgers[0].game

    @property
    def noun(self) -> str:
        return KINDS[self.game].noun

    @property
    def unit(self) -> str:
        return self.ledgers[0].unit

    @property
    def stake(self) -> str:
        return self.ledgers[0].stake

    @property
    def imported(self) -> bool:
        return self.ledgers[0].imported

    @property
    def caveat(self) -> str:
        mixed = "This adds up the chips of different games, so it is not what a bankroll gained."
        return mixed if len(self.ledgers) > 1 else ""

    def amount(self, amount: float) -> str:
        """Without the sign or the unit. Chips have decimals only where a site's had them."""
        text = f"{abs(amount):,.2f}"
        return text.removesuffix(".00") if self.unit in (CHIPS, ROUNDS) else text

    def signed(self, amount: float) -> str:
        text = self.amount(amount)
        return ("+" if amount > 0 else "-") + text if text.strip("0.") else "0"

    def expected(self, totals: Totals) -> float:
        """The result without luck, to no more digits than the result itself has."""
        is_whole = self.unit in (CHIPS, ROUNDS) and round(totals.net, 2) % 1 == 0
        return round(totals.expected, 0 if is_whole else 2)

    def lost(self, loss: float, cost: float) -> str:
        """What mistakes gave up: in stakes if the tables have them, or else as an amount."""
        if self.stake:
            return _rounded(loss, self.stake)
        if self.unit == ROUNDS:
            # A win in the place of a loss is worth two.
            return _rounded(cost / 2, "win")
        return _rounded(cost if self.imported else max(round(cost), 1), self.unit.removesuffix("s"))

    def lost_by(self, mistake: PastDecision) -> str:
        return self.lost(mistake.verdict.loss, mistake.verdict.loss * mistake.hand.stake)

    def toll(self, leak: Leak) -> str:
        """Such as `14 times, 31 big blinds`. "30 times, 9 wins" would read as good news."""
        costing = "costing " * (self.unit == ROUNDS)
        return f"{leak.times:,} times, {costing}{self.lost(leak.loss, leak.cost)}"


def groups_of(ledgers: Sequence[Ledger]) -> list[LedgerGroup]:
    """In the ledgers' order, with each pool after its parts. Imported hands are never pooled."""
    pools: defaultdict[object, list[Ledger]] = defaultdict(list)
    for each in ledgers:
        pools[each.id if each.imported else (each.game, each.unit, each.stake)].append(each)
    found = []
    for pool in pools.values():
        found += [LedgerGroup(ledger.rules, (ledger,)) for ledger in pool]
        if len(pool) > 1:
            found.append(LedgerGroup("All games added up", tuple(pool)))
    return found


def backlog_note(backlog: Backlog) -> str:
    """Why the grades may yet change; empty if they are final."""
    if backlog.waiting:
        return f"Provisional: {counted(backlog.waiting, 'hand')} still to be graded"
    if backlog.unsolved:
        return f"Provisional: {counted(backlog.unsolved, 'hand')} still to be solved"
    if old := backlog.to_import_again:
        return (
            f"Import {counted(old, 'Rush & Cash hand')} again for grades that allow for Cash Drops"
        )
    return ""


class Overview(NamedTuple):
    group: LedgerGroup
    totals: Totals
    curve: list[CurvePoint]
    days: list[tuple[date, Totals]]
    leaks: list[Leak]
    backlog: Backlog

    @classmethod
    def of(cls, history: History, group: LedgerGroup) -> "Overview":
        ledgers = group.ledgers
        # First, so that grades which arrive meanwhile are never taken for the last.
        backlog = history.backlog(ledgers)
        results = history.totals(ledgers), history.curve(ledgers), history.days(ledgers)
        return cls(group, *results, leaks_of(history, ledgers), backlog)

    @property
    def why_no_leaks(self) -> str:
        if self.backlog.waiting:
            return "No leak so far. The coach is still going through your hands."
        if self.totals.weighed < ENOUGH_DECISIONS:
            return "No leak so far. A habit is named once it has cost you several times."
        return "No leak stands out: you make no mistake often enough to call it a habit."

    @property
    def win_rate(self) -> str:
        """Nothing where the tables have no stake to count in, or before 100 hands."""
        group, rate = self.group, self.totals.win_rate
        if not group.stake or rate is None or self.totals.hands < 100:
            return ""
        return f"{signed(rate, 1)} {group.stake}s per 100 {group.noun}s"

    @property
    def figures(self) -> list[dict[str, str]]:
        """By their labels, in rows of four: the winnings, the count, and the style of play."""
        group, totals, unit = self.group, self.totals, self.group.unit
        net = "Net wins" if unit == ROUNDS else unit[0].upper() + unit[1:]
        winnings = {
            "Mixed chips" if group.caveat else net: group.signed(totals.net),
            "Without luck": group.signed(group.expected(totals)),
            "Luck": group.signed(totals.net - group.expected(totals)),
            "Accuracy": percent(totals.accuracy.share),
        }
        counts = {
            f"{group.noun.capitalize()}s": f"{totals.hands:,}",
            "Won": f"{totals.won:,}",
            "Lost": f"{totals.lost:,}",
            KINDS[group.game].even.capitalize(): f"{totals.even:,}",
        }
        return [winnings, counts, _STYLES[group.game](totals)]


def _poker_style(totals: Totals) -> dict[str, str]:
    habits = Habits(totals.hands, *(getattr(totals, name) for name in HABITS))
    played_on = totals.bets_after_flop + totals.calls_after_flop
    won = totals.showdowns_won / totals.showdowns if totals.showdowns else None
    return {
        "Hands entered": percent(totals.entered / max(totals.hands, 1)),
        "Raised pre-flop": percent(totals.raised_preflop / max(totals.hands, 1)),
        "Aggression": f"{habits.aggression:.1f}" if played_on else "-",
        "Showdowns won": percent(won),
    }


def _blackjack_style(totals: Totals) -> dict[str, str]:
    return {
        "Good moves": f"{totals.good:,}",
        "Inaccuracies": f"{totals.inaccuracy:,}",
        "Mistakes": f"{totals.mistake:,}",
        "Blunders": f"{totals.blunder:,}",
    }


_STYLES = {"poker": _poker_style, "blackjack": _blackjack_style}
