"""What the two games have in common: commands go in, updates come out."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from typing import Generic, TypeVar

from msgspec import Struct

from game.engine.blackjack.record import RoundRecord
from game.engine.blackjack.state import Move
from game.engine.errors import IllegalActionError
from game.engine.kinds import GameKind
from game.engine.poker.actions import Play
from game.engine.poker.record import HandRecord
from game.session.log import LOG_LENGTH, Line
from game.session.summary import Summary
from game.session.tally import Tally
from game.storage.saves.format import SavedGame, SavedLine

View = TypeVar("View")


class Deal(Struct, frozen=True):
    """Begin the next round. Casino blackjack repeats the last bet unless given another."""

    bet: int | None = None


class Rebuy(Struct, frozen=True):
    pass


class Leave(Struct, frozen=True):
    """Finish the game for good, giving up the hand or round in play."""


Command = Play | Move | Deal | Rebuy | Leave


class Update(Struct, Generic[View], frozen=True):
    """An event, the player's view just after it, and what the log says of it."""

    event: object
    view: View
    lines: tuple[Line, ...]


class Finished(Struct, frozen=True):
    """A hand or round that is over, for the history and the review."""

    number: int
    record: HandRecord | RoundRecord
    player: int

    @property
    def game(self) -> GameKind:
        return self.record.game


class Game(ABC, Generic[View]):
    """A game in progress. It touches no file and no clock."""

    kind: GameKind
    round_word: str
    """What goes before a round's number."""

    def __init__(self, saved: SavedGame) -> None:
        self.player = saved.player
        self.tally = Tally.of(saved.tally)
        self.left = saved.left
        self.log = deque(map(Line.of, saved.log[-LOG_LENGTH:]), LOG_LENGTH)

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def view(self) -> View: ...

    @property
    @abstractmethod
    def number(self) -> int:
        """Of the present hand or round."""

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
    def finished_hands(self) -> int:
        return max(0, self.number - (self.finished is None))

    @property
    def biggest_pot(self) -> int:
        """For the player's records."""
        return 0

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
    def _give_up(self) -> list[Update[View]]:
        """Bring any hand in play to its end without the player, to be kept like any other."""

    @abstractmethod
    def _perform(self, command: Command) -> list[Update[View]]: ...

    def act(self, command: Command) -> list[Update[View]]:
        """Do as the player says, or raise `GameError` and change nothing."""
        if self.ended:
            raise IllegalActionError("This game is over.")
        if isinstance(command, Leave):
            updates = self._give_up()
            self.left = True
            return [*updates, self.tell(command, Line("You leave the table."))]
        return self._perform(command)

    def tell(self, event: object, *lines: Line) -> Update[View]:
        """News that changes nothing on the table."""
        return self._update(event, self.view, lines)

    def _update(self, event: object, view: View, lines: Iterable[Line]) -> Update[View]:
        update = Update(event, view, tuple(lines))
        self.log.extend(update.lines)
        return update

    def _saved_log(self) -> tuple[SavedLine, ...]:
        return tuple([line.saved() for line in self.log])
