"""What a new game is to be."""

from typing import Any, ClassVar

from msgspec import Struct

from game.bots.registry import Difficulty
from game.engine.blackjack.rules import BlackjackRules
from game.engine.kinds import GameKind
from game.engine.poker.habits import Habits
from game.engine.poker.rules import PokerRules
from game.engine.text import printable
from game.storage.stored.base import MAX_NAME

DEFAULT_NAME = "Player"
DEFAULT_BANKROLL = 1000


class Seating(Struct, frozen=True):
    """A rival who is seated on purpose."""

    rival: str
    bot: str
    quirks: tuple[str, ...] = ()
    habits: Habits = Habits()
    """What the player has seen of them before."""
    memory: dict[str, Any] = {}


class NewPoker(Struct, frozen=True):
    game: ClassVar[GameKind] = "poker"

    player: str
    rules: PokerRules
    difficulty: Difficulty = Difficulty.NORMAL
    bots: tuple[str, ...] = ()
    """Picked personalities, repeated to fill the seats; without any, they are drawn."""
    seed: int | None = None
    rivals: tuple[Seating, ...] = ()
    """One for every other seat, clockwise; without any, the cast is drawn to play `bots`."""


class NewBlackjack(Struct, frozen=True):
    game: ClassVar[GameKind] = "blackjack"

    player: str
    rules: BlackjackRules
    chips: int = DEFAULT_BANKROLL
    seed: int | None = None


NewGame = NewPoker | NewBlackjack


def player_name(typed: str) -> str:
    # Twice: dropping an invisible character can bring a letter and its accent together.
    name = printable(printable(typed), MAX_NAME)
    return name if name.strip("\u200c\u200d ") else DEFAULT_NAME
