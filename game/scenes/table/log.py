"""The log: newest line on top, with cards drawn as rank and suit."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from pygame import FRect

from game.engine.cards import Card, Suit
from game.session.game import LOG_LENGTH, Line, Tone
from game.session.phrases import with_cards
from game.ui import theme
from game.ui.controls import Controls
from game.ui.widgets.buttons import Button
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
_BUTTON_WIDTH = 58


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
    def __init__(
        self,
        controls: Controls,
        clear: Callable[[], object] | None = None,
        review: Callable[[], object] | None = None,
    ) -> None:
        self.pane = controls.add(TextPane())
        self._buttons = [
            controls.add(Button(label, action, key, style=theme.Style(14)))
            for label, action, key in (("Review", review, "V"), ("Clear", clear, ""))
            if action
        ]
        for button in self._buttons:
            button.hint, button.click_focuses = "", False
        self._shown: tuple[Sequence[Line], bool] = (), False

    def show(self, lines: Sequence[Line], *, four_colour: bool = False) -> None:
        if (lines, four_colour) != self._shown:
            self._shown = lines, four_colour
            self.pane.show([_passage(line, four_colour) for line in reversed(lines)])
            self.pane.scroll_to(0)

    def arrange(self, panel: FRect) -> None:
        whole_lines = (panel.height - 18) // theme.SMALL.line_height * theme.SMALL.line_height
        width = panel.width - 16 - (_BUTTON_WIDTH + 3 if self._buttons else 0)
        self.pane.rect = FRect(panel.left + 10, panel.top + 9, width, whole_lines)
        for place, button in enumerate(self._buttons):
            corner = (panel.right - 8 - _BUTTON_WIDTH, panel.top + 9 + 31 * place)
            button.rect = FRect(corner, (_BUTTON_WIDTH, 25))
