"""Ledgers that can be read together, and their amounts in words."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from game.engine.kinds import GameKind
from game.storage.history.entries import CHIPS, ROUNDS, Ledger

GAME_TITLES: dict[GameKind, str] = {"poker": "Poker", "blackjack": "Blackjack"}
_NOUNS: dict[GameKind, str] = {"poker": "hand", "blackjack": "round"}
_EVEN: dict[GameKind, str] = {"poker": "even", "blackjack": "pushed"}
"""In poker, to push is to go all-in."""


def _figure(size: float, decimals: int) -> str:
    text = f"{abs(size):,.{decimals}f}"
    return text.rstrip("0").rstrip(".") if decimals else text


def _rounded(size: float, noun: str) -> str:
    """To no more digits than an estimate deserves."""
    text = _figure(size, 0 if abs(size) >= 10 else 1 if abs(size) >= 1 else 2)
    return f"{text} {noun}" if text == "1" else f"{text} {noun}s"


class Book(Struct, frozen=True):
    """One rule set, or several that are all played for chips."""

    title: str
    ledgers: tuple[Ledger, ...]

    @property
    def game(self) -> GameKind:
        return self.ledgers[0].game

    @property
    def noun(self) -> str:
        return _NOUNS[self.game]

    @property
    def even(self) -> str:
        """The word for a hand that was neither won nor lost."""
        return _EVEN[self.game]

    @property
    def unit(self) -> str:
        return self.ledgers[0].unit

    @property
    def imported(self) -> bool:
        return self.ledgers[0].imported

    @property
    def caveat(self) -> str:
        """Only a pool has one."""
        mixed = "This adds up the chips of different games, so it is not what a bankroll gained."
        return mixed if len(self.ledgers) > 1 else ""

    @property
    def _whole(self) -> bool:
        return self.unit == CHIPS and not self.imported

    @property
    def stake(self) -> str:
        """`big blind` or `bet`, if every table of the book has one."""
        stakes = {ledger.stake for ledger in self.ledgers}
        return stakes.pop() if len(stakes) == 1 else ""

    def signed(self, amount: float) -> str:
        """Without the unit."""
        if self.unit in (CHIPS, ROUNDS):
            whole = self._whole or abs(amount) >= 10
            text = _figure(amount, 0 if whole else 2 if self.imported else 1)
        else:
            text = f"{abs(amount):,.2f}"
        return ("+" if amount > 0 else "-") + text if text.strip("0.") else "0"

    def lost(self, cost: float) -> str:
        """What mistakes gave up: in stakes if the book has them, or else as an amount."""
        if self.unit == ROUNDS:
            # A win in the place of a loss is worth two.
            return _rounded(cost / 2, "win")
        if self._whole and not self.stake:
            cost = max(round(cost), 1)
        return _rounded(cost, self.stake or self.unit.removesuffix("s"))


def books_of(ledgers: Sequence[Ledger]) -> list[Book]:
    """In the ledgers' order, with each pool after its parts. Imported hands are never pooled."""
    pools: defaultdict[object, list[Ledger]] = defaultdict(list)
    for ledger in ledgers:
        pools[ledger.id if ledger.imported else (ledger.game, ledger.unit)].append(ledger)
    books = []
    for pool in pools.values():
        books += [Book(ledger.rules, (ledger,)) for ledger in pool]
        if len(pool) > 1:
            books.append(Book("All games added up", tuple(pool)))
    return books
