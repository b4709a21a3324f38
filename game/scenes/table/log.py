"""The log: newest line on top, with cards drawn as rank and suit."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from pygame import FRect

from game.engine.cards import Card, Suit
from game.scenes import moves
from game.scenes.table.frame import paint_glass
from game.session.game import LOG_LENGTH, Line, Tone
from game.session.phrases import with_cards
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.widgets.buttons import Button, QuietButton
from game.ui.widgets.scrolling import Passage, TextPane, Token

_LOOKS = {
    Tone.PLAIN: (theme.IVORY, theme.SMALL),
    Tone.HEADING: (theme.SKY, theme.SMALL_BOLD),
    Tone.TURN: (theme.GOLD, theme.SMALL_BOLD),
    Tone.GOOD: (theme.MINT, theme.SMALL_BOLD),
    Tone.BAD: (theme.CORAL, theme.SMALL_BOLD),
    Tone.TALK: (theme.MUTED, theme.Style(15, "It")),
}
_RED, _BLUE, _GREEN = "#b8202f", "#1558b0", "#12703c"
_TWO_COLOURS = {Suit.HEARTS: _RED, Suit.DIAMONDS: _RED}
_FOUR_COLOURS = {Suit.HEARTS: _RED, Suit.DIAMONDS: _BLUE, Suit.CLUBS: _GREEN}
_BUTTON_WIDTH = 54


def _token(card: Card, four_colour: bool) -> Token:
    rank, suit = str(card)[0], str(card)[1]
    ink = (_FOUR_COLOURS if four_colour else _TWO_COLOURS).get(card.suit, theme.INK)
    return Token(rank.replace("T", "10"), f"suits/{suit}", ink)


@lru_cache(maxsize=2 * LOG_LENGTH)
def _passage(line: Line, four_colour: bool) -> Passage:
    # What somebody says stays in their words.
    parts = [line.text] if line.tone is Tone.TALK else with_cards(line.text)
    pieces = [part if isinstance(part, str) else _token(part, four_colour) for part in parts]
    return Passage(line.text, *_LOOKS[line.tone], () if parts == [line.text] else tuple(pieces))


class LogPanel:
    def __init__(self, controls: Controls, clear: Callable[[], object] | None = None) -> None:
        self.open = False
        self.pane = controls.add(TextPane())
        self._clear = clear and controls.add(Button("Clear", clear, style=theme.Style(14)))
        self._panel = FRect()
        self._shown: tuple[Sequence[Line], bool] = (), False

    def toggle(self) -> None:
        self.open = not self.open

    def show(self, lines: Sequence[Line], *, four_colour: bool = False) -> None:
        if (lines, four_colour) != self._shown:
            self._shown = lines, four_colour
            self.pane.show([_passage(line, four_colour) for line in reversed(lines)])
            self.pane.scroll_to(0)

    def arrange(self, canvas: Canvas, panel: FRect) -> None:
        line, self._panel = canvas.line_height(theme.SMALL), panel
        whole_lines = (panel.height - 14) // line * line
        width = panel.width - 16 - (_BUTTON_WIDTH + 3 if self._clear else 0)
        self.pane.rect = FRect(panel.left + 10, panel.centery - whole_lines / 2, width, whole_lines)
        self.pane.visible = self.open
        if self._clear:
            self._clear.visible, self._clear.click_focuses = self.open, False
            corner = (panel.right - 8 - _BUTTON_WIDTH, panel.top + 8)
            self._clear.rect = FRect(corner, (_BUTTON_WIDTH, 28))

    def draw(self, canvas: Canvas) -> None:
        if self.open:
            paint_glass(canvas, self._panel)


class LogButton(QuietButton):
    def __init__(self, log: LogPanel) -> None:
        super().__init__("Hide log", log.toggle, moves.LOG)
        self._log = log

    def refresh(self) -> None:
        self.label = "Hide log" if self._log.open else "Log"
