"""Where the review gets its hands: the history, or files from elsewhere.

`load` may take a moment, so the window calls it on a worker.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from game.engine.cards import known
from game.engine.errors import GameError, quoted
from game.engine.poker.actions import DealHole
from game.engine.poker.record import HandRecord, final_hand, parse_action
from game.session.game import Finished
from game.session.grader import finished_of
from game.session.historian import Historian
from game.session.phrases import counted
from game.session.session import Session

if TYPE_CHECKING:
    from game.storage.hand_files.hand import ImportedHand
    from game.storage.history.entries import KeptHand, Ledger
    from game.storage.history.store import History

MOST_PLAYERS_SHOWN = 10


class PastHand(Struct, frozen=True):
    finished: Finished
    title: str
    player: str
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


def _scale_note(scale: int) -> str:
    return f"Amounts are {scale:,} times those in the file." if scale > 1 else ""


def _from_history(kept: "KeptHand", start_at: int | None = None) -> PastHand:
    played = kept.played
    title = f"{played.rules}, {played.played_at.day} {played.played_at:%b %Y}"
    note = _scale_note(played.outside.scale if played.outside else 1)
    return PastHand(finished_of(played), title, played.player, played.counting, note, start_at)


class PlayersHands(PastHands):
    """All the hands of some ledgers. Position 0 is the latest, -1 the one before."""

    def __init__(self, historian: Historian, ledgers: Sequence["Ledger"], first: int = 0) -> None:
        self._historian = historian
        self._ledgers = ledgers
        self.first = first

    def load(self, position: int) -> PastHand:
        if position > 0:
            raise GameError("That was the latest hand.")

        def find(history: "History") -> PastHand:
            for found in history.hands(self._ledgers, -position, 1):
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
        self.first = game.finished_hands
        self._just_ended = game.finished and PastHand(
            game.finished, session.title, game.player, counting=counting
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
        hand_id = self._historian.ask(lambda history: history.find(game_id, position)).result()
        if hand_id is None:
            raise GameError(f"Hand {position:,} is not in the history.")
        return _from_history(self._historian.ask(lambda history: history.hand(hand_id)).result())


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
    """The hands of files, folders and archives, read only as far as they are looked at."""

    def __init__(self, paths: Sequence[Path], player: str | None) -> None:
        self._skipped = 0
        self._first_skipped = ""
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
        return f"Skipped {counted(self._skipped, 'hand')}. {self._first_skipped}"

    def _showable(self, paths: Sequence[Path], player: str | None) -> Iterator[PastHand]:
        from game.storage.hand_files.reading import HandFiles

        files = HandFiles(paths)
        # By the names alone: replaying every hand to learn of a mistyped one would take long.
        player = None if player is None else files.find_player(player)
        for number, hand in enumerate(files, 1):
            try:
                record, seat = _seat_in(hand, player)
            except GameError as error:
                if not self._skipped:
                    named = hand.source in str(error)
                    self._first_skipped = str(error) if named else f"{hand.label}: {error}"
                self._skipped += 1
                continue
            note = " ".join(filter(None, (self._skips(), hand.message, _scale_note(hand.scale))))
            self._skipped = 0
            finished, name = Finished(number, record, seat), record.setup.names[seat]
            yield PastHand(finished, Path(hand.source).name, name, note=note)


def check_fits_table(hand: "ImportedHand") -> None:
    if len(hand.players) > MOST_PLAYERS_SHOWN:
        raise GameError(f"The table has room for {MOST_PLAYERS_SHOWN} players.")


def _seat_in(hand: "ImportedHand", player: str | None) -> tuple[HandRecord, int]:
    """The seat to watch from: the named player's, the owner's, or the first with known cards."""
    from game.storage.hand_files.hand import seat_of

    if (record := hand.record) is None:
        raise GameError(hand.message)
    check_fits_table(hand)
    if (seat := seat_of(hand, player)) is not None:
        return record, seat
    if player is not None:
        raise GameError(f"Nobody in it is called {quoted(player)}.")
    dealt = (action for action in map(parse_action, record.actions) if isinstance(action, DealHole))
    seen = [deal.player for deal in dealt if known(deal.cards)]
    seen += [index for index, held in enumerate(final_hand(record).players) if known(held.cards)]
    return record, next(iter(seen), 0)
