"""The night after an import: who won what, luck against skill, and the hands to see again."""

from functools import partial

from pygame import FRect

from game.scenes.dialogs.job import draw_bar
from game.scenes.progress import drawing
from game.scenes.progress.scene import LOOK_AGAIN, LOOK_AGAIN_WHILE_SOLVING, ProgressScene
from game.scenes.scene import Context, Scene
from game.scenes.table.frame import BAR_HEIGHT, TopBar, paint_panel, paint_room
from game.session.history.hands import PastDecision
from game.session.history.progress import backlog_note, percent
from game.session.history.reports import (
    SHOWN,
    BigPot,
    Night,
    NightGrades,
    PlayerResult,
    solve_costliest,
)
from game.session.job import Job
from game.session.past_hands import ChosenDecisions
from game.session.phrases import counted
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns, rows
from game.ui.tiles import draw_figure
from game.ui.widgets.buttons import Button
from game.ui.widgets.scrolling import ListBox

_LIST_PANEL = 56 + SHOWN * drawing.ROW_HEIGHT


class NightScene(Scene):
    def __init__(self, context: Context, night: Night, news: str = "") -> None:
        """`news` is what the import itself has to say."""
        super().__init__(context)
        self.night, self._news = night, news
        self.grades: NightGrades | None = None
        add, small, high = self.controls.add, theme.SMALL_BOLD, drawing.ROW_HEIGHT
        self.mistakes: ListBox[PastDecision] = add(
            ListBox(high, self._paint_mistake, self._review_mistake, click_opens=True)
        )
        self.pots: ListBox[BigPot] = add(
            ListBox(high, self._paint_pot, self._review_pot, click_opens=True)
        )
        self.players: ListBox[PlayerResult] = add(
            ListBox(high, self._paint_player, lambda _: None, click_opens=True)
        )
        self.pots.show(night.pots)
        self.players.show(night.players)
        self._most = max(abs(each.net) for each in night.players) or 1.0
        progress = add(Button("Progress", self._see_progress, "G", style=small))
        self._bar = TopBar(
            [progress, add(Button("Done", lambda: context.close(self), "Esc", style=small))]
        )
        self._panels: list[FRect] = []
        self._next_look: float | None = None
        self._solving = Job()
        self._solved = False
        self.controls.focus(self.mistakes)
        context.home.historian.catch_up()
        self._load()

    def _load(self) -> None:
        self._next_look = None
        answer = self.context.home.historian.ask(partial(NightGrades.of, night=self.night))
        self.context.when_done(answer, self._show)

    def _show(self, grades: NightGrades) -> None:
        self.grades, historian = grades, self.context.home.historian
        if not grades.backlog.waiting and len(grades.mistakes) != len(self.mistakes.items):
            self.mistakes.show(grades.mistakes)
        elif not grades.backlog.waiting:
            self.mistakes.items = grades.mistakes
        if grades.backlog.waiting:
            self.mistakes.empty_text = "The coach is going through your hands…"
        else:
            self.mistakes.empty_text = "The coach found no mistake. Well played."
            if grades.unsolved and not self._solved:
                self._solved = True
                historian.ask(lambda _: solve_costliest(historian, self.night, self._solving))
        if grades.backlog.waiting or grades.unsolved:
            self._next_look = self.context.now + LOOK_AGAIN
        elif grades.backlog.unsolved:
            self._next_look = self.context.now + LOOK_AGAIN_WHILE_SOLVING

    def update(self, dt: float) -> None:
        if self._next_look is not None and self.context.now >= self._next_look:
            self._load()

    def paused(self) -> None:
        self._solving.cancel()

    def resumed(self) -> None:
        self._solving, self._solved = Job(), False
        self._load()

    def _see_progress(self) -> None:
        self.context.push(ProgressScene(self.context, title=self.night.group.title))

    def _review_mistake(self, mistake: PastDecision) -> None:
        listed, historian = self.mistakes.items, self.context.home.historian
        self.context.review(ChosenDecisions.of(historian, listed, listed.index(mistake)))

    def _review_pot(self, pot: BigPot) -> None:
        listed, historian = self.night.pots, self.context.home.historian
        chosen = [(each.hand_id, None) for each in listed]
        self.context.review(ChosenDecisions(historian, chosen, listed.index(pot)))

    def arrange(self, area: FRect) -> None:
        top = BAR_HEIGHT + 50
        page = centred(area.center, min(area.width, 1500) - 24, 0)
        left, right = columns(FRect(page.left, top, page.width, area.bottom - top - 12), (3, 8), 10)
        luck, lists = rows(right, (right.height - _LIST_PANEL - 10, _LIST_PANEL), 10)
        mistakes, pots = columns(lists, (5, 4), 10)
        self._panels = [left, luck, mistakes, pots]
        for box, panel in (self.players, left), (self.mistakes, mistakes), (self.pots, pots):
            box.rect = FRect(panel.left + 12, panel.top + 46, panel.w - 14, panel.h - 54)
        self._bar.arrange(self.context.canvas)

    def draw(self, canvas: Canvas) -> None:
        players, luck, mistakes, pots = self._panels

        def paint() -> None:
            paint_room(canvas)
            for panel in self._panels:
                paint_panel(canvas, panel)

        canvas.backdrop("night", paint)
        self._bar.draw(canvas, self._news)
        at, width = (players.left + 4, BAR_HEIGHT + 26), luck.right - players.left - 8
        canvas.text(self.night.headline, at, theme.LARGE, width=width, height=36)
        drawing.draw_heading(canvas, players, "Who won what", "in your hands")
        drawing.draw_heading(canvas, mistakes, "Your costliest decisions")
        drawing.draw_heading(canvas, pots, "The biggest pots")
        self._draw_luck(canvas, luck)

    def _draw_luck(self, canvas: Canvas, panel: FRect) -> None:
        if (grades := self.grades) is None:
            return
        group, totals, backlog = self.night.group, grades.totals, grades.backlog
        inner = FRect(panel.left + 16, panel.top + 48, panel.width - 32, panel.height - 60)
        if backlog.waiting:
            drawing.draw_heading(canvas, panel, "Luck against skill")
            bar, done = centred(inner.center, 440, 14), backlog.hands - backlog.waiting
            note = f"The coach has graded {done:,} of {counted(backlog.hands, 'hand')}"
            canvas.text(
                note, (bar.centerx, bar.top - 26), theme.BODY, theme.MUTED, "centre", inner.w
            )
            draw_bar(canvas, bar, done / backlog.hands)
            return
        words = f"{grades.luck_words(group)} {grades.skill_words(group)}".strip()
        drawing.draw_heading(canvas, panel, "Luck against skill", words)
        side, graph = columns(inner, (1, 4), 16)
        figures = (
            (f"Your result, {group.unit}", group.signed(totals.net), totals.net),
            ("Without luck", group.signed(group.expected(totals)), None),
            ("Accuracy", percent(totals.accuracy.share), None),
        )
        for (label, text, net), cell in zip(figures, rows(side, len(figures), 0), strict=True):
            colour = theme.IVORY if net is None else drawing.result_colour(net)
            draw_figure(canvas, cell, label, text, colour)
        drawing.draw_graph(canvas, graph, grades.curve)
        at, room = (graph.left, graph.bottom - 10), graph.width - 300 * canvas.text_scale
        canvas.text(backlog_note(backlog), at, drawing.TINY, theme.MUTED, width=room)

    def _paint_mistake(self, canvas: Canvas, mistake: PastDecision, row: FRect) -> None:
        estimated = self.grades is not None and mistake.hand.id in self.grades.unsolved
        drawing.paint_mistake(canvas, self.night.group, mistake, row, estimated)

    def _paint_pot(self, canvas: Canvas, pot: BigPot, row: FRect) -> None:
        group = self.night.group
        size = group.amount(pot.size), theme.GOLD
        yours = f"You {group.signed(pot.net)}", drawing.result_colour(pot.net)
        drawing.paint_row(canvas, row, pot.cards, (pot.winners, f"#{pot.number}"), size, yours)

    def _paint_player(self, canvas: Canvas, player: PlayerResult, row: FRect) -> None:
        colour, y = drawing.result_colour(player.net), row.centery - 8
        net, ink = (
            self.night.group.signed(player.net),
            theme.GOLD if player.is_you else theme.IVORY,
        )
        used = canvas.text(net, (row.right, y), theme.BODY_BOLD, colour, "right", row.w * 0.45, 26)
        room = row.width - used - 10
        canvas.text(player.name, (row.left, y), theme.BODY_BOLD, ink, width=room, height=26)
        reach, low = row.width / 2 * player.net / self._most, row.bottom - 15
        canvas.fill(FRect(row.left, low + 2, row.width, 2), theme.RAISED)
        canvas.fill(FRect(row.centerx + min(reach, 0), low, max(abs(reach), 2), 6), colour)
