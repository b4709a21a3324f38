"""What every kind of event supplies."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple, TypeVar

from game.career.hotel import Event
from game.session.game import Finished, Game, Update
from game.session.host import Goal
from game.session.phrases import counted
from game.session.plans import NewGame, Seating
from game.storage.career import Career

Kind = TypeVar("Kind", bound=Event)


class EventFinish(NamedTuple):
    headline: str
    prize: int
    met_goal: bool
    played_out: bool
    """It ran its course: the player did not walk away."""
    first: bool = False
    shared: bool = False
    """Another player finished level."""


class Contest(ABC, Generic[Kind]):
    length = 0
    """The hands or rounds after which the table closes; 0 if it does not."""
    bet_limit = 0

    def __init__(self, event: Kind) -> None:
        self.event = event

    @abstractmethod
    def plan(self, player: str, rivals: tuple[Seating, ...], seed: int | None) -> NewGame: ...

    @property
    @abstractmethod
    def kind(self) -> str: ...

    @property
    @abstractmethod
    def terms(self) -> str: ...

    @property
    @abstractmethod
    def goal(self) -> str:
        """What the result's star asks for."""

    @abstractmethod
    def progress(self, game: Game[Any]) -> Goal: ...

    @abstractmethod
    def leaving_means(self, game: Game[Any]) -> str: ...

    @abstractmethod
    def finish(self, game: Game[Any]) -> EventFinish:
        """As things stand between hands."""

    @abstractmethod
    def deeds(self, finished: Finished) -> tuple[str, ...]: ...

    def remarks_on(
        self, career: Career, game: Game[Any], events: list[object]
    ) -> list[Update[Any]]:
        """What the company at the table adds to these events."""
        return []

    def after_hand(self, career: Career, game: Game[Any]) -> Career:
        """With what the player and the company have seen of each other."""
        return career

    def after_game(self, career: Career, game: Game[Any]) -> Career:
        return career

    def rebuy(self, game: Game[Any]) -> int:
        """What one would cost now."""
        return 0

    def cost(self, game: Game[Any]) -> int:
        """What this line of play has taken from the bankroll, beyond the buy-in."""
        return 0

    def refund(self, game: Game[Any], buy_in: int) -> int:
        """What the player is owed if the game is called off between hands."""
        return self.finish(game).prize

    def is_over(self, game: Game[Any]) -> bool:
        return bool(self.length and game.finished and game.number >= self.length)

    def _to_go(self, game: Game[Any], noun: str) -> str:
        left = self.length - game.finished_hands
        return f"{counted(left, noun)} left" if left > 1 else f"last {noun}"


def up_or_down(net: int) -> str:
    return f"You leave {abs(net):,} {'up' if net > 0 else 'down'}" if net else "You break even"
