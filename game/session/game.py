"""What the two games have in common: commands go in, updates come out."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from typing import Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.engine.blackjack.record import RoundRecord
from game.engine.blackjack.state import Move
from game.engine.errors import IllegalActionError
from game.engine.poker.actions import Play
from game.engine.poker.record import HandRecord
from game.engine.text import printable
from game.storage.saves.format import LOG_LENGTH, Line, SavedGame, Tally

View = TypeVar("View")
GameKind = Literal["poker", "blackjack"]


class Deal(Struct, frozen=True):
    """Begin the next round. Casino blackjack repeats the last bet unless given another."""

    bet: int | None = None


class Rebuy(Struct, frozen=True):
    pass


class Leave(Struct, frozen=True):
    """Finish the game for good, forfeiting anything at stake."""


Command = Play | Move | Deal | Rebuy | Leave


class Update(Struct, Generic[View], frozen=True):
    """An event, the player's view just after it, and what the log says of it."""

    event: object
    view: View
    lines: tuple[Line, ...]


class Summary(Struct, frozen=True):
    headline: str
    detail: str
    triumph: bool
    figures: tuple[tuple[str, str], ...]


class Finished(Struct, frozen=True):
    """A hand or round that is over, for the history and the review."""

    number: int
    record: HandRecord | RoundRecord
    player: int

    @property
    def game(self) -> GameKind:
        return "poker" if isinstance(self.record, HandRecord) else "blackjack"


class Game(ABC, Generic[View]):
    """A game in progress. It touches no file and no clock."""

    kind: GameKind

    def __init__(self, player: str, tally: Tally, left: bool, log: Iterable[Line]) -> None:
        self.player = player
        self.tally = tally
        self.left = left
        # A log from a file is anybody's text.
        lines = list(log)[-LOG_LENGTH:]
        self.log = deque((Line(printable(line.text), line.tone) for line in lines), LOG_LENGTH)

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def view(self) -> View: ...

    @property
    @abstractmethod
    def busy(self) -> bool:
        """Whether the dealer or an opponent is due to act."""

    @property
    @abstractmethod
    def ended(self) -> bool: ...

    @property
    @abstractmethod
    def finished(self) -> Finished | None:
        """The present hand or round, once it is over."""

    @property
    @abstractmethod
    def at_stake(self) -> int:
        """The player's chips on the table, which leaving now would forfeit."""

    @property
    def notices(self) -> list[str]:
        """What the player should be told on loading this game."""
        return []

    @abstractmethod
    def advance(self) -> list[Update[View]]:
        """Let the dealer or an opponent act once. Unless `busy`, nothing happens."""

    @abstractmethod
    def summary(self) -> Summary: ...

    @abstractmethod
    def saved(self) -> SavedGame: ...

    @abstractmethod
    def _perform(self, command: Command) -> list[Update[View]]: ...

    def act(self, command: Command) -> list[Update[View]]:
        """Do as the player says, or raise `GameError` and change nothing."""
        if self.ended:
            raise IllegalActionError("This game is over.")
        if isinstance(command, Leave):
            self.left = True
            return [self._update(command, self.view, [Line("You leave the table.")])]
        return self._perform(command)

    def _update(self, event: object, view: View, lines: Iterable[Line]) -> Update[View]:
        update = Update(event, view, tuple(lines))
        self.log.extend(update.lines)
        return update

    def _count_round(self, net: int, win: int, chips: int) -> None:
        tally = self.tally
        streak = tally.streak + 1 if net > 0 else tally.streak if net == 0 else 0
        self.tally = replace(
            tally,
            won=tally.won + (net > 0),
            lost=tally.lost + (net < 0),
            pushed=tally.pushed + (net == 0),
            streak=streak,
            longest_streak=max(tally.longest_streak, streak),
            biggest_win=max(tally.biggest_win, win),
            most_chips=max(tally.most_chips, chips),
        )
