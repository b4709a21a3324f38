"""The menu at a table."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.scenes.dialogs.dialog import Dialog
from game.scenes.scene import Context
from game.session.session import Session
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns, rows
from game.ui.widgets.buttons import Button


class MenuDialog(Dialog):
    def __init__(self, context: Context, session: Session[Any], leave: Callable[[], None]) -> None:
        super().__init__(context, "Paused", (480, 440))

        def instead(action: Callable[[], None]) -> Callable[[], None]:
            def run() -> None:
                self.close()
                action()

            return run

        game = session.game
        self._rows = [
            [Button("Resume", self.close, "Esc", theme.GOLD_SKIN)],
            [
                Button("Save", instead(lambda: context.routes.saves(session)), "Ctrl+S"),
                Button("Load", lambda: context.routes.saves(), "Ctrl+O"),
            ],
            [
                Button("Progress", lambda: context.routes.progress(game), "G"),
                Button("Settings", lambda: context.routes.settings(), "S"),
            ],
            [
                Button("Help", lambda: context.routes.help(game), "F1"),
                Button("Leave the table", instead(leave), "L"),
            ],
            [Button("Title screen", context.to_title, "T"), Button("Quit", context.quit)],
        ]
        for row in self._rows:
            for button in row:
                self.controls.add(button)

    def arrange_body(self, body: FRect) -> None:
        area = FRect(body.left, body.top + 4, body.width, body.height - 58)
        for row, line in zip(self._rows, rows(area, len(self._rows), 12), strict=True):
            for button, place in zip(row, columns(line, len(row), 12), strict=True):
                button.rect = place

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        note = "Every action is autosaved. If you quit, Continue brings you back to this moment."
        area = FRect(body.left, body.bottom - 40, body.width, 42)
        canvas.paragraph(note, area, theme.SMALL, theme.MUTED, "centre")
