"""Progress's panels of leaks and of lists."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any

from pygame import FRect

from game.scenes.dialogs.job import draw_bar
from game.scenes.progress import drawing
from game.scenes.scene import Context
from game.session.history.hands import PastDecision
from game.session.history.leaks import MOST_NAMED, Direction, Leak
from game.session.history.progress import LedgerGroup, Overview, backlog_note
from game.session.history.schema import Totals
from game.session.history.store import HandSummary
from game.session.past_hands import ChosenDecisions, PlayersHands
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.layout import centred, rows
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Tabs
from game.ui.widgets.scrolling import ListBox

PAGE = 100
_HEADING, _LEAK = 46, 60
_TREND_COLOURS = {Direction.IMPROVING: theme.MINT, Direction.WORSENING: theme.CORAL}


class LeaksPanel:
    """As tall as its leaks, each a press from its hands and its drill. With none, it is a line."""

    def __init__(
        self, controls: Controls, review: Callable[[Leak], object], drill: Callable[[Leak], object]
    ) -> None:
        self.overview: Overview | None = None
        self._rect = FRect()

        def button(
            label: str, action: Callable[[Leak], object], place: int, skin: theme.Skin
        ) -> Button:
            def chosen() -> None:
                action(self.named[place])

            return controls.add(Button(label, chosen, skin=skin, style=theme.SMALL_BOLD))

        self._buttons = [
            (
                button("Hands", review, place, theme.PLAIN_SKIN),
                button("Drill", drill, place, theme.GREEN_SKIN),
            )
            for place in range(MOST_NAMED)
        ]

    @property
    def named(self) -> list[Leak]:
        return self.overview.leaks if self.overview else []

    @property
    def height(self) -> float:
        return _HEADING + _LEAK * len(self.named) + 7 if self.named else _HEADING + 4

    def _rows(self) -> list[FRect]:
        panel = self._rect
        area = FRect(panel.left + 12, panel.top + _HEADING, panel.w - 24, panel.h - _HEADING - 12)
        return rows(area, len(self.named), 5) if self.named else []

    def arrange(self, panel: FRect) -> None:
        self._rect = panel
        for place, pair in enumerate(self._buttons):
            for button, inset in zip(pair, (142, 52), strict=True):
                button.visible = place < len(self.named)
                if button.visible:
                    row = self._rows()[place]
                    button.rect = centred((row.right - inset, row.centery - 1), 84, 34)

    def draw(self, canvas: Canvas) -> None:
        if (overview := self.overview) is None:
            return
        panel, backlog, room = self._rect, overview.backlog, 0.0
        if backlog.waiting:
            bar = FRect(panel.right - 176, panel.top + 20, 160, 12)
            draw_bar(canvas, bar, 1 - backlog.waiting / backlog.hands)
            room = bar.width + 12
        usual = "your costliest habits" if self.named else overview.why_no_leaks
        drawing.draw_heading(canvas, panel, "Leaks", backlog_note(backlog) or usual, room)
        for place, (leak, row) in enumerate(zip(self.named, self._rows(), strict=True), 1):
            canvas.box(row, theme.WELL, 7)
            canvas.text(str(place), (row.left + 22, row.centery), theme.TITLE, theme.GOLD, "centre")
            left, width, low = row.left + 46, row.width - 240, row.centery + 13
            canvas.text(
                leak.habit, (left, row.centery - 12), theme.BODY_BOLD, width=width, height=25
            )
            toll, trend, tiny = overview.group.toll(leak), leak.trend, drawing.TINY
            used = canvas.text(toll, (left, low), tiny, theme.AMBER, width=width * 0.4, height=22)
            at, colour = (left + used + 14, low), _TREND_COLOURS.get(trend.direction, theme.MUTED)
            canvas.text(trend.words, at, tiny, colour, width=width - used - 14, height=22)


class Lists:
    """The costliest mistakes, every hand, and the latest days. An empty list has no tab."""

    def __init__(self, context: Context, controls: Controls) -> None:
        self._context = context
        add, small = controls.add, theme.SMALL_BOLD
        self._tab: Tabs[str] = add(Tabs({"": ""}, ""))
        self.mistakes: ListBox[PastDecision] = add(self._box(drawing.paint_mistake, self._mistake))
        self.hands: ListBox[HandSummary] = add(self._box(drawing.paint_hand, self._hand))
        self.days: ListBox[tuple[date, Totals]] = add(self._box(drawing.paint_day, lambda _: None))
        self._boxes: dict[str, ListBox[Any]] = {
            "Costliest mistakes": self.mistakes,
            "All hands": self.hands,
            "Day by day": self.days,
        }
        self._newer = add(Button("Newer", partial(self._turn, -1), style=small))
        self._older = add(Button("Older", partial(self._turn, 1), style=small))
        self._shown: LedgerGroup | None = None
        self._played = self._offset = 0

    def _box(self, paint: Any, opened: Any) -> ListBox[Any]:
        def painted(canvas: Canvas, item: object, row: FRect) -> None:
            paint(canvas, self._shown, item, row)

        return ListBox(drawing.ROW_HEIGHT, painted, opened, click_opens=True)

    def show(
        self,
        overview: Overview | None,
        mistakes: Sequence[PastDecision] = (),
        hands: Sequence[HandSummary] = (),
    ) -> None:
        group = overview.group if overview else None
        is_new, self._shown = group != self._shown, group
        self._played = overview.totals.hands if overview else 0
        self._offset = 0 if is_new else self._offset
        listed = mistakes, self.hands.items if self._offset else hands, overview and overview.days
        for box, items in zip(self._boxes.values(), listed, strict=True):
            # Grades that come in must not take the player's place in a list away.
            if is_new or len(items or ()) != len(box.items):
                box.show(items or ())
            else:
                box.items = items or ()
        if tabs := {title: title for title, box in self._boxes.items() if box.items}:
            self._tab.options = tabs
            self._tab.value = tabs.get(self._tab.value, next(iter(tabs)))

    def _turn(self, pages: int) -> None:
        group, offset = self._shown, max(0, self._offset + pages * PAGE)

        def turned(hands: list[HandSummary]) -> None:
            if group == self._shown:
                self._offset = offset
                self.hands.show(hands)

        if group:
            historian = self._context.home.historian
            page = historian.ask(lambda history: history.hands(group.ledgers, offset, PAGE))
            self._context.when_done(page, turned)

    def _mistake(self, mistake: PastDecision) -> None:
        listed, historian = self.mistakes.items, self._context.home.historian
        self._context.review(ChosenDecisions.of(historian, listed, listed.index(mistake)))

    def _hand(self, hand: HandSummary) -> None:
        if self._shown:
            position = -(self._offset + self.hands.items.index(hand))
            historian = self._context.home.historian
            self._context.review(PlayersHands(historian, self._shown.ledgers, position))

    def arrange(self, panel: FRect) -> None:
        inner, shown = panel.inflate(-24, -24), self._shown and self._boxes[self._tab.value]
        self._tab.rect = FRect(inner.topleft, (inner.width, 34))
        self._tab.visible = self._shown is not None
        paged = shown is self.hands and self._played > PAGE
        for box in self._boxes.values():
            box.rect = FRect(inner.left, inner.top + 44, inner.w + 6, inner.h - 44 - 40 * paged)
            box.visible = box is shown
        self._newer.rect = FRect(inner.left, inner.bottom - 30, 110, 30)
        self._older.rect = FRect(inner.right - 110, inner.bottom - 30, 110, 30)
        self._newer.visible = self._older.visible = paged
        self._newer.enabled = self._offset > 0
        self._older.enabled = self._offset + PAGE < self._played

    def draw(self, canvas: Canvas) -> None:
        if self._newer.visible:
            span = f"{self._offset + 1:,} to {self._offset + len(self.hands.items):,}"
            at = (self._tab.rect.centerx, self._newer.rect.centery)
            canvas.text(span, at, theme.SMALL, theme.MUTED, "centre", self._tab.rect.width - 240)
