"""The list of saves, for saving or for loading."""

from functools import partial
from typing import Any

from pygame import FRect

from game.engine.errors import GameError
from game.scenes.dialogs.confirm import ConfirmDialog
from game.scenes.dialogs.dialog import BUTTON_HEIGHT, Dialog, place_buttons
from game.scenes.dialogs.save_list import SaveList
from game.scenes.scene import Context
from game.session.session import Session
from game.storage.saves.folder import MAX_SAVE_NAME, SaveEntry, clean_name
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.widgets.buttons import Button, Checkbox
from game.ui.widgets.fields import TextField


class SavesDialog(Dialog):
    """With a session it saves that game; without one it loads."""

    def __init__(self, context: Context, session: Session[Any] | None = None) -> None:
        super().__init__(context, "Save game" if session else "Load game", (960, 580))
        self._session = session
        self._problem = ""
        add = self.controls.add
        self.name = add(TextField("", MAX_SAVE_NAME, "A name for this save"))
        self.list = add(SaveList(context, self._go, autosaves=session is None))
        self._finished = add(Checkbox("", self.list.show_finished))
        self._delete = add(Button("Delete", self._ask_delete, "Del"))
        self._confirm = add(Button("Save" if session else "Load", self._go, "", theme.GOLD_SKIN))
        self._confirm.hint = "Enter"
        self.name.visible = session is not None
        if session:
            self.name.set_text(context.home.saves.unused_name(session.title))
            self.name.submitted, self.list.changed = self._confirm.press, self._take_name

    def close(self) -> None:
        self.list.stop_reading()
        super().close()

    def _take_name(self) -> None:
        if entry := self.list.selected:
            self.name.set_text(entry.name[:MAX_SAVE_NAME])

    def _go(self) -> None:
        if self._session:
            self._ask_save(self._session)
        elif entry := self.list.selected:
            self.context.load(lambda: entry.path)

    def _ask_save(self, session: Session[Any]) -> None:
        try:
            name = clean_name(self.name.text)
            path = self.context.home.saves.path_for(name)
        except GameError as error:
            self._refuse(error)
            return
        if self.context.home.saves.entry(path).standing:
            detail = f"There is already a save called “{name}”. Replace it with this game?"
            save = partial(self._save, session, name)
            self.context.push(ConfirmDialog(self.context, "Overwrite?", detail, "Overwrite", save))
        else:
            self._save(session, name)

    def _save(self, session: Session[Any], name: str) -> None:
        try:
            told = session.save(name, overwrite=True)
        except GameError as error:
            self._refuse(error)
        else:
            self.close()
            self.context.notify(told)

    def _ask_delete(self) -> None:
        if entry := self.list.selected:
            detail = f"“{entry.name}” will be gone for good."
            delete = partial(self._remove, entry)
            self.context.push(
                ConfirmDialog(self.context, "Delete this save?", detail, "Delete", delete)
            )

    def _remove(self, entry: SaveEntry) -> None:
        try:
            self.context.home.saves.delete(entry.path)
        except GameError as error:
            self._refuse(error)
        else:
            self.list.remove(entry)

    def _refuse(self, error: GameError) -> None:
        self.context.audio.play("refuse")
        self._problem = str(error)

    def arrange_body(self, body: FRect) -> None:
        top = body.top + (76 if self._session else 22)
        self.name.rect = FRect(body.left + 80, body.top + 2, body.width - 80, 40)
        self.list.rect = FRect(body.left, top, body.width, body.bottom - top - BUTTON_HEIGHT - 16)
        self._finished.rect = FRect(body.right - 410, self.panel.top + 20, 350, 30)
        self._finished.label = f"Show finished games ({self.list.finished_games:,})"
        self._finished.visible = self.list.finished_games > 0
        selected = self.list.selected
        self._delete.enabled = selected is not None
        self._confirm.enabled = bool(self._session or selected)
        place_buttons(body, (self._delete, self._confirm))

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        if self._session:
            canvas.text("Name", (body.left, self.name.rect.centery), theme.BODY, theme.MUTED)
        area = FRect(body.left, body.bottom - BUTTON_HEIGHT, body.width - 350, BUTTON_HEIGHT)
        colour = theme.CORAL if self._problem else theme.MUTED
        canvas.paragraph(self._problem or self.list.progress, area, theme.SMALL_BOLD, colour)
