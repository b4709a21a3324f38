"""The one way an action travels: rules, then autosave, then updates for the screen."""

from collections.abc import Iterable
from pathlib import Path
from secrets import token_hex
from typing import Any, Generic

from game.session.game import Command, Game, Update, View
from game.session.home import Home
from game.session.setup import NewGame, new_game, restore
from game.storage.saves.folder import load
from game.storage.settings import Records
from game.storage.text import StorageError


class Session(Generic[View]):
    """A game that is being played. By itself it keeps nothing."""

    practice = False
    game_id = ""
    first_action = 0
    """Where in the hand's record this session took over; practice begins midway."""

    def __init__(self, game: Game[View], opening: Iterable[Update[View]] = ()) -> None:
        self.game = game
        self.opening = list(opening)
        """What has happened before anyone could watch; the log holds its lines already."""

    def act(self, command: Command) -> list[Update[View]]:
        """Raises `GameError`, and changes nothing, if the command is refused."""
        updates = self.game.act(command)
        self.keep()
        return updates

    def advance(self) -> list[Update[View]]:
        updates = self.game.advance()
        self.keep()
        return updates

    def clear_log(self) -> None:
        self.game.log.clear()
        self.keep()

    def save(self, name: str) -> str:
        raise StorageError("A practice hand cannot be saved.")

    def keep(self) -> None:
        """Called after every change to the game."""


class KeptSession(Session[View]):
    """A real game: autosaved after every action, with its hands going into the history."""

    def __init__(
        self, home: Home, game_id: str, game: Game[View], opening: Iterable[Update[View]] = ()
    ) -> None:
        super().__init__(game, opening)
        self.game_id = game_id
        self._home = home
        self._recorded = 0
        self._autosave_failing = False
        self.keep()
        home.saves.tidy()

    def save(self, name: str) -> str:
        return self._home.saves.save(name, self.game_id, self.game.saved())

    def keep(self) -> None:
        home, game = self._home, self.game
        self._autosave()
        if (finished := game.finished) and finished.number != self._recorded:
            self._recorded = finished.number
            counting = home.settings.now.counting
            home.historian.record(self.game_id, game.player, game.title, finished, counting)
            pot = game.tally.biggest_win if finished.game == "poker" else 0
            home.settings.note_records(game.player, Records(game.tally.longest_streak, pot))

    def _autosave(self) -> None:
        vanished = self._home.saves.autosave_has_vanished()
        try:
            self._home.saves.autosave(self.game_id, self.game.saved())
        except StorageError as error:
            if not self._autosave_failing:
                self._home.warn(f"The game is not being autosaved: {error}. You can play on.")
            self._autosave_failing = True
        else:
            if self._autosave_failing:
                self._home.warn("Autosaving works again.")
            elif vanished:
                self._home.warn(
                    "The saves folder, or the autosave in it, was removed. "
                    "This game has been autosaved anew."
                )
            self._autosave_failing = False


def begin(home: Home, plan: NewGame) -> Session[Any]:
    game, opening = new_game(plan)
    return KeptSession(home, token_hex(6), game, opening)


def resume(home: Home, path: Path) -> Session[Any]:
    """Raises `StorageError`, and changes nothing, if the file cannot be loaded."""
    save = load(path)
    game = restore(save.game, home.allowed_bots)
    for notice in game.notices:
        home.warn(notice)
    if kept_as := home.saves.set_aside_unreadable_autosave(save.game_id):
        home.warn(f"The file in the place of this game's autosave is now called {kept_as}.")
    return KeptSession(home, save.game_id, game)
