"""Keeps and grades finished hands on a thread of its own, so that neither holds up play."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import astuple

from game.session import coaching
from game.session.game import Finished
from game.storage.text import StorageError

if TYPE_CHECKING:
    from game.storage.history.store import History

Result = TypeVar("Result")


class Historian:
    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._folder = folder
        self._warn = warn
        self._thread = ThreadPoolExecutor(1, "history")
        self._history: History | None = None
        self._last_warning = ""
        self._closing = False
        self._grading = False

    def record(
        self, game_id: str, player: str, rules: str, finished: Finished, counting: bool
    ) -> None:
        played_at = datetime.now().astimezone()

        def write(history: "History") -> None:
            from game.storage.history.entries import PlayedHand

            history.record(
                PlayedHand(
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
            )
            self._last_warning = ""
            self._grade_later()

        self._in_background(write)

    def ask(self, query: Callable[["History"], Result]) -> "Future[Result]":
        """Run a query after all that was recorded so far. It may end in a `StorageError`."""
        return self._thread.submit(self._with_history, query)

    def close(self) -> None:
        """Finish writing. Hands still ungraded are graded after the next one is played."""
        if not self._closing:
            self._closing = True
            self._thread.submit(self._drop_history)
            self._thread.shutdown()

    def _with_history(self, work: Callable[["History"], Result]) -> Result:
        from game.storage.history.store import History

        try:
            self._history = self._history or History(self._folder)
            return work(self._history)
        except StorageError:
            # Open it anew next time: the trouble may have passed.
            self._drop_history()
            raise

    def _drop_history(self) -> None:
        if self._history:
            self._history.close()
        self._history = None

    def _in_background(self, work: Callable[["History"], None]) -> None:
        def guarded() -> None:
            try:
                self._with_history(work)
            except Exception as error:
                warning = (
                    f"The history is not being kept: {str(error).rstrip('.')}. You can play on."
                )
                if warning != self._last_warning:
                    self._warn(warning)
                self._last_warning = warning

        self._thread.submit(guarded)

    def _grade_later(self) -> None:
        if not self._grading and not self._closing:
            self._grading = True
            with suppress(RuntimeError):  # closed from the main thread in the meantime
                self._in_background(self._grade_one)

    def _grade_one(self, history: "History") -> None:
        """One hand a turn, so that records and queries never queue behind a backlog."""
        from game.storage.history.entries import GradedDecision

        self._grading = False
        for hand_id, hand in [] if self._closing else history.ungraded(1):
            found = coaching.assess(Finished(hand.number, hand.record, hand.seat), hand.counting)
            decisions = [GradedDecision(*astuple(verdict)) for verdict in found.verdicts]
            history.grade(hand_id, found.expected, decisions)
            self._grade_later()
