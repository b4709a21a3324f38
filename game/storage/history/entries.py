"""What goes into the history, and what comes out.

An amount is in its ledger's `unit`. A loss is in big blinds for poker, and in bets for blackjack.
"""

from datetime import date, datetime
from math import isfinite
from typing import Literal

from msgspec import Struct

from game.engine.blackjack.record import RoundRecord
from game.engine.kinds import GameKind
from game.engine.poker.habits import Habits
from game.engine.poker.record import HandRecord

GRADES = ("good", "inaccuracy", "mistake", "blunder")
CHIPS, ROUNDS = "chips", "rounds"


class Ledger(Struct, frozen=True):
    """One player's hands of one rule set: hands whose results may be added up."""

    id: int
    player: str
    game: GameKind
    rules: str
    imported: bool
    unit: str
    """`CHIPS`, a currency such as `USD`, or `ROUNDS` where nothing is staked."""
    stake: Literal["big blind", "bet", ""]
    """What the table calls its stake, if it has one."""


class Outside(Struct, frozen=True):
    """What only a hand from a file has. Amounts are the record's."""

    key: str
    unit: str
    scale: int
    """How many of the record's chips make one of the `unit`."""
    net: int
    """The real result, after the rake and any cash-out."""
    rake: int
    """The most that the player can have paid of it."""


class PlayedHand(Struct, frozen=True):
    """A finished hand of poker or round of blackjack."""

    player: str
    rules: str
    """The rule set's title."""
    game_id: str
    number: int
    played_at: datetime
    record: HandRecord | RoundRecord
    seat: int = 0
    """The player's index in a poker hand."""
    counting: bool = False
    outside: Outside | None = None


class Decision(Struct, frozen=True):
    """A graded decision, in no language: plays are actions, and the rest are the coach's codes."""

    action_index: int
    street: str
    seat: str
    situation: str
    played: str
    advised: str
    fault: str
    """How the play differs from the advice; empty if it is good."""
    loss: float
    at_stake: float
    """How much hung on it, in the same measure as the loss."""
    grade: str
    solved: bool
    sure: bool

    def __post_init__(self) -> None:
        if self.grade not in GRADES:
            raise ValueError(f"{self.grade!r} is not a grade")


class Grading(Struct, frozen=True):
    hand_id: int
    coach_version: int
    expected: float
    """The record's result with the luck taken out, in the same measure as a loss."""
    decisions: tuple[Decision, ...]

    def __post_init__(self) -> None:
        """Anything else would spoil the running sums for good."""
        if not all(map(isfinite, (self.expected, *(each.loss for each in self.decisions)))):
            raise ValueError("an expected result or a loss is not a number")


class KeptHand(Struct, frozen=True):
    id: int
    key: str
    """The same in any history that holds this hand."""
    played: PlayedHand
    stake: float
    """The amount of one big blind or bet."""


class KeptDecision(Struct, frozen=True):
    mark: int
    """Higher for whatever was graded later."""
    hand: KeptHand
    decision: Decision


class HandSummary(Struct, frozen=True):
    id: int
    number: int
    rules: str
    date: datetime
    cards: str
    """Such as `As Kd`; split hands are parted by ` / `."""
    net: float
    worst_grade: str | None


def _percent(part: float, whole: float) -> float | None:
    return 100 * part / whole if whole else None


class Results(Struct, frozen=True):
    """How one hand came out, or any number together. A rate is None while it has no base."""

    hands: int = 0
    won: int = 0
    lost: int = 0
    net: float = 0.0
    expected: float = 0.0
    """A hand that is not graded yet counts as its `net`."""
    stakes: float = 0.0
    """Each hand's big blind or opening bet."""
    showdowns: int = 0
    showdowns_won: int = 0
    good: int = 0
    inaccuracy: int = 0
    mistake: int = 0
    blunder: int = 0

    @property
    def pushed(self) -> int:
        """In poker, a hand that was folded for nothing too."""
        return self.hands - self.won - self.lost

    @property
    def win_rate(self) -> float | None:
        """Average stakes won in 100 hands. Unlike a sum of big blinds, it has the sign of `net`."""
        return _percent(self.net, self.stakes)

    @property
    def decisions(self) -> int:
        return self.good + self.inaccuracy + self.mistake + self.blunder

    @property
    def accuracy(self) -> float | None:
        return _percent(self.good, self.decisions)

    @property
    def won_at_showdown(self) -> float | None:
        return _percent(self.showdowns_won, self.showdowns)


class CurvePoint(Struct, frozen=True):
    """Where the player stood after this many hands."""

    hands: int
    net: float
    expected: float


class Day(Struct, frozen=True):
    date: date
    results: Results


class Progress(Struct, frozen=True):
    results: Results = Results()
    habits: Habits = Habits()
    curve: tuple[CurvePoint, ...] = ()
    days: tuple[Day, ...] = ()
    """The latest days on which the player played, newest first."""


class SpotCount(Struct, frozen=True):
    """The decisions of one spot that had one fault, or none."""

    street: str
    seat: str
    situation: str
    fault: str
    times: int
    loss: float
    cost: float
    """The loss as an amount."""
