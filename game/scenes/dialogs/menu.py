"""The menu at a table."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.engine.errors import GameError
from game.scenes.dialogs import open_help, open_saves, open_settings
from game.scenes.dialogs.dialog import Dialog
from game.scenes.scene import Context, HostScenes
from game.session.session import Session
from game.storage.saves.names import QUICKSAVE
from game.ui import theme
from game.ui.bindings import key_label
from game.ui.canvas import Canvas
from game.ui.layout import columns
from game.ui.widgets.buttons import Button

_ROW, _GAP = 44, 10
_AUTOSAVED = "Every action is autosaved: Continue brings you back to this moment."


def quick_save(context: Context, session: Session[Any]) -> None:
    try:
        told = session.save(QUICKSAVE)
    except GameError as error:
        context.refuse(str(error))
    else:
        context.notify(f"{told} {key_label('F9')} loads it.")


def _quick_saved(context: Context) -> str:
    """Where a quick load leads, or nothing."""
    saves = context.home.saves
    stands = saves.entry(saves.path_for(QUICKSAVE)).standing
    if stands is None:
        return ""
    chips = "" if stands.chips is None else f", {stands.chips:,} chips"
    return f"{stands.title}, {stands.noun} {stands.number:,}{chips}"


class MenuDialog(Dialog):
    """Its last lines say where the button under the pointer, or with the focus, leads."""

    def __init__(
        self,
        context: Context,
        host: HostScenes,
        leave: Callable[[], object],
        review: Callable[[], object],
    ) -> None:
        super().__init__(context, "Paused", (520, 496))
        self._notes: dict[object, str] = {}
        session, game, saved = host.session, host.session.game, _quick_saved(context)
        add, instead = self._add, self._instead
        resume = add("Resume", self.close, "Esc", _AUTOSAVED)
        resume.skin = theme.GOLD_SKIN
        saving = [
            add(
                "Save", instead(lambda: open_saves(context, session)), "Ctrl+S", "Name this moment."
            ),
            add(
                "Load",
                lambda: open_saves(context),
                "Ctrl+O",
                "Your saves, and every game under way.",
            ),
        ]
        replaces = f"Takes the place of your last quick save: {saved}." if saved else ""
        leads = f"Goes to {saved}. This game is kept." if saved else "There is no quick save yet."
        quick = [
            add(
                "Quick save",
                instead(lambda: quick_save(context, session)),
                "F5",
                replaces or "Saves this moment, with no name to type.",
            ),
            add("Quick load", context.quick_load, "F9", leads),
        ]
        quick[-1].enabled = bool(saved)
        studying = [
            add("Review", instead(review), "V", "This game’s hands, with the coach’s grades."),
            add(
                "Progress", lambda: context.show_progress(game), "G", "Your results over all games."
            ),
        ]
        if session.host.keeps_notebook:
            notebook = instead(lambda: host.open_notebook(1))
            studying.append(add("Notebook", notebook, "N", "What you know of these rivals."))
        others = []
        if session.host.room:
            others.append(
                add("Lobby", host.open_lobby, "B", "Your seat is kept, and the game waits.")
            )
        others += [
            add(
                "Settings",
                lambda: open_settings(context),
                "S",
                "Sound, speed, and the look of the table.",
            ),
            add("Help", lambda: open_help(context, game), "F1", "The rules and the keys."),
        ]
        going = [
            add("Leave the table", instead(leave), "L", session.host.leaving_means(game)),
            add("Title screen", context.to_title, "T", f"Pauses this game. {_AUTOSAVED}"),
            add("Quit", context.quit, "", f"Closes the window. {_AUTOSAVED}"),
        ]
        self._rows = [[resume], saving, quick, studying, others, going]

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
            # Three in a row are too tight for equal shares.
            shares = [len(button.label) + 4 if len(row) > 2 else 1 for button in row]
            for button, place in zip(row, columns(line, shares, _GAP), strict=True):
                button.rect = place

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        notes, controls = self._notes, self.controls
        note = notes.get(controls.at(controls.pointer)) or notes.get(controls.focused, "")
        area = FRect(body.left, body.bottom - 60, body.width, 62)
        canvas.paragraph(note, area, theme.SMALL, theme.MUTED, "centre")
