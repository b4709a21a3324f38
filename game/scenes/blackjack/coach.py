"""The blackjack coach's panel."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.coach.blackjack.words import move_words
from game.scenes.blackjack.chart import ChartDialog
from game.scenes.scene import Context
from game.scenes.table.coach import CoachPanel
from game.scenes.table.dock import Table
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

_LABEL = theme.Style(13)


class BlackjackCoach(CoachPanel[BlackjackView, "BlackjackAdvice"]):
    def __init__(self, context: Context, table: Table, session: Session[BlackjackView]) -> None:
        super().__init__(context, session)
        self._rules = session.game.view.rules
        self._chart = table.controls.add(
            Button("Chart", self._show_chart, "B", style=theme.Style(14))
        )

    def _show_chart(self) -> None:
        self._session.host.advised()
        self.context.push(
            ChartDialog(self.context, self._rules, self.advice.cell if self.advice else None)
        )

    def arrange(self, panel: FRect) -> None:
        self._chart.visible = self.context.settings.coach and not self._session.practice
        top = panel.bottom - 33 if self.assessment else panel.top + 8
        self._chart.rect = FRect(panel.right - 86, top, 78, 25)

    def advise(self, view: BlackjackView) -> "BlackjackAdvice | None":
        return (
            coaching.blackjack_advice(view, self.context.settings.counting) if view.moves else None
        )

    def score(self, view: BlackjackView) -> Sequence[tuple[str, str]]:
        tally = view.tally
        rounds = tally.won + tally.lost + tally.pushed
        figures = [
            ("Rounds", f"{rounds:,}"),
            ("Won", f"{tally.won / rounds:.0%}" if rounds else "–"),
            ("Best streak", f"{tally.longest_streak:,}"),
        ]
        if view.rules.casino:
            figures += [
                ("Last bet", f"{view.last_bet:,}"),
                ("Biggest win", f"{tally.biggest_win:,}"),
            ]
            figures += [("Most chips", f"{tally.most_chips:,}")]
        return figures

    def draw_advice(
        self, canvas: Canvas, area: FRect, advice: "BlackjackAdvice", view: BlackjackView
    ) -> None:
        y, seen = area.top + 11, view.round
        assert seen is not None
        used = canvas.text(move_words(seen, advice.best), (area.left, y), theme.HEADING, theme.MINT)
        if advice.bust_chance is not None:
            risk, room = f"Over 21 on a hit: {advice.bust_chance:.0%}", area.width - used - 88
            style = canvas.fitted(risk, theme.Style(14), room)
            canvas.text(risk, (area.left + used + 10, y + 2), style, theme.MUTED, width=room)
        y, counted = area.top + 33, 0.0
        if count := advice.count:
            text = f"Count {signed(count.running)}, true {signed(count.true, 1)}"
            counted = canvas.text(text, (area.right, y), theme.TAG, theme.GOLD, "right") + 8
        canvas.text(advice.measure, (area.left, y), _LABEL, theme.MUTED, width=area.width - counted)
        cells = columns(FRect(area.left, area.top + 43, area.width, 35), len(advice.figures), 3)
        for (move, figure), cell in zip(advice.figures.items(), cells, strict=True):
            best, (x, y) = move is advice.best, cell.center
            canvas.box(cell, theme.WELL, 6, theme.MINT if best else None)
            canvas.text(
                move_words(seen, move), (x, y - 8), _LABEL, theme.MUTED, "centre", cell.w - 2
            )
            colour = theme.MINT if best else theme.IVORY
            canvas.text(figure, (x, y + 8), theme.SMALL_BOLD, colour, "centre")
        why = FRect(area.left, area.top + 81, area.width, area.height - 77)
        canvas.paragraph(advice.why, why, theme.SMALL)
