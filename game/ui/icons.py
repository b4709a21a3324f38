"""Small signs that the fonts lack, as strokes in a box of 24 by 24."""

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


def draw_icon(canvas: Canvas, name: str, centre: Point, colour: Colour, size: float = 18) -> None:
    look = 'fill="none" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"'
    markup = f'<path d="{_STROKES[name]}" stroke="{colour}" {look}/>'
    canvas.shape(markup, centred(centre, size, size), (24, 24))
