"""After an event: its stars one by one, the chips, and whatever has been won."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.career import briefing, climb
from game.career.briefing import StarResult
from game.career.host import CareerHost
from game.career.hotel import BossMatch, HouseGame, hotel
from game.career.manager import CareerManager
from game.career.prizes import Prize
from game.career.settlement import EventResult
from game.coach.grades import Accuracy
from game.engine.errors import GameError
from game.scenes.career.lobby import open_lobby
from game.scenes.career.parts import (
    RoomScene,
    draw_centred,
    draw_panel,
    draw_rule,
    draw_star,
    emblem_of,
)
from game.scenes.career.tableau import Tableau
from game.scenes.scene import Context
from game.session.phrases import signed
from game.session.session import Session
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, PointerDown
from game.ui.layout import centred, columns
from game.ui.motion import Counter, Timer, ease_out
from game.ui.tiles import draw_figure
from game.ui.widgets.buttons import Button

_BEAT = 0.55
_STAR = 104
_MOST_PRIZES = 5


class ResultScene(RoomScene):
    def __init__(
        self,
        context: Context,
        session: Session[Any],
        host: CareerHost,
        result: EventResult,
        leave: Callable[[], object],
    ) -> None:
        super().__init__(context, hotel().room_of(host.event))
        self._host, self._result = host, result
        self._manager = CareerManager(context.home, session.game.player)
        self._after = host.career
        self._accuracy: Accuracy | None = None
        self._judged = False
        self._shown = 0
        """How many of the stars have had their turn, and then one more for the prizes."""
        self._beat = Timer(_BEAT * context.pace.motion)
        self._bankroll = Counter(max(0, host.career.bankroll - result.finish.prize))
        self._panel = FRect()
        add, event = self.controls.add, host.event
        self._again = Button("Play again", lambda: open_lobby(context, event.id), "P", guarded=True)
        self._buttons = [
            add(Button("Review hands", lambda: context.review_game(session), "V")),
            add(self._again),
            add(Button("Carry on", leave, "Esc", theme.GOLD_SKIN, guarded=True)),
        ]
        one_off = isinstance(event, BossMatch | HouseGame) and result.finish.met_goal
        self._again.visible = not one_off
        self.controls.focus(self._buttons[-1])
        self._tableau = Tableau(context, self.controls, session, event, result)
        if result.finish.met_goal and not self._tableau.has_podium:
            context.audio.play("big-win")
        context.ask_coach(self._grade, self._graded)

    @property
    def _marks(self) -> list[StarResult]:
        return briefing.marks(self._host.event, self._result, self._accuracy)

    @property
    def _news(self) -> list[Prize]:
        return briefing.news(self._host.before, self._after)

    @property
    def _waits_for_coach(self) -> bool:
        return not self._judged and self._shown >= len(self._marks) - 1

    @property
    def animating(self) -> bool:
        more = self._shown <= len(self._marks) and not self._waits_for_coach
        counting = self._bankroll.timer.running
        return more or counting or self._beat.running or self._tableau.podium.moving

    def _grade(self) -> Accuracy | None:
        try:
            self._host.wait_for_grades()
            return self._manager.judge(self._host.reference)
        except GameError as error:
            self.context.home.warn(f"{briefing.STAR_MUST_WAIT} {error}")
            return None

    def _graded(self, accuracy: Accuracy | None) -> None:
        self._accuracy, self._judged = accuracy, True
        if accuracy is None:
            return
        try:
            self._manager.note_accuracy(self._host.reference, accuracy)
            self._after = self._manager.career
        except GameError as error:
            self.context.refuse(str(error))

    def update(self, dt: float) -> None:
        self._beat.update(dt)
        self._bankroll.timer.update(dt)
        self._tableau.podium.update(dt)
        marks, audio, motion = self._marks, self.context.audio, self.context.pace.motion
        if self._beat.running or self._shown > len(marks) or self._waits_for_coach:
            return
        if self._shown == len(marks):
            self._bankroll.count_to(self._after.bankroll, 0.8 * motion)
            audio.play("trophy" if self._news else "chips")
        elif marks[self._shown].earned:
            audio.play("star")
        self._shown += 1
        self._beat = Timer(_BEAT * motion)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Key | PointerDown):
            self._beat.finish()
            self._tableau.podium.skip()
        return super().handle(event)

    def arrange(self, area: FRect) -> None:
        self._panel = panel = FRect(self.stage.left + 494, self.stage.top + 28, 762, 664)
        self._tableau.arrange(FRect(self.stage.left + 24, panel.top, 456, panel.height))
        row = FRect(panel.left + 36, panel.bottom - 76, panel.width - 72, 48)
        shown = [button for button in self._buttons if button.visible]
        for button, place in zip(shown, columns(row, len(shown), 14), strict=True):
            button.rect = place

    def draw(self, canvas: Canvas) -> None:
        self.draw_room(canvas)
        panel, event = self._panel, self._host.event
        x, top = panel.midtop
        self._tableau.draw(canvas)
        draw_panel(canvas, panel)
        canvas.text(event.name.upper(), (x, top + 32), theme.SMALL_BOLD, theme.MUTED, "centre")
        canvas.text(self._result.finish.headline, (x, top + 68), theme.BANNER, theme.GOLD, "centre")
        draw_rule(canvas, (x, top + 106), 520)
        inside = FRect(panel.left + 36, top + 120, panel.width - 72, 196)
        if marks := self._marks:
            for place, cell in enumerate(columns(inside, len(marks), 20)):
                self._draw_mark(canvas, cell, marks[place], place)
        else:
            words = briefing.outcome_words(self._host.before, event, self._result)
            draw_centred(
                canvas, words, inside.inflate(-80, 0), theme.Style(28, "It", True), theme.IVORY
            )
        self._draw_chips(canvas, FRect(inside.left, top + 326, inside.width, 70))
        if self._shown > len(marks):
            self._draw_news(canvas, FRect(inside.left, top + 410, inside.width, 166))

    def _draw_mark(self, canvas: Canvas, cell: FRect, mark: StarResult, place: int) -> None:
        centre, shown = (cell.centerx, cell.top + 58), place < self._shown
        held = mark.star in climb.stars_at(self._host.before, self._host.event)
        draw_star(canvas, centre, _STAR, won=held)
        if shown and mark.earned:
            landing = ease_out(self._beat.progress) if place == self._shown - 1 else 1
            # In steps, so that few sizes are rasterised.
            draw_star(canvas, centre, _STAR + 12 * round(6 * (1 - landing)), won=True)
        label = briefing.star_name(self._host.event, mark.star).capitalize()
        label += " · won before" * held
        colour = theme.GOLD if shown and mark.earned else theme.IVORY
        canvas.text(label, (cell.centerx, cell.top + 128), theme.FIGURE, colour, "centre")
        if shown or (self._waits_for_coach and place == self._shown):
            words = FRect(cell.left, cell.top + 144, cell.width, 46)
            canvas.paragraph(mark.words, words, theme.BODY, theme.MUTED, "centre")

    def _draw_chips(self, canvas: Canvas, row: FRect) -> None:
        host, result = self._host, self._result
        net, done = result.finish.prize - result.cost, self._shown > len(self._marks)
        purse = briefing.star_purse(host.before, self._after, host.event) if done else 0
        figures = [
            ("Paid in", f"{result.cost:,}", theme.IVORY),
            ("Paid out", f"{result.finish.prize:,}", theme.MINT if net > 0 else theme.IVORY),
            *[("For new stars", signed(purse), theme.MINT if purse else theme.IVORY)]
            * bool(self._marks),
            ("Bankroll", f"{self._bankroll.value:,}", theme.GOLD),
        ]
        for cell, figure in zip(columns(row, len(figures), 12), figures, strict=True):
            canvas.box(cell, "#ffffff10", 10)
            draw_figure(canvas, cell, *figure)

    def _draw_news(self, canvas: Canvas, row: FRect) -> None:
        news = self._news[:_MOST_PRIZES]
        if not news:
            self._draw_way_up(canvas, row)
        rise = 24 * (1 - ease_out(self._beat.progress))
        for place, prize in enumerate(news):
            x, y = row.centerx + (place - (len(news) - 1) / 2) * 140, row.top + rise
            canvas.sprite(prize.picture, centred((x, y + 52), 124, 100))
            kind = f"New {prize.kind}".upper()
            canvas.text(kind, (x, y + 116), theme.TAG, theme.GOLD, "centre")
            name = centred((x, y + 143), 136, 40)
            draw_centred(canvas, prize.name, name, theme.SMALL_BOLD, theme.IVORY)

    def _draw_way_up(self, canvas: Canvas, row: FRect) -> None:
        room = climb.top_room(self._after)
        held = climb.stars_in(self._after, room)
        canvas.sprite(
            emblem_of(room.boss_match), centred((row.centerx - 220, row.centery), 110, 110)
        )
        left = row.centerx - 146
        why = climb.next_step(self._after).why
        canvas.text(why, (left, row.centery - 22), theme.HEADING, width=row.right - left)
        for place in range(max(held, climb.stars_for_boss(self._after, room))):
            draw_star(canvas, (left + 16 + 35 * place, row.centery + 20), 34, place < held)
