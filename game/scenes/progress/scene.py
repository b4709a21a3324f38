"""Progress: results over time, leaks, and the way back to any past hand."""

from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.coach.leaks import Leak
from game.scenes.dialogs.job import JobDialog, draw_bar
from game.scenes.progress import figures, leaks
from game.scenes.progress.lists import Lists
from game.scenes.progress.reading import Found, Wanted, read
from game.scenes.scene import Context, Scene
from game.scenes.table.frame import BAR_HEIGHT, TopBar, paint_panel, paint_room
from game.session.game import Game
from game.session.history.books import GAME_TITLES, Book
from game.session.history.exporting import can_export, export_hands
from game.session.history.overview import hands_with
from game.session.past_hands import ChosenDecisions
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Cycler, Selector

_LOOK_AGAIN = 1.0
"""Seconds, while hands are being upgraded or graded."""
_NOTHING_YET = (
    "Play a few hands, and your results appear here. "
    "Or drop your PokerStars or GGPoker histories on this window."
)


class _Panels(NamedTuple):
    graph: FRect
    leaks: FRect
    figures: FRect
    lists: FRect

    @classmethod
    def of(cls, area: FRect) -> "_Panels":
        top = BAR_HEIGHT + 58
        page = centred(area.center, min(area.width, 1500) - 24, 0)
        left, right = columns(FRect(page.left, top, page.width, area.bottom - top - 12), (3, 2), 10)
        return cls(
            FRect(left.topleft, (left.width, left.height - leaks.HEIGHT - 10)),
            FRect(left.left, left.bottom - leaks.HEIGHT, left.width, leaks.HEIGHT),
            FRect(right.topleft, (right.width, 196)),
            FRect(right.left, top + 206, right.width, right.height - 206),
        )


class ProgressScene(Scene):
    def __init__(self, context: Context, game: Game[Any] | None = None, book: str = "") -> None:
        """On the rules of a game in play, or the book of that title, or what was last played."""
        super().__init__(context)
        add, small = self.controls.add, theme.SMALL_BOLD
        name = game.player if game else context.home.player
        kind = game.kind if game else next(iter(GAME_TITLES))
        self._game = add(Selector(GAME_TITLES, kind, lambda _: self._choose()))
        self._book: Cycler[Book | None] = add(Cycler({}, None, self._choose))
        self._player = add(Cycler({name: name}, name, lambda _: self._choose()))
        self.lists = Lists(context, self.controls)
        self.leaks = leaks.LeaksPanel(self.controls, self._review_leak, self._drill_leak)
        self._export = add(Button("Export to a file", self._export_hands, "E", style=small))
        self._bar = TopBar(
            [self._export, add(Button("Back", lambda: context.close(self), "Esc", style=small))]
        )
        self.found: Found | None = None
        self._message = "Reading the history…"
        self._next_look: float | None = None
        self._panels = _Panels.of(context.canvas.area)
        self._wanted = Wanted(name, kind, game.title) if game else Wanted(name, None, book)
        self._load()
        context.home.historian.catch_up()

    def _choose(self, book: Book | None = None) -> None:
        self._wanted = Wanted(self._player.value, self._game.value, book or "")
        self._load()

    def _load(self) -> None:
        wanted, self._next_look = self._wanted, None
        answer = self.context.home.historian.ask(partial(read, wanted=wanted))
        self.context.when_done(answer, partial(self._show, wanted), self._fail)

    def _show(self, wanted: Wanted, found: Found) -> None:
        if wanted != self._wanted:
            return
        self.found, overview = found, found.overview
        self._player.options = {name: name for name in sorted({wanted.player, *found.players})}
        self._book.options = {book: book.title for book in found.books}
        self._book.value = book = overview.book if overview else None
        if book:
            self._game.value = book.game
        self.leaks.overview = overview
        self.lists.show(found)
        self._message = "" if overview else _NOTHING_YET
        if found.upgraded < 1 or (overview and overview.waiting):
            self._next_look = self.context.now + _LOOK_AGAIN

    def _fail(self, cause: str) -> None:
        self.found = self.leaks.overview = self._book.value = None
        self._message = cause
        self.lists.show(None)

    def update(self, dt: float) -> None:
        if self._next_look is not None and self.context.now >= self._next_look:
            self._load()

    def resumed(self) -> None:
        self._load()

    def _review_leak(self, leak: Leak) -> None:
        historian, review = self.context.home.historian, self.context.review
        if book := self._book.value:
            chosen = historian.ask(partial(hands_with, book=book, leak=leak))
            self.context.when_done(
                chosen, lambda hands: review(ChosenDecisions(historian, hands, 0))
            )

    def _drill_leak(self, leak: Leak) -> None:
        from game.scenes.training.drills import FindingScene
        from game.training.drills import leak_drills
        from game.training.schedule import Schedule

        context, home = self.context, self.context.home
        drills = leak_drills(home, Schedule(home, self._player.value), leak)
        context.push(FindingScene(context, drills))

    def _export_hands(self) -> None:
        context, home = self.context, self.context.home
        if book := self._book.value:
            work = partial(export_hands, home.historian, book.ledgers, home.folder)
            context.push(
                JobDialog(context, "Exporting hands", work, lambda done: context.notify(done.news))
            )

    def arrange(self, area: FRect) -> None:
        self._panels = panels = _Panels.of(area)
        self._export.visible = can_export(self._game.value)
        self._export.enabled = self._book.visible = self._book.value is not None
        self._bar.arrange(area)
        top = BAR_HEIGHT + 11
        self._game.rect = FRect(panels.graph.left, top, 280, 36)
        self._book.rect = FRect(panels.graph.right - 340, top, 340, 36)
        self._player.rect = FRect(panels.figures.right - 280, top, 280, 36)
        self._book.enabled = len(self._book.options) > 1
        self._player.enabled = len(self._player.options) > 1
        self.leaks.arrange(panels.leaks)
        self.lists.arrange(panels.lists)

    def draw(self, canvas: Canvas) -> None:
        panels, found = self._panels, self.found

        def paint() -> None:
            paint_room(canvas)
            for panel in panels:
                paint_panel(canvas, panel)

        canvas.backdrop("progress", paint)
        self._bar.draw(canvas, "Progress")
        if found and found.upgraded < 1:
            area = centred(panels.graph.center, 440, 14)
            note = f"Updating the history: {found.upgraded:.0%}"
            canvas.text(note, (area.centerx, area.top - 24), theme.BODY, theme.MUTED, "centre")
            draw_bar(canvas, area, found.upgraded)
        elif found and found.overview:
            figures.draw_results(canvas, panels.graph, found.overview)
        else:
            area = centred(panels.graph.center, panels.graph.width - 160, 80)
            canvas.paragraph(self._message, area, theme.Style(19), theme.MUTED, "centre")
        if found and found.overview:
            figures.draw_figures(canvas, panels.figures, found.overview)
        self.leaks.draw(canvas)
        self.lists.draw(canvas)
