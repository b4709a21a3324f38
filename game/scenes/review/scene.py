"""The review: a past hand on the real table, forwards and back."""

from functools import partial

from pygame import FRect

from game.engine.errors import GameError
from game.scenes.review.study import Study
from game.scenes.review.timeline import Timeline
from game.scenes.scene import Context, Scene
from game.scenes.table.coach import UNITS, draw_assessment, draw_note, draw_verdict
from game.scenes.table.frame import TableFrame, TopBar
from game.scenes.table.log import LogPanel
from game.session.past_hands import PastHand, PastHands
from game.session.practice import try_again
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns
from game.ui.widgets.buttons import Button, Checkbox

_FAR = 10_000


class ReviewScene(Scene):
    def __init__(self, context: Context, hands: PastHands, first: PastHand) -> None:
        super().__init__(context)
        self._hands = hands
        self._position = hands.first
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
        self._reveal = add(Checkbox("Show their cards and reasons", self._revealed, key="C"))
        self._timeline = add(Timeline(lambda: self.study))
        self._bar = TopBar(
            [
                add(Button("Earlier hand", partial(self._turn_to, -1), "PgUp", style=small)),
                add(Button("Later hand", partial(self._turn_to, 1), "PgDn", style=small)),
                add(Button("Help", lambda: context.routes.help(), "F1", style=small)),
                add(Button("Back", lambda: context.close(self), "Esc", style=small)),
            ]
        )
        self.log = LogPanel(self.controls)
        self._frame = TableFrame.of(context.canvas.area)
        self._show(self._position, first)
        self.controls.focus(self._steps[2])

    @property
    def animating(self) -> bool:
        return self.study.felt.moving

    def _show(self, position: int, past: PastHand) -> None:
        self._position = position
        self.study = Study(self.context, past, self._reveal.ticked)
        if past.note:
            self.context.notify(past.note)

    def _turn_to(self, by: int) -> None:
        position = self._position + by
        self.context.ask_coach(lambda: self._hands.load(position), partial(self._show, position))

    def _step(self, by: int) -> None:
        self.study.go_to(self.study.index + by)

    def _next_decision(self) -> None:
        """After the last decision comes the end of the hand, and then the first again."""
        study = self.study
        stops = [index for index, frame in enumerate(study.frames) if frame.deciding]
        stops.append(len(study.frames) - 1)
        study.go_to(next((index for index in stops if index > study.index), stops[0]))

    def _revealed(self, ticked: bool) -> None:
        self.study.reveal(ticked)

    def _try_again(self) -> None:
        if (action := self.study.decision_to_retry) is not None:
            try:
                self.context.routes.play(try_again(self.study.past.finished, action))
            except GameError as error:
                self.context.refuse(str(error))

    def restyled(self) -> None:
        self.study.felt.snap_to(self.study.frame.view)

    def update(self, dt: float) -> None:
        self.study.felt.update(dt)

    def arrange(self, area: FRect) -> None:
        study, self._frame = self.study, TableFrame.of(area)
        self._bar.arrange(area)
        self.log.show(study.frame.log)
        self.log.arrange(self._frame.log)
        panel = self._frame.controls.inflate(-22, -18)
        self._timeline.rect = FRect(panel.topleft, (panel.width, 60))
        self._reveal.rect = FRect(panel.left, panel.top + 65, 286, 26)
        self._reveal.visible = study.is_poker
        row = FRect(panel.left, panel.bottom - 38, panel.width, 37)
        places = columns(row, (46, 58, 58, 46, 176, 134), 6)
        for button, place in zip((*self._steps, self._decision, self._retry), places, strict=True):
            button.rect = place
        self._retry.enabled = study.decision_to_retry is not None

    def draw(self, canvas: Canvas) -> None:
        study = self.study
        study.felt.draw(canvas, self._frame)
        self._bar.draw(canvas, f"Review  ·  {study.past.title}  ·  {study.felt.caption()}")
        at = (self._frame.controls.right - 13, self._reveal.rect.centery)
        canvas.text(
            "Left and Right step through the hand", at, theme.Style(14), theme.MUTED, "right"
        )
        area, unit = self._frame.side.inflate(-28, -18), UNITS[study.past.finished.game]
        if not study.cards_are_known:
            note = f"The file does not give {study.past.player[:30]}’s cards, so nothing is graded."
            draw_note(canvas, area, "Coach", note)
        elif study.assessment is None:
            draw_note(canvas, area, "Coach", "Grading this hand…")
        elif verdict := study.verdict_at(study.frame):
            draw_verdict(canvas, area, verdict, unit)
        elif study.at_end:
            draw_assessment(canvas, area, study.assessment, unit)
        else:
            note = "Each of your decisions is marked on the line. Space goes to the next one."
            draw_note(canvas, area, "Coach", note)
