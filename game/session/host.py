"""Whoever started a game, and has a say in it."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from game.engine.errors import GameError
from game.session.game import Command, Favour, FavourKind, Game, Summary, Update
from game.storage.saves.format import Origin


class Earned(Struct, frozen=True):
    """A host's event, in either game: the player has just won a star or a trophy."""

    picture: str
    """A file of `sprites/`."""
    words: str
    sound: str


class Goal(NamedTuple):
    """Something that the player is after at this table, and how it is going."""

    words: str
    progress: str
    share: float | None = None
    """From 0 to 1, for a bar."""
    state: Literal["open", "met", "lost"] = "open"

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.words, self.progress)))


class Keepsake(NamedTuple):
    """Something that the player carries, which is good for one favour."""

    id: str
    name: str
    picture: str
    favour: FavourKind
    effect: str


class Host:
    """This one is free play's, which asks for nothing."""

    origin: Origin | None = None
    """What a save needs to find its host again."""
    room = ""
    """Where the game is played, for its backdrop, table and music; empty in free play."""
    bet_limit = 0
    """The most that a round of blackjack may be dealt for; 0 for no limit."""
    keeps_notebook = False
    """Whether there is a notebook on the rivals at this table."""
    has_boss = False
    """Whether the one rival is staged as a boss."""

    @property
    def keepsake(self) -> Keepsake | None:
        """The one whose favour can still be used in this game."""
        return None

    def title(self, game: Game[Any]) -> str:
        return self.origin.title if self.origin else game.title

    def has_stake(self) -> bool:
        """Whether something rides on the game, so that only its latest position may count."""
        return False

    def goals(self, game: Game[Any], *, wait: bool = False) -> Sequence[Goal]:
        """A goal may lag behind while the coach grades a hand, unless told to `wait`."""
        return ()

    def summary(self, game: Game[Any]) -> Summary:
        return game.summary()

    def leaving_means(self, game: Game[Any]) -> str:
        return "This finishes the game for good. To go on later, choose Stop for now instead."

    def admit(self, game: Game[Any], command: Command) -> None:
        """Raises `GameError` to refuse a command before the game sees it."""
        if isinstance(command, Favour) and not (
            self.keepsake and self.keepsake.favour == command.kind
        ):
            raise GameError("You have no favour to use at this table.")

    def advice_costs(self) -> str:
        """What the coach's advice would cost the player, who must then be asked first."""
        return ""

    def advised(self) -> None:
        """The coach has advised on a decision of this game."""

    def follow(self, game: Game[Any], updates: list[Update[Any]]) -> list[Update[Any]]:
        """The updates to show, with any of the host's own. Called before the autosave."""
        return updates

    def kept(self, game: Game[Any], game_id: str) -> bool:
        """Called after each autosave, the first included. False asks to be called again."""
        return True
