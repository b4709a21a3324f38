"""Anything that takes over a second: how far it has come, and a way to stop it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import FRect

from game.scenes.dialogs.dialog import Dialog, place_buttons
from game.scenes.scene import Context
from game.session.job import Job, Worker
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.widgets.buttons import Button

Result = TypeVar("Result")


def draw_bar(canvas: Canvas, bar: FRect, share: float) -> None:
    canvas.box(bar, theme.WELL, bar.height / 2, theme.EDGE)
    if (width := round(bar.width * share)) >= bar.height:
        skin = theme.GOLD_SKIN
        filled = FRect(bar.topleft, (width, bar.height))
        canvas.box(filled, skin.top, bar.height / 2, bottom=skin.bottom)


class JobDialog(Dialog, Generic[Result]):
    """Starts the work at once, on a thread that never keeps the process alive.

    `done` gets its result. `stopped` gets the cause of a failure, or "Cancelled.".
    """

    def __init__(
        self,
        context: Context,
        title: str,
        work: Callable[[Job], Result],
        done: Callable[[Result], object],
        stopped: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(context, title, (560, 236))
        self.job = Job()
        self.hidden = False
        """Whether the player has gone on to other things meanwhile."""
        self._done = done
        self._stopped = stopped
        self._drawn = (0, "")
        self._buttons = [
            self.controls.add(Button("Cancel", self.close)),
            self.controls.add(Button("Hide", self._hide, "H")),
        ]
        # So that the Enter that began the job cannot also cancel it.
        self.controls.focus(self._buttons[1])
        self._worker = Worker("job")
        context.when_done(self._worker.submit(lambda: work(self.job)), self._finish, self._fail)

    def close(self) -> None:
        self.job.cancel()
        super().close()

    def _hide(self) -> None:
        self.hidden = True
        super().close()

    def _end(self) -> None:
        self._worker.stop()
        self.context.close(self)

    def _finish(self, result: Result) -> None:
        self._end()
        self._done(result)

    def _fail(self, cause: str) -> None:
        self._end()
        tell = self.context.notify if self.job.cancelled else self.context.refuse
        (self._stopped or tell)(cause)

    def update(self, dt: float) -> None:
        # Drawing takes the interpreter from the work, so only when the bar has moved.
        now = int(200 * self.job.share), self.job.note
        if now[0] != self._drawn[0] or (now[1] and not self._drawn[1]):
            self._drawn = now
            self.context.redraw()

    def arrange_body(self, body: FRect) -> None:
        place_buttons(body, self._buttons, 140)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        share, note = self._drawn[0] / 200, self._drawn[1] or "Starting…"
        canvas.text(note, (body.left, body.top + 14), theme.BODY, width=body.width - 70)
        canvas.text(
            f"{share:.0%}", (body.right, body.top + 14), theme.BODY_BOLD, theme.GOLD, "right"
        )
        draw_bar(canvas, FRect(body.left, body.top + 38, body.width, 14), share)
