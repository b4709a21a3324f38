"""The daily deal's page: the calendar, and the chosen day's invitation or score."""

from datetime import date
from functools import partial

import pygame
from pygame import FRect

from game.scenes.scene import Context
from game.scenes.training.calendar import Calendar
from game.scenes.training.daily_table import DailyTable
from game.scenes.training.hall import Hall, draw_panel
from game.scenes.training.scorecard import (
    ROW_HEIGHT,
    Row,
    draw_invitation,
    draw_key,
    draw_line,
    draw_totals,
    draw_verdict,
    paint_row,
)
from game.training.daily import (
    HANDS,
    MASTER,
    TITLE,
    Daily,
    DailyHands,
    DailyScore,
    attempt_on,
    streak,
    streak_words,
    written,
)
from game.training.schedule import today
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns
from game.ui.widgets.buttons import Button
from game.ui.widgets.scrolling import ListBox


class DailyScene(Hall):
    def __init__(self, context: Context, day: date) -> None:
        self._player = context.home.player
        super().__init__(context, f"{TITLE}  ·  {self._player}")
        add = self.controls.add
        self.calendar = Calendar(day, today(), self._open)
        self._months = [
            add(Button(label, partial(self.calendar.turn, by), icon=icon))
            for label, by, icon in (("Earlier month", -1, "back"), ("Later month", 1, "forward"))
        ]
        add(self.calendar)
        self._play = add(Button("Play", self.play, "P", theme.GOLD_SKIN, theme.LARGE))
        self._rows = add(ListBox(ROW_HEIGHT, paint_row, self._review, click_opens=False))
        self._buttons = [
            add(Button("Your hand", lambda: self._review(self._rows.selected), "V")),
            add(Button("Master’s hand", self._review_master, "W")),
            add(Button("Practise", self._practise, "A")),
            add(Button("Copy result", self._copy, "C", theme.GOLD_SKIN)),
        ]
        self.daily = Daily(context.home, self._player, day)
        self.score: DailyScore | None = None
        self._stale = True
        self._done = self._streak = 0
        self.controls.focus(self._play)

    def play(self) -> None:
        if not self.daily.over:
            self.context.push(DailyTable(self.context, self.daily))

    def leave(self) -> None:
        self.daily.close()
        super().leave()

    def resumed(self) -> None:
        self._stale = self.score is None

    def _open(self, day: date, *, practice: bool = False) -> None:
        self.daily.close()
        self.daily = Daily(self.context.home, self._player, day, practice=practice)
        self.score, self._stale = None, True

    def _catch_up(self) -> None:
        if self.daily.overtaken or (self.daily.practice and not self.daily.over):
            self._open(self.daily.day)
        daily, self._stale = self.daily, False
        self._done = len(daily.chips)
        self._read_month()
        if daily.over:
            self.context.when_done(daily.score(), partial(self._scored, daily))

    def _read_month(self) -> None:
        home, days = self.context.home, self.calendar.days
        self.calendar.attempts = {day: attempt_on(home, self._player, day) for day in days}
        self._streak = streak(home, self._player)

    def _scored(self, daily: Daily, score: DailyScore) -> None:
        if daily is self.daily:
            self.score = score
            self._rows.show(list(map(Row, daily.deals, score.hands)))
            self._read_month()
            if self.controls.focused not in (self.calendar, *self._months):
                self.controls.focus(self._rows)
                self.context.audio.play("star")

    def _review(self, row: Row | None) -> None:
        if row:
            hands = DailyHands(self.daily.day, self.daily.hands, self._player, row.deal.number - 1)
            self.context.review(hands)

    def _review_master(self) -> None:
        if self.score and (row := self._rows.selected):
            played = [hand.masters_actions for hand in self.score.hands]
            self.context.review(DailyHands(self.daily.day, played, MASTER, row.deal.number - 1))

    def _practise(self) -> None:
        self._open(self.daily.day, practice=True)
        self.play()

    def _copy(self) -> None:
        assert self.score is not None
        try:
            pygame.scrap.put_text(self.score.line)
        except pygame.error as error:
            self.context.refuse(f"The clipboard cannot be reached: {error}.")
        else:
            self.context.notify("Copied. It gives no cards away.")

    def arrange_page(self, page: FRect) -> None:
        if self._stale:
            self._catch_up()
        month, sheet = self._panels(page)
        self._months[0].rect = FRect(month.left, month.top, 40, 36)
        self._months[1].rect = FRect(month.right - 40, month.top, 40, 36)
        self._months[1].enabled = self.calendar.days[-1] < self.calendar.today
        self.calendar.rect = FRect(month.left, month.top + 52, month.width, 410)
        self._play.rect = centred((sheet.centerx, sheet.bottom - 60), 340, 68)
        self._play.visible = self._done < HANDS
        self._play.label = f"Go on: hand {self._done + 1}" if self.daily.has_moved else "Play"
        self._rows.rect = FRect(sheet.left, sheet.top + 218, sheet.width, ROW_HEIGHT * HANDS)
        row = FRect(sheet.left, sheet.bottom - 42, sheet.width, 42)
        for button, place in zip(self._buttons, columns(row, 4, 10), strict=True):
            button.rect = place
        for widget in (self._rows, *self._buttons):
            widget.visible = self.score is not None

    @staticmethod
    def _panels(page: FRect) -> list[FRect]:
        return [panel.inflate(-44, -36) for panel in columns(page, (470, 694), 16)]

    def draw_page(self, canvas: Canvas, page: FRect) -> None:
        month, sheet = self._panels(page)
        for panel in (month, sheet):
            draw_panel(canvas, panel.inflate(44, 36))
        self._draw_month(canvas, month)
        daily = self.daily
        remark = (
            f"  ({daily.remark})" if daily.remark and (daily.has_moved or not daily.counts) else ""
        )
        heading = f"{daily.day:%A} {written(daily.day)}{remark}"
        canvas.text(
            heading, (sheet.centerx, sheet.top + 16), theme.TITLE, theme.GOLD, "centre", sheet.w, 34
        )
        if self.score:
            draw_verdict(canvas, FRect(sheet.left, sheet.top + 40, sheet.width, 42), self.score)
            draw_totals(canvas, FRect(sheet.left, sheet.top + 84, sheet.width, 130), self.score)
            listed = self._rows.rect
            draw_key(canvas, FRect(listed.left + 60, listed.bottom + 6, listed.width - 120, 20))
        elif self._done == HANDS:
            waiting = "The master is playing your seat…"
            canvas.text(waiting, sheet.center, theme.HEADING, theme.MUTED, "centre")
        else:
            draw_invitation(canvas, sheet, daily)

    def _draw_month(self, canvas: Canvas, month: FRect) -> None:
        day = self.calendar.day
        at = (month.centerx, month.top + 18)
        canvas.text(f"{day:%B} {day.year}", at, theme.HEADING, theme.IVORY, "centre")
        days, at = streak_words(self._streak), (month.centerx, month.bottom - 98)
        colour = theme.GOLD if days else theme.MUTED
        canvas.text(days or "Play today to start a streak", at, theme.FIGURE, colour, "centre")
        note = "Your chips, with a tick if you beat the master and a star if played on the day. "
        note += "A day that you missed can still be played, once."
        rest = FRect(month.left, month.bottom - 74, month.width, 74)
        if self.score:
            draw_line(canvas, rest, self.score)
        else:
            canvas.paragraph(note, rest, theme.SMALL, theme.MUTED, "centre")


def open_daily(context: Context, day: date) -> None:
    context.push(page := DailyScene(context, day))
    if not page.daily.has_moved:
        context.home.mention(page.daily.move_costs)
    page.play()
