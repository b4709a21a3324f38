"""Help: the rules of the game at hand, the controls, and a picture chart of poker hands."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.cards import parse_cards
from game.scenes.dialogs import help_text
from game.scenes.dialogs.dialog import Dialog
from game.scenes.dialogs.help_text import RULES, Keys, Section
from game.scenes.looks import card_sprite
from game.scenes.moves import GROUPS
from game.scenes.scene import Context
from game.ui import theme
from game.ui.bindings import key_label
from game.ui.canvas import Canvas
from game.ui.cards import Pose, draw_card
from game.ui.icons import draw_hint, hint_size
from game.ui.inputs import STAND_INS
from game.ui.layout import columns
from game.ui.widgets.choices import Selector, Tabs
from game.ui.widgets.scrolling import ScrollArea

_PAGES = {"rules": "Rules", "keys": "Controls", "hands": "Poker hands", "more": "Ways to play"}
_ENDLESS = 10_000


class HelpDialog(Dialog):
    def __init__(self, context: Context, title: str = "") -> None:
        super().__init__(context, "Help", (1120, 660))
        add = self.controls.add
        self.page = add(Tabs(_PAGES, "rules", self._rewind))
        shown = title if title in RULES else next(iter(RULES))
        self._game = add(Selector({title: title for title in RULES}, shown, self._rewind))
        self._sheet = add(ScrollArea(self._draw_page))

    def _rewind(self, page: str) -> None:
        self._sheet.scroll_to(0)

    def arrange_body(self, body: FRect) -> None:
        self.page.rect = FRect(body.centerx - 360, self.panel.top + 14, 720, 38)
        self._game.rect = FRect(body.left, body.top + 2, body.width, 38)
        self._game.visible = self.page.value == "rules"
        top = body.top + (58 if self._game.visible else 0)
        self._sheet.rect = FRect(body.left, top, body.width, body.bottom - top)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        return

    def _draw_page(self, canvas: Canvas, area: FRect) -> float:
        match self.page.value:
            case "rules":
                return _draw_sections(canvas, area, RULES[self._game.value])
            case "keys":
                return self._draw_controls(canvas, area)
            case "hands":
                return self._draw_hands(canvas, area)
        return _draw_sections(canvas, area, help_text.GETTING_ON)

    def _draw_hands(self, canvas: Canvas, area: FRect) -> float:
        halves, pitch = columns(area, 2, 16), 64 + 48 * canvas.text_scale
        for index, (name, meaning, example, made) in enumerate(help_text.POKER_HANDS):
            half = halves[index // 5]
            cell = FRect(half.left, half.top + index % 5 * pitch, half.width, pitch - 8)
            canvas.box(cell, theme.WELL, 10)
            left, room = cell.left + 14, cell.width - 296
            title = f"{index + 1}. {name}"
            canvas.text(title, (left, cell.top + 28), theme.HEADING, theme.GOLD, width=room)
            canvas.paragraph(meaning, FRect(left, cell.top + 48, room, pitch - 60), theme.SMALL)
            for place, card in enumerate(parse_cards(example)):
                at = (cell.right - 42 - (4 - place) * 50, cell.centery)
                sprite = card_sprite(card, self.context.settings)
                draw_card(canvas, Pose(sprite, at, 58, dim=place >= made))
        return 5 * pitch - 8

    def _draw_controls(self, canvas: Canvas, area: FRect) -> float:
        """Those of the device in use, as the player has set them."""
        bindings = self.context.bindings
        pad = bindings.on_controller
        listed: Keys = dict(help_text.FIXED_BUTTONS if pad else help_text.FIXED_KEYS)
        for title, moves in GROUPS.items():
            listed[title] = tuple((bindings.hint(m), m.label) for m in moves if bindings.hint(m))
        if not pad:
            listed["No such key?"] = tuple((other, name) for name, other in STAND_INS.items())
        places, pitch = columns(area, 3, 24), canvas.line_height(theme.BODY) + 5
        heights = [0.0] * len(places)
        for heading, keys in listed.items():
            column = heights.index(min(heights))
            place, y = places[column], area.top + heights[column] + pitch * 0.6
            canvas.text(heading, (place.left + 6, y), theme.HEADING, theme.GOLD, width=place.width)
            for names, meaning in keys:
                y, x = y + pitch, place.left + 6
                for name in map(key_label, names.split("  ")):
                    width = hint_size(canvas, name)[0]
                    draw_hint(canvas, name, (x + width / 2, y), pad=pad)
                    x += width + 6
                x = max(x + 2, place.left + 64)
                canvas.text(meaning, (x, y), width=place.right - x)
            heights[column] = y + pitch - area.top
        return max(heights) - pitch / 2


def _draw_sections(canvas: Canvas, area: FRect, sections: Sequence[Section]) -> float:
    top, style, indent = area.top + 6, theme.Style(19), 100 + 100 * canvas.text_scale
    for heading, text in sections:
        at = (area.left + 6, top + canvas.line_height(style) / 2)
        canvas.text(heading, at, theme.HEADING, theme.GOLD, width=indent - 16)
        beside = FRect(area.left + indent, top, area.width - indent, _ENDLESS)
        top += canvas.paragraph(text, beside, style) + 22
    return top - 16 - area.top
