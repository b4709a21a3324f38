"""What a new game is to be."""

from typing import Any, ClassVar

from msgspec import Struct

from game.bots.registry import Difficulty
from game.engine import GameKind
from game.engine.blackjack.rules import BlackjackRules
from game.engine.poker.habits import Habits
from game.engine.poker.rules import PokerRules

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
