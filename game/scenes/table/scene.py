"""A game at a table: the loop that both games share, around their own felt, dock and coach."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from pygame import FRect

from game.engine.errors import GameError
from game.scenes.dialogs.confirm import ConfirmDialog
from game.scenes.dialogs.menu import MenuDialog
from game.scenes.routes import Ending
from game.scenes.scene import Context, Pace, Scene
from game.scenes.table.coach import CoachPanel
from game.scenes.table.dock import Dock, Table
from game.scenes.table.felt import Felt
from game.scenes.table.frame import TableFrame, TopBar
from game.scenes.table.gate import Gate
from game.scenes.table.log import LogPanel
from game.scenes.table.playback import Playback
from game.session.game import Command, Deal, Leave, View
from game.session.log import Tone
from game.session.session import Session
from game.storage.saves.names import QUICKSAVE
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, PointerDown
from game.ui.widgets.buttons import Button

_TIME_TO_SEE_THE_RESULT = 0.3
_BEFORE_AUTO_DEAL, _BEFORE_SUMMARY = 2.2, 3.0
_LEAST_PAUSE = 0.5
"""Even at instant speed, a result stays up for this share of its usual time."""


class TableKit(NamedTuple, Generic[View]):
    """What a game brings to the table."""

    felt: Felt[View]
    dock: Callable[[Table], Dock[View]]
    coach: Callable[[Table], CoachPanel[View, Any]]
    music: str
    """The piece for free play."""


class TableScene(Scene, Generic[View]):
    coached = True
    """Without the coach, the dock's third panel is left to a subclass."""

    def __init__(
        self, context: Context, session: Session[View], ending: Ending, kit: TableKit[View]
    ) -> None:
        super().__init__(context)
        felt = kit.felt
        self.music = session.host.room or ("" if session.practice else kit.music)
        self._goal = session.host.goal(session.game)
        self.session, self.game, self.felt = session, session.game, felt
        self._ending = ending
        self.dock = kit.dock(self)
        self._dock_widgets = list(self.controls.widgets)
        self.coach = kit.coach(self)
        self.coach.advised = self._advised
        if not self.coached:
            del self.controls.widgets[len(self._dock_widgets) :]
        self._coach_button = Button("Coach", self._toggle_coach, "Q", style=theme.SMALL_BOLD)
        self._bar = TopBar([self.controls.add(button) for button in self.bar_buttons()])
        self.log = LogPanel(self.controls, session.clear_log)
        self.frame = TableFrame.of(context.canvas.area)
        self._playback = Playback(felt)
        self._gate = Gate()
        self._gate.open_after_dialog(context.now)
        self._hurrying = self._coach_is_due = False
        self._still_for = 0.0
        """How long it is since the last event finished playing."""
        felt.snap_to(felt.view)
        self._playback.add(session.opening)

    def bar_buttons(self) -> list[Button]:
        context, session, style = self.context, self.session, theme.SMALL_BOLD
        help_ = Button("Help", lambda: context.routes.help(self.game), "F1", style=style)
        if session.practice:
            back = Button("Back to review", lambda: context.close(self), "Esc", style=style)
            return [help_, back]
        return [
            self._coach_button,
            Button("Review", self.review, "V", style=style),
            Button("Save", lambda: context.routes.saves(session), "Ctrl+S", style=style),
            Button("Load", lambda: context.routes.saves(), "Ctrl+O", style=style),
            help_,
            Button(
                "Menu",
                lambda: context.push(MenuDialog(context, session, self.leave)),
                "Esc",
                style=style,
            ),
        ]

    @property
    def practice(self) -> bool:
        return self.session.practice

    @property
    def dock_hidden(self) -> bool:
        """While it is, the dock's middle panel is left to a subclass."""
        return False

    def caption(self) -> str:
        title = "Practice: nothing here counts" if self.practice else self.session.title
        return "  ·  ".join(filter(None, (title, self.felt.caption())))

    @property
    def animating(self) -> bool:
        return self._playback.playing or self.felt.moving

    @property
    def _pace(self) -> Pace:
        return Pace() if self._hurrying else self.context.pace

    def admits(self, *, confirming: bool = False) -> bool:
        return self._gate.admits(self.controls.source, self.context.now, confirming=confirming)

    def act(self, command: Command) -> None:
        try:
            updates = self.session.act(command)
        except GameError as error:
            self.refuse(str(error))
            return
        self.dock.ready, self.dock.refusal, self._still_for = False, "", 0
        self.controls.let_go()
        self.context.spend_press()
        self.coach.forget()
        self.felt.end_flourish()
        self._playback.add(updates)
        self.acted(command)

    def acted(self, command: Command) -> None:
        """The game has taken the command, and what it led to is about to be shown."""
        return

    def refuse(self, reason: str) -> None:
        self.context.audio.play("refuse")
        self.dock.refused(reason)

    def next_round(self, command: Command) -> None:
        if self._still_for < _TIME_TO_SEE_THE_RESULT or not self.admits():
            return
        if self.practice:
            self.context.close(self)
        else:
            self.act(command)

    def hurry(self) -> None:
        """Skip all that is left of this hand."""
        self._hurrying = True
        self._skip()

    def review(self) -> None:
        self._playback.skip()
        self.context.routes.review_latest(self.session)

    def leave(self) -> None:
        def go() -> None:
            self._playback.skip()
            self.act(Leave())
            self._playback.skip()
            self._conclude()

        at_stake = self.game.at_stake
        note = self.session.host.leaving_means(self.game)
        note += f" You would forfeit the {at_stake:,} that you have at stake." if at_stake else ""
        self.context.push(ConfirmDialog(self.context, "Leave the table?", note, "Leave", go))

    def resumed(self) -> None:
        self._gate.open_after_dialog(self.context.now)
        self._still_for = 0

    def restyled(self) -> None:
        if self.felt.needs_other_cards:
            self._playback.skip()
            self.felt.snap_to(self.felt.view)
        self._coach_is_due = True

    def handle(self, event: Input) -> bool:
        key = event.name if isinstance(event, Key) else ""
        if key == "Enter" and self._gate.is_echo(key, self.context.now):
            return True
        if key in ("Up", "Down") and self.controls.focused is not self.log.pane:
            return self.dock_hidden or self.dock.handle(event)
        if key in ("PgUp", "PgDn") and isinstance(event, Key):
            return self.log.pane.on_key(event)
        if self.controls.handle(event) or (not self.dock_hidden and self.dock.handle(event)):
            return True
        if isinstance(event, Key) and event.repeat:
            return False
        if key == "F5" and not self.practice:
            self._quick_save()
        elif not self.dock.ready and (key == "Space" or isinstance(event, PointerDown)):
            self._skip()
        else:
            return False
        return True

    def update(self, dt: float) -> None:
        was_still = not self.felt.moving
        self.felt.update(dt)
        self.context.home.historian.hold_grading(not self.dock.ready or self.animating)
        if self._playback.playing:
            self._playback.update(dt, self._pace)
            self._still_for = 0
            return
        self._still_for += dt
        # Only now, so that it never tells a result before the cards do.
        if not self.game.busy and (not self.dock.ready or self.game.ended):
            self._goal = self.session.host.goal(self.game)
        if self.game.busy:
            self._let_others_play(was_still)
        elif self.game.ended and not self.practice:
            self._hurrying = False
            if self._still_for >= _BEFORE_SUMMARY * max(self._pace.pause, _LEAST_PAUSE):
                self._conclude()
        elif not self.dock.ready:
            self._become_ready()
        elif self.context.settings.auto_deal and not self.practice:
            waited = self._still_for >= _BEFORE_AUTO_DEAL * max(self._pace.pause, _LEAST_PAUSE)
            if waited and not self.felt.moving and self.dock.deals_itself():
                self.act(Deal())
        if self.coached and self._coach_is_due and self.dock.ready and not self.felt.moving:
            self._coach_is_due = False
            self.coach.consider()

    def arrange(self, area: FRect) -> None:
        self.frame = TableFrame.of(area)
        self._coach_button.label = "Coach on" if self.context.settings.coach else "Coach"
        self._coach_button.skin = (
            theme.GOLD_SKIN if self.context.settings.coach else theme.PLAIN_SKIN
        )
        self._bar.arrange(area)
        lines = list(self.game.log)
        del lines[max(0, len(lines) - self._playback.lines_to_come) :]
        talk = self.context.settings.table_talk
        self.log.show([line for line in lines if talk or line.tone is not Tone.TALK])
        self.log.arrange(self.frame.log)
        self.dock.view = self.felt.view
        for widget in self._dock_widgets:
            widget.visible = not self.dock_hidden
        if not self.dock_hidden:
            self.dock.arrange(self.frame.controls)
        if self.coached:
            self.coach.arrange(self.frame.side)

    def draw(self, canvas: Canvas) -> None:
        self.felt.draw(canvas, self.frame)
        self._bar.draw(canvas, self.caption(), self._goal)
        if not self.dock_hidden:
            self.dock.draw(canvas, self.frame.controls)
        if self.coached:
            self.coach.draw(canvas, self.frame.side, self.felt.view)

    def _advised(self, advice: object) -> None:
        self.session.host.advised()
        self.dock.advised(advice)

    def _let_others_play(self, was_still: bool) -> None:
        self.dock.view = self.felt.view
        paused = self._still_for >= self.dock.pause_before_advance() * self._pace.pause
        # Thinking and saving wait for the table to be still, so that nothing stutters.
        if paused and was_still:
            self._playback.add(self.session.advance())
            self._playback.update(0, self._pace)
            self._still_for = 0
            self.context.redraw()

    def _become_ready(self) -> None:
        self._hurrying = False
        self._gate.open(self.context.now)
        self._coach_is_due = True
        self.dock.view, self.dock.ready = self.felt.view, True
        self.dock.became_ready()
        self.context.redraw()
        if self.coached and not self.practice and not self.context.settings.coach_pointed_out:
            self.context.home.settings.change(coach_pointed_out=True)
            self.context.notify("Want advice? Press Q, or Coach at the top, at any time.")

    def _skip(self) -> None:
        self._gate.note(self.controls.source, self.context.now)
        self._playback.skip()
        if self.game.busy:
            self._playback.add(self.session.advance())
            self._playback.skip()
        elif self.game.ended and self._still_for and not self.practice:
            self._conclude()
        self._still_for = 0

    def _conclude(self) -> None:
        self._ending(self.session)

    def _toggle_coach(self) -> None:
        self.context.change_settings(coach=not self.context.settings.coach, coach_pointed_out=True)

    def _quick_save(self) -> None:
        self.context.audio.play("button")
        try:
            told = self.session.save(QUICKSAVE)
        except GameError as error:
            self.context.refuse(str(error))
        else:
            self.context.notify(f"{told} F9 loads it.")
