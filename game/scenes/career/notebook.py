"""The notebook: a page on each rival, and the guess at their type."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.career import notebook
from game.career.host import CareerStore
from game.career.hotel import hotel
from game.career.notebook import Page
from game.career.prizes import won_since
from game.engine.errors import GameError
from game.scenes.career.grid import PrizeGrid
from game.scenes.career.parts import PAPER, PAPER_FOOT, PAPER_INK
from game.scenes.dialogs.dialog import Dialog
from game.scenes.looks import portrait_sprite
from game.scenes.scene import Context
from game.session.phrases import counted
from game.storage.career import Career
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns, rows
from game.ui.widgets.buttons import Button

_ACROSS, _FACE = 4, 66
_PENCIL, _RED_INK, _RULED = "#62523a", "#8e2430", "#cdbb92"


class NotebookDialog(Dialog):
    def __init__(
        self,
        context: Context,
        store: CareerStore,
        career: Career,
        at_table: Sequence[str] = (),
        first: str = "",
    ) -> None:
        super().__init__(context, "Notebook", (1060, 620))
        self._store, self._career = store, career
        self._rivals = list(hotel().rivals)
        self._met = [*notebook.rivals_met(career), *at_table]
        first = first or next(iter(self._met), self._rivals[0])
        self._faces = self.controls.add(PrizeGrid(first, self._paint_face))
        self._guesses = [
            self.controls.add(Button(name, partial(self._guess, type_)))
            for type_, name in notebook.TYPES.items()
        ]
        self._paper = FRect()

    @property
    def _page(self) -> Page:
        return notebook.page(self._career, self._faces.current)

    def _guess(self, type_: str) -> None:
        context, before = self.context, self._career
        try:
            right = notebook.guess(self._store, self._faces.current, type_)
            self._career = self._store.read() or before
        except GameError as error:
            context.refuse(str(error))
            return
        context.audio.play("right" if right else "wrong")
        for prize in won_since(before, self._career):
            context.audio.play("trophy")
            context.notify(f"Trophy: {prize.name}.")

    def arrange_body(self, body: FRect) -> None:
        index = FRect(body.topleft, (_ACROSS * (_FACE + 6), body.height))
        floors = rows(index, math.ceil(len(self._rivals) / _ACROSS), 0)
        cells = (cell for floor in floors for cell in columns(floor, _ACROSS, 0))
        faces = (FRect(cell.topleft, (_FACE, _FACE)) for cell in cells)
        self._faces.place(dict(zip(self._rivals, faces, strict=False)))
        left = index.right + 16
        self._paper = paper = FRect(left, body.top, body.right - left, body.height)
        page, row = self._page, FRect(paper.left + 28, paper.bottom - 66, paper.width - 56, 46)
        for button, place in zip(self._guesses, columns(row, len(self._guesses)), strict=True):
            button.rect, button.visible = place, not (page.type or page.hands_to_wait)

    def _paint_face(self, canvas: Canvas, rival: str, cell: FRect) -> None:
        if rival == self._faces.current:
            canvas.box(cell.inflate(6, 6), theme.GOLD, _FACE)
        canvas.sprite(portrait_sprite(rival), cell, tint="" if rival in self._met else "#2c3446")
        label = notebook.page(self._career, rival).type or "?" * (rival in self._met)
        canvas.text(label, (cell.centerx, cell.bottom + 14), theme.TAG, theme.MUTED, "centre")

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        paper, page = self._paper, self._page
        canvas.box(paper, PAPER, 8, bottom=PAPER_FOOT)
        if page.rival not in self._met:
            words = "A blank page. You have not met yet."
            canvas.text(words, paper.center, theme.Style(22, "It", True), _PENCIL, "centre")
            return
        inside = paper.inflate(-56, -40)
        canvas.sprite(portrait_sprite(page.rival), FRect(inside.topleft, (132, 132)))
        left, width = inside.left + 152, inside.width - 152
        canvas.text(page.name, (left, inside.top + 18), theme.TITLE, PAPER_INK)
        about = FRect(left, inside.top + 42, width, 44)
        canvas.paragraph(page.about, about, theme.Style(17, "It", serif=True), _PENCIL)
        canvas.paragraph(page.record, about.move(0, 50), theme.BODY_BOLD, PAPER_INK)
        row = FRect(inside.left, inside.top + 146, inside.width, 64)
        for cell, (label, value) in zip(columns(row, len(page.figures)), page.figures, strict=True):
            canvas.box(cell, "#8a6d3020", 8)
            canvas.text(
                value,
                (cell.centerx, cell.top + 22),
                theme.LARGE,
                PAPER_INK,
                "centre",
                cell.w - 6,
                30,
            )
            canvas.text(
                label, (cell.centerx, cell.top + 47), theme.SMALL, _PENCIL, "centre", cell.w - 6, 20
            )
        tell = FRect(inside.left, inside.top + 222, inside.width, 60)
        if hotel().rivals[page.rival].hits:
            canvas.sprite(portrait_sprite(page.rival, "tell"), FRect(tell.topleft, (60, 60)))
            tell = FRect(tell.left + 74, tell.top + 8, tell.width - 74, 48)
        canvas.paragraph(page.tell, tell, colour=PAPER_INK)
        canvas.fill(FRect(inside.left, inside.top + 294, inside.width, 1), _RULED)
        self._draw_verdict(canvas, page, FRect(inside.left, inside.top + 304, inside.width, 172))

    @staticmethod
    def _draw_verdict(canvas: Canvas, page: Page, area: FRect) -> None:
        words = FRect(area.left, area.top + 36, area.width, area.height - 36)
        if page.type:
            heading, text = f"How to beat this {page.type.lower()}", " ".join(page.advice)
        elif page.hands_to_wait:
            heading = "That was not it" if page.guessed_wrong else "Too early to say"
            text = f"Watch {counted(page.hands_to_wait, 'more hand')}, then guess their type."
        else:
            heading, text = "What type of player is this?", notebook.TYPES_EXPLAINED
            words.height -= 60
        canvas.text(heading, (area.left, area.top + 14), theme.HEADING, _RED_INK)
        canvas.paragraph(text, words, theme.Style(18), PAPER_INK)
