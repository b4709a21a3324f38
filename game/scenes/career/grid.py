"""Pictures to point at, in any arrangement."""

import math
from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.inputs import Key
from game.ui.viewport import Point
from game.ui.widgets.base import Widget

Item = TypeVar("Item")
_DIRECTIONS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class PrizeGrid(Widget, Generic[Item]):
    """The arrows move to the nearest cell that way; at an edge, they move the focus on."""

    tracks_pointer = True

    def __init__(
        self,
        current: Item,
        paint: Callable[[Canvas, Item, FRect], None],
        pick: Callable[[Item], object] = lambda item: None,
    ) -> None:
        super().__init__()
        self.current = current
        self._cells: dict[Item, FRect] = {}
        self._paint, self._pick = paint, pick

    def place(self, cells: dict[Item, FRect]) -> None:
        first, *rest = cells.values()
        self._cells, self.rect = cells, first.unionall(rest)

    def at(self, point: Point) -> Item | None:
        return next((item for item, cell in self._cells.items() if cell.collidepoint(point)), None)

    @property
    def focus_rect(self) -> FRect:
        return self._cells[self.current]

    def on_grab(self, at: Point) -> None:
        if (item := self.at(at)) is not None:
            self.current = item

    def on_click(self, at: Point) -> None:
        if self.at(at) == self.current:
            self.press()

    def press(self) -> None:
        self.click()
        self._pick(self.current)

    def on_key(self, key: Key) -> bool:
        if key.name in ("Enter", "Space"):
            self.press()
            return True
        (dx, dy), (x, y) = _DIRECTIONS.get(key.name, (0, 0)), self.focus_rect.center
        that_way = {
            item: math.dist(cell.center, (x, y))
            for item, cell in self._cells.items()
            if (cell.centerx - x) * dx + (cell.centery - y) * dy > 1
            and (dy or abs(cell.centery - y) < 1)
        }
        if that_way:
            self.current = min(that_way, key=that_way.__getitem__)
        return bool(that_way)

    def draw(self, canvas: Canvas) -> None:
        for item, cell in self._cells.items():
            hovered = self.pointer and cell.collidepoint(self.pointer)
            self._paint(canvas, item, cell.move(0, -3 if hovered else 0))
