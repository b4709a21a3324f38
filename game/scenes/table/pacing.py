"""How fast a table plays, and how long it stays still."""

from typing import Generic

from game.scenes.scene import Context, Pace
from game.scenes.table.dock import Dock
from game.session.game import View

_BEFORE_AUTO_DEAL, _BEFORE_SUMMARY = 2.2, 3.0
_LEAST_PAUSE = 0.5
"""Even at instant speed, a result stays up for this share of its usual time."""


class Pacing(Generic[View]):
    def __init__(self, context: Context, dock: Dock[View]) -> None:
        self.hurrying = False
        """All that is left of this hand is being skipped."""
        self._context = context
        self._dock = dock
        self._still_for = self._pause = 0.0
        self._skipping = False

    def pace_of(self, view: View) -> Pace:
        pace, share = self._context.pace, 0 if self.hurrying else self._dock.haste(view)
        return Pace(pace.motion * share, pace.pause * share)

    def update(self, dt: float) -> None:
        """Time passes with nothing left to play."""
        self._still_for += dt

    def start_pause(self, seconds: float) -> None:
        """The seconds are those of normal speed."""
        self._still_for, self._pause = 0.0, seconds

    @property
    def pause_is_over(self) -> bool:
        pause = self._pause * self.pace_of(self._dock.view).pause
        return self._skipping or self._still_for >= pause

    def skip(self) -> None:
        """Cut the pause short, and with it the play that follows."""
        self._skipping = True

    def take_skip(self) -> bool:
        skipping, self._skipping = self._skipping, False
        return skipping

    @property
    def deal_is_due(self) -> bool:
        wanted = self._context.settings.auto_deal and self._dock.deals_itself()
        return wanted and self._result_has_been_up(_BEFORE_AUTO_DEAL)

    @property
    def summary_is_due(self) -> bool:
        return self._result_has_been_up(_BEFORE_SUMMARY)

    def _result_has_been_up(self, seconds: float) -> bool:
        return self._still_for >= seconds * max(self._context.pace.pause, _LEAST_PAUSE)
