"""A long piece of work, as seen from both ends: how far it has come, and whether to stop."""

from collections.abc import Callable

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
