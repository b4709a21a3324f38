"""Asking before something that cannot be undone."""

from collections.abc import Callable

from pygame import FRect

from game.scenes.dialogs.dialog import BUTTON_HEIGHT, Dialog, place_buttons
from game.scenes.scene import Context
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.widgets.buttons import Button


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
            self.controls.add(Button(verb, confirm, "Y", theme.RED_SKIN)),
        ]

    def arrange_body(self, body: FRect) -> None:
        place_buttons(body, self._buttons)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.paragraph(
            self._detail, FRect(body.topleft, (body.width, body.height - BUTTON_HEIGHT - 10))
        )
