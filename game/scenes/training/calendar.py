"""A month of daily deals."""

import calendar
from collections.abc import Callable
from datetime import date, timedelta

from pygame import FRect

from game.session.phrases import signed
from game.storage.training import Attempt
from game.training.daily import DailyScore
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.icons import draw_icon
from game.ui.inputs import Key
from game.ui.layout import centred, columns, rows
from game.ui.viewport import Point
from game.ui.widgets.base import Widget

_STEPS = {"Left": -1, "Right": 1, "Up": -7, "Down": 7}
_HEADER, _WEEKS = 26, 6


class Calendar(Widget):
    """It shows the chosen day's month. Days to come cannot be chosen."""

    tracks_pointer = True

    def __init__(self, day: date, today: date, chosen: Callable[[date], object]) -> None:
        super().__init__()
        self.day, self.today = day, today
        self.attempts: dict[date, Attempt] = {}
        self._chosen = chosen

    @property
    def days(self) -> list[date]:
        count = calendar.monthrange(self.day.year, self.day.month)[1]
        return [self.day.replace(day=number) for number in range(1, count + 1)]

    def cells(self) -> dict[date, FRect]:
        grid = FRect(self.rect.left, self.rect.top + _HEADER, *self.rect.inflate(0, -_HEADER).size)
        cells = [cell for week in rows(grid, _WEEKS, 5) for cell in columns(week, 7, 5)]
        return dict(zip(self.days, cells[self.days[0].weekday() :], strict=False))

    def turn(self, months: int) -> None:
        self.step(-self.day.day if months < 0 else len(self.days) - self.day.day + 1)

    def step(self, days: int) -> None:
        if 1 <= self.day.toordinal() + days <= date.max.toordinal():
            self._choose(min(self.day + timedelta(days), self.today))

    def on_key(self, key: Key) -> bool:
        if not (days := _STEPS.get(key.name, 0)):
            return False
        if key.pad:
            # A controller has no Tab, so at an edge it takes the focus on.
            number, column = self.day.day + days, self.day.weekday() + days * (abs(days) == 1)
            inside = 1 <= number <= len(self.days) and 0 <= column < 7
            if not inside or self.days[number - 1] > self.today:
                return False
        self.step(days)
        return True

    def on_click(self, at: Point) -> None:
        for day, cell in self.cells().items():
            if cell.collidepoint(at) and day <= self.today:
                self.click()
                self._choose(day)

    def _choose(self, day: date) -> None:
        if day != self.day:
            self.day = day
            self._chosen(day)

    def draw(self, canvas: Canvas) -> None:
        header = columns(FRect(self.rect.topleft, (self.rect.width, _HEADER - 4)), 7, 5)
        for name, cell in zip(calendar.day_abbr, header, strict=True):
            canvas.text(name, cell.center, theme.TAG, theme.FAINT, "centre")
        for day, cell in self.cells().items():
            self._draw_day(canvas, day, cell)

    def _draw_day(self, canvas: Canvas, day: date, cell: FRect) -> None:
        attempt, open_ = self.attempts.get(day), day <= self.today
        hovered = open_ and self.pointer and cell.collidepoint(self.pointer)
        edge = theme.GOLD if day == self.day else theme.MUTED if hovered else None
        canvas.box(cell, theme.RAISED if open_ else theme.WELL, 8, edge, 2)
        colour = theme.GOLD if day == self.today else theme.IVORY if open_ else theme.FAINT
        at = (cell.left + 7, cell.top + 14)
        width = canvas.text(str(day.day), at, theme.SMALL_BOLD, colour, height=21)
        if day == self.today:
            canvas.fill(FRect(at[0], at[1] + 10, width, 2), theme.GOLD)
        at = (cell.centerx, cell.bottom - 15)
        if attempt and attempt.scores:
            score = DailyScore(day, attempt.scores)
            colour = theme.MINT if score.won else theme.IVORY
            canvas.text(signed(score.chips), at, theme.BODY_BOLD, colour, "centre", cell.w - 6, 22)
            if score.won:
                draw_icon(canvas, "tick", (cell.centerx, cell.bottom - 33), theme.MINT, 14)
            if attempt.begun == day:
                canvas.sprite("props/star", centred((cell.right - 13, cell.top + 13), 18, 18))
        elif attempt and attempt.hands:
            canvas.text("begun", at, theme.SMALL, theme.MUTED, "centre", cell.w - 6, 22)
