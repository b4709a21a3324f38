"""Labelled widgets, in rows."""

from collections.abc import Sequence

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns
from game.ui.widgets.base import Widget

Field = tuple[str, Widget, float]
"""A label, its widget, and the widget's share of the row's width."""

ROW_HEIGHT = 72


class Form:
    def __init__(self) -> None:
        self._labels: list[tuple[str, Widget]] = []

    def arrange(
        self, area: FRect, rows: Sequence[Sequence[Field]], every: Sequence[Widget]
    ) -> None:
        """Show these rows, and hide the rest of `every` widget."""
        self._labels = [(label, widget) for row in rows for label, widget, _ in row]
        for widget in every:
            widget.visible = any(widget is shown for _, shown in self._labels)
        for number, row in enumerate(rows):
            line = FRect(area.left, area.top + number * ROW_HEIGHT + 23, area.width, 38)
            places = columns(line, [share for _, _, share in row], 16)
            for (_, widget, _), place in zip(row, places, strict=True):
                widget.rect = place

    def draw(self, canvas: Canvas) -> None:
        for label, widget in self._labels:
            at = (widget.rect.left + 1, widget.rect.top - 14)
            canvas.text(label, at, theme.SMALL, theme.MUTED, width=widget.rect.width + 12)
