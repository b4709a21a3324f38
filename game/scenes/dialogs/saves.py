"""The list of saves, for saving or for loading."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from pygame import FRect

from game.engine.errors import GameError
from game.scenes.dialogs.confirm import ConfirmDialog
from game.scenes.dialogs.dialog import BUTTON_HEIGHT, Dialog, place_buttons
from game.scenes.scene import Context
from game.session.session import Session
from game.storage.saves.folder import MAX_SAVE_NAME, SaveEntry, clean_name, listed
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns
from game.ui.widgets.buttons import Button, Checkbox
from game.ui.widgets.fields import TextField
from game.ui.widgets.scrolling import ListBox

_HEADINGS = ("Name", "Game", "Player", "Chips", "Saved")
_SHARES = (190, 270, 120, 86, 150)
_FIRST_PAGE, _BATCH = 12, 100


def _paint_row(canvas: Canvas, entry: SaveEntry, row: FRect) -> None:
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


class SaveList(ListBox[SaveEntry]):
    def __init__(self, context: Context, opened: Callable[[], object], *, autosaves: bool) -> None:
        super().__init__(44, _paint_row, lambda entry: opened(), click_opens=False)
        self.empty_text = "No saves yet."
        self._context = context
        self._with_finished = False
        self._entries: list[SaveEntry] = []
        paths = context.home.saves.paths(autosaves=autosaves)
        self._count, self._unread = len(paths), iter(paths)
        self._take(self._read(list(islice(self._unread, _FIRST_PAGE))))

    @property
    def finished_games(self) -> int:
        return sum(entry.is_autosave and entry.finished for entry in self._entries)

    @property
    def progress(self) -> str:
        done = len(self._entries)
        return f"Reading the saves: {done:,} of {self._count:,}" if done < self._count else ""

    def show_finished(self, shown: bool) -> None:
        self._with_finished = shown
        self._relist()

    def remove(self, entry: SaveEntry) -> None:
        self._entries.remove(entry)
        self._count -= 1
        self._relist()

    def stop_reading(self) -> None:
        self._unread = iter(())

    def _read(self, paths: list[Path]) -> list[SaveEntry]:
        return list(map(self._context.home.saves.entry, paths))

    def _take(self, entries: list[SaveEntry]) -> None:
        self._entries += entries
        self._relist()
        if paths := list(islice(self._unread, _BATCH)):
            self._context.ask_coach(lambda: self._read(paths), self._take)

    def _relist(self) -> None:
        self.refill(
            [
                entry
                for entry in listed(self._entries)
                if self._with_finished or not (entry.is_autosave and entry.finished)
            ]
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        cells = columns(self.content.inflate(-22, 0), _SHARES, 12)
        for heading, cell in zip(_HEADINGS, cells, strict=True):
            canvas.text(heading, (cell.left, cell.top - 15), theme.SMALL_BOLD, theme.MUTED)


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
