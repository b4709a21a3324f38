"""Progress: results over time, leaks, and the way back to any past hand."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.coach.grades import ACCURACY_MEANS
from game.engine import GameKind
from game.scenes.dialogs.job import JobDialog, draw_bar
from game.scenes.progress import drawing
from game.scenes.progress.panels import PAGE, LeaksPanel, Lists
from game.scenes.scene import Context, Scene
from game.scenes.table.frame import BAR_HEIGHT, TopBar, paint_panel, paint_room
from game.session.game import Game
from game.session.history.exporting import can_export, export_hands
from game.session.history.hands import KINDS, PastDecision
from game.session.history.leaks import Leak
from game.session.history.progress import LedgerGroup, Overview, groups_of
from game.session.history.store import HandSummary, History
from game.session.past_hands import ChosenDecisions
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns, rows
from game.ui.tiles import draw_figure
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Cycler, Selector

LOOK_AGAIN, LOOK_AGAIN_WHILE_SOLVING = 1.0, 5.0
"""Seconds, while hands are being upgraded or graded."""
_MISTAKES, _LEAK_HANDS = 20, 100
_FIGURES_HEIGHT = 244
_HOW_TO_BEGIN = (
    "Play a few, and your results and costliest habits appear here. "
    "Or drop your PokerStars, GGPoker or Poker Now files on this window."
)


class _Wanted(NamedTuple):
    player: str
    game: GameKind | None
    group: LedgerGroup | str
    """Or its title. Failing both, it is the one that was last played."""


class ProgressPage(NamedTuple):
    players: list[str]
    groups: list[LedgerGroup]
    upgraded: float
    overview: Overview | None = None
    mistakes: Sequence[PastDecision] = ()
    hands: Sequence[HandSummary] = ()


def _read(history: History, wanted: _Wanted) -> ProgressPage:
    upgraded, ledgers = history.upgraded, history.ledgers()
    players = [ledger.player for ledger in ledgers]
    own = [each for each in ledgers if each.player == wanted.player]
    found = groups_of([ledger for ledger in own if wanted.game in (None, ledger.game)])
    if not found or upgraded < 1:
        return ProgressPage(players, [], upgraded)
    shown = next((each for each in found if wanted.group in (each, each.title)), found[0])
    return ProgressPage(
        *(players, [each for each in found if each.game == shown.game], upgraded),
        overview=Overview.of(history, shown),
        mistakes=history.mistakes(shown.ledgers, _MISTAKES),
        hands=history.hands(shown.ledgers, 0, PAGE),
    )


class _Panels(NamedTuple):
    graph: FRect
    leaks: FRect
    figures: FRect
    lists: FRect

    @classmethod
    def of(cls, area: FRect, leaks: float) -> "_Panels":
        top = BAR_HEIGHT + 58
        page = centred(area.center, min(area.width, 1500) - 24, 0)
        left, right = columns(FRect(page.left, top, page.width, area.bottom - top - 12), (3, 2), 10)
        return cls(
            *rows(left, (left.height - leaks - 10, leaks), 10),
            *rows(right, (_FIGURES_HEIGHT, right.height - _FIGURES_HEIGHT - 10), 10),
        )


class ProgressScene(Scene):
    def __init__(self, context: Context, game: Game[Any] | None = None, title: str = "") -> None:
        """On the rules of a game in play, or the page of that title, or what was last played."""
        super().__init__(context)
        add, small = self.controls.add, theme.SMALL_BOLD
        name = game.player if game else context.home.player
        games = {kind: each.title for kind, each in KINDS.items()}
        kind = game.kind if game else next(iter(games))
        self._game = add(Selector(games, kind, lambda _: self._choose()))
        self._group: Cycler[LedgerGroup | None] = add(Cycler({}, None, self._choose))
        self._player = add(Cycler({name: name}, name, lambda _: self._choose()))
        self.lists = Lists(context, self.controls)
        self.leaks = LeaksPanel(self.controls, self._review_leak, self._drill_leak)
        self._export = add(Button("Export to a file", self._export_hands, "E", style=small))
        self._bar = TopBar(
            [
                add(Button("Import hands", context.show_import, "I", style=small)),
                self._export,
                add(Button("Back", lambda: context.close(self), "Esc", style=small)),
            ]
        )
        self.page: ProgressPage | None = None
        self._trouble = ""
        self._next_look: float | None = None
        self._panels = _Panels.of(context.canvas.area, self.leaks.height)
        self._wanted = _Wanted(name, kind, game.title) if game else _Wanted(name, None, title)
        self._load()
        context.home.historian.catch_up()

    def _choose(self, group: LedgerGroup | None = None) -> None:
        self._wanted = _Wanted(self._player.value, self._game.value, group or "")
        self._load()

    def _load(self) -> None:
        wanted, self._next_look = self._wanted, None
        answer = self.context.home.historian.ask(partial(_read, wanted=wanted))
        self.context.when_done(answer, partial(self._show, wanted), self._fail)

    def _show(self, wanted: _Wanted, page: ProgressPage) -> None:
        if wanted != self._wanted:
            return
        self.page, self._trouble, overview = page, "", page.overview
        self._player.options = {name: name for name in sorted({wanted.player, *page.players})}
        self._group.options = {each: each.title for each in page.groups}
        self._group.value = overview.group if overview else None
        if overview:
            self._game.value = overview.group.game
        self.leaks.overview = overview
        self.lists.show(overview, page.mistakes, page.hands)
        if page.upgraded < 1 or (overview and overview.backlog.waiting):
            self._next_look = self.context.now + LOOK_AGAIN
        elif overview and overview.backlog.unsolved:
            self._next_look = self.context.now + LOOK_AGAIN_WHILE_SOLVING

    def _fail(self, cause: str) -> None:
        self.page = self.leaks.overview = self._group.value = None
        self._trouble = cause
        self.lists.show(None)

    def update(self, dt: float) -> None:
        if self._next_look is not None and self.context.now >= self._next_look:
            self._load()

    def resumed(self) -> None:
        self._load()

    def _review_leak(self, leak: Leak) -> None:
        context, historian = self.context, self.context.home.historian
        if group := self._group.value:
            wanted = group.ledgers, _LEAK_HANDS
            found = historian.ask(lambda h: h.mistakes(*wanted, spot=leak.spot, fault=leak.fault))
            context.when_done(
                found, lambda made: context.review(ChosenDecisions.of(historian, made))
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
        if group := self._group.value:
            work = partial(export_hands, home.historian, group.ledgers, home.folder)
            context.push(
                JobDialog(context, "Exporting hands", work, lambda done: context.notify(done.news))
            )

    def arrange(self, area: FRect) -> None:
        self._panels = panels = _Panels.of(area, self.leaks.height)
        self._group.visible = self._group.value is not None
        self._export.visible = self._group.visible and can_export(self._game.value)
        self._bar.arrange(self.context.canvas)
        top = BAR_HEIGHT + 11
        self._game.rect = FRect(panels.graph.left, top, 280, 36)
        self._group.rect = FRect(panels.graph.right - 400, top, 400, 36)
        self._player.rect = FRect(panels.figures.right - 280, top, 280, 36)
        self._group.enabled = len(self._group.options) > 1
        self._player.enabled = len(self._player.options) > 1
        self.leaks.arrange(panels.leaks)
        self.lists.arrange(panels.lists)

    def draw(self, canvas: Canvas) -> None:
        overview = self.page.overview if self.page else None
        panels = self._panels if overview else ()

        def paint() -> None:
            paint_room(canvas)
            for panel in panels:
                paint_panel(canvas, panel)

        canvas.backdrop(("progress", self.leaks.height if overview else 0), paint)
        self._bar.draw(canvas, "Progress")
        if overview:
            _draw_results(canvas, self._panels.graph, overview)
            _draw_figures(canvas, self._panels.figures, overview)
            self.leaks.draw(canvas)
            self.lists.draw(canvas)
        elif self.page or self._trouble:
            self._draw_message(canvas, centred(canvas.area.center, 720, 240))

    def _draw_message(self, canvas: Canvas, panel: FRect) -> None:
        paint_panel(canvas, panel)
        body = FRect(panel.left + 40, panel.top + 104, panel.width - 80, panel.height - 120)
        if self.page is None:
            title, text = "The history cannot be shown", self._trouble
        elif self.page.upgraded < 1:
            title, text = f"Updating the history: {self.page.upgraded:.0%}", ""
            draw_bar(canvas, centred(body.center, 440, 14), self.page.upgraded)
        else:
            kind = KINDS[self._game.value]
            what = f"{kind.noun}s of {kind.title.lower()}" if self._wanted.game else "hands"
            title, text = f"No {what} yet", _HOW_TO_BEGIN
        at = (panel.centerx, panel.top + 60)
        canvas.text(title, at, theme.TITLE, theme.GOLD, "centre", body.width)
        canvas.paragraph(text, body, theme.Style(19), theme.MUTED, "centre")


def _draw_results(canvas: Canvas, panel: FRect, overview: Overview) -> None:
    caption = ", ".join(filter(None, (f"in {overview.group.unit}", overview.win_rate)))
    drawing.draw_heading(canvas, panel, "Results", caption)
    area = FRect(panel.left + 16, panel.top + 50, panel.width - 32, panel.height - 62)
    if caveat := overview.group.caveat:
        canvas.text(caveat, (area.left, area.top + 4), theme.SMALL_BOLD, width=area.width)
        area = FRect(area.left, area.top + 26, area.width, area.height - 26)
    drawing.draw_graph(canvas, area, overview.curve)


def _draw_figures(canvas: Canvas, panel: FRect, overview: Overview) -> None:
    lines = overview.figures
    cells, note = rows(panel.inflate(-16, -14), (panel.height - 62, 44), 4)
    canvas.paragraph(ACCURACY_MEANS, note.inflate(-24, 0), drawing.TINY, theme.MUTED, "centre")
    # Only what was really won or lost is coloured as a gain or a loss.
    colour: theme.Colour = drawing.result_colour(overview.totals.net)
    for figures, row in zip(lines, rows(cells, len(lines), 0), strict=True):
        for (label, text), cell in zip(figures.items(), columns(row, len(figures), 0), strict=True):
            draw_figure(canvas, cell, label, text, colour)
            colour = theme.IVORY
