"""The history's one asynchronous boundary, for the table and the window, which must not wait."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from threading import Event, Lock, Thread
from time import monotonic, sleep, thread_time
from typing import TYPE_CHECKING, TypeVar

from game.session.game import Finished
from game.session.history import FILE_NAME
from game.session.job import CancelledError, Job, Worker
from game.storage.text import StorageError

if TYPE_CHECKING:
    from game.session.history.grading import Grader
    from game.session.history.store import History

Result = TypeVar("Result")

GRADING_SECONDS = 3.0
"""Of the processor, for a player who waits for the answer."""
_HOLD, _LONGEST_HOLD, _REST = 0.3, 5.0, 0.02
_FIRST_NEWS, _NEWS_EVERY = 1.0, 10.0


class Historian:
    """`record`, `rename_player`, `ask` and `catch_up` return at once. The rest are for workers."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._folder = folder
        self._warn = warn
        self._last_warning = ""
        self._writer = ThreadPoolExecutor(1, "history")
        self._last_write: Future[None] | None = None
        self._opened: tuple[History, Grader] | None = None
        self._lock = Lock()
        self._closing = False
        self._held_until = 0.0
        self._wanted = Event()
        self._background = Thread(target=self._keep_up, name="grader", daemon=True)

    @property
    def history(self) -> "History":
        """With every hand that has been recorded so far."""
        if self._last_write:
            self._last_write.result()
        return self._open()[0]

    @property
    def grader(self) -> "Grader":
        return self._open()[1]

    def record(
        self,
        game_id: str,
        player: str,
        rules: str,
        finished: Finished,
        counting: bool,
        first_game_id: str = "",
    ) -> None:
        played_at = datetime.now().astimezone()

        def write(history: "History") -> None:
            from game.session.history.hands import PlayedHand

            hand = PlayedHand(
                *(player, rules, game_id, finished.number, played_at, finished.record),
                seat=finished.player,
                counting=counting,
                first_game_id=first_game_id,
                ordinary=finished.ordinary,
                graded=finished.graded,
            )
            history.record(hand)

        with suppress(RuntimeError):  # It is closed.
            self._last_write = self._writer.submit(self._write, write)

    def rename_player(self, old: str, new: str) -> None:
        if self._last_write or os.path.lexists(self._folder / FILE_NAME):
            self._last_write = self._writer.submit(
                self._write, lambda history: history.rename_player(old, new)
            )

    def ask(self, query: Callable[["History"], Result]) -> Future[Result]:
        """On a thread of its own, so a slow one holds up nothing. It may end in `StorageError`."""
        worker = Worker("history query")
        answer = worker.submit(lambda: query(self.history))
        answer.add_done_callback(lambda _: worker.stop())
        return answer

    def catch_up(self) -> None:
        """In the background: finish any upgrade, then grade whatever waits."""
        with self._lock:
            self._wanted.set()
            # With no file there is nothing to do, and launching is spared the imports.
            if self._background.ident is None and os.path.lexists(self._folder / FILE_NAME):
                self._background.start()

    def hold_grading(self, held: bool) -> None:
        """Grading competes for the interpreter, so the window holds it during animations.

        A hold lapses unless it is renewed, so a scene that has gone cannot leave one behind.
        """
        self._held_until = monotonic() + _HOLD if held else 0.0

    def grade_newest(self, player: str, seconds: float = GRADING_SECONDS) -> int:
        """Give the player's newest hands first grades for so long. Says how many still wait."""
        history, until = self.history, thread_time() + seconds

        def stop_in_time(job: Job) -> None:
            if thread_time() >= until:
                raise CancelledError

        # A history that cannot be written can still be read.
        with suppress(StorageError, CancelledError):
            self.grader.catch_up(Job(stop_in_time), player)
        return history.backlog(history.ledgers(player)).waiting

    def close(self) -> None:
        """Finish writing. Upgrading and grading go on the next time that the history is used."""
        self._closing = True
        self._writer.shutdown()
        self._wanted.set()
        with self._lock:
            for part in self._opened or ():
                part.close()

    def _open(self) -> "tuple[History, Grader]":
        # Imported here, off the window's thread.
        from game.session.history.grading import Grader
        from game.session.history.store import History

        with self._lock:
            if self._opened is None:
                history = History(self._folder)
                self._opened = history, Grader(history, self._warn)
            return self._opened

    def _write(self, write: Callable[["History"], None]) -> None:
        # Quitting must not wait for a locked file once for each hand in the queue.
        if self._closing and self._last_warning:
            return
        try:
            write(self._open()[0])
        except Exception as error:
            known = isinstance(error, StorageError)
            cause = str(error) if known else f"The history failed: {error!r}."
            if cause != self._last_warning:
                self._warn(f"{cause} You can play on.")
            self._last_warning = cause
        else:
            self._last_warning = ""
            self.catch_up()

    def _keep_up(self) -> None:
        while self._wanted.wait() and not self._closing:
            self._wanted.clear()
            from game.session.history.grading import cores

            # Trouble with the file is reported when the next hand is recorded.
            with suppress(StorageError, CancelledError):
                self._upgrade_with_news()
                self.grader.catch_up(Job(self._give_way), solve=True, processes=cores(keep_free=1))

    def _give_way(self, job: Job) -> None:
        until = monotonic() + _LONGEST_HOLD
        while monotonic() < min(self._held_until, until):
            sleep(_REST)
        if self._closing:
            raise CancelledError

    def _upgrade_with_news(self) -> None:
        due, told = monotonic() + _FIRST_NEWS, False

        def tell(job: Job) -> None:
            nonlocal due, told
            if monotonic() >= due:
                self._warn(f"{job.note}: {job.share:.0%}. You can play on.")
                due, told = monotonic() + _NEWS_EVERY, True
            # A turn for any other thread, or copy of the game, that waits for the file.
            sleep(_REST)
            self._give_way(job)

        self.history.upgrade(Job(tell))
        if told:
            self._warn("The history is up to date.")
