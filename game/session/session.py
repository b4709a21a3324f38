"""The one way an action travels: rules, then autosave, then updates for the screen."""

from collections.abc import Callable, Iterable
from pathlib import Path
from threading import Lock
from typing import Any, Generic

from game.engine.errors import GameError
from game.session.autosave import Autosave, new_game_id
from game.session.game import Command, Game, Update, View
from game.session.home import Home
from game.session.host import Host
from game.session.plans import NewGame
from game.session.setup import new_game, new_seed, restore
from game.storage.saves.folder import load
from game.storage.saves.format import Lineage, Save
from game.storage.text import StorageError

FindHost = Callable[[Home, Save], Host | None]
"""None if the game may still count elsewhere: then a copy is played, with other cards."""
_OVERTAKEN = "This game has gone on in another window. Open it again to play from there."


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

    def act(self, command: Command) -> list[Update[View]]:
        if self._is_behind():
            raise GameError(_OVERTAKEN)
        return super().act(command)

    def keep(self) -> None:
        if self._is_behind():
            return
        home, game = self._home, self.game
        self._position = game.saved()
        self._write(game)
        if (finished := game.finished) and finished.number != self._recorded:
            self._recorded = finished.number
            game_id, counting = self.game_id_of(finished.number), home.settings.now.counting
            first_id = self._autosave.lineage.first_id(self.game_id)
            home.historian.record(game_id, game.player, game.title, finished, counting, first_id)
            home.profiles.note_records(game.player, game.tally.longest_streak, game.biggest_pot)

    def retry(self) -> None:
        """From any thread: write what the last `keep` could not."""
        with self._writing:
            if self._is_behind():
                self._home.unwritten.pop(self._autosave.path, None)
            else:
                self._write(restore(self._position))

    def _is_behind(self) -> bool:
        return self._autosave.overtaken and self.host.has_stake()

    def _write(self, game: Game[Any]) -> None:
        autosave, host = self._autosave, self.host
        self._home.unwritten.pop(autosave.path, None)
        origin = host.origin
        written = autosave.write(self._position, origin)
        is_kept = host.kept(game, self.game_id)
        if host.origin != origin:
            written = autosave.write(self._position, host.origin)
        if not (written and is_kept):
            self._home.unwritten[autosave.path] = self


def begin(home: Home, plan: NewGame, host: Host | None = None, game_id: str = "") -> Session[Any]:
    home.retry_writes()
    game, opening = new_game(plan)
    autosave = Autosave(home, game_id or new_game_id(), Lineage(None, ()))
    return AutosavedSession(home, autosave, game, host or Host(), opening)


def resume(home: Home, path: Path, find_host: FindHost | None = None) -> Session[Any]:
    """Raises `StorageError`, and changes nothing, if the file cannot be loaded."""
    home.retry_writes()
    if isinstance(unwritten := home.unwritten.get(path), Session):
        # The file is behind the game.
        unwritten.opening = []
        unwritten.wake()
        return unwritten
    save = load(path)
    game = restore(save.game, home.allowed_bots)
    autosave = Autosave(home, save.game_id, save.lineage)
    host = find_host(home, save) if save.lineage.origin and find_host else Host()
    for notice in game.notices:
        home.warn(notice)
    if host:
        autosave.take_over(save.game)
    else:
        autosave.branch(save.game)
        game = restore(game.redealt(new_seed()), home.allowed_bots)
    return AutosavedSession(home, autosave, game, host or Host())
