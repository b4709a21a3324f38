"""The dock's third panel: the coach, or else the score."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any, Generic, TypeVar

from pygame import FRect

from game.coach.grades import Assessment, Grade, Verdict
from game.scenes.scene import Context
from game.session import coaching
from game.session.game import Finished, View
from game.session.phrases import counted
from game.session.session import Session
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns, rows
from game.ui.tiles import draw_figure

Advice = TypeVar("Advice")

UNITS = {"poker": "big blinds", "blackjack": "bets"}
"""What results and losses are counted in."""
GRADE_COLOURS = {
    Grade.GOOD: theme.MINT,
    Grade.INACCURACY: theme.GOLD,
    Grade.MISTAKE: theme.AMBER,
    Grade.BLUNDER: theme.CORAL,
}


def draw_verdict(canvas: Canvas, area: FRect, verdict: Verdict, unit: str) -> None:
    colour = GRADE_COLOURS[verdict.grade]
    width = canvas.text(
        verdict.grade.capitalize(), (area.left, area.top + 11), theme.HEADING, colour
    )
    if verdict.loss >= 0.005:
        loss = f"gave up {verdict.loss:,.{1 if verdict.loss >= 1 else 2}f} {unit}"
        canvas.text(loss, (area.left + width + 10, area.top + 13), theme.Style(14), theme.MUTED)
    moves = f"Played: {verdict.played}"
    if verdict.advised != verdict.played:
        other = "about as good as" if verdict.grade is Grade.GOOD else "Coach:"
        moves += f" · {other} {verdict.advised}"
    style = canvas.fitted(moves, theme.SMALL_BOLD, area.width)
    canvas.text(moves, (area.left, area.top + 37), style, width=area.width)
    rest = FRect(area.left, area.top + 50, area.width, area.height - 50)
    canvas.paragraph(verdict.explanation, rest, theme.SMALL, theme.MUTED)


def draw_assessment(canvas: Canvas, area: FRect, assessment: Assessment, unit: str) -> None:
    """The worst decision of a hand, or word that all were good."""
    flawed = [verdict for verdict in assessment.verdicts if verdict.grade is not Grade.GOOD]
    if flawed:
        draw_verdict(canvas, area, max(flawed, key=lambda verdict: verdict.loss), unit)
    elif count := len(assessment.verdicts):
        note = f"{counted(count, 'good decision')}. The coach grades the choice, not the cards."
        draw_note(canvas, area, "Well played", note, theme.MINT)
    else:
        draw_note(canvas, area, "Coach", "There was nothing to decide this time.")


def draw_note(
    canvas: Canvas, area: FRect, heading: str, note: str, colour: theme.Colour = theme.GOLD
) -> None:
    canvas.text(heading, (area.left, area.top + 11), theme.HEADING, colour, width=area.width)
    rest = FRect(area.left, area.top + 30, area.width, area.height - 30)
    canvas.paragraph(note, rest, theme.SMALL, theme.MUTED)


class CoachPanel(ABC, Generic[View, Advice]):
    def __init__(self, context: Context, session: Session[View]) -> None:
        self.context = context
        self.advised: Callable[[Advice], object] = lambda advice: None
        self._session = session
        self._game = session.game
        self._answer: Advice | Assessment | None = None
        self._asked: Future[Any] | None = None
        self._question = 0

    @abstractmethod
    def advise(self, view: View) -> Advice | None:
        """Runs on the coach's thread. None when there is nothing to decide."""

    @abstractmethod
    def draw_advice(self, canvas: Canvas, area: FRect, advice: Advice, view: View) -> None: ...

    @abstractmethod
    def score(self, view: View) -> Sequence[tuple[str, str]]:
        """Labelled figures, in rows of three."""

    @property
    def advice(self) -> Advice | None:
        return None if isinstance(self._answer, Assessment) else self._answer

    @property
    def assessment(self) -> Assessment | None:
        return self._answer if isinstance(self._answer, Assessment) else None

    def arrange(self, panel: FRect) -> None:
        return

    def forget(self) -> None:
        """The position has changed."""
        self._question += 1
        if self._asked:
            self._asked.cancel()
        self._answer = self._asked = None

    def consider(self) -> None:
        """The game waits for the player."""
        self.forget()
        settings, view, finished = self.context.settings, self._game.view, self._game.finished
        if finished and (settings.coach or self._session.practice):
            self._ask(lambda: self._assess(finished))
        elif settings.coach:
            self._ask(lambda: self.advise(view))

    def _assess(self, finished: Finished) -> Assessment:
        found = coaching.assess(finished, self.context.settings.counting)
        own = [v for v in found.verdicts if v.action_index >= self._session.first_action]
        return Assessment(tuple(own), found.expected)

    def _ask(self, work: Callable[[], Advice | Assessment | None]) -> None:
        question = self._question

        def answered(answer: Advice | Assessment | None) -> None:
            if question == self._question:
                self._asked, self._answer = None, answer
                if (advice := self.advice) is not None:
                    self.advised(advice)

        self._asked = self.context.ask_coach(work, answered)

    def draw(self, canvas: Canvas, panel: FRect, view: View) -> None:
        area = panel.inflate(-28, -18)
        if self.assessment:
            draw_assessment(canvas, area, self.assessment, UNITS[self._game.kind])
        elif self.advice is not None:
            self.draw_advice(canvas, area, self.advice, view)
        elif self.context.settings.coach and not self._game.ended:
            note = "Thinking…" if self._asked else "Advice appears here when it is your turn."
            draw_note(canvas, area, "Coach", note)
        else:
            score = self.score(view)
            cells = [cell for row in rows(area, len(score) // 3, 4) for cell in columns(row, 3, 6)]
            for (label, value), cell in zip(score, cells, strict=True):
                draw_figure(canvas, cell, label, value)
