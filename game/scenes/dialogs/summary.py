"""The end of a game."""

from typing import Any

from pygame import FRect

from game.engine.errors import GameError
from game.scenes.dialogs.dialog import Dialog, place_buttons
from game.scenes.scene import Context
from game.session.session import Session, begin
from game.session.setup import rematch
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Input
from game.ui.layout import centred, columns, rows
from game.ui.tiles import draw_figure
from game.ui.widgets.buttons import Button

_UNHEEDED = 0.5
"""Presses that were meant for the table must not dismiss the summary unread."""


class SummaryDialog(Dialog):
    def __init__(self, context: Context, session: Session[Any]) -> None:
        game = session.game
        self._summary = game.summary()
        super().__init__(context, self._summary.headline, (700, 400))
        self._game = game
        self._opened_at = context.now
        self._buttons = [
            self.controls.add(Button("Title screen", self.close, "T")),
            self.controls.add(
                Button("Review hands", lambda: context.routes.review_latest(session), "V")
            ),
            self.controls.add(Button("Play again", self._again, "P", theme.GOLD_SKIN)),
        ]
        self.controls.focus(self._buttons[-1])
        if self._summary.triumph:
            context.audio.play("big-win")

    def close(self) -> None:
        self.context.to_title()

    def handle(self, event: Input) -> bool:
        return self.context.now - self._opened_at < _UNHEEDED or super().handle(event)

    def _again(self) -> None:
        home = self.context.home
        try:
            self.context.routes.play(begin(home, rematch(self._game.saved(), home.allowed_bots)))
        except GameError as error:
            self.context.refuse(str(error))

    def arrange_body(self, body: FRect) -> None:
        place_buttons(body, self._buttons, (body.width - 24) / 3)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        summary = self._summary
        picture = "props/trophy" if summary.triumph else "portraits/dealer"
        canvas.sprite(picture, centred((body.left + 80, body.top + 116), 150, 150))
        area = FRect(body.left + 184, body.top, body.width - 184, 228)
        canvas.paragraph(summary.detail, FRect(area.topleft, (area.width, 48)), theme.Style(19))
        grid = FRect(area.left, area.top + 54, area.width, area.height - 54)
        across = len(summary.figures) // 2
        cells = [cell for row in rows(grid, 2) for cell in columns(row, across)]
        for (label, value), cell in zip(summary.figures, cells, strict=True):
            canvas.box(cell, theme.WELL, 10)
            draw_figure(canvas, cell, label, value)
