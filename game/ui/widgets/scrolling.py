"""Things that scroll, up and down only."""

import re
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Key
from game.ui.theme import Colour, Style
from game.ui.viewport import Point
from game.ui.widgets.base import Widget

Item = TypeVar("Item")
_BAR = 14
_TOKEN = 30


class Scroller(Widget):
    scrolls = True

    def __init__(self, notch: float) -> None:
        super().__init__()
        self.offset = 0.0
        self._notch = notch
        self._content_height = 0.0
        self._dragging_bar = False

    @property
    def content(self) -> FRect:
        return FRect(self.rect.topleft, (self.rect.width - _BAR, self.rect.height))

    def scroll_to(self, offset: float) -> None:
        self.offset = max(0.0, min(offset, self._content_height - self.rect.height))

    def on_wheel(self, notches: int) -> bool:
        self.scroll_to(self.offset - notches * self._notch)
        return True

    def on_key(self, key: Key) -> bool:
        jump = self._jump_for(key, self._notch, self.rect.height - 20, self._content_height + 1)
        before = self.offset
        self.scroll_to(self.offset + jump)
        # A controller has no Tab, so at either end it takes the focus on.
        return self.offset != before if key.pad else bool(jump)

    def on_grab(self, at: Point) -> None:
        self._dragging_bar = at[0] >= self.content.right
        self.on_drag(at)

    def on_drag(self, at: Point) -> None:
        if self._dragging_bar:
            share = (at[1] - self.rect.top) / self.rect.height
            self.scroll_to(share * self._content_height - self.rect.height / 2)

    def _jump_for(self, key: Key, line: float, page: float, whole: float) -> float:
        jumps = {"Up": -line, "Down": line, "PgUp": -page, "PgDn": page, "Home": -whole}
        return (jumps | {"End": whole}).get(key.name, 0)

    def _draw_bar(self, canvas: Canvas) -> None:
        hidden = self._content_height - self.rect.height
        if hidden > 0:
            length = round(max(24, self.rect.height**2 / self._content_height))
            top = self.rect.top + (self.rect.height - length) * self.offset / hidden
            canvas.box(
                FRect(self.rect.right - 8, self.rect.top, 6, self.rect.height), theme.WELL, 3
            )
            canvas.box(FRect(self.rect.right - 8, top, 6, length), theme.FAINT, 3)


class ScrollArea(Scroller):
    """Whatever `paint` draws from the top of the rectangle. It returns how high that is."""

    radius = 4.0

    def __init__(self, paint: Callable[[Canvas, FRect], float]) -> None:
        super().__init__(notch=60)
        self._paint = paint

    def draw(self, canvas: Canvas) -> None:
        with canvas.clipped(self.rect):
            self._content_height = self._paint(canvas, self.content.move(0, -self.offset))
        self._draw_bar(canvas)


class Token(NamedTuple):
    """A letter or two and a small picture, on a plate of their own within a line."""

    label: str
    sprite: str
    ink: Colour


class Passage(NamedTuple):
    text: str
    colour: Colour = theme.IVORY
    style: Style = theme.SMALL
    pieces: tuple[str | Token, ...] = ()
    """If there are any, they are drawn in place of the text."""


_Row = tuple[tuple[float, str | Token], ...]
"""What one line holds, each with its distance from the left."""


def _rows(canvas: Canvas, passage: Passage, width: float) -> list[_Row]:
    if not passage.pieces:
        return [((0, line),) for line in canvas.wrap(passage.text, passage.style, width)]
    rows: list[_Row] = [()]
    left = 0.0
    for piece in passage.pieces:
        words: Sequence[str | Token] = (
            re.findall(r" *\S+ *| +", piece) if isinstance(piece, str) else [piece]
        )
        for word in words:
            room = canvas.text_width(word, passage.style) if isinstance(word, str) else _TOKEN + 2
            if left and left + room > width:
                rows.append(())
                left = 0
            rows[-1] += ((left, word),)
            left += room
    return rows


def _draw_token(canvas: Canvas, token: Token, at: Point) -> None:
    plate = FRect(at[0], at[1] - 8, _TOKEN, 16)
    canvas.box(plate, theme.IVORY, 3)
    canvas.text(
        token.label,
        (plate.left + 9, at[1]),
        theme.Style(14, "Bold", fixed=True),
        token.ink,
        "centre",
    )
    canvas.sprite(token.sprite, FRect(plate.right - 13, at[1] - 5.5, 11, 11), tint=token.ink)


