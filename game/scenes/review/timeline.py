"""A hand from start to end: the chance to win, the graded decisions, and the place reached."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.coach.costs import percent
from game.coach.grades import Grade
from game.scenes.review.study import Study
from game.scenes.table.coach import GRADE_COLOURS
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.graph import Plot, Series
from game.ui.icons import draw_icon
from game.ui.layout import centred
from game.ui.tiles import draw_figure
from game.ui.viewport import Point
from game.ui.widgets.base import Widget

_MARK = theme.Style(14, "Bold", fixed=True)
_MARKS = {Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}
"""As in chess, so that a grade is not told by its colour alone."""


class Timeline(Widget):
    focusable = False

    def __init__(self, study: Callable[[], Study[Any]]) -> None:
        super().__init__()
        self._study = study

    @property
    def _plot(self) -> Plot:
        area = FRect(
            self.rect.left + 14, self.rect.top + 12, self.rect.width - 116, self.rect.h - 24
        )
        return Plot(area, 0, len(self._study().frames) - 1, 0, 1)

    def on_grab(self, at: Point) -> None:
        self.on_drag(at)

    def on_drag(self, at: Point) -> None:
        plot, study = self._plot, self._study()
        index = round((at[0] - plot.rect.left) / plot.rect.width * plot.right)
        if index != study.index:
            study.go_to(index)

    def on_wheel(self, notches: int) -> bool:
        self._study().go_to(self._study().index - notches)
        return True

    def draw(self, canvas: Canvas) -> None:
        study, plot = self._study(), self._plot
        canvas.box(self.rect, theme.WELL, 8)
        canvas.fill(FRect(plot.rect.left, plot.rect.centery, plot.rect.width, 1), theme.EDGE)
        heights = [study.chances[frame.done] if study.chances else 0.5 for frame in study.frames]
        if study.chances:
            plot.draw(canvas, [Series(list(enumerate(heights)), theme.SKY, filled=True)])
        x = plot.at((study.index, 0))[0]
        canvas.fill(FRect(x - 1, self.rect.top + 2, 2, self.rect.height - 4), theme.IVORY)
        for index, frame in enumerate(study.frames):
            if verdict := study.verdict_at(frame):
                at = plot.at((index, heights[index]))
                canvas.box(centred(at, 20, 20), GRADE_COLOURS[verdict.grade], 10, theme.INK)
                if verdict.grade is Grade.GOOD:
                    draw_icon(canvas, "tick", at, theme.INK, 13)
                else:
                    canvas.text(_MARKS[verdict.grade], at, _MARK, theme.INK, "centre")
        cell = FRect(self.rect.right - 92, self.rect.top - 1, 92, self.rect.height)
        if study.chances:
            chance = heights[study.index]
            certain = study.revealed or (chance in (0, 1) and not study.frame.deciding)
            label = "face up" if study.revealed else "to win"
            figure = f"{chance:.0%}" if certain else percent(chance)
            draw_figure(canvas, cell, label, figure, theme.SKY)
        else:
            draw_figure(
                canvas, cell, "step", f"{study.index + 1} of {len(study.frames)}", theme.SKY
            )
