"""The list of saves, for saving or for loading."""

from datetime import datetime
from functools import partial
from typing import Any

from pygame import FRect

from game.engine.errors import GameError
from game.scenes.dialogs.confirm import ConfirmDialog
from game.scenes.dialogs.dialog import BUTTON_HEIGHT, Dialog, place_buttons
from game.scenes.scene import Context
from game.session.session import Session
from game.storage.saves.entries import Entry
from game.storage.saves.names import MAX_SAVE_NAME, clean_name
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns
from game.ui.widgets.buttons import Button
from game.ui.widgets.fields import TextField
from game.ui.widgets.scrolling import ListBox

_HEADINGS = ("Name", "Game", "Player", "Chips", "Saved")
_SHARES = (200, 230, 130, 96, 150)


def _paint_row(canvas: Canvas, entry: Entry, row: FRect) -> None:
    name, *rest = columns(row, _SHARES, 12)
    colour = theme.SKY if entry.is_autosave else theme.IVORY
    canvas.text(entry.name, name.midleft, theme.BODY_BOLD, colour, width=name.width)
    stands = entry.standing
    if stands is None:
        area = FRect(rest[0].left, row.top + 2, row.right - rest[0].left, row.height - 4)
        canvas.paragraph(f"Cannot be loaded: {entry.problem}.", area, theme.Style(14), theme.CORAL)
        return
    when = datetime.fromtimestamp(entry.when)
    cells = (
        f"{stands.title} · {'finished' if stands.finished else f'#{stands.number:,}'}",
        stands.player,
        "–" if stands.chips is None else f"{stands.chips:,}",
        f"{when.day} {when:%b %Y, %H:%M}",
    )
    for text, cell in zip(cells, rest, strict=True):
        canvas.text(text, cell.midleft, theme.Style(16), theme.MUTED, width=cell.width)


class SavesDialog(Dialog):
    """With a session it saves that game; without one it loads."""

    def __init__(self, context: Context, session: Session[Any] | None = None) -> None:
        super().__init__(context, "Save game" if session else "Load game", (960, 580))
        self._session = session
        self._problem = ""
        add = self.controls.add
        self.name = add(TextField("", MAX_SAVE_NAME, "A name for this save"))
        self.list = add(ListBox(44, _paint_row, lambda entry: self._go(), click_opens=False))
        self._delete = add(Button("Delete", self._ask_delete, "Del"))
        self._confirm = add(Button("Save" if session else "Load", self._go, "", theme.GOLD_SKIN))
        self._confirm.hint = "Enter"
        self.list.empty_text = "No saves yet."
        self.name.visible = session is not None
        self._list_saves()
        if session:
            self.name.set_text(self._unused_name(session.game.title))
            self.name.submitted, self.list.changed = self._confirm.press, self._take_name

    def _list_saves(self) -> None:
        entries = self.context.home.saves.entries()
        self.list.show([entry for entry in entries if not (self._session and entry.is_autosave)])

    def _unused_name(self, title: str) -> str:
        taken = {entry.name.casefold() for entry in self.list.items}
        names = (f"{title} {number}" for number in range(1, len(taken) + 2))
        return next(name for name in names if name.casefold() not in taken)

    def _take_name(self) -> None:
        if entry := self.list.selected:
            self.name.set_text(entry.name[:MAX_SAVE_NAME])

    def _go(self) -> None:
        if self._session:
            self._ask_save(self._session)
        elif entry := self.list.selected:
            self.context.routes.load(lambda: entry.path)

    def _ask_save(self, session: Session[Any]) -> None:
        try:
            name = clean_name(self.name.text)
            path = self.context.home.saves.path_for(name)
        except GameError as error:
            self._refuse(error)
            return
        if any(entry.path == path and entry.standing for entry in self.list.items):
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

    def _remove(self, entry: Entry) -> None:
        try:
            self.context.home.saves.delete(entry.path)
        except GameError as error:
            self._refuse(error)
        self._list_saves()

    def _refuse(self, error: GameError) -> None:
        self.context.audio.play("refuse")
        self._problem = str(error)

    def arrange_body(self, body: FRect) -> None:
        top = body.top + (76 if self._session else 22)
        self.name.rect = FRect(body.left + 60, body.top + 2, body.width - 60, 40)
        self.list.rect = FRect(body.left, top, body.width, body.bottom - top - BUTTON_HEIGHT - 16)
        selected = self.list.selected
        self._delete.enabled = selected is not None
        self._confirm.enabled = bool(self._session or selected)
        place_buttons(body, (self._delete, self._confirm))

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        if self._session:
            canvas.text("Name", (body.left, self.name.rect.centery), theme.BODY, theme.MUTED)
        headings = self.list.content.inflate(-22, 0)
        for heading, cell in zip(_HEADINGS, columns(headings, _SHARES, 12), strict=True):
            canvas.text(heading, (cell.left, cell.top - 15), theme.SMALL_BOLD, theme.MUTED)
        area = FRect(body.left, body.bottom - BUTTON_HEIGHT, body.width - 350, BUTTON_HEIGHT)
        canvas.paragraph(self._problem, area, theme.SMALL_BOLD, theme.CORAL)
