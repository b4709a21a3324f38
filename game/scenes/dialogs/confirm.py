"""Asking before something that cannot be undone."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.engine.errors import GameError
from game.scenes.dialogs.dialog import BUTTON_HEIGHT, Dialog, place_buttons
from game.scenes.scene import Context
from game.storage.player_files import PlayerFile
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.viewport import Point
from game.ui.widgets.buttons import Button

_CLEARANCE = 30


class ConfirmDialog(Dialog):
    def __init__(
        self,
        context: Context,
        question: str,
        detail: str,
        verb: str,
        confirmed: Callable[[], object],
    ) -> None:
        super().__init__(context, question, (540, 236))
        self._detail = detail

        def confirm() -> None:
            self.close()
            confirmed()

        self._buttons = [
            self.controls.add(Button("Cancel", self.close, "N")),
            self.controls.add(Button(verb, confirm, "Y", theme.RED_SKIN, guarded=True)),
        ]
        self._opened_from: Point | None = None

    def place(self, area: FRect) -> None:
        """A little higher than usual, if the verb would otherwise appear under the pointer."""
        super().place(area)
        self._opened_from = self._opened_from or self.controls.pointer
        self.arrange_body(self.body)
        near = self._buttons[-1].rect.inflate(_CLEARANCE, _CLEARANCE)
        if near.collidepoint(self._opened_from):
            self.panel.y -= near.height

    def arrange_body(self, body: FRect) -> None:
        place_buttons(body, self._buttons)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.paragraph(
            self._detail, FRect(body.topleft, (body.width, body.height - BUTTON_HEIGHT - 10))
        )


def offer_to_restore(context: Context, problem: str, file: PlayerFile[Any]) -> None:
    question, confirmed = "Restore the last good copy?", lambda: restore(context, file)
    context.push(ConfirmDialog(context, question, problem, "Restore", confirmed))


def restore(context: Context, file: PlayerFile[Any]) -> None:
    try:
        context.notify(context.home.restore(file)[0])
    except GameError as error:
        context.refuse(str(error))
