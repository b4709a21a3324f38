"""One line of play's autosave, which never overwrites a position that is not its own."""

from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from msgspec.structs import replace

from game.session.home import Home
from game.storage.documents import Stamp, stamp_of
from game.storage.saves.folder import load
from game.storage.saves.format import Ancestor, Lineage, Origin, Save, SavedGame
from game.storage.text import StorageError

_ANOTHER_COPY = (
    "This game has also been played in another window. From here the two are kept apart, "
    "and both are in the list of saves."
)


def new_game_id() -> str:
    return token_hex(6)


def same_position(one: SavedGame, other: SavedGame) -> bool:
    return replace(one, log=()) == replace(other, log=())


def autosave_of(home: Home, game_id: str) -> Save | None:
    try:
        held = load(home.saves.autosave_path(game_id))
    except StorageError:
        return None
    return held if held.game_id == game_id else None


class Autosave:
    def __init__(self, home: Home, game_id: str, lineage: Lineage) -> None:
        self.game_id = game_id
        self.lineage = lineage
        self._home = home
        self._written: tuple[SavedGame, Stamp | None] | None = None
        self._other_lines: dict[Path, tuple[SavedGame, Stamp | None]] = {}
        self._failing = False

    @property
    def path(self) -> Path:
        return self._home.saves.autosave_path(self.game_id)

    def take_over(self, game: SavedGame) -> None:
        """Go on in a loaded game's own autosave only if that stands at the same position."""
        lines = self._home.saves.other_lines(self.lineage.first_id(self.game_id))
        self._other_lines = {path: (save.game, stamp_of(path)) for path, save in lines}
        held = autosave_of(self._home, self.game_id)
        if held and same_position(held.game, game):
            return
        last, _ = next(iter(self._other_lines.values()), (game, None))
        if not (self.lineage.origin or same_position(last, game)):
            stands = last.standing()
            where = "finished" if stands.finished else f"at {stands.noun} {stands.number:,}"
            self._home.mention(
                f"The game as you last left it, {where}, is kept in the list of saves."
            )
        self.branch(game)

    def branch(self, shared: SavedGame) -> None:
        """Go on from this position as a new line of play."""
        ancestors = (*self.lineage.ancestors, Ancestor(self.game_id, *shared.standing().moment))
        self.game_id, self.lineage = new_game_id(), replace(self.lineage, ancestors=ancestors)

    @property
    def overtaken(self) -> bool:
        """Whether another copy of the game has played on in this autosave."""
        if not self._written or stamp_of(self.path) in (None, self._written[1]):
            return False
        held = autosave_of(self._home, self.game_id)
        return held is not None and not same_position(held.game, self._written[0])

    def write(self, game: SavedGame, origin: Origin | None) -> bool:
        """Whether it could be written."""
        self.lineage = replace(self.lineage, origin=origin)
        saves, vanished = self._home.saves, False
        if self._written:
            stamp = stamp_of(self.path)
            vanished = stamp is None and self.path not in saves.deleted
            changed = stamp not in (None, self._written[1])
            if changed and (self.overtaken or not autosave_of(self._home, self.game_id)):
                self.branch(self._written[0])
                self._home.warn(_ANOTHER_COPY)
        try:
            saves.autosave(self.game_id, game, self.lineage)
        except StorageError as error:
            if not self._failing:
                self._home.warn(f"The game is not being autosaved: {error}. You can play on.")
            self._failing = True
            return False
        self._written = game, stamp_of(self.path)
        self._absorb_lines_at(game)
        if self._failing:
            self._home.mention("Autosaving works again.")
        elif vanished:
            self._home.warn(
                "The saves folder, or the autosave in it, was removed. "
                "This game has been autosaved anew."
            )
        self._failing = False
        return True

    def _absorb_lines_at(self, game: SavedGame) -> None:
        """Another line that stands at the same position is this line, and needs no autosave."""
        for path, (position, stamp) in list(self._other_lines.items()):
            if path != self.path and same_position(position, game):
                del self._other_lines[path]
                if stamp_of(path) == stamp:
                    with suppress(StorageError):
                        self._home.saves.delete(path)

    def game_id_of(self, hand_number: int) -> str:
        """The game that the history knows this line's hand by."""
        shared = (each.game_id for each in self.lineage.ancestors if hand_number <= each.hands)
        return next(shared, self.game_id)

    def came_through(self, save: Save, now: SavedGame) -> bool:
        """Whether the save is this or an earlier moment of this line of play."""
        reach = {each.game_id: (each.hands, each.actions) for each in self.lineage.ancestors}
        reach[self.game_id] = now.standing().moment
        return save.game_id in reach and save.game.standing().moment <= reach[save.game_id]