class TextPane(Scroller):
    """Wrapped passages, from the top down."""

    radius = 4.0

    def __init__(self) -> None:
        super().__init__(notch=40)
        self._passages: Sequence[Passage] = ()
        self._is_new = False
        self._laid_out_for: object = None
        self._rows: dict[Passage, list[_Row]] = {}
        self._lines: list[tuple[float, _Row, Passage]] = []

    @property
    def passages(self) -> Sequence[Passage]:
        return self._passages

    def show(self, passages: Sequence[Passage]) -> None:
        self._passages, self._is_new = passages, True

    def draw(self, canvas: Canvas) -> None:
        area = self.content.inflate(-6, 0)
        if self._is_new or self._laid_out_for != (area.width, canvas.scale, canvas.text_scale):
            self._lay_out(canvas, area.width)
        with canvas.clipped(self.rect):
            state = self._lines, area, self.offset
            canvas.steady("passages", state, lambda: self._draw_lines(canvas, area))
        self._draw_bar(canvas)

    def _draw_lines(self, canvas: Canvas, area: FRect) -> None:
        for top, line, passage in self._lines:
            y = area.top + top - self.offset
            if y > area.bottom:
                break
            if y + canvas.line_height(passage.style) > area.top:
                for left, piece in line:
                    at = (area.left + left, y + canvas.line_height(passage.style) / 2)
                    if isinstance(piece, Token):
                        _draw_token(canvas, piece, at)
                    else:
                        canvas.text(piece, at, passage.style, passage.colour)

    def _lay_out(self, canvas: Canvas, width: float) -> None:
        known = self._rows if self._laid_out_for == (width, canvas.scale, canvas.text_scale) else {}
        self._rows = {p: known.get(p) or _rows(canvas, p, width) for p in self._passages}
        self._laid_out_for, self._lines, self._is_new = (
            (width, canvas.scale, canvas.text_scale),
            [],
            False,
        )
        top = 0.0
        for passage in self._passages:
            for line in self._rows[passage]:
                self._lines.append((top, line, passage))
                top += canvas.line_height(passage.style)
        self._content_height = top
        self.scroll_to(self.offset)


class ListBox(Scroller, Generic[Item]):
    """Rows, of which one is selected. Enter opens it; so does a click, if `click_opens`."""

    tracks_pointer = True

    def __init__(
        self,
        row_height: float,
        paint: Callable[[Canvas, Item, FRect], None],
        opened: Callable[[Item], object],
        *,
        click_opens: bool,
    ) -> None:
        super().__init__(notch=row_height)
        self.items: Sequence[Item] = ()
        self.empty_text = ""
        self.changed: Callable[[], object] = lambda: None
        self._index = 0
        self._row_height = row_height
        self._paint = paint
        self._opened = opened
        self._click_opens = click_opens

    @property
    def selected(self) -> Item | None:
        return self.items[self._index] if self.items else None

    def show(self, items: Sequence[Item]) -> None:
        self.items, self._content_height = items, len(items) * self._row_height
        self._index, self.offset = 0, 0

    def refill(self, items: Sequence[Item]) -> None:
        """Other rows, with the same one selected if the player has chosen any."""
        chosen = self.selected if self._index else None
        self.items, self._content_height = items, len(items) * self._row_height
        self._index = items.index(chosen) if chosen in items else 0
        self.scroll_to(self.offset)

    def row_rect(self, index: int) -> FRect:
        top = self.rect.top + index * self._row_height - self.offset
        return FRect(self.rect.left, top, self.content.width, self._row_height - 3)

    def on_key(self, key: Key) -> bool:
        if not self.items:
            return False
        if key.name == "Enter":
            if not key.repeat:
                self._open()
            return True
        page = self.rect.height // self._row_height
        before = self._index
        if jump := self._jump_for(key, 1, page, len(self.items)):
            self._select(max(0, min(self._index + int(jump), len(self.items) - 1)))
        return self._index != before if key.pad else bool(jump)

    def on_click(self, at: Point) -> None:
        index = int((at[1] - self.rect.top + self.offset) // self._row_height)
        if not self._dragging_bar and 0 <= index < len(self.items):
            self._select(index)
            if self._click_opens:
                self._open()
            else:
                self.click()

    def _select(self, index: int) -> None:
        self._index = index
        top = index * self._row_height
        self.scroll_to(max(min(self.offset, top), top + self._row_height - self.rect.height))
        self.changed()

    def _open(self) -> None:
        self.click()
        self._opened(self.items[self._index])

    def draw(self, canvas: Canvas) -> None:
        if not self.items:
            note = FRect(self.rect.left + 20, self.rect.centery - 30, self.rect.width - 40, 90)
            canvas.paragraph(self.empty_text, note, theme.BODY, theme.MUTED, "centre")
        first = int(self.offset // self._row_height)
        last = min(len(self.items), first + int(self.rect.height // self._row_height) + 2)
        with canvas.clipped(self.rect):
            for index in range(first, last):
                row = self.row_rect(index)
                hovered = self.pointer and row.collidepoint(self.pointer)
                chosen = index == self._index and (self.focused or not self._click_opens)
                edge = theme.GOLD if chosen else theme.MUTED if hovered else None
                canvas.box(row, theme.RAISED if chosen or hovered else theme.WELL, 7, edge)
                self._paint(canvas, self.items[index], row.inflate(-22, 0))
        self._draw_bar(canvas)
