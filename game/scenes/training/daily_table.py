"""One hand of the daily deal, on the table."""

from pygame import FRect

from game.scenes.scene import Context
from game.scenes.table.frame import paint_glass
from game.scenes.training.table import TrainingTable, swap
from game.session.phrases import signed
from game.training.daily import HANDS, TITLE, Daily
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns, rows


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

    @property
    def side_shown(self) -> bool:
        return False

    def title(self) -> str:
        return TITLE if self.daily.counts else f"{TITLE} (practice)"

    def caption(self) -> str:
        return f"Hand {len(self._before) + 1} of {HANDS}  ·  {signed(sum(self._chips))} so far"

    def pips(self) -> tuple[list[None], int]:
        return [None] * len(self._chips), HANDS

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
        if self.dock_hidden:
            self._draw_results(canvas, self.frame.panel, self._chips)

    @staticmethod
    def _draw_results(canvas: Canvas, panel: FRect, chips: list[int]) -> None:
        paint_glass(canvas, panel)
        last, at = chips[-1], (panel.left + 12, panel.top + 24)
        told = f"{abs(last):,} chips {'up' if last > 0 else 'down'}" if last else "Nothing lost"
        canvas.text(told, at, theme.HEADING, chips_colour(last), width=176)
        grid = FRect(panel.left + 8, panel.top + 50, panel.width - 16, panel.height - 58)
        cells = [cell for row in rows(grid, 2, 4) for cell in columns(row, HANDS // 2, 4)]
        for index, cell in enumerate(cells):
            canvas.box(cell, theme.RAISED, 7, theme.GOLD if index == len(chips) - 1 else None)
            for won in chips[index : index + 1]:
                look = theme.BODY_BOLD, chips_colour(won)
                canvas.text(signed(won), cell.center, *look, "centre", cell.width - 4)
