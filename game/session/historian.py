"""Keeps and grades finished hands on a thread of its own, so that neither holds up play."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import astuple

from game.engine.text import printable
from game.session import coaching
from game.session.game import Finished
from game.storage.text import StorageError

if TYPE_CHECKING:
    from game.storage.history.store import History

Result = TypeVar("Result")
_MOST_PASSED_OVER = 50
_LONGEST_HOLD = 5.0


class Historian:
    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._folder = folder
        self._warn = warn
        self._thread = ThreadPoolExecutor(1, "history")
        self._history: History | None = None
        self._last_warning = ""
        self._closing = False
        self._grading = False
        self._may_grade = Event()
        self._may_grade.set()
        self._ungradable: set[int] = set()

    def record(
        self, game_id: str, player: str, rules: str, finished: Finished, counting: bool
    ) -> None:
        played_at = datetime.now().astimezone()

        def write(history: "History") -> None:
            from game.storage.history.entries import PlayedHand

            hand = PlayedHand(
                player=player,
                game=finished.game,
                rules=rules,
                game_id=game_id,
                number=finished.number,
                played_at=played_at,
                record=finished.record,
                seat=finished.player,
                counting=counting,
            )
            # A game loaded between hands offers its last one again, which must keep its date.
            held = history.find(game_id, finished.number)
            if held is None or held.played.record != hand.record:
                history.record(hand)
                self._grade_later()
            self._last_warning = ""

        self._in_background(write)

    def hold_grading(self, held: bool) -> None:
        """Grading competes for the interpreter, so the window holds it during animations."""
        if held == self._may_grade.is_set():
            (self._may_grade.clear if held else self._may_grade.set)()

    def ask(self, query: Callable[["History"], Result]) -> "Future[Result]":
        """Run a query after all that was recorded so far. It may end in a `StorageError`."""
        self._may_grade.set()
        answer = self._thread.submit(self._with_history, query)
        self._grade_later()
        return answer

    def close(self) -> None:
        """Finish writing. Hands still ungraded are graded the next time the history is used."""
        if not self._closing:
            self._closing = True
            self._may_grade.set()
            self._thread.submit(self._drop_history)
            self._thread.shutdown()

    def _with_history(self, work: Callable[["History"], Result]) -> Result:
        from game.storage.history.store import History

        if self._history:
            with suppress(StorageError):
                return work(self._history)
            # Open it anew: the file may have been removed or replaced.
            self._drop_history()
        try:
            self._history = History(self._folder)
            return work(self._history)
        except StorageError:
            self._drop_history()
            raise

    def _drop_history(self) -> None:
        if self._history:
            self._history.close()
        self._history = None

    def _in_background(self, work: Callable[["History"], None]) -> None:
        def guarded() -> None:
            # Quitting must not wait for a locked file once for each hand in the queue.
            if self._closing and self._last_warning:
                return
            try:
                self._with_history(work)
            except Exception as error:
                known = isinstance(error, StorageError)
                cause = str(error) if known else f"The history failed: {error!r}."
                if cause != self._last_warning:
                    self._warn(f"{cause} You can play on.")
                self._last_warning = cause

        self._thread.submit(guarded)

    def _grade_later(self) -> None:
        if not self._grading:
            self._grading = True
            with suppress(RuntimeError):  # closed in the meantime
                self._thread.submit(self._grade_one)

    def _grade_one(self) -> None:
        """One hand a turn, so that records and queries never queue behind a backlog."""
        self._may_grade.wait(_LONGEST_HOLD)
        self._grading = False
        if self._history is None or self._closing:
            return
        # Trouble with the file is reported when the next hand is recorded.
        with suppress(StorageError):
            waiting = self._history.ungraded(min(len(self._ungradable) + 1, _MOST_PASSED_OVER))
            if untried := [hand_id for hand_id in waiting if hand_id not in self._ungradable]:
                self._grade(self._history, untried[0])
                self._grade_later()

    def _grade(self, history: "History", hand_id: int) -> None:
        from game.storage.history.entries import GradedDecision

        try:
            played = history.hand(hand_id).played
            finished = Finished(played.number, played.record, played.seat)
            found = coaching.assess(finished, played.counting)
            decisions = [GradedDecision(*astuple(verdict)[:6]) for verdict in found.verdicts]
            history.grade(hand_id, found.expected, decisions)
        except Exception as error:
            # Passed over for this run only: a later version may manage it.
            if not self._ungradable and not isinstance(error, StorageError):
                self._warn(f"The coach could not grade a hand: {printable(str(error), 200)}")
            self._ungradable.add(hand_id)
