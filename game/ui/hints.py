"""The small pictures of a key or a controller's button that say what to press."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.viewport import Point

_FACES = {"A": theme.MINT, "B": theme.CORAL, "X": theme.SKY, "Y": theme.GOLD}
_HEIGHT, _MOST_GROWTH = 20, 1.2
_LETTERS = theme.Style(14, "Bold")


def hint_size(canvas: Canvas, label: str) -> Point:
    """It grows less than the words beside it, which need the room."""
    growth = min(canvas.text_scale, _MOST_GROWTH)
    width = canvas.text_width(label, _LETTERS._replace(fixed=True)) + 10
    return max(_HEIGHT, width) * growth, _HEIGHT * growth


def draw_hint(canvas: Canvas, label: str, centre: Point, *, pad: bool) -> FRect:
    cap = centred(centre, *hint_size(canvas, label))
    if pad:
        fill = _FACES.get(label, theme.IVORY)
        canvas.box(cap, fill, cap.height / 2 if label in _FACES else 6, theme.INK)
    else:
        canvas.box(cap, "#0b1018b8", 4, "#f4efe230")
    colour = theme.INK if pad else theme.IVORY
    canvas.text(label, cap.center, _LETTERS, colour, "centre", cap.width - 6, cap.height)
    return cap
