"""One hand of the daily deal, on the table."""

from pygame import FRect

from game.scenes.scene import Context
from game.scenes.training.table import TrainingTable, swap
from game.session.phrases import signed
from game.training.daily import HANDS, TITLE, Daily, written
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns
from game.ui.tiles import draw_figure


def chips_colour(chips: int) -> theme.Colour:
    return theme.MINT if chips > 0 else theme.CORAL if chips < 0 else theme.MUTED


class DailyTable(TrainingTable):
    def __init__(self, context: Context, daily: Daily) -> None:
        self.daily = daily
        self._before = daily.chips
        super().__init__(context, daily.next_hand())

    @property
    def dock_hidden(self) -> bool:
        return self.dock.ready and self.felt.view.hand.is_over

    @property
    def _chips(self) -> list[int]:
        """This hand's too, once the table has shown its end."""
        now = self.felt.view.seats[0].stack - self.daily.deals[0].chips
        return [*self._before, now] if self.dock_hidden else self._before

    def caption(self) -> str:
        practice = "" if self.daily.counts else " (practice)"
        return f"{TITLE}{practice}  ·  {written(self.daily.day)}  ·  {self.felt.caption()}"

    def go_on(self) -> None:
        if self.daily.over:
            self.leave()
        else:
            swap(self, DailyTable(self.context, self.daily))

    def arrange(self, area: FRect) -> None:
        super().arrange(area)
        label = "Your score" if len(self._chips) == HANDS else "Next hand"
        self.offer(label, self.corner if self.dock_hidden else None)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        chips, side = self._chips, self.frame.side.inflate(-28, -18)
        self.draw_pips(canvas, [None] * len(chips), HANDS)
        hand, total = columns(FRect(side.left, side.top + 6, side.width, 64), 2)
        draw_figure(canvas, hand, "Hand", f"{len(self._before) + 1} of {HANDS}")
        draw_figure(canvas, total, "Chips so far", signed(sum(chips)), chips_colour(sum(chips)))
        note = "Fresh stacks every hand, and no coach until the end. Leaving keeps your place."
        rest = FRect(side.left, side.top + 84, side.width, 50)
        canvas.paragraph(note, rest, theme.SMALL, theme.MUTED, "centre")
        if self.dock_hidden:
            self._draw_results(canvas, self.frame.controls.inflate(-28, -16), chips)

    @staticmethod
    def _draw_results(canvas: Canvas, panel: FRect, chips: list[int]) -> None:
        last = chips[-1]
        told = f"{abs(last):,} chips {'up' if last > 0 else 'down'}" if last else "Nothing lost"
        canvas.text(told, (panel.left, panel.top + 20), theme.TITLE, chips_colour(last))
        row = FRect(panel.left, panel.top + 62, panel.width, 66)
        for index, cell in enumerate(columns(row, HANDS, 4)):
            canvas.box(cell, theme.WELL, 7, theme.GOLD if index == len(chips) - 1 else None)
            at = (cell.centerx, cell.top + 16)
            canvas.text(str(index + 1), at, theme.TAG, theme.FAINT, "centre")
            for won in chips[index : index + 1]:
                style = canvas.fitted(signed(won), theme.BODY_BOLD, cell.width - 4)
                canvas.text(signed(won), (at[0], at[1] + 27), style, chips_colour(won), "centre")
