"""The panel of leaks, each a click from its hands and from its drill."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.leaks import MOST_NAMED, Course, Leak
from game.session.history.overview import NamedLeak, Overview
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.layout import centred, rows
from game.ui.widgets.buttons import Button

HEIGHT = 232
_COURSE_COLOURS = {Course.MENDING: theme.MINT, Course.GROWING: theme.CORAL}


class LeaksPanel:
    def __init__(
        self, controls: Controls, review: Callable[[Leak], object], drill: Callable[[Leak], object]
    ) -> None:
        self.overview: Overview | None = None
        self._rect = FRect()

        def button(
            label: str, action: Callable[[Leak], object], place: int, skin: theme.Skin
        ) -> Button:
            chosen = partial(self._choose, action, place)
            return controls.add(Button(label, chosen, skin=skin, style=theme.SMALL_BOLD))

        self._buttons = [
            (
                button("Hands", review, place, theme.PLAIN_SKIN),
                button("Drill", drill, place, theme.GREEN_SKIN),
            )
            for place in range(MOST_NAMED)
        ]

    @property
    def named(self) -> list[NamedLeak]:
        return self.overview.leaks if self.overview else []

    def _choose(self, action: Callable[[Leak], object], place: int) -> None:
        action(self.named[place].leak)

    def _rows(self) -> list[FRect]:
        panel = self._rect
        return rows(
            FRect(panel.left + 12, panel.top + 46, panel.w - 24, panel.h - 58), MOST_NAMED, 5
        )

    def arrange(self, panel: FRect) -> None:
        self._rect = panel
        for place, (row, pair) in enumerate(zip(self._rows(), self._buttons, strict=True)):
            for button, inset in zip(pair, (130, 48), strict=True):
                button.rect = centred((row.right - inset, row.centery - 1), 76, 32)
                button.visible = place < len(self.named)

    def draw(self, canvas: Canvas) -> None:
        panel = self._rect
        left, y = panel.left + 16, panel.top + 24
        used = canvas.text("Leaks", (left, y), theme.HEADING, theme.GOLD)
        canvas.text("your costliest habits", (left + 8 + used, y + 2), theme.SMALL, theme.MUTED)
        if self.overview is None:
            return
        if waiting := self.overview.waiting:
            note = f"The coach is grading: {waiting:,} to go"
            canvas.text(note, (panel.right - 16, y + 2), theme.SMALL, theme.SKY, "right")
        if not self.named:
            area = centred((panel.centerx, panel.centery + 30), panel.width - 80, 60)
            canvas.paragraph(self.overview.why_no_leaks, area, theme.BODY, theme.MUTED, "centre")
        for place, (named, row) in enumerate(zip(self.named, self._rows(), strict=False), 1):
            _draw_leak(canvas, place, named, row)


def _draw_leak(canvas: Canvas, place: int, named: NamedLeak, row: FRect) -> None:
    canvas.box(row, theme.WELL, 7)
    canvas.text(str(place), (row.left + 22, row.centery), theme.TITLE, theme.GOLD, "centre")
    left, room, habit = row.left + 46, row.width - 224, named.leak.habit
    style = canvas.fitted(habit, theme.BODY_BOLD, room)
    canvas.text(habit, (left, row.centery - 11), style, width=room)
    low, small = row.centery + 12, theme.Style(14)
    used = canvas.text(named.toll, (left, low), small, theme.AMBER, width=room) + 14
    colour = _COURSE_COLOURS.get(named.trend.course, theme.MUTED)
    canvas.text(named.course, (left + used, low), small, colour, width=max(room - used, 20))
