"""The dock's third panel: the coach, or else the score."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any, Generic, TypeVar

from pygame import FRect

from game.coach.grades import BASIS_WORDS, Assessment, Basis, Grade, Verdict
from game.scenes.scene import Context
from game.session import coaching
from game.session.game import Finished, View
from game.session.phrases import counted
from game.session.practice import Practice
from game.session.session import Session
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns, rows
from game.ui.tiles import draw_figure
from game.ui.viewport import Point

Advice = TypeVar("Advice")

GRADE_COLOURS = {
    Grade.GOOD: theme.MINT,
    Grade.INACCURACY: theme.GOLD,
    Grade.MISTAKE: theme.AMBER,
    Grade.BLUNDER: theme.CORAL,
}
_BASIS_COLOURS = {Basis.SOLVED: theme.SKY, Basis.ESTIMATE: theme.MUTED}
_TAG, _ASIDE = theme.Style(13, "Semibold"), theme.Style(14)


def draw_basis(canvas: Canvas, right: Point, basis: Basis) -> float:
    """A tag that says solved or estimated, ending at the point. Returns its width."""
    words, colour = BASIS_WORDS[basis], _BASIS_COLOURS[basis]
    tag = FRect(0, 0, canvas.text_width(words, _TAG) + 16, 20)
    tag.midright = right
    canvas.box(tag, theme.WELL, 10, theme.mix(colour, theme.WELL, 0.5))
    canvas.text(words, tag.center, _TAG, colour, "centre")
    return tag.width


def draw_verdict(canvas: Canvas, area: FRect, verdict: Verdict) -> None:
    y, colour = area.top + 11, GRADE_COLOURS[verdict.grade]
    used = canvas.text(verdict.grade.capitalize(), (area.left, y), theme.HEADING, colour) + 8
    room = area.width - used - draw_basis(canvas, (area.right, y), verdict.basis) - 6
    if verdict.cost and verdict.grade is not Grade.GOOD:
        cost = f"cost {verdict.cost}"
        cost = cost if canvas.text_width(cost, _TAG) <= room else f"−{verdict.cost}"
        style = canvas.fitted(cost, _ASIDE, room)
        canvas.text(cost, (area.left + used, y + 2), style, theme.MUTED, width=room)
    moves = f"Played: {verdict.played}"
    if verdict.advised != verdict.played:
        moves += f" · Coach: {verdict.advised}"
    style = canvas.fitted(moves, theme.SMALL_BOLD, area.width)
    canvas.text(moves, (area.left, area.top + 37), style, width=area.width)
    rest = FRect(area.left, area.top + 50, area.width, area.height - 48)
    canvas.paragraph(verdict.explanation, rest, theme.SMALL, theme.MUTED)


def draw_assessment(canvas: Canvas, area: FRect, assessment: Assessment) -> None:
    """The worst decision of a hand, or its only one, or word that all were good."""
    verdicts, worst = assessment.verdicts, assessment.worst
    if worst and (worst.grade is not Grade.GOOD or len(verdicts) == 1):
        draw_verdict(canvas, area, worst)
    elif verdicts:
        bases = [verdict.basis for verdict in verdicts]
        counts = [
            f"{bases.count(basis) if len(set(bases)) > 1 else 'all'} {words}"
            for basis, words in BASIS_WORDS.items()
            if basis in bases
        ]
        note = f"{counted(len(verdicts), 'good decision')}, {' and '.join(counts)}. "
        note += "The coach grades the choice, not the cards."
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
        """The position has changed. In practice, that is when the choice is graded."""
        self._drop_question()
        session = self._session
        if isinstance(session, Practice) and (choice := session.choice):
            counting = self.context.settings.counting
            self._ask(lambda: Assessment((choice(counting),), 0.0))

    def consider(self) -> None:
        """The game waits for the player."""
        settings, view, finished = self.context.settings, self._game.view, self._game.finished
        if self._session.practice and not finished:
            # The answer stays hidden, and the verdict on the last choice stays up.
            return
        self._drop_question()
        if finished and (settings.coach or self._session.practice):
            self._ask(lambda: self._assess(finished))
        elif settings.coach:
            self._ask(lambda: self.advise(view))

    def _drop_question(self) -> None:
        self._question += 1
        if self._asked:
            self._asked.cancel()
        self._answer = self._asked = None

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
            draw_assessment(canvas, area, self.assessment)
        elif self.advice is not None:
            self.draw_advice(canvas, area, self.advice, view)
        elif self._session.practice:
            note = "Grading…" if self._asked else "Make your choice, and the coach will grade it."
            draw_note(canvas, area, "Your turn to try", note)
        elif self.context.settings.coach and not self._game.ended:
            note = "Thinking…" if self._asked else "Advice appears here when it is your turn."
            draw_note(canvas, area, "Coach", note)
        else:
            score = self.score(view)
            cells = [cell for row in rows(area, len(score) // 3, 4) for cell in columns(row, 3, 6)]
            for (label, value), cell in zip(score, cells, strict=True):
                draw_figure(canvas, cell, label, value)
