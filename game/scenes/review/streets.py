"""One opponent's range at the end of each street, small, in a column to choose from."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pygame import FRect

from game.coach.costs import percent
from game.coach.poker.grids import RangeGrid
from game.engine.poker.events import Street
from game.scenes.review.grid import paint_grid
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import Pose, draw_card
from game.ui.layout import rows
from game.ui.viewport import Point
from game.ui.widgets.choices import Selector

_NAMES = dict(zip(Street, ("Before the flop", "Flop", "Turn", "River"), strict=True))
_SIDE, _CARD = 84, 34
_LABEL = theme.Style(14)


class StreetEnd(NamedTuple):
    cards: tuple[str, ...]
    """The sprites of those that the street brought."""
    grid: RangeGrid | None


class Streets(Selector[Street]):
    # The keys that step through the hand do the same.
    focusable = False

    def __init__(self, chosen: Callable[[Street], object]) -> None:
        super().__init__(_NAMES, Street.PREFLOP)
        self.ends: Mapping[Street, StreetEnd] = {}
        self._chosen = chosen

    def cells(self) -> dict[Street, FRect]:
        return dict(zip(Street, rows(self.rect, len(Street), 4), strict=True))

    def choose(self, value: Street) -> None:
        if value in self.ends:
            self.click()
            self._chosen(value)

    def on_click(self, at: Point) -> None:
        cells = self.cells()
        self.choose(min(cells, key=lambda street: abs(cells[street].centery - at[1])))

    def draw_option(self, canvas: Canvas, value: Street, cell: FRect, hovered: bool) -> None:
        end, x = self.ends.get(value), cell.left + _SIDE + 20
        if end is None:
            canvas.text(_NAMES[value], (x, cell.top + 20), theme.BODY_BOLD, theme.FAINT)
            return
        chosen = value is self.value
        edge = theme.GOLD if chosen else theme.IVORY if hovered else None
        canvas.box(cell, theme.RAISED if chosen else theme.WELL, 8, edge)
        canvas.text(_NAMES[value], (x, cell.top + 18), theme.BODY_BOLD)
        for place, sprite in enumerate(end.cards):
            draw_card(
                canvas, Pose(sprite, (x + (place + 0.45) * (_CARD + 4), cell.top + 66), _CARD)
            )
        if grid := end.grid:
            area = FRect(cell.left + 6, cell.centery - _SIDE / 2, _SIDE, _SIDE)
            canvas.stamp(grid, area, lambda: paint_grid(canvas, area, grid, theme.SKY))
            self._draw_width(canvas, value, grid.width, (cell.right - 12, cell.top + 52))

    def _draw_width(self, canvas: Canvas, street: Street, width: float, at: Point) -> None:
        """A street can make the hands more evenly likely, which looks wider, but it adds none."""
        earlier = [end.grid.width for s, end in self.ends.items() if s < street and end.grid]
        if round(100 * width) > round(100 * min(earlier, default=1)):
            figure, style, label = "Evened out", theme.SMALL_BOLD, "no new hands"
        else:
            figure, style, label = (
                percent(width) if width < 0.995 else "100%",
                theme.LARGE,
                "of hands",
            )
        canvas.text(figure, at, style, theme.SKY, "right")
        canvas.text(label, (at[0], at[1] + 25), _LABEL, theme.MUTED, "right")
