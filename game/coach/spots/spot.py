"""What both games' spots share. The codes are stored, so changing one raises `COACH_VERSION`."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from game.engine.cards import Cards


class Spot(NamedTuple):
    street: str
    seat: str
    """In blackjack, what the dealer shows. In a leak, it is empty where the seat is no matter."""
    situation: str


class Choice(NamedTuple):
    """One of a player's turns in a past hand."""

    action_index: int
    spot: Spot
    cards: Cards
    """Those that the player held at the time."""
    at_stake: float
    """How much hung on it, in big blinds or bets."""
    words: Callable[[str, int], str]
    """Any action of this turn in a player's words, given how many chips are shown as one."""


class Spotting(NamedTuple):
    """What each game supplies."""

    choices: Callable[[Any, int], Iterator[Choice]]
    """From a record and the player's seat."""
    fault: Callable[[str, str], str]
    """How an action differs from the advised one; empty if they are the same."""
    habit: Callable[[Spot, str], str]
    """A fault in a spot as a plain sentence, with no full stop."""
