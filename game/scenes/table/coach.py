"""The coach's panel at a table."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Generic, TypeVar

from pygame import FRect

from game.coach.grades import BASIS_WORDS, Assessment, Basis, Grade, Verdict
from game.scenes.dialogs.confirm import ConfirmDialog
from game.scenes.scene import Context
from game.session import coaching
from game.session.game import Finished, View
from game.session.phrases import counted
from game.session.practice import Practice
from game.session.session import Session
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred

Advice = TypeVar("Advice")

GRADE_COLOURS = {
    Grade.GOOD: theme.MINT,
    Grade.INACCURACY: theme.GOLD,
    Grade.MISTAKE: theme.AMBER,
    Grade.BLUNDER: theme.CORAL,
}
_BASIS_COLOURS = {Basis.SOLVED: theme.SKY, Basis.ESTIMATE: theme.MUTED}
_ASIDE = theme.Style(14)
_PULSE = 0.45
"""Seconds for each of the three dots that show the coach at work."""


def take_line(canvas: Canvas, area: FRect, style: theme.Style, gap: float = 0) -> FRect:
    """The area's first line, which it gives up. In a small panel, it grows less than text does."""
    height = min(canvas.line_height(style), style.size * 1.26 * max(1, area.height / 150))
    line = FRect(area.topleft, (area.width, height))
    area.update(area.left, line.bottom + gap, area.width, area.height - height - gap)
    return line


def draw_with_basis(
    canvas: Canvas, line: FRect, heading: str, colour: theme.Colour, basis: Basis
) -> None:
    """A heading, and a tag that says solved or estimated."""
    words, ink = BASIS_WORDS[basis], _BASIS_COLOURS[basis]
    style = canvas.fitted(words, _ASIDE, line.width / 3, line.height - 6)
    tag = centred((0, 0), canvas.text_width(words, style) + 16, canvas.type_size(style) + 7)
    tag.midright = line.midright
    canvas.box(tag, theme.WELL, 10, theme.mix(ink, theme.WELL, 0.5))
    canvas.text(words, tag.center, style, ink, "centre")
    room = line.width - tag.width - 6
    canvas.text(heading, line.midleft, theme.HEADING, colour, "left", room, line.height)


def draw_verdict(canvas: Canvas, area: FRect, verdict: Verdict) -> None:
    area, clear = area.copy(), verdict.label == verdict.grade.capitalize()
    colour = GRADE_COLOURS[verdict.grade] if clear else theme.IVORY
    draw_with_basis(
        canvas, take_line(canvas, area, theme.HEADING), verdict.label, colour, verdict.basis
    )
    moves = f"Played: {verdict.played}"
    if verdict.advised != verdict.played:
        moves += f" · Coach: {verdict.advised}"
    line = take_line(canvas, area, theme.SMALL_BOLD, 2)
    canvas.text(moves, line.midleft, theme.SMALL_BOLD, theme.IVORY, "left", *line.size)
    cost = f"It cost {verdict.cost}. " if verdict.cost and verdict.grade is not Grade.GOOD else ""
    canvas.paragraph(cost + verdict.explanation, area)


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
    area = area.copy()
    line = take_line(canvas, area, theme.HEADING, 4)
    canvas.text(heading, line.midleft, theme.HEADING, colour, "left", *line.size)
    canvas.paragraph(note, area)


def inside(panel: FRect) -> FRect:
    return panel.inflate(-26, -18)


class CoachPanel(ABC, Generic[View, Advice]):
    def __init__(self, context: Context, session: Session[View]) -> None:
        self.context = context
        self.advised: Callable[[Advice], object] = lambda advice: None
        self._session = session
        self._game = session.game
        self._answer: Advice | Assessment | None = None
        self._asked: Future[Any] | None = None
        self._question = 0
        self._waited = 0.0
        self._abstains = ""

    @abstractmethod
    def advise(self, view: View) -> Advice | None:
        """Runs on the coach's thread. None when there is nothing to decide."""

    @abstractmethod
    def draw_advice(self, canvas: Canvas, area: FRect, advice: Advice, view: View) -> None: ...

    def look_ahead(self, view: View) -> None:
        """The game has reached this view, which the table has yet to show."""
        return

    def working_on(self, view: View) -> str:
        return "Thinking"

    @property
    def on(self) -> bool:
        """Where advice has a price, the setting alone does not turn it on."""
        return self.context.settings.coach and not self._session.host.advice_costs()

    @property
    def shown(self) -> bool:
        return self._session.practice or self.on

    def toggle(self) -> None:
        context, host, wanted = self.context, self._session.host, not self.on

        def change() -> None:
            context.change_settings(coach=wanted, coach_pointed_out=True)

        def accept() -> None:
            host.advised()
            change()

        if price := host.advice_costs():
            context.push(ConfirmDialog(context, "Ask the coach?", price, "Ask", accept))
        else:
            change()

    def update(self, dt: float) -> None:
        before, self._waited = self._waited, self._waited + dt if self._asked else 0
        if before // _PULSE != self._waited // _PULSE:
            self.context.redraw()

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
        view, finished = self._game.view, self._game.finished
        if self._session.practice and not finished:
            # The answer stays hidden, and the verdict on the last choice stays up.
            return
        self._drop_question()
        self._abstains = self._game.why_uncoached
        if self._abstains:
            return
        if finished and self.shown:
            self._ask(lambda: self._assess(finished))
        elif self.on:
            self._ask(lambda: self.advise(view))

    def _drop_question(self) -> None:
        self._question += 1
        if self._asked:
            self._asked.cancel()
        self._answer = self._asked = None
        self._abstains = ""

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
        area = inside(panel)
        if self._abstains:
            draw_note(canvas, area, "Coach", self._abstains)
        elif self.assessment:
            draw_assessment(canvas, area, self.assessment)
        elif self.advice is not None:
            self.draw_advice(canvas, area, self.advice, view)
        elif self._asked:
            grading = self._session.practice or self._game.finished
            draw_note(canvas, area, "Coach", f"{'Grading' if grading else self.working_on(view)}…")
            for dot in range(3):
                lit = self._waited // _PULSE % 3 == dot
                at = (area.right - 40 + 16 * dot, area.top + 14)
                canvas.box(centred(at, 9, 9), theme.GOLD if lit else theme.EDGE, 5)
        elif self._session.practice:
            draw_note(canvas, area, "Your turn to try", "Choose, and the coach will grade it.")
        else:
            draw_note(canvas, area, "Coach", "Advice appears here when it is your turn.")
