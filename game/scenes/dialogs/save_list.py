"""The list of saves. It opens at once, and fills as the files are read."""

from collections.abc import Callable
from datetime import datetime
from itertools import islice
from pathlib import Path

from pygame import FRect

from game.scenes.scene import Context
from game.storage.saves.folder import SaveEntry, listed
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns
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
