"""Keeps finished hands, and catches up on upgrades and grades, without ever holding up play."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from threading import Event, Lock, Thread
from time import monotonic, sleep, thread_time
from typing import TYPE_CHECKING

from game.coach.grades import COACH_VERSION
from game.session.archive import Archive
from game.session.game import Finished
from game.session.grader import Grader
from game.session.job import Job
from game.storage.text import StorageError

if TYPE_CHECKING:
    from game.storage.history.store import History

GRADING_SECONDS = 3.0
"""Of the processor, for a player who waits for the answer."""
_HOLD, _LONGEST_HOLD = 0.3, 5.0
_REST = 0.02
"""Between batches: a turn for any other thread, or copy of the game, that waits for one."""
_FIRST_NEWS, _NEWS_EVERY = 1.0, 10.0


class Historian(Archive):
    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        super().__init__(folder)
        self.grader = Grader(self, warn)
        self._warn = warn
        self._last_warning = ""
        self._held_until = 0.0
        self._wanted = Event()
        self._starting = Lock()
        self._background = Thread(target=self._keep_up, name="grader", daemon=True)

    def record(
        self, game_id: str, player: str, rules: str, finished: Finished, counting: bool
    ) -> None:
        played_at = datetime.now().astimezone()

        def write(history: "History") -> None:
            from game.storage.history.entries import PlayedHand

            played = (finished.number, played_at, finished.record, finished.player, counting)
            history.record(PlayedHand(player, rules, game_id, *played))

        def guarded() -> None:
            # Quitting must not wait for a locked file once for each hand in the queue.
            if self.closing and self._last_warning:
                return
            try:
                self._with_history(write)
            except Exception as error:
                known = isinstance(error, StorageError)
                cause = str(error) if known else f"The history failed: {error!r}."
                if cause != self._last_warning:
                    self._warn(f"{cause} You can play on.")
                self._last_warning = cause
            else:
                self._last_warning = ""
                self.catch_up()

        self._submit(guarded)

    def catch_up(self) -> None:
        """In the background: finish any upgrade, then grade whatever waits."""
        with self._starting:
            if self.exists and not self.closing:
                self._wanted.set()
                if self._background.ident is None:
                    self._background.start()

    def hold_grading(self, held: bool) -> None:
        """Grading competes for the interpreter, so the window holds it during animations.

        A hold lapses unless it is renewed, so a scene that has gone cannot leave one behind.
        """
        self._held_until = monotonic() + _HOLD if held else 0.0

    def upgrade(self, job: Job) -> None:
        """Wait until an older history has all moved into the present format."""
        while left := self.ask(lambda history: history.hands_to_upgrade).result():
            moved = self.ask(lambda history: history.count(history.ledgers())).result()
            job.reach(moved / (moved + left), "Updating the history")
            self.ask(lambda history: history.upgrade_some()).result()

    def grade_newest(self, player: str, seconds: float = GRADING_SECONDS) -> int:
        """Grade the player's newest waiting hands, now, for so long. Says how many still wait."""
        if not self.exists:
            return 0
        until = thread_time() + seconds

        def late() -> bool:
            return thread_time() >= until

        # A history that cannot be written can still be read.
        with suppress(StorageError):
            while not late() and self.grader.grade_next(player, late):
                pass
        return self.ask(lambda h: h.count_waiting(h.ledgers(player), COACH_VERSION)).result()

    def close(self) -> None:
        """Finish writing. Upgrading and grading go on the next time that the history is used."""
        super().close()
        self._wanted.set()

    def _held(self) -> bool:
        return monotonic() < self._held_until

    def _give_way(self) -> None:
        until = monotonic() + _LONGEST_HOLD
        sleep(_REST)
        while self._held() and monotonic() < until:
            sleep(_REST)

    def _keep_up(self) -> None:
        def interrupted() -> bool:
            return self._wanted.is_set() or self._held()

        while self._wanted.wait() and not self.closing:
            self._wanted.clear()
            # Trouble with the file is reported when the next hand is recorded.
            with suppress(StorageError):
                self._upgrade_with_news()
                self._give_way()
                while self.grader.grade_next(None, interrupted):
                    self._wanted.clear()
                    self._give_way()

    def _upgrade_with_news(self) -> None:
        due, told = monotonic() + _FIRST_NEWS, False

        def tell(job: Job) -> None:
            nonlocal due, told
            if monotonic() >= due:
                self._warn(f"{job.note}: {job.share:.0%}. You can play on.")
                due, told = monotonic() + _NEWS_EVERY, True
            self._give_way()

        self.upgrade(Job(tell))
        if told:
            self._warn("The history is up to date.")
