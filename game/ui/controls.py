"""The one focus model: a scene's widgets, and the routing of input to them."""

from collections.abc import Callable
from typing import TypeVar

from pygame import FRect

from game.ui.bindings import Bindings, Shortcut
from game.ui.canvas import Canvas
from game.ui.guard import Guard
from game.ui.icons import draw_hint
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
from game.ui.layout import DIRECTIONS, nearest_towards
from game.ui.theme import AMBER, CLEAR, INK, IVORY, SMALL_BOLD
from game.ui.viewport import Point
from game.ui.widgets.base import Widget

Added = TypeVar("Added", bound=Widget)
_SHOULDERS = {"Pad LB": "Left", "Pad RB": "Right"}
_SIDEWAYS = ("Left", "Right")
_NOT_NOW = "Not now"


class Controls:
    def __init__(self, click: Callable[[], None], guard: Guard, bindings: Bindings) -> None:
        self.widgets: list[Widget] = []
        self._guard = guard
        self._bindings = bindings
        self._actions: list[tuple[Shortcut, Callable[[Key], object], bool]] = []
        self.pointer: Point = NOWHERE
        self._click = click
        self._focus: Widget | None = None
        self._held: Widget | None = None

    def add(self, widget: Added) -> Added:
        widget.click, widget.bindings = self._click, self._bindings
        widget.admits = lambda: self._guard.admits(widget)
        self.widgets.append(widget)
        return widget

    def on(self, move: Shortcut, action: Callable[[Key], object], *, repeats: bool = False) -> None:
        """For a move that has no widget. An action that returns False has not used the key."""
        self._actions.append((move, action, repeats))

    def matches(self, event: Input, move: Shortcut) -> bool:
        return self._bindings.matches(event, move)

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

    def neighbour(self, start: Widget, direction: str, *, pad: bool) -> Widget | None:
        """Where an arrow takes the focus, unless it changes the widget's value instead."""
        adjusts = start.usable and start.adjustable and direction in _SIDEWAYS
        if adjusts and not (pad and self._shares_its_row(start)):
            return None
        others = {widget: widget.rect for widget in self._reachable() if widget is not start}
        found = nearest_towards(start.focus_rect, direction, others)
        if not found and start.scrolls and direction in _SIDEWAYS:
            # The way past a long list, which also leaves its selection where it is.
            return nearest_towards(start.rect, "Up" if direction == "Left" else "Down", others)
        return found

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
        if active and self._bindings.on_controller:
            self._draw_pad_hints(canvas)
        if self._guard.ignored and self._guard.ignored[0] in self.widgets:
            _draw_ignored(canvas, *self._guard.ignored)

    def refuse_key(self, key: Key) -> None:
        """Show that a key which nothing has used belongs to a move that cannot be made now."""
        for widget in self.widgets:
            if widget.visible and widget.guarded and widget.answers_to(key):
                self._guard.ignore(widget, _NOT_NOW)

    def _reachable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.usable and widget.focusable]

    def _pointer_down(self, at: Point) -> bool:
        self.pointer = at
        widget = self.at(at)
        if widget and widget.guarded and not widget.enabled:
            self._guard.ignore(widget, _NOT_NOW)
        self._held = widget if widget and widget.usable and widget.admits() else None
        if self._held:
            if self._held.focusable and self._held.click_focuses:
                self.focus(self._held)
            self._held.on_grab(at)
        return widget is not None

    def _key(self, key: Key) -> bool:
        focused = self.focused
        leaves = key.pad and key.name in _SIDEWAYS and self._shares_its_row(focused)
        if focused and focused.usable and not leaves and focused.on_key(key):
            return True
        if self.typing_words and (len(key.name) == 1 or key.name == "Space"):
            return True
        if self._shortcut(key):
            return True
        if key.name in _SHOULDERS and (adjusted := self._adjusted_by_shoulders()):
            return adjusted.on_key(Key(_SHOULDERS[key.name]))
        if key.pad and key.name in ("PgUp", "PgDn"):
            # The right stick scrolls, wherever the focus is.
            return any(widget.on_key(key) for widget in self.widgets if widget.usable)
        if key.name == "Tab":
            self._tab(-1 if key.shift else 1)
        elif key.name in DIRECTIONS:
            self.focus(focused and (self.neighbour(focused, key.name, pad=key.pad) or focused))
        else:
            return False
        return True

    def _shortcut(self, key: Key) -> bool:
        for widget in self.widgets:
            if widget.usable and widget.answers_to(key):
                if widget.repeats or not key.repeat:
                    widget.press()
                return True
        return any(
            (key.repeat and not repeats) or action(key) is not False
            for move, action, repeats in self._actions
            if self.matches(key, move)
        )

    def _tab(self, step: int) -> None:
        reachable = self._reachable()
        order = [w for w in self.widgets if w in reachable or w is self._focus]
        if self._focus in order:
            self.focus(order[(order.index(self._focus) + step) % len(order)])

    def _shares_its_row(self, widget: Widget | None) -> bool:
        """If it does, a d-pad must be able to pass it, and the shoulder buttons adjust it."""
        if widget is None or not widget.adjustable:
            return False
        row = FRect(0, widget.rect.top, 2**15, widget.rect.height)
        return sum(row.colliderect(other.rect) for other in self._reachable()) > 1

    def _adjusted_by_shoulders(self) -> Widget | None:
        focused = self._focus if self._focus and self._focus.usable else None
        if self._shares_its_row(focused):
            return focused
        tabs = next((w for w in self.widgets if w.usable and w.turns_pages), None)
        return tabs or (focused if focused and focused.adjustable else None)

    def _draw_pad_hints(self, canvas: Canvas) -> None:
        adjusted, focused = self._adjusted_by_shoulders(), self._focus
        if adjusted and (adjusted.turns_pages or self._shares_its_row(adjusted)):
            ends = adjusted.rect.inflate(10, 0).clip(canvas.area.inflate(-44, 0))
            draw_hint(canvas, "LB", ends.midleft, pad=True)
            draw_hint(canvas, "RB", ends.midright, pad=True)
        if focused and focused.usable and not (focused.adjustable or focused.shown_hint):
            corner = FRect(focused.focus_rect.move(2, 8).topright, (0, 0))
            draw_hint(canvas, "A", corner.clamp(canvas.area.inflate(-26, -26)).topleft, pad=True)


def _draw_ignored(canvas: Canvas, widget: Widget, why: str) -> None:
    if not widget.visible:
        return
    rect, room = widget.rect, canvas.area.inflate(-canvas.text_width(why, SMALL_BOLD) - 30, -30)
    canvas.box(rect.inflate(7, 7), CLEAR, widget.radius + 3, AMBER, 2)
    at = FRect(rect.centerx, rect.top - 6, 0, 0).clamp(room).topleft
    canvas.pill(why, at, SMALL_BOLD, INK, AMBER)
