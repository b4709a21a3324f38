"""Choosing whose seat to review a file's hands from."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.engine.text import printable
from game.scenes.dialogs.dialog import Dialog
from game.scenes.scene import Context
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns
from game.ui.widgets.buttons import Button

_ROW, _GAP, _NOTE = 56, 10, 34


class SeatDialog(Dialog):
    def __init__(
        self,
        context: Context,
        cards_known: Mapping[str, bool],
        current: str,
        chosen: Callable[[str], object],
    ) -> None:
        rows = (len(cards_known) + 1) // 2
        super().__init__(context, "Whose seat?", (600, 100 + _NOTE + rows * (_ROW + _GAP)))
        self._chosen = chosen
        self._buttons = []
        for name, is_known in cards_known.items():
            skin = theme.GOLD_SKIN if name == current else theme.PLAIN_SKIN
            button = Button(printable(name, 40), partial(self._choose, name), skin=skin)
            button.caption = "cards known" if is_known else "cards not given"
            self._buttons.append(self.controls.add(button))
            if name == current:
                self.controls.focus(button)

    def _choose(self, name: str) -> None:
        self.close()
        self._chosen(name)

    def arrange_body(self, body: FRect) -> None:
        for place, button in enumerate(self._buttons):
            top = body.top + _NOTE + place // 2 * (_ROW + _GAP)
            button.rect = columns(FRect(body.left, top, body.width, _ROW), 2, _GAP)[place % 2]

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        note = "The review follows this player through every hand that they are in."
        canvas.text(note, (body.left, body.top + 8), theme.SMALL, theme.MUTED)
