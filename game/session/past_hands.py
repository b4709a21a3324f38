"""Where the review gets its hands: the history, or files from elsewhere.

`load` may take a moment, so the window calls it on a worker.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from game.coach.grades import Assessment
from game.engine.cards import known
from game.engine.errors import GameError, quoted
from game.engine.poker.actions import DealHole
from game.engine.poker.record import HandRecord, final_hand, parse_action
from game.session import coaching
from game.session.game import Finished
from game.session.history.historian import Historian
from game.session.phrases import counted
from game.session.session import Session
from game.storage.text import StorageError

if TYPE_CHECKING:
    from game.session.history.hands import PastDecision
    from game.session.history.schema import Ledger
    from game.storage.hand_files.hand import ImportedHand

_IMPORT_AGAIN = "Its pot may lack a Cash Drop. Import its file again to have it graded."


class PastHand(Struct, frozen=True):
    finished: Finished
    title: str
    player: str
    counting: bool = False
    note: str = ""
    """What the player should know about this hand, or about those skipped on the way to it."""
    start_at: int | None = None
    """The action to open the review at."""
    keep_grades: Callable[[Assessment], None] | None = None

    def assess(self) -> Assessment:
        """The history takes these grades in place of its estimates, so that the two agree."""
        if not self.finished.graded:
            return Assessment((), 0.0)
        found = coaching.assess(self.finished, self.counting)
        if self.keep_grades:
            # A history that cannot be written can still be reviewed.
            with suppress(StorageError):
                self.keep_grades(found)
        return found


class PastHands(ABC):
    first = 0
    """The position to start from. Later hands have higher positions."""

    @abstractmethod
    def load(self, position: int) -> PastHand:
        """Raises `GameError` if there is no such hand."""


def _scale_note(scale: int) -> str:
    return f"Amounts are {scale:,} times those in the file." if scale > 1 else ""


def _from_history(historian: Historian, hand_id: int, start_at: int | None = None) -> PastHand:
    hand = historian.history.hand(hand_id)
    title = f"{hand.rules}, {hand.played_at.day} {hand.played_at:%b %Y}"
    unknown = hand.imported and hand.imported.pot_unknown
    note = f"{_scale_note(hand.scale)} {_IMPORT_AGAIN if unknown else ''}".strip()
    keep = partial(historian.grader.keep, hand)
    return PastHand(hand.finished, title, hand.player, hand.counting, note, start_at, keep)


class PlayersHands(PastHands):
    """All the hands of some ledgers. Position 0 is the latest, -1 the one before."""

    def __init__(self, historian: Historian, ledgers: Sequence["Ledger"], first: int = 0) -> None:
        self._historian = historian
        self._ledgers = ledgers
        self.first = first

    def load(self, position: int) -> PastHand:
        if position > 0:
            raise GameError("That was the latest hand.")
        for found in self._historian.history.hands(self._ledgers, -position, 1):
            return _from_history(self._historian, found.id)
        raise GameError("That was the first hand.")


class GamesHands(PastHands):
    """The finished hands of the game in progress, by their numbers.

    After a load the history may hold later ones, which would give away the cards to come.
    """

    def __init__(self, historian: Historian, session: Session[Any], counting: bool) -> None:
        game = session.game
        self._historian = historian
        self._game_id_of, self._title = session.game_id_of, session.title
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
        hand_id = self._historian.history.find(self._game_id_of(position), position)
        if hand_id is None:
            raise GameError(f"Hand {position:,} is not in the history.")
        return replace(_from_history(self._historian, hand_id), title=self._title)


class ChosenDecisions(PastHands):
    """Hands of the history, by id, each opened at one of its actions."""

    title = ""
    """For those of one game. The history knows only its rules."""

    def __init__(
        self, historian: Historian, chosen: Sequence[tuple[int, int | None]], first: int
    ) -> None:
        self._historian = historian
        self._chosen = chosen
        self.first = first

    @classmethod
    def of(
        cls, historian: Historian, made: Sequence["PastDecision"], first: int = 0
    ) -> "ChosenDecisions":
        return cls(historian, [(each.hand.id, each.verdict.action_index) for each in made], first)

    def load(self, position: int) -> PastHand:
        if not 0 <= position < len(self._chosen):
            raise GameError("There are no more in the list.")
        past = _from_history(self._historian, *self._chosen[position])
        return replace(past, title=self.title or past.title)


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

        # By the names alone: replaying every hand to learn of a mistyped one would take long.
        player = None if player is None else HandFiles(paths).find_player(player)
        for number, hand in enumerate(HandFiles(paths, player), 1):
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
            finished, name = (
                Finished(number, record, seat, graded=hand.graded),
                record.setup.names[seat],
            )
            yield PastHand(finished, Path(hand.source).name, name, note=note)


def _seat_in(hand: "ImportedHand", player: str | None) -> tuple[HandRecord, int]:
    """The seat to watch from: the named player's, the owner's, or the first with known cards."""
    from game.session.history.importing import check_fits_table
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
