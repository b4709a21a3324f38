"""The review: a past hand on the real table, forwards and back."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.engine import GameKind
from game.engine.errors import GameError
from game.scenes.dialogs import open_help
from game.scenes.review.blackjack import BlackjackDesk
from game.scenes.review.pages import Pages
from game.scenes.review.poker import PokerDesk
from game.scenes.review.study import Desk, Study
from game.scenes.review.timeline import Timeline
from game.scenes.scene import Context, Scene
from game.scenes.table.coach import draw_assessment, draw_note, draw_verdict
from game.scenes.table.frame import TableFrame, TopBar
from game.scenes.table.log import LogPanel
from game.session.past_hands import PastHand, PastHands
from game.session.practice import try_again
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.inputs import Input, Key
from game.ui.layout import columns
from game.ui.widgets.buttons import Button, QuietButton

_DESKS: dict[GameKind, Callable[[Context, Controls], Desk[Any]]] = {
    "poker": PokerDesk,
    "blackjack": BlackjackDesk,
}
_PAGING_KEYS = {"PgUp": -1, "PgDn": 1}
_FAR = 1_000_000


class ReviewScene(Scene):
    def __init__(self, context: Context, hands: PastHands, first: PastHand) -> None:
        super().__init__(context)
        self._pages = Pages(context, hands, self._turned_to)
        add, small = self.controls.add, theme.SMALL_BOLD
        self._steps = [
            add(Button(icon, partial(self._step, by), key, icon=icon))
            for icon, by, key in (
                ("first", -_FAR, "Home"),
                ("back", -1, "Left"),
                ("forward", 1, "Right"),
                ("last", _FAR, "End"),
            )
        ]
        self._steps[1].repeats = self._steps[2].repeats = True
        self._decision = add(Button("Next decision", self._next_decision, "Space", style=small))
        self._retry = add(Button("Try again", self._try_again, "T", theme.GOLD_SKIN))
        self.desk = _DESKS[first.finished.game](context, self.controls)
        self._timeline = add(Timeline(lambda: self.study))
        self._bar = TopBar(
            [
                add(QuietButton("Earlier hand", partial(self._pages.turn, -1), "E")),
                add(QuietButton("Later hand", partial(self._pages.turn, 1), "L")),
                add(QuietButton("Help", lambda: open_help(context), "F1")),
                add(QuietButton("Back", self._leave, "Esc")),
            ]
        )
        self.log = LogPanel(self.controls)
        self._frame = TableFrame.of(context.canvas.area)
        self._open(first)
        self.controls.focus(self._steps[2])

    @property
    def study(self) -> Study[Any]:
        return self.desk.study

    @property
    def animating(self) -> bool:
        return self.study.felt.moving

    def handle(self, event: Input) -> bool:
        if isinstance(event, Key) and event.name in _PAGING_KEYS:
            self._pages.turn(_PAGING_KEYS[event.name])
            return True
        return super().handle(event)

    def _open(self, past: PastHand) -> None:
        self.desk.open(past)
        if past.note:
            self.context.notify(past.note)

    def _turned_to(self, past: PastHand) -> None:
        self.study.put_away()
        self._open(past)

    def _leave(self) -> None:
        self.study.put_away()
        self.context.close(self)

    def _step(self, by: int) -> None:
        self.study.go_to(self.study.index + by)

    def _next_decision(self) -> None:
        """After the last decision comes the end of the hand, and then the first again."""
        study = self.study
        stops = [index for index, frame in enumerate(study.frames) if frame.deciding]
        stops.append(len(study.frames) - 1)
        study.go_to(next((index for index in stops if index > study.index), stops[0]))

    def _try_again(self) -> None:
        if (action := self.study.decision_to_retry) is not None:
            try:
                self.context.play(try_again(self.study.past.finished, action))
            except GameError as error:
                self.context.refuse(str(error))

    def restyled(self) -> None:
        self.study.felt.snap_to(self.study.frame.view)

    def update(self, dt: float) -> None:
        self.study.felt.update(dt)

    def arrange(self, area: FRect) -> None:
        study, self._frame = self.study, TableFrame.of(area)
        self._bar.arrange(area)
        self.log.show(study.frame.log, four_colour=self.context.settings.four_colour)
        self.log.arrange(self._frame.log)
        panel = self._frame.controls.inflate(-22, -18)
        self._timeline.rect = FRect(panel.topleft, (panel.width, 60))
        self.desk.arrange(self._frame, FRect(panel.left, panel.top + 65, panel.width, 26))
        row = FRect(panel.left, panel.bottom - 38, panel.width, 37)
        places = columns(row, (46, 58, 58, 46, 176, 134), 6)
        for button, place in zip((*self._steps, self._decision, self._retry), places, strict=True):
            button.rect = place
        self._retry.enabled = study.decision_to_retry is not None

    def draw(self, canvas: Canvas) -> None:
        study = self.study
        self.desk.draw(canvas, self._frame)
        self._bar.draw(canvas, f"Review  ·  {study.past.title}  ·  {study.felt.caption()}")
        area = self._frame.side.inflate(-28, -18)
        if study.ungraded:
            draw_note(canvas, area, "Coach", study.ungraded)
        elif study.assessment is None:
            draw_note(canvas, area, "Coach", "Grading this hand…")
        elif verdict := study.verdict_at(study.frame):
            draw_verdict(canvas, area, verdict)
        elif study.at_end:
            draw_assessment(canvas, area, study.assessment)
        else:
            draw_note(canvas, area, "Coach", self.desk.guide)
