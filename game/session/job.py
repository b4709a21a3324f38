"""Work on another thread: its progress, cancelling it, and a thread to do it on."""

from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from game.engine.errors import GameError


class CancelledError(GameError):
    """The job stopped because it was told to."""


class Job:
    """The work calls `reach` from its own thread; any other may look, or cancel."""

    def __init__(self, watch: Callable[["Job"], object] = lambda job: None) -> None:
        self.share = 0.0
        self.note = ""
        self.cancelled = False
        self._watch = watch

    def cancel(self) -> None:
        self.cancelled = True

    def reach(self, share: float, note: str) -> None:
        """Raises `CancelledError` if the work is no longer wanted."""
        if self.cancelled:
            raise CancelledError("Cancelled.")
        self.share, self.note = min(max(share, 0.0), 1.0), note
        self._watch(self)


Result = TypeVar("Result")


class Worker:
    """Unlike `ThreadPoolExecutor`, it never keeps the process alive for its present job."""

    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name=name, daemon=True)
        self._stopped = False

    def submit(self, work: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        self._jobs.put((future, work))
        if self._thread.ident is None:
            self._thread.start()
        return future

    def stop(self) -> None:
        self._stopped = True
        self._jobs.put(None)

    def _work(self) -> None:
        while job := self._jobs.get():
            future, work = job
            if self._stopped:
                future.cancel()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except Exception as error:
                    future.set_exception(error)
