"""The one thread that touches the history's file. Every turn on it is short."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.storage.history.schema import FILE_NAME
from game.storage.text import StorageError

if TYPE_CHECKING:
    from game.storage.history.store import History

Result = TypeVar("Result")


class Archive:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._thread = ThreadPoolExecutor(1, "history")
        self._history: History | None = None
        self._used = False
        self.closing = False

    @property
    def exists(self) -> bool:
        """Or will, once its turns have been taken. Asking a question would make it."""
        return self._used or os.path.lexists(self._folder / FILE_NAME)

    def ask(self, query: Callable[["History"], Result]) -> "Future[Result]":
        """Run a query after all that was recorded so far. It may end in a `StorageError`."""

        def unless_closing() -> Result:
            if self.closing:
                raise StorageError("The history is closed.")
            return self._with_history(query)

        return self._submit(unless_closing)

    def close(self) -> None:
        """Finish what must be written. Questions that still wait go unanswered."""
        if not self.closing:
            self.closing = True
            self._thread.submit(self._drop_history)
            self._thread.shutdown()

    def _submit(self, work: Callable[[], Result]) -> "Future[Result]":
        self._used = True
        try:
            return self._thread.submit(work)
        except RuntimeError:
            refused: Future[Result] = Future()
            refused.set_exception(StorageError("The history is closed."))
            return refused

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
