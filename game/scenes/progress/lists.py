"""The panel of lists: the costliest mistakes, every hand, and the latest days."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.scenes.progress import rows
from game.scenes.progress.reading import PAGE, Found
from game.scenes.scene import Context
from game.session.history.books import Book
from game.session.history.moments import Moment
from game.session.past_hands import ChosenDecisions, PlayersHands
from game.storage.history.entries import Day, HandSummary
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Selector
from game.ui.widgets.scrolling import ListBox

_TABS = ("Costliest mistakes", "All hands", "Day by day")


class Lists:
    def __init__(self, context: Context, controls: Controls) -> None:
        self._context = context
        add, small = controls.add, theme.SMALL_BOLD
        self._tab = add(Selector(dict(enumerate(_TABS)), 0))
        self.mistakes: ListBox[Moment] = add(self._box(rows.paint_mistake, self._open_mistake))
        self.hands: ListBox[HandSummary] = add(self._box(rows.paint_hand, self._open_hand))
        self.days: ListBox[Day] = add(self._box(rows.paint_day, lambda day: None))
        self._newer = add(Button("Newer", partial(self._turn, -1), style=small))
        self._older = add(Button("Older", partial(self._turn, 1), style=small))
        self.mistakes.empty_text = "No mistakes so far. The costliest will be listed here."
        self.hands.empty_text = self.days.empty_text = "No hands yet."
        self._shown: Book | None = None
        self._played = self._offset = 0

    def _box(self, paint: Any, opened: Any) -> ListBox[Any]:
        def painted(canvas: Canvas, item: object, row: FRect) -> None:
            paint(canvas, self._shown, item, row)

        return ListBox(50, painted, opened, click_opens=True)

    def show(self, found: Found | None) -> None:
        overview = found.overview if found else None
        book = overview.book if overview else None
        is_new, self._shown = book != self._shown, book
        self._played = overview.progress.results.hands if overview else 0
        self._offset = 0 if is_new else self._offset
        filled: list[tuple[ListBox[Any], Sequence[object]]] = [
            (self.mistakes, found.mistakes if found else ()),
            (self.days, overview.progress.days if overview else ()),
        ]
        if not self._offset:
            filled.append((self.hands, found.hands if found else ()))
        for box, items in filled:
            # Grades that come in must not take the player's place in a list away.
            if is_new or len(items) != len(box.items):
                box.show(items)
            else:
                box.items = items

    def _turn(self, pages: int) -> None:
        book, offset = self._shown, max(0, self._offset + pages * PAGE)

        def turned(hands: list[HandSummary]) -> None:
            if book == self._shown:
                self._offset = offset
                self.hands.show(hands)

        if book:
            page = self._context.home.historian.ask(lambda h: h.hands(book.ledgers, offset, PAGE))
            self._context.when_done(page, turned)

    def _open_mistake(self, mistake: Moment) -> None:
        listed, historian = self.mistakes.items, self._context.home.historian
        chosen = [(each.hand_id, each.action_index) for each in listed]
        self._context.review(ChosenDecisions(historian, chosen, listed.index(mistake)))

    def _open_hand(self, hand: HandSummary) -> None:
        position, historian = (
            -(self._offset + self.hands.items.index(hand)),
            self._context.home.historian,
        )
        if self._shown:
            self._context.review(PlayersHands(historian, self._shown.ledgers, position))

    def arrange(self, panel: FRect) -> None:
        inner = panel.inflate(-24, -24)
        boxes: list[ListBox[Any]] = [self.mistakes, self.hands, self.days]
        self._tab.rect = FRect(inner.topleft, (inner.width, 34))
        paged = boxes[self._tab.value] is self.hands and self._played > PAGE
        for place, box in enumerate(boxes):
            box.rect = FRect(inner.left, inner.top + 44, inner.w + 6, inner.h - 44 - 40 * paged)
            box.visible = place == self._tab.value
        self._newer.rect = FRect(inner.left, inner.bottom - 30, 110, 30)
        self._older.rect = FRect(inner.right - 110, inner.bottom - 30, 110, 30)
        self._newer.visible = self._older.visible = paged
        self._newer.enabled = self._offset > 0
        self._older.enabled = self._offset + PAGE < self._played

    def draw(self, canvas: Canvas) -> None:
        if self._newer.visible:
            span = f"{self._offset + 1:,} to {self._offset + len(self.hands.items):,}"
            at = (self._tab.rect.centerx, self._newer.rect.centery)
            canvas.text(span, at, theme.SMALL, theme.MUTED, "centre")
