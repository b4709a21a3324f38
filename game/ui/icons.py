"""Small signs that the fonts lack: icons, and the keys and buttons that hints show."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.theme import Colour
from game.ui.viewport import Point

_STROKES = {
    "tick": "M5 13l5 5L19 7",
    "cross": "M6 6l12 12M18 6L6 18",
    "minus": "M6 12h12",
    "plus": "M6 12h12M12 6v12",
    "back": "M15 5l-7 7 7 7",
    "forward": "M9 5l7 7-7 7",
    "first": "M18 5l-7 7 7 7M6 5v14",
    "last": "M6 5l7 7-7 7M18 5v14",
}
"""In a box of 24 by 24."""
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


def draw_icon(canvas: Canvas, name: str, centre: Point, colour: Colour, size: float = 18) -> None:
    look = 'fill="none" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"'
    markup = f'<path d="{_STROKES[name]}" stroke="{colour}" {look}/>'
    canvas.shape(markup, centred(centre, size, size), (24, 24))
