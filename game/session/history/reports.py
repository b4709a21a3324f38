"""How some hands went: those of one game played here, or of one import."""

from collections import Counter
from collections.abc import Collection, Iterable
from datetime import datetime
from itertools import chain, repeat
from typing import NamedTuple

from game.coach.grades import Accuracy, Grade
from game.engine.cards import Cards, known, parse_maybe_cards
from game.session.history.hands import KINDS, PastDecision, PlayedHand
from game.session.history.historian import Historian
from game.session.history.progress import LedgerGroup, day_words
from game.session.history.schema import Totals
from game.session.history.store import Backlog, CurvePoint, History
from game.session.job import Job
from game.session.phrases import counted, listed

SHOWN = 3
"""Of the biggest pots, and of the costliest decisions."""
_MOST_SOLVED_AT_ONCE = 9


class GameReport(NamedTuple):
    accuracy: Accuracy
    best: PastDecision | None = None
    """The good decision that mattered most."""
    worst: PastDecision | None = None


def final_decisions(historian: Historian, hands: Iterable[tuple[str, int]]) -> list[PastDecision]:
    """From each hand's game id and number. It waits for the coach to solve them."""
    history = historian.history
    hand_ids = [hand_id for hand in hands if (hand_id := history.find(*hand))]
    historian.grader.solve(hand_ids)
    return history.decisions_of(hand_ids)


def game_report(historian: Historian, hands: Iterable[tuple[str, int]]) -> GameReport:
    made = final_decisions(historian, hands)
    good = [each for each in made if each.verdict.grade is Grade.GOOD and each.verdict.weight]
    wrong = [each for each in made if each.verdict.grade is not Grade.GOOD]
    return GameReport(
        Accuracy.of(each.verdict for each in made),
        max(good, key=lambda each: each.verdict.weight, default=None),
        max(wrong, key=lambda each: each.verdict.loss, default=None),
    )


class PlayerResult(NamedTuple):
    name: str
    net: float
    hands: int
    is_you: bool


class BigPot(NamedTuple):
    hand_id: int
    number: int
    size: float
    winners: str
    cards: Cards
    net: float
    """Both the player's."""

    @classmethod
    def of(cls, hand: PlayedHand) -> "BigPot":
        info, result = hand.imported, KINDS[hand.record.game].result(hand.record, hand.seat)
        assert info is not None
        seats = enumerate(zip(info.players, info.results, strict=True))
        winners = ["You" if seat == hand.seat else name for seat, (name, net) in seats if net > 0]
        who = f"{listed(winners)} won" if winners else "Split"
        cards = known(parse_maybe_cards(result.cards))
        return cls(hand.id, hand.number, result.pot / info.scale, who, cards, info.net / info.scale)


class Night(NamedTuple):
    """The hands of one import. Of several sites or currencies, it is the one with the most."""

    group: LedgerGroup
    hand_ids: list[int]
    elsewhere: int
    """How many hands of the import are on other pages of Progress."""
    first: datetime
    last: datetime
    players: list[PlayerResult]
    """The biggest winner first."""
    pots: list[BigPot]

    @property
    def headline(self) -> str:
        first, last = day_words(self.first), day_words(self.last)
        days = first if first == last else f"{first} to {last}"
        return f"{self.group.title}: {counted(len(self.hand_ids), 'hand')}, {days}"


def night_of(history: History, player: str, keys: Collection[str]) -> Night | None:
    """From the keys of imported hands. It needs no grades, so it is there at once."""
    imported = [ledger for ledger in history.ledgers(player) if ledger.imported]
    found = {ledger: history.find_imported(ledger, keys) for ledger in imported}
    if not any(found.values()):
        return None
    ledger, hand_ids = max(found.items(), key=lambda pair: len(pair[1]))
    group, elsewhere = LedgerGroup(ledger.rules, (ledger,)), sum(map(len, found.values()))
    # A tournament's late pots would dwarf its early ones.
    pots = history.biggest_pots(hand_ids, SHOWN, in_stakes="tournament" in ledger.rules)
    return Night(
        *(group, hand_ids, elsewhere - len(hand_ids)),
        first=history.hand(hand_ids[0]).played_at,
        last=history.hand(hand_ids[-1]).played_at,
        players=_player_results(history, hand_ids),
        pots=[BigPot.of(history.hand(hand_id)) for hand_id in pots],
    )


def _player_results(history: History, hand_ids: list[int]) -> list[PlayerResult]:
    """The player is one person, whatever their seats were called, and so is an account."""
    first_names: dict[str, str] = {}
    nets: dict[str | None, float] = {}
    hands: Counter[str | None] = Counter()
    for seat, info in history.import_infos(hand_ids):
        names = [
            first_names.setdefault(account, name) if account else name
            for name, account in zip(info.players, chain(info.accounts, repeat("")), strict=False)
        ]
        others = enumerate(zip(names, info.results, strict=True))
        for name, net in [(None, info.net), *(pair for at, pair in others if at != seat)]:
            nets[name] = nets.get(name, 0) + net / info.scale
            hands[name] += 1
    found = [PlayerResult(name or "You", net, hands[name], not name) for name, net in nets.items()]
    return sorted(found, key=lambda each: -each.net)


class NightGrades(NamedTuple):
    """What the coach has made of a night so far."""

    backlog: Backlog
    totals: Totals
    curve: list[CurvePoint]
    mistakes: list[PastDecision]
    unsolved: list[int]
    """The hands of those mistakes that are only estimated yet."""

    @classmethod
    def of(cls, history: History, night: Night) -> "NightGrades":
        ids = night.hand_ids
        backlog, mistakes = history.backlog_of(ids), history.mistakes_of(ids, SHOWN)
        unsolved = [each.hand.id for each in mistakes if not history.is_settled(each.hand.id)]
        return cls(backlog, history.totals_of(ids), history.curve_of(ids), mistakes, unsolved)

    def skill_words(self, group: LedgerGroup) -> str:
        loss = self.totals.loss
        return (
            f"Mistakes cost you {group.lost(loss, loss * self.mistakes[0].hand.stake)}."
            if self.mistakes
            else ""
        )

    def luck_words(self, group: LedgerGroup) -> str:
        luck = self.totals.net - group.expected(self.totals)
        if group.signed(luck) == "0":
            return "No luck shows in the hands whose cards are known."
        amount = f"{group.amount(luck)} {group.unit}"
        return f"The cards {'gave' if luck > 0 else 'cost'} you {amount}."


def solve_costliest(historian: Historian, night: Night, job: Job) -> NightGrades:
    """Solving may clear a decision, and so bring up another that is still an estimate."""
    tried: set[int] = set()
    while True:
        grades = NightGrades.of(historian.history, night)
        untried = [hand_id for hand_id in grades.unsolved if hand_id not in tried]
        if not untried or len(tried) >= _MOST_SOLVED_AT_ONCE:
            return grades
        historian.grader.solve(untried, job)
        tried.update(untried)
