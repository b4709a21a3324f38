"""The one way an action travels: rules, then autosave, then updates for the screen."""

from collections.abc import Callable, Iterable
from pathlib import Path
from threading import Lock
from typing import Any, Generic

from msgspec.structs import replace

from game.session.autosave import Autosave, new_game_id
from game.session.game import Command, Game, Update, View
from game.session.home import Home
from game.session.host import Host
from game.session.plans import NewGame
from game.session.setup import new_game, restore
from game.storage.saves.folder import load
from game.storage.saves.format import Lineage, Origin
from game.storage.text import StorageError

FindHost = Callable[[Home, Origin, Game[Any]], Host]


class Session(Generic[View]):
    """A game that is being played. By itself it keeps nothing."""

    practice = False
    first_action = 0
    """Where in the hand's record this session took over; practice begins midway."""

    def __init__(
        self, game: Game[View], opening: Iterable[Update[View]] = (), host: Host | None = None
    ) -> None:
        self.game = game
        self.host = host or Host()
        self.opening = list(opening)
        """What has happened before anyone could watch; the log holds its lines already."""
        self._writing = Lock()
        self._suspended = False

    @property
    def title(self) -> str:
        return self.host.title(self.game)

    @property
    def game_id(self) -> str:
        return ""

    def game_id_of(self, hand_number: int) -> str:
        """What the history knows this game's hand by. A loaded game shares its earlier hands."""
        return ""

    def act(self, command: Command) -> list[Update[View]]:
        """Raises `GameError`, and changes nothing, if the command is refused."""
        self.host.admit(self.game, command)
        return self._after(self.game.act(command))

    def advance(self) -> list[Update[View]]:
        return self._after(self.game.advance())

    def clear_log(self) -> list[Update[View]]:
        self.game.log.clear()
        return self.autosaved([])

    def suspend(self) -> None:
        """From any thread: wait for an autosave that is under way, and write none until `wake`."""
        with self._writing:
            self._suspended = True

    def wake(self) -> None:
        self._suspended = False

    def autosaved(self, updates: list[Update[View]]) -> list[Update[View]]:
        """The same updates, once the game that they lead to is kept."""
        with self._writing:
            if not self._suspended:
                self.keep()
        return updates

    def save(self, name: str, *, overwrite: bool = False) -> str:
        """Returns what to tell the player. Unless `overwrite`, no other game's save is lost."""
        raise StorageError("A practice hand cannot be saved.")

    def keep(self) -> None:
        """Called after every change to the game."""

    def _after(self, updates: list[Update[View]]) -> list[Update[View]]:
        return self.autosaved(self.host.follow(self.game, updates))


class AutosavedSession(Session[View]):
    """A real game: autosaved after every action, with its hands going into the history."""

    def __init__(
        self,
        home: Home,
        autosave: Autosave,
        game: Game[View],
        host: Host,
        opening: Iterable[Update[View]] = (),
    ) -> None:
        super().__init__(game, opening, host)
        self._home = home
        self._autosave = autosave
        self._recorded = 0
        self.keep()
        home.saves.tidy()

    @property
    def game_id(self) -> str:
        return self._autosave.game_id

    def game_id_of(self, hand_number: int) -> str:
        return self._autosave.game_id_of(hand_number)

    def save(self, name: str, *, overwrite: bool = False) -> str:
        line = self._autosave
        # The position as last kept: on another thread, a bot may be changing the game itself.
        with self._writing:
            kept_as, displaced = self._home.saves.save(
                name,
                line.game_id,
                self._position,
                line.lineage,
                lambda old: overwrite or line.came_through(old, self._position),
            )
        moved = f" The earlier save of that name is now called {displaced}." if displaced else ""
        return f"Saved as {kept_as}.{moved}"

    def keep(self) -> None:
        home, game, autosave = self._home, self.game, self._autosave
        autosave.lineage = replace(autosave.lineage, origin=self.host.origin)
        self._position = game.saved()
        autosave.write(self._position)
        if (finished := game.finished) and finished.number != self._recorded:
            self._recorded = finished.number
            game_id, counting = self.game_id_of(finished.number), home.settings.now.counting
            first_id = next((each.game_id for each in autosave.lineage.ancestors), game_id)
            home.historian.record(game_id, game.player, game.title, finished, counting, first_id)
            home.profiles.note_records(game.player, game.tally.longest_streak, game.biggest_pot)
        self.host.kept(game, self.game_id)


def begin(home: Home, plan: NewGame, host: Host | None = None, game_id: str = "") -> Session[Any]:
    game, opening = new_game(plan)
    autosave = Autosave(home, game_id or new_game_id(), Lineage(None, ()))
    return AutosavedSession(home, autosave, game, host or Host(), opening)


def resume(home: Home, path: Path, find_host: FindHost | None = None) -> Session[Any]:
    """Raises `StorageError`, and changes nothing, if the file cannot be loaded."""
    save = load(path)
    game, origin = restore(save.game, home.allowed_bots), save.lineage.origin
    host = find_host(home, origin, game) if origin and find_host else Host()
    for notice in game.notices:
        home.warn(notice)
    autosave = Autosave(home, save.game_id, save.lineage)
    autosave.take_over(save.game)
    return AutosavedSession(home, autosave, game, host)
