"""What the coach says of a decision, in either game. Light enough to import anywhere."""

from enum import StrEnum

from msgspec import Struct


class Grade(StrEnum):
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Verdict(Struct, frozen=True):
    """One graded decision."""

    action_index: int
    """Its place in the record's actions."""
    played: str
    advised: str
    """Both in a player's words, such as "Raise to 60" or "Stand"."""
    loss: float
    """The expected value given up: in big blinds for poker, in bets for blackjack."""
    grade: Grade
    explanation: str


class Assessment(Struct, frozen=True):
    """A finished hand, for one player."""

    verdicts: tuple[Verdict, ...]
    expected: float
    """The result with the luck of the cards taken out, in the same unit as a loss."""
