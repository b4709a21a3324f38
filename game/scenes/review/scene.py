"""The review: a past hand on the real table, forwards and back."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.engine import GameKind
from game.engine.errors import GameError
from game.scenes import moves
from game.scenes.dialogs import open_help
from game.scenes.review.desks import BlackjackDesk, PokerDesk
from game.scenes.review.study import Desk, Study
from game.scenes.review.timeline import Timeline
from game.scenes.scene import Context, Scene
from game.scenes.table.coach import draw_assessment, draw_note, draw_verdict, inside
from game.scenes.table.frame import TableFrame, TopBar, paint_glass
from game.scenes.table.log import LogButton, LogPanel
from game.session.past_hands import PastHand, PastHands
from game.session.practice import try_again
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.inputs import Input, Key
from game.ui.layout import columns, rows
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
        self._decision = add(Button("Next decision", self._next_decision, moves.DEAL, style=small))
        self._retry = add(Button("Try again", self._try_again, "T", theme.GOLD_SKIN, small))
        self.desk = _DESKS[first.finished.game](context, self.controls)
        self._timeline = add(Timeline(lambda: self.study))
        self.log = LogPanel(self.controls)
        self.log.open = True
        self._bar = TopBar(
            [
                *self.desk.links,
                add(LogButton(self.log)),
                add(QuietButton("Earlier", partial(self._pages.turn, -1), "E")),
                add(QuietButton("Later", partial(self._pages.turn, 1), "L")),
                add(QuietButton("Help", lambda: open_help(context), "F1")),
                add(QuietButton("Back", self._leave, "Esc")),
            ]
        )
        self._frame = TableFrame.of(context.canvas)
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
        study, canvas = self.study, self.context.canvas
        self._frame = frame = TableFrame.of(canvas, log=True, side=True)
        line, steps, last = rows(frame.panel.inflate(-14, -14), (56, 36, 36), 5)
        self._timeline.rect = line
        places = columns(steps, (34, 40, 40, 34, 200), 4)
        for button, place in zip((*self._steps, self._decision), places, strict=True):
            button.rect = place
        rest, self._retry.rect = columns(last, (254, 116), 5)
        self._retry.enabled = study.decision_to_retry is not None
        self.desk.arrange(frame, rest)
        self._bar.arrange(canvas)
        between = FRect(frame.side.right + 8, frame.panel.top, 0, frame.panel.height)
        between.width = frame.panel.left - between.left - 8
        self.log.show(study.frame.log, four_colour=self.context.settings.four_colour)
        self.log.arrange(canvas, frame.log if self.desk.shows_table else between)

    def draw(self, canvas: Canvas) -> None:
        study = self.study
        self.desk.draw(canvas, self._frame)
        self._bar.draw(canvas, f"{study.past.title}  ·  {study.felt.caption()}", "Review")
        self.log.draw(canvas)
        paint_glass(canvas, self._frame.panel)
        paint_glass(canvas, self._frame.side)
        area = inside(self._frame.side)
        if study.ungraded:
            draw_note(canvas, area, "Coach", study.ungraded)
        elif not study.past.finished.graded:
            draw_note(canvas, area, "Coach", "This hand is not graded.")
        elif study.assessment is None:
            draw_note(canvas, area, "Coach", "Grading this hand…")
        elif verdict := study.verdict_at(study.frame):
            draw_verdict(canvas, area, verdict)
        elif study.at_end:
            draw_assessment(canvas, area, study.assessment)
        else:
            draw_note(canvas, area, "Coach", self.desk.guide)


class Pages:
    """Turning from hand to hand. Every press counts, though loading is slower than pressing."""

    def __init__(
        self, context: Context, hands: PastHands, show: Callable[[PastHand], object]
    ) -> None:
        self._context = context
        self._hands = hands
        self._show = show
        self._position = self._wanted = hands.first
        self._loading = False

    def turn(self, by: int) -> None:
        self._wanted += by
        if not self._loading:
            self._load()

    def _load(self) -> None:
        start, goal = self._position, self._wanted
        self._loading = True

        def furthest() -> tuple[int, PastHand | None, str]:
            step = 1 if goal > start else -1
            position, past = start, None
            try:
                while position != goal:
                    past = self._hands.load(position + step)
                    position += step
            except GameError as error:
                return position, past, str(error)
            return position, past, ""

        self._context.ask_coach(furthest, lambda found: self._arrived(*found))

    def _arrived(self, position: int, past: PastHand | None, problem: str) -> None:
        self._position, self._loading = position, False
        if problem:
            self._wanted = position
            self._context.refuse(problem)
        if position != self._wanted:
            self._load()
        if past:
            self._show(past)
