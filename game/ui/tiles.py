"""A figure over its label."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas


def draw_figure(
    canvas: Canvas, cell: FRect, label: str, value: str, colour: theme.Colour = theme.GOLD
) -> None:
    room, (x, y) = cell.width - 8, cell.center
    canvas.text(value, (x, y - 10), theme.LARGE, colour, "centre", room, 30)
    canvas.text(label, (x, y + 15), theme.Style(14), theme.MUTED, "centre", room, 21)
