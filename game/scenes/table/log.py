"""The log: newest line on top."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from pygame import FRect

from game.session.log import LOG_LENGTH, Line, Tone
from game.ui import theme
from game.ui.controls import Controls
from game.ui.widgets.buttons import Button
from game.ui.widgets.scrolling import Passage, TextPane

_LOOKS = {
    Tone.PLAIN: (theme.IVORY, theme.SMALL),
    Tone.HEADING: (theme.SKY, theme.SMALL_BOLD),
    Tone.TURN: (theme.GOLD, theme.SMALL_BOLD),
    Tone.GOOD: (theme.MINT, theme.SMALL_BOLD),
    Tone.BAD: (theme.CORAL, theme.SMALL_BOLD),
    Tone.TALK: (theme.MUTED, theme.Style(15, "It")),
}


@lru_cache(maxsize=2 * LOG_LENGTH)
def _passage(line: Line) -> Passage:
    return Passage(line.text, *_LOOKS[line.tone])


class LogPanel:
    def __init__(self, controls: Controls, clear: Callable[[], object] | None = None) -> None:
        self.pane = controls.add(TextPane())
        self._clear = clear and controls.add(Button("Clear", clear, style=theme.Style(14)))
        self._lines: Sequence[Line] = ()

    def show(self, lines: Sequence[Line]) -> None:
        if lines != self._lines:
            self._lines = lines
            self.pane.show([*map(_passage, reversed(lines))])
            self.pane.scroll_to(0)

    def arrange(self, panel: FRect) -> None:
        whole_lines = (panel.height - 18) // theme.SMALL.line_height * theme.SMALL.line_height
        self.pane.rect = FRect(panel.left + 10, panel.top + 9, panel.width - 16, whole_lines)
        if self._clear:
            self.pane.rect.width -= 56
            self._clear.rect = FRect(panel.right - 57, panel.top + 9, 49, 25)
