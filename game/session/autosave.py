"""One line of play's autosave, which never overwrites a position that is not its own."""

from secrets import token_hex

from msgspec.structs import replace

from game.session.home import Home
from game.storage.saves.folder import Stamp, load, stamp_of
from game.storage.saves.format import Ancestor, Lineage, Save, SavedGame
from game.storage.saves.standing import standing
from game.storage.text import StorageError

_ANOTHER_COPY = (
    "This game has also been played in another window. From here the two are kept apart, "
    "and both are in the list of saves."
)


def new_game_id() -> str:
    return token_hex(6)


def _same_position(one: SavedGame, other: SavedGame) -> bool:
    return replace(one, log=()) == replace(other, log=())


class Autosave:
    def __init__(self, home: Home, game_id: str, lineage: Lineage) -> None:
        self.game_id = game_id
        self.lineage = lineage
        self._home = home
        self._written: tuple[SavedGame, Stamp | None] | None = None
        self._failing = False

    def take_over(self, game: SavedGame) -> None:
        """Go on in a loaded game's own autosave only if that stands at the same position."""
        held = self._held()
        if held and _same_position(held.game, game):
            return
        if held:
            stands = standing(held.game)
            where = "finished" if stands.finished else f"at {stands.noun} {stands.number:,}"
            self._home.mention(
                f"The game as you last left it, {where}, is kept in the list of saves."
            )
        self._branch(game)

    def write(self, game: SavedGame) -> None:
        saves, vanished = self._home.saves, False
        if self._written:
            path = saves.autosave_path(self.game_id)
            stamp = stamp_of(path)
            vanished = stamp is None and path not in saves.deleted
            if stamp not in (None, self._written[1]):
                held = self._held()
                if not (held and _same_position(held.game, self._written[0])):
                    self._branch(self._written[0])
                    self._home.warn(_ANOTHER_COPY)
        try:
            saves.autosave(self.game_id, game, self.lineage)
        except StorageError as error:
            if not self._failing:
                self._home.warn(f"The game is not being autosaved: {error}. You can play on.")
            self._failing = True
            return
        self._written = game, stamp_of(saves.autosave_path(self.game_id))
        if self._failing:
            self._home.mention("Autosaving works again.")
        elif vanished:
            self._home.warn(
                "The saves folder, or the autosave in it, was removed. "
                "This game has been autosaved anew."
            )
        self._failing = False

    def game_id_of(self, hand_number: int) -> str:
        """The game that the history knows this line's hand by."""
        shared = (each.game_id for each in self.lineage.ancestors if hand_number <= each.hands)
        return next(shared, self.game_id)

    def came_through(self, save: Save, now: SavedGame) -> bool:
        """Whether the save is this or an earlier moment of this line of play."""
        reach = {each.game_id: (each.hands, each.actions) for each in self.lineage.ancestors}
        reach[self.game_id] = standing(now).moment
        return save.game_id in reach and standing(save.game).moment <= reach[save.game_id]

    def _held(self) -> Save | None:
        try:
            held = load(self._home.saves.autosave_path(self.game_id))
        except StorageError:
            return None
        return held if held.game_id == self.game_id else None

    def _branch(self, shared: SavedGame) -> None:
        ancestors = (*self.lineage.ancestors, Ancestor(self.game_id, *standing(shared).moment))
        self.game_id, self.lineage = new_game_id(), replace(self.lineage, ancestors=ancestors)
