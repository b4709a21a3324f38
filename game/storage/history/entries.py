"""What goes into the history, and what comes out.

Results and losses are in big blinds for poker and in bets for blackjack. Rates are percentages,
and None while there is nothing to take a rate of.
"""

from datetime import date, datetime
from typing import Literal

from msgspec import Struct

from game.engine.blackjack.record import RoundRecord
from game.engine.poker.record import HandRecord

Game = Literal["poker", "blackjack"]
GRADES = ("good", "inaccuracy", "mistake", "blunder")


class PlayedHand(Struct, frozen=True):
    """A finished hand of poker or round of blackjack, known by its `game_id` and `number`."""

    player: str
    game: Game
    rules: str
    """The rule set's title."""
    game_id: str
    number: int
    played_at: datetime
    record: HandRecord | RoundRecord
    seat: int = 0
    """The player's index in a poker hand."""
    counting: bool = False


class GradedDecision(Struct, frozen=True):
    action_index: int
    played: str
    advised: str
    loss: float
    grade: str
    """One of `GRADES`."""
    explanation: str


class StoredHand(Struct, frozen=True):
    id: int
    played: PlayedHand
    result: float
    expected: float | None
    """None until the hand is graded."""
    decisions: tuple[GradedDecision, ...]


class HandSummary(Struct, frozen=True):
    id: int
    number: int
    rules: str
    date: datetime
    cards: str
    """Such as `As Kd`; split hands are parted by ` / `."""
    result: float
    net: int
    worst_grade: str | None


def _percent(part: int, whole: int) -> float | None:
    return 100 * part / whole if whole else None


class Totals(Struct, frozen=True):
    """What one hand counts for, or any number of them together."""

    hands: int = 0
    won: int = 0
    lost: int = 0
    pushed: int = 0
    """A poker hand folded without loss is not won, lost or pushed."""
    net: int = 0
    """In chips, of which Classic Blackjack has none."""
    result: float = 0.0
    expected: float = 0.0
    """A hand that is not graded yet counts as its result."""
    entered: int = 0
    raised: int = 0
    """Hands in which the player chose to put chips in, and to bet or raise, before the flop."""
    bets: int = 0
    calls: int = 0
    """Bets or raises, and calls, after the flop."""
    flops: int = 0
    showdowns: int = 0
    showdowns_won: int = 0
    good: int = 0
    inaccuracy: int = 0
    mistake: int = 0
    blunder: int = 0

    @property
    def decisions(self) -> dict[str, int]:
        """How many decisions had each grade, best first."""
        return {grade: getattr(self, grade) for grade in GRADES}

    @property
    def accuracy(self) -> float | None:
        return _percent(self.good, sum(self.decisions.values()))

    @property
    def vpip(self) -> float | None:
        return _percent(self.entered, self.hands)

    @property
    def pfr(self) -> float | None:
        return _percent(self.raised, self.hands)

    @property
    def saw_flop(self) -> float | None:
        return _percent(self.flops, self.hands)

    @property
    def aggression(self) -> float | None:
        """Bets and raises for each call: a factor, not a percentage."""
        return self.bets / self.calls if self.calls else None

    @property
    def won_at_showdown(self) -> float | None:
        return _percent(self.showdowns_won, self.showdowns)


class CurvePoint(Struct, frozen=True):
    """Where the player stood after this many hands."""

    hands: int
    result: float
    expected: float


class Day(Struct, frozen=True):
    date: date
    hands: int
    won: int
    lost: int
    pushed: int
    result: float
    accuracy: float | None


class Mistake(Struct, frozen=True):
    hand_id: int
    action_index: int
    cards: str
    played: str
    advised: str
    loss: float
    grade: str
    date: datetime


class Progress(Struct, frozen=True):
    totals: Totals = Totals()
    curve: tuple[CurvePoint, ...] = ()
    days: tuple[Day, ...] = ()
    """The latest days on which the player played, oldest first."""
    mistakes: tuple[Mistake, ...] = ()
    """Costliest first."""
