"""A position from 0 to 1."""

from collections.abc import Callable

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Key
from game.ui.layout import centred
from game.ui.viewport import Point
from game.ui.widgets.base import Widget

_KNOB = 20


class Slider(Widget):
    """Its owner keeps `position` up to date from `dragged` and `stepped`."""

    adjustable = True

    def __init__(
        self, dragged: Callable[[float], object], stepped: Callable[[int], object]
    ) -> None:
        super().__init__()
        self.position = 0.0
        self._dragged = dragged
        self._stepped = stepped

    def on_grab(self, at: Point) -> None:
        self.on_drag(at)

    def on_drag(self, at: Point) -> None:
        share = (at[0] - self.rect.left - _KNOB / 2) / (self.rect.width - _KNOB)
        self._dragged(min(max(share, 0), 1))

    def on_click(self, at: Point) -> None:
        self.click()

    def on_wheel(self, notches: int) -> bool:
        self._stepped(notches)
        return True

    def on_key(self, key: Key) -> bool:
        by = {"Left": -1, "Right": 1}.get(key.name, 0)
        if by:
            self._stepped(by)
            self.click()
        return bool(by)

    def draw(self, canvas: Canvas) -> None:
        track = centred(self.rect.center, self.rect.width - _KNOB, 6)
        canvas.box(track, theme.EDGE if self.enabled else theme.RAISED, 3)
        x = track.left + track.width * self.position
        if self.enabled:
            with canvas.clipped(FRect(track.left, track.top, x - track.left, track.height)):
                canvas.box(track, theme.GOLD, 3)
        size = _KNOB if self.pointer or self.held else _KNOB - 2
        knob = theme.IVORY if self.enabled else theme.EDGE
        canvas.box(centred((x, track.centery), size, size), knob, _KNOB)
