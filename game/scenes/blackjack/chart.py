"""The basic-strategy chart for a table's rules, with the present cell marked."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.blackjack.rules import BlackjackRules
from game.scenes.dialogs.dialog import Dialog
from game.scenes.scene import Context
from game.session import coaching
from game.session.blackjack.wording import house_rules
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns
from game.ui.widgets.buttons import Checkbox

if TYPE_CHECKING:
    from game.coach.blackjack.chart import Chart, Row

_SKINS = {
    "H": theme.GREEN_SKIN,
    "S": theme.RED_SKIN,
    "D": theme.BLUE_SKIN,
    "P": theme.VIOLET_SKIN,
    "R": theme.PLAIN_SKIN,
}
_ROW_HEIGHT = 31


class ChartDialog(Dialog):
    def __init__(
        self, context: Context, rules: BlackjackRules, cell: tuple[str, str] | None
    ) -> None:
        super().__init__(context, "Basic strategy", (1160 if rules.casino else 860, 620))
        self._rules = rules
        self._cell = cell
        self._chart: Chart | None = None
        self._counting = self.controls.add(
            Checkbox(
                "Count cards: the coach shows the Hi-Lo count and judges by the cards unseen",
                lambda ticked: context.change_settings(counting=ticked),
                context.settings.counting,
            )
        )
        context.ask_coach(lambda: coaching.strategy_chart(rules), self._show)

    def _show(self, chart: "Chart") -> None:
        self._chart = chart

    def arrange_body(self, body: FRect) -> None:
        self._counting.rect = FRect(body.left, body.bottom - 28, 620, 28)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        rules = " · ".join(house_rules(self._rules))
        canvas.text(rules, (body.left, body.top + 6), theme.SMALL, theme.MUTED, width=body.width)
        if self._chart is None:
            canvas.text("Working out the chart…", body.center, theme.BODY, theme.MUTED, "centre")
            return
        grid = FRect(body.left, body.top + 28, body.width, 0)
        sections = self._chart.sections
        for (title, rows), area in zip(sections, columns(grid, len(sections), 22), strict=True):
            self._draw_section(canvas, area, title, self._chart.columns, rows)
        self._draw_legend(canvas, self._chart, body.left, body.bottom - 56)

    def _draw_section(
        self,
        canvas: Canvas,
        area: FRect,
        title: str,
        upcards: tuple[str, ...],
        rows: "tuple[Row, ...]",
    ) -> None:
        canvas.text(title, (area.left, area.top + 14), theme.HEADING, theme.GOLD)
        canvas.text(
            "Dealer shows", (area.right, area.top + 16), theme.Style(14), theme.MUTED, "right"
        )
        marked = None
        for number, (label, codes) in enumerate((("", upcards), *rows)):
            line = FRect(
                area.left, area.top + 26 + number * _ROW_HEIGHT, area.width, _ROW_HEIGHT - 2
            )
            first, *cells = columns(line, (1.6, *[1] * len(upcards)), 2)
            canvas.text(label, first.midleft, theme.SMALL_BOLD)
            for upcard, code, cell in zip(upcards, codes, cells, strict=True):
                if label:
                    canvas.box(cell, _SKINS[code[0]].top, 4)
                canvas.text(code, cell.center, theme.SMALL_BOLD, align="centre")
                marked = (cell, code) if (label, upcard) == self._cell else marked
        if marked:
            canvas.box(marked[0].inflate(12, 12), theme.GOLD, 8, theme.IVORY, 2)
            canvas.text(marked[1], marked[0].center, theme.FIGURE, theme.INK, "centre")

    def _draw_legend(self, canvas: Canvas, chart: "Chart", x: float, y: float) -> None:
        from game.coach.blackjack.chart import LEGEND

        used = {code for _, rows in chart.sections for _, codes in rows for code in codes}
        for code, meaning in LEGEND.items():
            if code in used:
                canvas.box(FRect(x, y - 12, 26, 24), _SKINS[code[0]].top, 4)
                canvas.text(code, (x + 13, y), theme.SMALL_BOLD, align="centre")
                x += 46 + canvas.text(meaning, (x + 32, y), theme.Style(14), theme.MUTED)
