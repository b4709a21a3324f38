"""The menu at a table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.engine.errors import GameError
from game.scenes.dialogs import open_help, open_saves, open_settings
from game.scenes.dialogs.dialog import Dialog
from game.scenes.scene import Context, HostScenes
from game.session.session import Session
from game.storage.saves.folder import QUICKSAVE
from game.ui import theme
from game.ui.bindings import key_label
from game.ui.canvas import Canvas
from game.ui.layout import columns
from game.ui.widgets.buttons import Button

_ROW, _GAP = 54, 12
_AUTOSAVED = "Every action is autosaved: Continue brings you back to this moment."


def quick_save(context: Context, session: Session[Any]) -> None:
    try:
        told = session.save(QUICKSAVE)
    except GameError as error:
        context.refuse(str(error))
    else:
        context.notify(f"{told} {key_label('F9')} loads it.")


class MenuDialog(Dialog):
    """Its last lines say where the button under the pointer, or with the focus, leads."""

    def __init__(self, context: Context, host: HostScenes, leave: Callable[[], object]) -> None:
        super().__init__(context, "Paused", (560, 440))
        self._notes: dict[object, str] = {}
        session, add, instead = host.session, self._add, self._instead
        resume = add("Resume", self.close, "Esc", _AUTOSAVED)
        resume.skin = theme.GOLD_SKIN
        save, load = partial(open_saves, context, session), partial(open_saves, context)
        saving = [
            add("Save", instead(save), "Ctrl+S", "Give this moment a name."),
            add("Load", load, "Ctrl+O", "Your saves, and every game under way."),
        ]
        others = [
            add("Settings", partial(open_settings, context), "S", "Sound, speed, text and keys."),
            add(
                "Help",
                partial(open_help, context, session.game.title),
                "F1",
                "The rules and the keys.",
            ),
        ]
        if session.host.keeps_notebook:
            notebook = instead(lambda: host.open_notebook(1))
            others.append(add("Notebook", notebook, "N", "What you know of these rivals."))
        else:
            progress = partial(context.show_progress, session.game)
            others.append(add("Progress", progress, "G", "Your results over all games."))
        if session.host.room:
            stop = add("Stop for now", host.open_lobby, "T", "To the lobby. Your seat is kept.")
        else:
            stop = add("Stop for now", context.to_title, "T", f"To the title. {_AUTOSAVED}")
        end = add("Leave the table", instead(leave), "L", session.host.leaving_means(session.game))
        self._rows = [[resume], saving, others, [stop, end]]

    def _add(self, label: str, action: Callable[[], object], key: str, note: str) -> Button:
        button = self.controls.add(Button(label, action, key))
        self._notes[button] = note
        return button

    def _instead(self, action: Callable[[], object]) -> Callable[[], None]:
        def run() -> None:
            self.close()
            action()

        return run

    def arrange_body(self, body: FRect) -> None:
        for number, row in enumerate(self._rows):
            line = FRect(body.left, body.top + 4 + number * (_ROW + _GAP), body.width, _ROW)
            for button, place in zip(row, columns(line, len(row), _GAP), strict=True):
                button.rect = place

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        notes, controls = self._notes, self.controls
        note = notes.get(controls.at(controls.pointer)) or notes.get(controls.focused, "")
        area = FRect(body.left, body.bottom - 68, body.width, 76)
        canvas.paragraph(note, area, theme.SMALL, theme.MUTED, "centre")
