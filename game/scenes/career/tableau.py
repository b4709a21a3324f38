"""Beside an event's result: its podium or its picture, and the best and worst decision."""

from typing import Any

from pygame import FRect

from game.career import briefing
from game.career.hotel import BossMatch, Event
from game.career.settlement import EventResult
from game.scenes.career.parts import draw_centred, draw_panel, emblem_of
from game.scenes.dialogs.decisions import Decisions
from game.scenes.looks import portrait_sprite
from game.scenes.podium import Podium
from game.scenes.scene import Context
from game.session.session import Session
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.layout import centred, columns
from game.ui.tiles import draw_figure


class Tableau:
    def __init__(
        self,
        context: Context,
        controls: Controls,
        session: Session[Any],
        event: Event,
        result: EventResult,
    ) -> None:
        summary = session.game.summary()
        self._finishers = briefing.podium(event, result, summary)
        self.has_podium = bool(self._finishers)
        self.podium = Podium(context, self._finishers)
        self._figures = briefing.figures(session.game)
        self._picture = emblem_of(event)
        if isinstance(event, BossMatch):
            mood = "stung" if result.finish.first else "pleased"
            self._picture = portrait_sprite(event.rivals[0], mood)
        self._house = event.house
        self._decisions = (
            Decisions(context, controls, session, with_accuracy=False)
            if event.house.graded
            else None
        )
        self._panel = FRect()

    @property
    def _foot(self) -> FRect:
        panel = self._panel
        return FRect(panel.left + 24, panel.bottom - 190, panel.width - 48, 162)

    def arrange(self, panel: FRect) -> None:
        self._panel = panel
        if self._decisions:
            self._decisions.arrange(self._foot)

    def draw(self, canvas: Canvas) -> None:
        panel = self._panel
        draw_panel(canvas, panel)
        picture = FRect(panel.left + 24, panel.top + 30, panel.width - 48, 330)
        if self.has_podium:
            self.podium.draw(canvas, picture)
        else:
            canvas.sprite(self._picture, centred(picture.center, 280, 280))
        row = FRect(picture.left, panel.top + 386, picture.width, 70)
        for cell, figure in zip(columns(row, len(self._figures)), self._figures, strict=True):
            canvas.box(cell, "#ffffff10", 10)
            draw_figure(canvas, cell, *figure)
        if self._decisions:
            self._decisions.draw(canvas)
        else:
            words = f"The coach does not grade this house rule: {self._house.title}."
            draw_centred(canvas, words, self._foot, theme.BODY, theme.MUTED)
