"""The end of a game: the podium, the figures, how well it was played, and who was who."""

from typing import Any

from pygame import FRect

from game.engine.errors import GameError
from game.scenes.dialogs.decisions import Decisions
from game.scenes.dialogs.dialog import BUTTON_HEIGHT, Dialog, place_buttons
from game.scenes.podium import Podium, finisher_sprite
from game.scenes.scene import Context
from game.session.game import Finisher
from game.session.phrases import ordinal
from game.session.session import Session, begin
from game.session.setup import rematch
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, PointerDown
from game.ui.layout import centred, columns, rows
from game.ui.tiles import draw_figure
from game.ui.widgets.buttons import Button

_TOP_HEIGHT, _RIVALS_HEIGHT, _SIDE_WIDTH = 316, 130, 460
_ROOM_FOR_MANNER = 250


class SummaryDialog(Dialog):
    def __init__(self, context: Context, session: Session[Any]) -> None:
        self._game = session.game
        self._summary = summary = session.host.summary(session.game)
        secret = session.host.keeps_notebook
        self._rivals = [each for each in summary.finishers if each.style and not secret]
        height = _TOP_HEIGHT + _RIVALS_HEIGHT * bool(self._rivals) + 194
        super().__init__(context, summary.headline, (1000, height))
        self._podium = Podium(context, summary.podium) if summary.podium else None
        self.decisions = Decisions(context, self.controls, session)
        buttons = (
            Button("Play again", self._again, "P", theme.GOLD_SKIN, guarded=True),
            Button("Review hands", lambda: context.review_game(session), "V"),
            Button("Title screen", self.close, "T"),
        )
        self._buttons = [self.controls.add(button) for button in buttons]
        self.controls.focus(self._buttons[0])
        if summary.triumph and not self._podium:
            context.audio.play("big-win")

    @property
    def animating(self) -> bool:
        return self._podium is not None and self._podium.moving

    def update(self, dt: float) -> None:
        if self._podium:
            self._podium.update(dt)

    def close(self) -> None:
        self.context.to_title()

    def handle(self, event: Input) -> bool:
        if self._podium and isinstance(event, Key | PointerDown):
            self._podium.skip()
        return super().handle(event)

    def _again(self) -> None:
        home = self.context.home
        try:
            self.context.play(begin(home, rematch(self._game.saved(), home.allowed_bots)))
        except GameError as error:
            self.context.refuse(str(error))

    def arrange_body(self, body: FRect) -> None:
        place_buttons(body, self._buttons, 180)
        self.decisions.arrange(FRect(body.right - _SIDE_WIDTH, body.top + 178, _SIDE_WIDTH, 162))

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        summary = self._summary
        style = canvas.fitted(summary.detail, theme.Style(19), body.width)
        canvas.text(summary.detail, (body.left, body.top + 6), style, width=body.width)
        scene = FRect(body.left, body.top + 28, body.width - _SIDE_WIDTH - 20, _TOP_HEIGHT - 4)
        if self._podium:
            self._podium.draw(canvas, scene)
        else:
            picture = "props/trophy" if summary.triumph else "portraits/dealer"
            canvas.sprite(picture, centred(scene.center, 240, 240))
        grid = FRect(body.right - _SIDE_WIDTH, body.top + 34, _SIDE_WIDTH, 136)
        cells = [cell for row in rows(grid, 2) for cell in columns(row, len(summary.figures) // 2)]
        for (label, value), cell in zip(summary.figures, cells, strict=True):
            canvas.box(cell, theme.WELL, 10)
            draw_figure(canvas, cell, label, value)
        self.decisions.draw(canvas)
        if self._rivals:
            top = body.bottom - BUTTON_HEIGHT - _RIVALS_HEIGHT - 6
            self._draw_rivals(canvas, FRect(body.left, top, body.width, _RIVALS_HEIGHT - 8))

    def _draw_rivals(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, theme.WELL, 10)
        canvas.paragraph(
            "Who was who", FRect(area.left + 16, area.top + 22, 54, 84), theme.HEADING, theme.GOLD
        )
        row = FRect(area.left + 76, area.top, area.width - 84, area.height)
        for rival, cell in zip(self._rivals, columns(row, len(self._rivals), 2), strict=True):
            if cell.width < _ROOM_FOR_MANNER:
                self._draw_rival(canvas, rival, cell)
                continue
            cell = centred(cell.center, min(cell.width, 340), cell.height)
            self._draw_rival(canvas, rival, FRect(cell.topleft, (124, cell.height)))
            words = FRect(cell.left + 124, cell.top + 22, cell.width - 130, 84)
            canvas.paragraph(rival.manner, words, theme.SMALL, theme.MUTED)

    def _draw_rival(self, canvas: Canvas, rival: Finisher, cell: FRect) -> None:
        x, room, style = cell.centerx, cell.width, rival.style.capitalize()
        face = centred((x, cell.top + 42), 68, 68)
        canvas.sprite(finisher_sprite(self.context, rival), face)
        if rival.settled:
            canvas.pill(ordinal(rival.place), (x + 32, face.top + 8), theme.TAG, edge=theme.EDGE)
        for words, drop, look, colour in (
            (rival.name, 88, theme.SMALL, theme.IVORY),
            (style, 107, theme.BODY_BOLD, theme.GOLD),
        ):
            canvas.text(words, (x, cell.top + drop), look, colour, "centre", room, 20)
