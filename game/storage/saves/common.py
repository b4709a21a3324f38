"""What every game's part of a save has, and what checking one takes."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from game.engine.cards import Card
from game.engine.errors import GameError
from game.engine.text import printable
from game.storage.documents import Count, Stored


class SavedLine(Stored, frozen=True):
    text: str
    tone: Literal["plain", "heading", "turn", "good", "bad", "talk"]


class SavedTally(Stored, frozen=True):
    won: Count
    lost: Count
    pushed: Count
    streak: Count
    longest_streak: Count
    biggest_win: Count
    most_chips: Count


class Standing(Struct, frozen=True):
    title: str
    player: str
    chips: int | None
    """None in Classic Blackjack, which has no bets."""
    number: int
    finished: bool
    played: bool
    """Whether the player has got further than looking at the first cards."""
    noun: str
    moment: tuple[int, int]
    """How many hands are over, and how many actions the one in play has had."""


def require(condition: object, problem: str) -> None:
    if not condition:
        raise GameError(problem)


def require_names(names: list[str]) -> None:
    letters = set("".join(names)) - {" "}
    require(all(map(printable, letters)), "a name has control characters")
    require(len(set(names)) == len(names), "two seats have the same name")


def require_at_most(copies: int, cards: Iterable[Card]) -> None:
    for card, count in Counter(cards).most_common(1):
        require(count <= copies, f"the {card.name} appears {count} times")
