"""The blackjack coach's panel."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.coach.blackjack.words import move_words
from game.scenes import moves
from game.scenes.blackjack.chart import ChartDialog
from game.scenes.scene import Context
from game.scenes.table.coach import CoachPanel, take_line
from game.scenes.table.dock import TableActions
from game.session import coaching
from game.session.blackjack.view import BlackjackView
from game.session.phrases import signed
from game.session.session import Session
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.coach.blackjack.advice import BlackjackAdvice

_LABEL = theme.Style(14)


class BlackjackCoach(CoachPanel[BlackjackView, "BlackjackAdvice"]):
    def __init__(
        self, context: Context, table: TableActions, session: Session[BlackjackView]
    ) -> None:
        super().__init__(context, session)
        self._rules = session.game.view.rules
        self._chart = table.controls.add(
            Button("Chart", self._show_chart, moves.CHART, style=theme.Style(14))
        )

    def _show_chart(self) -> None:
        self._session.host.advised()
        self.context.push(
            ChartDialog(self.context, self._rules, self.advice.cell if self.advice else None)
        )

    def arrange(self, panel: FRect) -> None:
        self._chart.visible = self.on and self._rules.house.graded and not self._session.practice
        top = panel.bottom - 36 if self.assessment else panel.top + 8
        self._chart.rect = FRect(panel.right - 104, top, 96, 28)

    def draw(self, canvas: Canvas, panel: FRect, view: BlackjackView) -> None:
        taken = 28 if self.assessment and self._chart.visible else 0
        super().draw(canvas, FRect(panel.topleft, (panel.width, panel.height - taken)), view)

    def advise(self, view: BlackjackView) -> "BlackjackAdvice | None":
        return (
            coaching.blackjack_advice(view, self.context.settings.counting) if view.moves else None
        )

    def draw_advice(
        self, canvas: Canvas, area: FRect, advice: "BlackjackAdvice", view: BlackjackView
    ) -> None:
        seen, count = view.round, advice.count
        assert seen is not None
        line, best = take_line(canvas, area, theme.HEADING, 2), move_words(seen, advice.best)
        used = canvas.text(best, line.midleft, theme.HEADING, theme.MINT, "left", 130, line.height)
        aside = "" if advice.bust_chance is None else f"Hit busts {advice.bust_chance:.0%}"
        aside = f"Count {signed(count.running)}, true {signed(count.true, 1)}" if count else aside
        at, room = (line.left + used + 8, line.centery + 2), line.width - used - 104
        canvas.text(aside, at, _LABEL, theme.GOLD if count else theme.MUTED, "left", room, line.h)
        line = take_line(canvas, area, _LABEL)
        canvas.text(advice.measure, line.midleft, _LABEL, theme.MUTED, "left", *line.size)
        names, figures = take_line(canvas, area, _LABEL), take_line(canvas, area, _LABEL, 3)
        cells = columns(names.union(figures), len(advice.figures), 2)
        for (move, figure), cell in zip(advice.figures.items(), cells, strict=True):
            chosen, x, size = move is advice.best, cell.centerx, (cell.width, names.height)
            canvas.box(cell, theme.WELL, 6, theme.MINT if chosen else None)
            name, colour = move_words(seen, move), theme.MINT if chosen else theme.IVORY
            canvas.text(name, (x, names.centery), _LABEL, theme.MUTED, "centre", *size)
            canvas.text(figure, (x, figures.centery), theme.SMALL_BOLD, colour, "centre", *size)
        canvas.paragraph(advice.why, area.inflate(0, 4).move(0, 2), theme.SMALL)
