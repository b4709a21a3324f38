"""Help: the keys, the rules of the game at hand, and a picture chart of poker hands."""

from typing import Any

from pygame import FRect

from game.engine.cards import parse_cards
from game.scenes.dialogs.dialog import Dialog
from game.scenes.dialogs.help_text import KEYS, POKER_HANDS, RULES
from game.scenes.looks import card_sprite
from game.scenes.scene import Context
from game.session.game import Game
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import Pose, draw_card
from game.ui.layout import columns, rows
from game.ui.widgets.base import key_label
from game.ui.widgets.choices import Choice

_PAGES = {"rules": "Rules", "keys": "Keys", "hands": "Poker hands"}


class HelpDialog(Dialog):
    def __init__(self, context: Context, game: Game[Any] | None = None) -> None:
        super().__init__(context, "Help", (1040, 640))
        self.page = self.controls.add(Choice(_PAGES, "rules"))
        titles = {title: title for title in RULES}
        self._game = self.controls.add(Choice(titles, game.title if game else next(iter(RULES))))

    def arrange_body(self, body: FRect) -> None:
        self.page.rect = FRect(body.centerx - 240, self.panel.top + 16, 480, 36)
        self._game.rect = FRect(body.left, body.top + 2, body.width, 36)
        self._game.visible = self.page.value == "rules"

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        pages = {"rules": self._draw_rules, "keys": _draw_keys, "hands": self._draw_hands}
        pages[self.page.value](canvas, body)

    def _draw_rules(self, canvas: Canvas, body: FRect) -> None:
        top = body.top + 58
        for heading, text in RULES[self._game.value]:
            canvas.text(heading, (body.left, top + 12), theme.HEADING, theme.GOLD)
            area = FRect(body.left + 200, top, body.width - 200, body.bottom - top)
            top += canvas.paragraph(text, area, theme.Style(19)) + 22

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


def _draw_keys(canvas: Canvas, body: FRect) -> None:
    left, right = columns(body, 2, 30)
    for (heading, keys), area in zip(KEYS.items(), (left, *rows(right, (6, 6, 4))), strict=True):
        canvas.text(heading, (area.left, area.top + 16), theme.HEADING, theme.GOLD)
        for number, (names, meaning) in enumerate(keys):
            x, y = area.left, area.top + 48 + (40 if area is left else 31) * number
            for name in map(key_label, names.split("  ")):
                cap = FRect(x, y - 13, max(30, canvas.text_width(name, theme.SMALL_BOLD) + 16), 26)
                canvas.box(cap, theme.RAISED, 6, theme.EDGE)
                canvas.text(name, cap.center, theme.SMALL_BOLD, align="centre")
                x = cap.right + 6
            canvas.text(meaning, (area.left + 180, y))
