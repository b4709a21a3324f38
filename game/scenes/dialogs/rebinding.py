"""Changing the key or the controller button of a move."""

from collections.abc import Callable, Mapping
from string import ascii_uppercase, digits
from typing import Literal, get_args

from pygame import FRect

from game.scenes.dialogs.dialog import Dialog
from game.scenes.moves import FREE_DIGITS, GROUPS
from game.scenes.scene import Context
from game.storage.settings import ButtonName
from game.ui import theme
from game.ui.bindings import Shortcut
from game.ui.canvas import Canvas
from game.ui.controller import PAD
from game.ui.inputs import Input, Key, Typed

Device = Literal["keys", "buttons"]
"""The name of its setting."""

MOVES = [move for group in GROUPS.values() for move in group]
_SPARE_KEYS = (*ascii_uppercase.replace("M", ""), *digits, "Space", "Up", "Down", "Home", "End")
_SPARE_BUTTONS = tuple(filter(None, get_args(ButtonName)))
_NOUNS = {"keys": "key", "buttons": "button"}


def _can_have(move: Shortcut, press: str) -> bool:
    return not press.isdecimal() or move.moments <= FREE_DIGITS


def bound(context: Context, device: Device) -> dict[Shortcut, str]:
    of = context.bindings.key if device == "keys" else context.bindings.button
    return {move: of(move) for move in MOVES}


def conflicts(presses: Mapping[Shortcut, str], move: Shortcut) -> list[Shortcut]:
    """The other moves that the same press would make at the same moment."""
    same = (other for other, press in presses.items() if press and press == presses[move])
    return [other for other in same if other != move and other.moments & move.moments]


def rebind(context: Context, device: Device, move: Shortcut, press: str) -> str:
    """A move that had the press takes this one's old press, if that is free. Says what it did."""
    presses = bound(context, device)
    old, presses[move] = presses[move], press
    told = [f"{move.label} is now {press}."]
    for other in conflicts(presses, move):
        presses[other] = old
        if conflicts(presses, other) or not _can_have(other, old):
            presses[other] = ""
        fate = f"is now {old}" if presses[other] else f"now has no {_NOUNS[device]}"
        told.append(f"{other.label} had it, and {fate}.")
    defaults = {each: each.key if device == "keys" else each.button for each in MOVES}
    changed = {each.name: now for each, now in presses.items() if now != defaults[each]}
    context.change_settings(**{device: changed})
    return " ".join(told)


class RebindDialog(Dialog):
    """It takes the next press."""

    def __init__(
        self, context: Context, device: Device, move: Shortcut, done: Callable[[str], object]
    ) -> None:
        super().__init__(context, move.label, (620, 250))
        self._device, self._move, self._done = device, move, done
        self._problem = ""

    def handle(self, event: Input) -> bool:
        if isinstance(event, Typed) and event.text.isdecimal():
            event = Key(event.text)
        if not isinstance(event, Key) or event.name in ("Esc", "Pad Start"):
            return super().handle(event)
        if event.repeat:
            return True
        press, for_pad = event.name.removeprefix(PAD), self._device == "buttons"
        if not _can_have(self._move, press):
            self._problem = "The digits have other work at that moment."
        elif event.pad == for_pad and press in (_SPARE_BUTTONS if for_pad else _SPARE_KEYS):
            self.close()
            self._done(rebind(self.context, self._device, self._move, press))
        elif for_pad:
            self._problem = f"Use one of the controller’s {', '.join(_SPARE_BUTTONS)}."
        else:
            self._problem = "Use a letter (M mutes), Space, Up, Down, Home or End."
        return True

    def arrange_body(self, body: FRect) -> None:
        return

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        ask = f"Press the new {_NOUNS[self._device]}. {self.context.bindings.hint('Esc')} cancels."
        canvas.text(ask, (body.centerx, body.top + 36), theme.LARGE, align="centre", width=body.w)
        below = FRect(body.left, body.top + 74, body.width, body.height - 74)
        canvas.paragraph(self._problem, below, theme.BODY, theme.CORAL, "centre")
