"""Things to type in."""

import math
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.bindings import Shortcut
from game.ui.canvas import Canvas
from game.ui.icons import draw_hint, draw_icon
from game.ui.inputs import Key
from game.ui.viewport import Point
from game.ui.widgets.base import Widget


class TextField(Widget):
    """One line. All of it is selected as it gains the focus, so that typing replaces it."""

    takes_letters = True

    def __init__(self, text: str, limit: int, placeholder: str = "") -> None:
        super().__init__()
        self.changed: Callable[[], object] = lambda: None
        self.submitted: Callable[[], object] | None = None
        self.invalid = False
        self.limit = limit
        self._placeholder = placeholder
        self.set_text(text)

    def set_text(self, text: str) -> None:
        self.text, self._caret, self._selected = text, len(text), True

    def set_focused(self, focused: bool) -> None:
        super().set_focused(focused)
        self.composing = ""
        self.set_text(self.text)

    def accepts(self, letter: str) -> bool:
        return unicodedata.category(letter) not in ("Cc", "Cs", "Zl", "Zp")

    def on_text(self, text: str) -> bool:
        self.composing = ""
        if typed := "".join(filter(self.accepts, text[: 10 * self.limit])):
            self._replace(self._caret, self._caret, typed)
        return bool(typed)

    def on_key(self, key: Key) -> bool:
        caret = self._caret
        moves = {"Left": caret - 1, "Right": caret + 1, "Home": 0, "End": len(self.text)}
        if key.name == "Backspace":
            self._replace(max(0, caret - 1), caret, "")
        elif key.name == "Del":
            self._replace(caret, caret + 1, "")
        elif key.name in moves and self.takes_letters and not key.pad:
            self._caret, self._selected = min(max(moves[key.name], 0), len(self.text)), False
        elif key.name == "Ctrl+A":
            self.set_text(self.text)
        elif key.name == "Ctrl+V":
            with suppress(pygame.error, UnicodeError):
                self.on_text(pygame.scrap.get_text())
        elif key.name == "Enter" and self.submitted:
            if not key.repeat:
                self.submitted()
        else:
            return False
        return True

    def _replace(self, start: int, end: int, new: str) -> None:
        if self._selected:
            start, end = 0, len(self.text)
        new = new[: max(0, self.limit - len(self.text[:start] + self.text[end:]))]
        self.text = self.text[:start] + new + self.text[end:]
        self._caret, self._selected = start + len(new), False
        self.changed()

    def draw(self, canvas: Canvas) -> None:
        edge = theme.GOLD if self.focused else theme.EDGE
        canvas.box(self.rect, theme.WELL, self.radius, edge if self.enabled else theme.RAISED)
        self._draw_text(canvas, self.rect.inflate(-20, -8), centred=not self.takes_letters)

    def _draw_text(self, canvas: Canvas, room: FRect, *, centred: bool) -> None:
        style, editing = theme.BODY_BOLD, self.focused and self.enabled
        before, after = self.text[: self._caret], self.text[self._caret :]
        if self.composing and self._selected:
            before = after = ""
        shown = before + self.composing + after
        style = canvas.fitted(shown, style, room.width if centred else math.inf, room.height)
        width = canvas.text_width(shown, style)
        caret = canvas.text_width(before + self.composing, style) if editing else 0
        left = room.centerx - width / 2 if centred else room.left
        left -= max(0, left + caret + 2 - room.right)
        with canvas.clipped(room):
            if self.composing:
                start = canvas.text_width(before, style)
                canvas.fill(FRect(left + start, room.bottom - 4, caret - start, 2), theme.GOLD)
            elif editing and self._selected and shown:
                canvas.fill(FRect(left, room.top, width, room.height), "#2c4f78")
            elif editing:
                canvas.fill(FRect(left + caret, room.top + 2, 2, room.height - 4), theme.GOLD)
            colour = theme.IVORY if self.enabled else theme.FAINT
            canvas.text(shown, (left, room.centery), style, colour)
            if not shown:
                canvas.text(
                    self._placeholder,
                    (left + 4, room.centery),
                    theme.BODY,
                    theme.FAINT,
                    "left",
                    room.width - 4,
                    room.height,
                )


class NumberField(TextField):
    """Digits only, so that letter keys stay free for the table."""

    takes_letters = False

    def __init__(self, value: int, stepped: Callable[[int], object]) -> None:
        super().__init__(str(value), limit=13)
        self._stepped = stepped

    @property
    def value(self) -> int:
        return int(self.text or 0)

    def set_value(self, value: int) -> None:
        self.set_text(str(value))

    def accepts(self, letter: str) -> bool:
        return letter.isdecimal()

    def on_wheel(self, notches: int) -> bool:
        self._stepped(notches)
        return True


class Stepper(NumberField):
    """A number to type, or to step through the usual values with its ends, Left and Right."""

    tracks_pointer = adjustable = True
    _END = 34

    def __init__(self, value: int, usual: Sequence[int]) -> None:
        super().__init__(value, self.step)
        self._usual = usual
        self.moves: dict[int, Shortcut] = {}
        """Those that step it from anywhere, whose controller buttons its ends show."""

    def step(self, by: int) -> None:
        beyond = [value for value in self._usual if (value - self.value) * by > 0]
        self.click()
        if beyond:
            self.set_value(min(beyond) if by > 0 else max(beyond))
            self.changed()

    def on_key(self, key: Key) -> bool:
        if by := {"Left": -1, "Right": 1}.get(key.name, 0):
            self.step(by)
        return bool(by) or super().on_key(key)

    def on_click(self, at: Point) -> None:
        for by, end in self._ends().items():
            if end.collidepoint(at):
                self.step(by)

    def _ends(self) -> dict[int, FRect]:
        left = FRect(self.rect.topleft, (self._END, self.rect.height))
        return {-1: left, 1: left.move(self.rect.width - self._END, 0)}

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.WELL, self.radius, theme.EDGE)
        skin = theme.PLAIN_SKIN if self.enabled else theme.DISABLED_SKIN
        for by, end in self._ends().items():
            edge = theme.IVORY if self.pointer and end.collidepoint(self.pointer) else skin.edge
            canvas.box(end, skin.top, self.radius, edge, bottom=skin.bottom)
            move = self.moves.get(by) if self.bindings.on_controller else None
            if move and (hint := self.bindings.hint(move)):
                draw_hint(canvas, hint, end.center, pad=True)
            else:
                draw_icon(canvas, "plus" if by > 0 else "minus", end.center, skin.text, 15)
        room = self.rect.inflate(-2 * self._END - 6, -8)
        if self.invalid:
            draw_icon(canvas, "cross", (room.left + 7, room.centery), theme.CORAL, 12)
            room.left, room.width = room.left + 14, room.width - 14
        self._draw_text(canvas, room, centred=True)
