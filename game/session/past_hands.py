"""Where the review gets its hands: the history, or files from elsewhere.

`load` may take a moment, so the window calls it on a worker.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from game.coach.grades import Assessment, Grade, Verdict
from game.engine.cards import known
from game.engine.errors import GameError, quoted
from game.engine.kinds import GameKind
from game.engine.poker.actions import DealHole
from game.engine.poker.record import HandRecord, final_hand, parse_action
from game.session.game import Finished
from game.session.historian import Historian
from game.session.phrases import counted
from game.session.session import Session
from game.storage.saves.names import MAX_SAVE_NAME, file_name
from game.storage.text import StorageError, write_atomically

if TYPE_CHECKING:
    from game.storage.history.entries import StoredHand
    from game.storage.history.store import History

MOST_PLAYERS_SHOWN = 10


class PastHand(Struct, frozen=True):
    finished: Finished
    title: str
    player: str
    assessment: Assessment | None = None
    """None if the coach has yet to grade it."""
    counting: bool = False
    note: str = ""
    """What the player should know about this hand, or about those skipped on the way to it."""
    start_at: int | None = None
    """The action to open the review at."""


class PastHands(ABC):
    first = 0
    """The position to start from. Later hands have higher positions."""

    @abstractmethod
    def load(self, position: int) -> PastHand:
        """Raises `GameError` if there is no such hand."""


def _from_history(stored: "StoredHand", start_at: int | None = None) -> PastHand:
    played, assessment = stored.played, None
    if stored.expected is not None:
        verdicts = tuple(
            Verdict(d.action_index, d.played, d.advised, d.loss, Grade(d.grade), d.explanation)
            for d in stored.decisions
        )
        assessment = Assessment(verdicts, stored.expected)
    finished = Finished(played.number, played.record, played.seat)
    title = f"{played.rules}, {played.played_at.day} {played.played_at:%b %Y}"
    return PastHand(finished, title, played.player, assessment, played.counting, "", start_at)


class PlayersHands(PastHands):
    """All that a player has played of one game. Position 0 is the latest, -1 the one before."""

    def __init__(self, historian: Historian, player: str, game: GameKind, first: int = 0) -> None:
        self._historian = historian
        self._player = player
        self._game = game
        self.first = first

    def load(self, position: int) -> PastHand:
        if position > 0:
            raise GameError("That was the latest hand.")

        def find(history: "History") -> PastHand:
            for found in history.hands(self._player, self._game, -position, 1):
                return _from_history(history.hand(found.id))
            raise GameError("That was the first hand.")

        return self._historian.ask(find).result()


class GamesHands(PastHands):
    """The finished hands of the game in progress, by their numbers.

    After a load the history may hold later ones, which would give away the cards to come.
    """

    def __init__(self, historian: Historian, session: Session[Any], counting: bool) -> None:
        game = session.game
        self._historian = historian
        self._game_id_of = session.game_id_of
        self.first = game.view.number - (game.finished is None)
        self._just_ended = game.finished and PastHand(
            game.finished, game.title, game.player, counting=counting
        )

    def load(self, position: int) -> PastHand:
        if self.first < 1:
            raise GameError("No hand of this game is finished yet. Progress lists earlier games.")
        if position > self.first:
            raise GameError("That was the latest hand.")
        if position < 1:
            raise GameError("That was the first hand of this game. Progress lists earlier games.")
        # This one can be reviewed even when the history cannot be opened.
        if position == self.first and self._just_ended:
            return self._just_ended
        game_id = self._game_id_of(position)
        stored = self._historian.ask(lambda history: history.find(game_id, position)).result()
        if stored is None:
            raise GameError(f"Hand {position:,} is not in the history.")
        return _from_history(stored)


class ChosenDecisions(PastHands):
    """Hands of the history, by id, each opened at one of its actions."""

    def __init__(self, historian: Historian, chosen: Sequence[tuple[int, int]], first: int) -> None:
        self._historian = historian
        self._chosen = chosen
        self.first = first

    def load(self, position: int) -> PastHand:
        if not 0 <= position < len(self._chosen):
            raise GameError("There are no more in the list.")
        hand_id, action = self._chosen[position]
        return _from_history(self._historian.ask(lambda h: h.hand(hand_id)).result(), action)


class OutsideHands(PastHands):
    """The hands of PHH files, read only as far as they are looked at."""

    def __init__(self, paths: Sequence[Path], player: str | None) -> None:
        self._skipped: list[str] = []
        self._read: list[PastHand] = []
        self._unread = self._showable(paths, player)

    def load(self, position: int) -> PastHand:
        if position < 0:
            raise GameError("That was the first hand.")
        self._read += islice(self._unread, max(0, position + 1 - len(self._read)))
        if position < len(self._read):
            return self._read[position]
        nothing = "That was the last hand." if position else "There is no hand to show."
        raise GameError(f"{nothing} {self._skips()}".strip())

    def _skips(self) -> str:
        if not self._skipped:
            return ""
        return f"Skipped {counted(len(self._skipped), 'hand')}. {self._skipped[0]}"

    def _showable(self, paths: Sequence[Path], player: str | None) -> Iterator[PastHand]:
        from game.storage.phh.reader import read_hands

        number = 0
        for path in paths:
            try:
                hands = read_hands(path)
            except StorageError as error:
                if len(paths) == 1:
                    raise
                self._skipped.append(str(error))
                continue
            for hand in hands:
                number += 1
                try:
                    record, seat = _seat_in(hand.record, hand.message, player)
                except GameError as error:
                    self._skipped.append(f"{hand.label}: {error}")
                    continue
                units = f"Amounts are {hand.scale:,} times those in the file." * (hand.scale > 1)
                note = " ".join(filter(None, (self._skips(), hand.message, units)))
                self._skipped = []
                finished, name = Finished(number, record, seat), record.setup.names[seat]
                yield PastHand(finished, path.name, name, note=note)


def _seat_in(record: HandRecord | None, problem: str, player: str | None) -> tuple[HandRecord, int]:
    """The seat to watch from: the named player's, or else the first whose cards are known."""
    if record is None:
        raise GameError(problem)
    names = [name.casefold() for name in record.setup.names]
    if len(names) > MOST_PLAYERS_SHOWN:
        raise GameError(f"The table has room for {MOST_PLAYERS_SHOWN} players.")
    if player is not None:
        if player.strip().casefold() not in names:
            raise GameError(f"Nobody in it is called {quoted(player)}.")
        return record, names.index(player.strip().casefold())
    dealt = (action for action in map(parse_action, record.actions) if isinstance(action, DealHole))
    seen = [deal.player for deal in dealt if known(deal.cards)]
    seen += [index for index, held in enumerate(final_hand(record).players) if known(held.cards)]
    return record, next(iter(seen), 0)


def export_hands(history: "History", player: str, folder: Path) -> Path:
    """Write a player's poker hands as PHH, without the cards that they never saw."""
    from game.storage.phh.writer import write_hands

    path = (folder / "exports" / file_name(player[:MAX_SAVE_NAME])).with_suffix(".phhs")
    text = write_hands(history.poker_records(player))
    try:
        write_atomically(path, text.encode())
    except StorageError as error:
        raise StorageError(f"Cannot export the hands: {error}.") from None
    return path
