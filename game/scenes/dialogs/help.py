"""Help: the keys, the rules of the game at hand, and a picture chart of poker hands."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.engine.cards import parse_cards
from game.scenes.dialogs.dialog import Dialog
from game.scenes.dialogs.help_text import GETTING_ON, KEYS, POKER_HANDS, RULES, Section
from game.scenes.looks import card_sprite
from game.scenes.scene import Context
from game.session.game import Game
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import Pose, draw_card
from game.ui.inputs import STAND_INS
from game.ui.layout import columns, rows
from game.ui.widgets.base import key_label
from game.ui.widgets.choices import Selector

_PAGES = {"rules": "Rules", "keys": "Keys", "hands": "Poker hands", "more": "Career and training"}
_KEY_ROW = 31


class HelpDialog(Dialog):
    def __init__(self, context: Context, game: Game[Any] | None = None) -> None:
        super().__init__(context, "Help", (1040, 640))
        self.page = self.controls.add(Selector(_PAGES, "rules"))
        titles = {title: title for title in RULES}
        shown = game.title if game and game.title in RULES else next(iter(RULES))
        self._game = self.controls.add(Selector(titles, shown))

    def arrange_body(self, body: FRect) -> None:
        self.page.rect = FRect(body.centerx - 330, self.panel.top + 16, 660, 36)
        self._game.rect = FRect(body.left, body.top + 2, body.width, 36)
        self._game.visible = self.page.value == "rules"

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        pages = {
            "rules": self._draw_rules,
            "keys": _draw_keys,
            "hands": self._draw_hands,
            "more": _draw_getting_on,
        }
        pages[self.page.value](canvas, body)

    def _draw_rules(self, canvas: Canvas, body: FRect) -> None:
        below = FRect(body.left, body.top + 58, body.width, body.height - 58)
        _draw_sections(canvas, below, RULES[self._game.value])

    def _draw_hands(self, canvas: Canvas, body: FRect) -> None:
        cells = [cell for half in columns(body, 2, 20) for cell in rows(half, 5)]
        for number, ((name, meaning, example, made), cell) in enumerate(
            zip(POKER_HANDS, cells, strict=True), 1
        ):
            canvas.box(cell, theme.WELL, 10)
            canvas.text(
                f"{number}. {name}", (cell.left + 14, cell.top + 28), theme.HEADING, theme.GOLD
            )
            canvas.paragraph(meaning, FRect(cell.left + 14, cell.top + 46, 180, 44), theme.SMALL)
            for place, card in enumerate(parse_cards(example)):
                at = (cell.right - 42 - (4 - place) * 50, cell.centery)
                draw_card(
                    canvas,
                    Pose(card_sprite(card, self.context.settings), at, 58, dim=place >= made),
                )


def _draw_sections(canvas: Canvas, area: FRect, sections: Sequence[Section]) -> None:
    top = area.top
    for heading, text in sections:
        canvas.text(heading, (area.left, top + 12), theme.HEADING, theme.GOLD)
        beside = FRect(area.left + 200, top, area.width - 200, area.bottom - top)
        top += canvas.paragraph(text, beside, theme.Style(19)) + 22


def _draw_getting_on(canvas: Canvas, body: FRect) -> None:
    _draw_sections(canvas, body.inflate(0, -24), GETTING_ON)


def _draw_keys(canvas: Canvas, body: FRect) -> None:
    for column, area in zip(KEYS, columns(body, 2, 30), strict=True):
        y = area.top + 12
        for heading, keys in column.items():
            canvas.text(heading, (area.left, y), theme.HEADING, theme.GOLD)
            for names, meaning in keys:
                y += _KEY_ROW
                x = area.left
                for name in names.split("  "):
                    x += _draw_cap(canvas, key_label(name), x, y) + 6
                canvas.text(meaning, (area.left + 190, y), width=area.width - 190)
            y += _KEY_ROW + 10
    foot = FRect(body.left, body.bottom - 44, body.width, 44)
    canvas.box(foot, theme.WELL, 8)
    label, *cells = columns(foot, 1 + len(STAND_INS), 0)
    for cell, (name, other) in zip(cells, STAND_INS.items(), strict=True):
        canvas.text(name, (cell.centerx, cell.top + 13), theme.SMALL, theme.MUTED, "centre")
        style = canvas.fitted(key_label(other), theme.SMALL_BOLD, cell.width - 4)
        canvas.text(key_label(other), (cell.centerx, cell.top + 31), style, align="centre")
    canvas.text("No such key?", (label.left + 10, label.top + 13), theme.SMALL, theme.GOLD)
    canvas.text("Press", (label.left + 10, label.top + 31), theme.SMALL, theme.GOLD)


def _draw_cap(canvas: Canvas, name: str, left: float, y: float) -> float:
    cap = FRect(left, y - 13, max(30, canvas.text_width(name, theme.SMALL_BOLD) + 16), 26)
    canvas.box(cap, theme.RAISED, 6, theme.EDGE)
    canvas.text(name, cap.center, theme.SMALL_BOLD, align="centre")
    return cap.width
