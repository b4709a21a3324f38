"""A game at a table: the loop that both games share, around their own felt, dock and coach."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from pygame import FRect

from game.scenes import moves
from game.scenes.dialogs import open_help
from game.scenes.dialogs.confirm import ConfirmDialog
from game.scenes.dialogs.menu import MenuDialog
from game.scenes.scene import Context, HostScenes, Scene
from game.scenes.table.bar import CoachButton, SpeedButton, shortcut
from game.scenes.table.coach import CoachPanel
from game.scenes.table.dock import Dock, TableActions
from game.scenes.table.felt import Felt
from game.scenes.table.frame import TableFrame, TopBar, draw_house_rule, paint_glass
from game.scenes.table.log import LogButton, LogPanel
from game.scenes.table.playback import Pacing, Playback
from game.scenes.table.runner import JobResult, Runner
from game.scenes.table.scenery import FREE_PLAY_ROOMS
from game.session.game import Command, Deal, Leave, Tone, View
from game.session.session import Session
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, PointerDown, Typed
from game.ui.motion import Timer
from game.ui.widgets.buttons import Button, QuietButton

_GOALS_EVERY = 1.0


class TableKit(NamedTuple, Generic[View]):
    """What a game brings to the table."""

    felt: Felt[View]
    dock: Callable[[TableActions], Dock[View]]
    coach: Callable[[TableActions], CoachPanel[View, Any]]


class TableScene(Scene, Generic[View]):
    coached = True
    """Without the coach, the side panel is left to a subclass."""

    def __init__(
        self, context: Context, session: Session[View], host: HostScenes, kit: TableKit[View]
    ) -> None:
        super().__init__(context)
        self.session, self.game, self.felt = session, session.game, kit.felt
        self.music = session.host.room or (
            "" if session.practice else FREE_PLAY_ROOMS[kit.felt.game]
        )
        self.host = host
        self.dock = kit.dock(self)
        self._dock_widgets = list(self.controls.widgets)
        self.coach = kit.coach(self)
        self.coach.advised = self._advised
        if not self.coached:
            del self.controls.widgets[len(self._dock_widgets) :]
        self.runner = Runner(session, self.felt.prepare)
        self.log = LogPanel(self.controls, self.runner.clear_log)
        self.log.open = self.coached and not (session.host.room or session.practice)
        self.bar = TopBar([self.controls.add(button) for button in self.bar_buttons()])
        self.frame = TableFrame.of(context.canvas)
        if self.coached and not self.practice:
            self.controls.on(moves.LEAVE, lambda key: self.leave())
        self._playback = Playback(self.felt)
        self._pacing = Pacing(context, self.dock)
        self._lines = list(self.game.log)
        self.goals = session.host.goals(self.game)
        self._goals_due = Timer()
        self._coach_is_due = self._leaving = False
        self.felt.snap_to(self.felt.view)
        context.canvas.expect(self.felt.sprites(context.canvas, self.felt.view))
        self._playback.add(session.opening)

    def bar_buttons(self) -> list[Button]:
        context = self.context
        if self.practice:
            back = QuietButton("Back to review", lambda: context.close(self), "Esc")
            help_ = QuietButton("Help", lambda: open_help(context, self.game.title), "F1")
            return [LogButton(self.log), SpeedButton(context), help_, back]
        return [
            LogButton(self.log),
            QuietButton("Review", self.review, moves.REVIEW),
            CoachButton(self.coach),
            SpeedButton(context),
            QuietButton("Menu", self._open_menu, "Esc"),
        ]

    @property
    def practice(self) -> bool:
        return self.session.practice

    @property
    def dock_hidden(self) -> bool:
        """While it is, the controls' place is left to a subclass."""
        return False

    @property
    def animating(self) -> bool:
        return self._playback.playing or self.felt.moving

    @property
    def side_shown(self) -> bool:
        return self.coach.shown

    def title(self) -> str:
        return "Practice: nothing here counts" if self.practice else self.session.title

    def caption(self) -> str:
        return self.felt.caption()

    def act(self, command: Command) -> None:
        self.dock.ready, self.dock.refusal = False, ""
        self._pacing.start_pause(0)
        self.context.spend_press()
        self.runner.act(command)

    def acted(self, command: Command) -> None:
        """The game has taken the command, and what it led to is about to be shown."""
        return

    def refuse(self, reason: str) -> None:
        self.context.audio.play("refuse")
        self.context.guard.changed()
        self.dock.refused(reason)

    def next_round(self, command: Command) -> None:
        if self.practice:
            self.context.close(self)
        else:
            self.act(command)

    def skip(self) -> None:
        """What is being shown; or the rest of the hand, if the player has no more to decide."""
        self._pacing.hurrying |= self.dock.only_watches(self.felt.view)
        if self._playback.playing:
            self._playback.skip()
        elif self.runner.working:
            self._pacing.skip()
        elif self.game.ended and not self.practice:
            self.host.show_result()

    def review(self) -> None:
        self._playback.skip()
        self.runner.finish_command()
        self.context.review_game(self.session)

    def leave(self) -> None:
        def go() -> None:
            self._leaving = self._pacing.hurrying = True
            self._playback.skip()
            self.act(Leave())

        at_stake = self.game.at_stake
        note = self.session.host.leaving_means(self.game)
        note += f" You would forfeit the {at_stake:,} that you have at stake." if at_stake else ""
        self.context.push(ConfirmDialog(self.context, "Leave the table?", note, "Leave", go))

    def paused(self) -> None:
        self.runner.suspend()

    def resumed(self) -> None:
        self.runner.resume()
        self.dock.resumed()
        self._pacing.start_pause(0)

    def restyled(self) -> None:
        if self.felt.needs_other_cards:
            self._playback.skip()
            self.felt.snap_to(self.felt.view)
        self._coach_is_due = True

    def handle(self, event: Input) -> bool:
        key, dock = event.name if isinstance(event, Key) else "", self.dock
        if isinstance(event, Typed) and event.text.isdecimal() and not self.dock_hidden:
            dock.type_digits(event.text)
            return True
        if key == "Backspace" and dock.typed_early:
            dock.typed_early = dock.typed_early[:-1]
            return True
        if key in ("PgUp", "PgDn") and isinstance(event, Key):
            self.log.open = True
            return self.log.pane.on_key(event)
        if self.controls.handle(event):
            return True
        skips = self.controls.matches(event, moves.DEAL) or isinstance(event, PointerDown)
        if isinstance(event, Key) and event.repeat:
            return False
        if action := shortcut(self.context, self.host, self.felt, event):
            self.context.audio.play("button")
            action()
        elif skips and not dock.ready:
            self.skip()
        else:
            if isinstance(event, Key):
                self.controls.refuse_key(event)
            return False
        return True

    def update(self, dt: float) -> None:
        self.felt.update(dt)
        self.coach.update(dt)
        self._goals_due.update(dt)
        self._playback.update(dt, self._pacing.pace_of)
        if self._playback.playing:
            return
        self._pacing.update(dt)
        if not self.runner.working:
            self._go_on()
        # An opponent thinks during the pause that stands for it, while nothing is in flight.
        if self._pacing.pause_is_over and (outcome := self.runner.take()):
            self._show(outcome)

    def between_frames(self) -> None:
        self.context.home.historian.hold_grading(not self.dock.ready or self.animating)
        self.runner.start()

    def refresh(self, area: FRect) -> None:
        before = self.controls.focused
        super().refresh(area)
        # While the moves are away, the focus waits for them: Enter must not open something else.
        if not (self.dock.ready or (before and before.visible)):
            self.controls.focus(None)

    def arrange(self, area: FRect) -> None:
        canvas = self.context.canvas
        self.frame = TableFrame.of(canvas, log=self.log.open, side=self.side_shown)
        self.bar.arrange(canvas)
        if self.felt.bubbles.text_scale != canvas.text_scale:
            self.felt.place_bubbles()
        if not self.runner.working:
            self._lines = list(self.game.log)
        told = self._lines[: max(0, len(self._lines) - self._playback.lines_to_come)]
        settings = self.context.settings
        heard = [line for line in told if settings.table_talk or line.tone is not Tone.TALK]
        self.log.show(heard, four_colour=settings.four_colour)
        self.log.arrange(canvas, self.frame.log)
        self.dock.view = self.felt.view
        for widget in self._dock_widgets:
            widget.visible = not self.dock_hidden
        if not self.dock_hidden:
            self.dock.arrange(self.frame.controls)
        if self.coached:
            self.coach.arrange(self.frame.side)

    def draw(self, canvas: Canvas) -> None:
        self.felt.draw(canvas)
        if self.goals:
            self.bar.draw_goals(canvas, self.goals, self.caption())
        else:
            self.bar.draw(canvas, self.caption(), self.title())
        if house := self.game.house:
            draw_house_rule(canvas, house, self.felt.house_note())
        self.log.draw(canvas)
        if not self.dock_hidden:
            self.dock.draw(canvas, self.frame.controls)
        if self.side_shown:
            paint_glass(canvas, self.frame.side)
        if self.coached and self.side_shown:
            self.coach.draw(canvas, self.frame.side, self.felt.view)

    def _go_on(self) -> None:
        """All that has happened has been shown."""
        game, pacing = self.game, self._pacing
        self.dock.view = self.felt.view
        if game.busy:
            self._lines = list(game.log)
            pacing.start_pause(self.dock.pause_before_advance())
            self.runner.advance()
        elif game.ended and not self.practice:
            self._update_goals()
            if self._leaving or (pacing.summary_is_due and not self.felt.celebrating):
                self.host.show_result()
        elif not self.dock.ready:
            self._become_ready()
        elif pacing.deal_is_due and not (
            self.practice or self.felt.moving or self.felt.celebrating
        ):
            self.act(Deal())
        if self.goals and self.dock.ready and not self._goals_due.running:
            # A hand's grades come in a moment after its end.
            self._update_goals()
        if self.coached and self._coach_is_due and self.dock.ready and not self.felt.moving:
            self._coach_is_due = False
            self.coach.consider()

    def _show(self, outcome: JobResult[View]) -> None:
        self.context.redraw()
        self._lines = list(self.game.log)
        if outcome.refusal:
            self._leaving &= self.game.ended
            self.dock.ready = not (self.game.busy or self.game.ended or self._leaving)
            self.refuse(outcome.refusal)
            return
        self._playback.add(outcome.updates)
        if self.coached and self.coach.on and outcome.updates and self.game.house.graded:
            self.coach.look_ahead(outcome.updates[-1].view)
        if outcome.command is not None:
            self.coach.forget()
            self.felt.end_flourish()
            self.acted(outcome.command)
        self._playback.update(0, self._pacing.pace_of)
        if self._pacing.take_skip() or self._leaving:
            self._playback.skip()
        self._pacing.start_pause(0)

    def _become_ready(self) -> None:
        context = self.context
        self._pacing.hurrying, self._coach_is_due, self.dock.ready = False, True, True
        self._update_goals()
        context.guard.changed()
        self.dock.became_ready()
        digits, self.dock.typed_early = self.dock.typed_early, ""
        if digits and self.dock.ready:
            self.refresh(context.canvas.area)
            self.dock.type_digits(digits)
        context.redraw()
        costs = self.session.host.advice_costs()
        free = self.coached and not (self.practice or costs or self.game.why_uncoached)
        if free and not context.settings.coach_pointed_out:
            context.home.settings.change(coach_pointed_out=True)
            key = context.bindings.hint(moves.COACH)
            context.notify(f"Want advice? Press {key}, or Coach at the top, at any time.")

    def _update_goals(self) -> None:
        """Only on a still table, so that it never tells a result before the cards do."""
        self._goals_due = Timer(_GOALS_EVERY)
        if (goals := self.session.host.goals(self.game)) != self.goals:
            self.goals = goals
            self.context.redraw()

    def _advised(self, advice: object) -> None:
        if self.dock.ready:
            self.session.host.advised()
            self.dock.advised(advice)

    def _open_menu(self) -> None:
        self.context.push(MenuDialog(self.context, self.host, self.leave))
