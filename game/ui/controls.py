"""The one focus model: a scene's widgets, and the routing of input to them."""

from collections.abc import Callable
from typing import TypeVar

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.guard import Guard
from game.ui.inputs import (
    NOWHERE,
    Composing,
    Input,
    Key,
    PointerDown,
    PointerMoved,
    PointerUp,
    Typed,
    Wheel,
)
from game.ui.theme import AMBER, CLEAR, INK, IVORY, SMALL_BOLD
from game.ui.viewport import Point
from game.ui.widgets.base import Widget

Added = TypeVar("Added", bound=Widget)
_FOCUS_KEYS = {"Tab": 1, "Right": 1, "Down": 1, "Left": -1, "Up": -1}
_NOT_NOW = "Not now"


class Controls:
    def __init__(self, click: Callable[[], None], guard: Guard) -> None:
        self.widgets: list[Widget] = []
        self._guard = guard
        self.pointer: Point = NOWHERE
        self._click = click
        self._focus: Widget | None = None
        self._held: Widget | None = None

    def add(self, widget: Added) -> Added:
        widget.click = self._click
        widget.admits = lambda: self._guard.admits(widget)
        self.widgets.append(widget)
        return widget

    @property
    def focused(self) -> Widget | None:
        return self._focus

    def refresh(self) -> None:
        for widget in self.widgets:
            widget.refresh()

    def keep_focus_visible(self) -> None:
        """A disabled widget keeps the focus, so that it is where it was when the turn is back."""
        if self._focus is None or not self._focus.visible:
            self.focus(next(iter(self._reachable()), None))

    @property
    def words_at(self) -> FRect | None:
        """The field that words are being typed into, if any."""
        focus = self._focus
        return focus.rect if focus and focus.usable and focus.takes_letters else None

    def focus(self, widget: Widget | None) -> None:
        if widget is not self._focus:
            before, self._focus = self._focus, widget
            if before:
                before.set_focused(False)
            if widget:
                widget.set_focused(True)

    @property
    def typing_words(self) -> bool:
        return self.focused is not None and self.focused.takes_letters

    def at(self, point: Point) -> Widget | None:
        hit = (w for w in reversed(self.widgets) if w.visible and w.rect.collidepoint(point))
        return next(hit, None)

    def handle(self, event: Input) -> bool:
        """Whether a widget used the input."""
        match event:
            case Key():
                return self._key(event)
            case Typed(text):
                return bool((w := self.focused) and w.usable and w.on_text(text))
            case Composing(text) if self.focused:
                self.focused.composing = text
                return True
            case Wheel(at, notches):
                return bool((w := self.at(at)) and w.usable and w.on_wheel(notches))
            case PointerMoved(at):
                self.pointer = at
                if self._held and self._held.usable:
                    self._held.on_drag(at)
            case PointerDown(at):
                return self._pointer_down(at)
            case PointerUp(at):
                held, self._held = self._held, None
                if held and held.usable and held is self.at(at):
                    held.on_click(at)
                return held is not None
        return False

    def let_go(self) -> None:
        """Forget a press that has begun, so that its release does nothing."""
        self._held = None

    def hover_changes(self, point: Point) -> bool:
        """Whether moving the pointer there would change the picture."""
        now = self.at(point)
        return bool(self._held or now is not self.at(self.pointer) or (now and now.tracks_pointer))

    def draw(self, canvas: Canvas, *, active: bool = True) -> None:
        hovered = self.at(self.pointer) if active else None
        for widget in self.widgets:
            if widget.visible:
                widget.pointer = self.pointer if widget is hovered and widget.enabled else None
                widget.held = widget is self._held
                widget.draw(canvas)
        if active and (focused := self.focused):
            canvas.box(focused.focus_rect.inflate(7, 7), CLEAR, focused.radius + 3, IVORY, 2)
        if self._guard.ignored and self._guard.ignored[0] in self.widgets:
            _draw_ignored(canvas, *self._guard.ignored)

    def refuse_key(self, key: Key) -> None:
        """Show that a key which nothing has used belongs to a move that cannot be made now."""
        for widget in self.widgets:
            if widget.visible and widget.weighty and widget.key == key.name:
                self._guard.ignore(widget, _NOT_NOW)

    def _reachable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.usable and widget.focusable]

    def _pointer_down(self, at: Point) -> bool:
        self.pointer = at
        widget = self.at(at)
        if widget and widget.weighty and not widget.enabled:
            self._guard.ignore(widget, _NOT_NOW)
        self._held = widget if widget and widget.usable and widget.admits() else None
        if self._held:
            if self._held.focusable and self._held.click_focuses:
                self.focus(self._held)
            self._held.on_grab(at)
        return widget is not None

    def _key(self, key: Key) -> bool:
        focused = self.focused
        if focused and focused.usable and focused.on_key(key):
            return True
        if self.typing_words and (len(key.name) == 1 or key.name == "Space"):
            return True
        for widget in self.widgets:
            if widget.usable and key.name == widget.key:
                if widget.repeats or not key.repeat:
                    widget.press()
                return True
        if step := _FOCUS_KEYS.get(key.name):
            self._move_focus(-step if key.shift and key.name == "Tab" else step)
            return True
        return False

    def _move_focus(self, step: int) -> None:
        reachable = self._reachable()
        order = [w for w in self.widgets if w in reachable or w is self._focus]
        if self._focus in order:
            self.focus(order[(order.index(self._focus) + step) % len(order)])


def _draw_ignored(canvas: Canvas, widget: Widget, why: str) -> None:
    if not widget.visible:
        return
    rect, room = widget.rect, canvas.area.inflate(-canvas.text_width(why, SMALL_BOLD) - 30, -30)
    canvas.box(rect.inflate(7, 7), CLEAR, widget.radius + 3, AMBER, 2)
    at = FRect(rect.centerx, rect.top - 6, 0, 0).clamp(room).topleft
    canvas.pill(why, at, SMALL_BOLD, INK, AMBER)
