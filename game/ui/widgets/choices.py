"""Picking one of a few values."""

import math
from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.icons import draw_icon
from game.ui.inputs import Key
from game.ui.layout import columns
from game.ui.viewport import Point
from game.ui.widgets.base import Widget

Value = TypeVar("Value")


class Selector(Widget, Generic[Value]):
    """The options side by side. Left and Right move among them."""

    tracks_pointer = adjustable = True
    gap = 3.0

    def __init__(
        self,
        options: Mapping[Value, str],
        value: Value,
        changed: Callable[[Value], object] = lambda value: None,
    ) -> None:
        super().__init__()
        self.options = options
        self.value = value
        self._changed = changed

    def cells(self) -> dict[Value, FRect]:
        return dict(zip(self.options, columns(self.rect, len(self.options), self.gap), strict=True))

    def choose(self, value: Value) -> None:
        self.click()
        if value != self.value:
            self.value = value
            self._changed(value)

    def step(self, by: int) -> None:
        values = list(self.options)
        place = values.index(self.value) if self.value in values else -1 if by > 0 else 0
        self.choose(values[(place + by) % len(values)])

    def on_key(self, key: Key) -> bool:
        by = {"Left": -1, "Right": 1, "Space": 1, "Enter": key.pad and not key.repeat}.get(
            key.name, 0
        )
        if by:
            self.step(by)
        return bool(by)

    def nearest(self, at: Point) -> Value:
        cells = self.cells()
        return min(cells, key=lambda value: math.dist(cells[value].center, at))

    def on_click(self, at: Point) -> None:
        self.choose(self.nearest(at))

    def draw(self, canvas: Canvas) -> None:
        for value, cell in self.cells().items():
            hovered = bool(self.pointer and cell.collidepoint(self.pointer))
            self.draw_option(canvas, value, cell, hovered)

    def draw_option(self, canvas: Canvas, value: Value, cell: FRect, hovered: bool) -> None:
        chosen = value == self.value and self.enabled
        skin = theme.GOLD_SKIN if chosen else theme.PLAIN_SKIN
        skin = skin if self.enabled else theme.DISABLED_SKIN
        edge = theme.IVORY if hovered else skin.edge
        canvas.box(cell, skin.top, 7, edge, bottom=skin.bottom)
        label = self.options[value]
        style = theme.Style(16, "Bold" if chosen else "Regular")
        canvas.text(label, cell.center, style, skin.text, "centre", cell.width - 8, cell.height)


class Tabs(Selector[Value]):
    """A scene's pages. A controller's shoulder buttons turn them, wherever the focus is."""

    turns_pages = True


class Cycler(Selector[Value]):
    """One option at a time, between arrows: for many options, or long ones."""

    def on_click(self, at: Point) -> None:
        self.step(-1 if at[0] < self.rect.left + self.rect.width / 3 else 1)

    def draw(self, canvas: Canvas) -> None:
        rect, skin = self.rect, theme.PLAIN_SKIN if self.enabled else theme.DISABLED_SKIN
        canvas.box(
            rect, skin.top, 7, theme.IVORY if self.pointer else skin.edge, bottom=skin.bottom
        )
        draw_icon(canvas, "back", (rect.left + 13, rect.centery), theme.MUTED, 13)
        draw_icon(canvas, "forward", (rect.right - 13, rect.centery), theme.MUTED, 13)
        label, room = self.options.get(self.value, ""), rect.width - 44
        style = theme.Style(16, "Semibold")
        canvas.text(label, rect.center, style, skin.text, "centre", room, rect.height)


class Gallery(Selector[Value]):
    """Large tiles, each with a name and whatever `paint` puts beneath it."""

    gap = 10.0
    radius = 10.0

    def __init__(
        self,
        options: Mapping[Value, str],
        value: Value,
        changed: Callable[[Value], object],
        paint: Callable[[Canvas, Value, FRect], None],
        style: theme.Style = theme.SMALL_BOLD,
    ) -> None:
        super().__init__(options, value, changed)
        self._paint = paint
        self._style = style

    def draw_option(self, canvas: Canvas, value: Value, cell: FRect, hovered: bool) -> None:
        chosen, style = value == self.value, self._style
        edge = theme.GOLD if chosen else theme.IVORY if hovered else theme.EDGE
        canvas.box(cell, theme.RAISED if chosen else theme.WELL, 10, edge, 2 if chosen else 1)
        half_line = canvas.line_height(style) / 2
        y, room = cell.top + 7 + half_line, cell.width - 34
        label, colour = self.options[value], theme.GOLD if chosen else theme.IVORY
        canvas.text(label, (cell.left + 11, y), style, colour, width=room)
        if chosen:
            draw_icon(canvas, "tick", (cell.right - 15, y), theme.GOLD, 14)
        top = y + half_line + 2
        self._paint(canvas, value, FRect(cell.left + 11, top, cell.w - 22, cell.bottom - top - 7))
