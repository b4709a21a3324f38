"""Passing notices, over whatever scene is showing."""

from typing import NamedTuple

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.motion import Timer

_WIDTH, _MOST = 400, 3


class Toast(NamedTuple):
    text: str
    warning: bool
    stays: bool
    timer: Timer


class Toasts:
    def __init__(self) -> None:
        self.showing: list[Toast] = []

    def add(self, text: str, *, warning: bool = False, stays: bool = False) -> None:
        """A warning stays its full time. A mere notice gives way to the next, unless it `stays`."""
        stays |= warning
        seconds = (5 if stays else 1.4) + len(text) / 25
        kept = [toast for toast in self.showing if toast.stays and toast.text != text]
        self.showing = [*kept, Toast(text, warning, stays, Timer(seconds))][-_MOST:]

    def update(self, dt: float) -> bool:
        """Whether any has gone."""
        before = len(self.showing)
        for toast in self.showing:
            toast.timer.update(dt)
        self.showing = [toast for toast in self.showing if toast.timer.running]
        return len(self.showing) != before

    def draw(self, canvas: Canvas) -> None:
        top, style = 50.0, theme.Style(16, "Semibold")
        for toast in self.showing:
            lines = canvas.wrap(toast.text, style, _WIDTH * canvas.text_scale)[:7]
            width = max(canvas.text_width(line, style) for line in lines)
            plate = FRect(0, top, width + 40, len(lines) * canvas.line_height(style) + 20)
            plate.right = canvas.area.right - 10
            canvas.box(plate.move(0, 4), "#00000090", 12)
            canvas.box(plate, theme.RAISED, 12, theme.CORAL if toast.warning else theme.GOLD, 2)
            for number, line in enumerate(lines):
                y = top + 10 + (number + 0.5) * canvas.line_height(style)
                canvas.text(line, (plate.centerx, y), style, align="centre")
            top = plate.bottom + 8
