"""The one rule against a move that was not meant.

Presses that follow one another closely are a run. A press is ignored if its run had already pressed
the same key, or gone for the same widget, before the player could see what is there now. Ignored
presses keep the run going, so tapping never gets through; one press after a look always does.
"""

import math

from game.ui.controller import PAD
from game.ui.inputs import Input, Key, PointerDown
from game.ui.motion import Timer
from game.ui.viewport import Point
from game.ui.widgets.base import Widget

PAUSE = 0.38
"""Seconds without a press, which end a run."""
_LONG_RUN, _PAUSE_AFTER_LONG_RUN = 5, 0.55
"""Somebody who taps on and on falters now and then, without having looked."""
REACTION = 0.12
"""Nobody answers a new situation sooner than this."""
_NOTICE = 0.9
_CHOOSING = ("Tab", "Up", "Down", "Left", "Right")

Press = str | Point
"""A key's name, or where a click fell."""


class Guard:
    def __init__(self) -> None:
        self.ignored: tuple[Widget, str] | None = None
        """The widget that has just ignored a press, and why."""
        self._notice = Timer()
        self._now = 0.0
        self._presses = 0
        self._press: Press | None = None
        self._pressed_at = self._changed_at = self._opened_at = -math.inf
        self._run: dict[Press | Widget, float] = {}
        """The earlier presses and the widgets that they reached, each with its first time."""

    def update(self, dt: float) -> bool:
        """Whether the picture has changed."""
        self._now += dt
        self._notice.update(dt)
        expired = self.ignored is not None and not self._notice.running
        if expired:
            self.ignored = None
        return expired

    def note(self, event: Input) -> None:
        """Every input comes here first, whatever becomes of it."""
        match event:
            case PointerDown(at):
                self._note_press(at)
            case Key(name, repeat=False) if name not in _CHOOSING:
                self._note_press(name)
            case Key():
                self._note_press(None)

    def changed(self) -> None:
        """There is something new to decide."""
        self._changed_at = self._now

    def opened(self) -> None:
        """Another scene is on top."""
        self._changed_at = self._opened_at = self._now
        self.ignored = None

    def admits(self, widget: Widget) -> bool:
        """Whether the present press counts for this widget."""
        press = self._press
        if press is None:
            return True
        if widget.guarded:
            seen_at = self._changed_at + REACTION
            meant = self._pressed_at >= seen_at and self._began(press, widget) >= seen_at
            self._run.setdefault(widget, self._pressed_at)
        else:
            # A harmless widget's own key is safe at any time. A click or Enter takes what it finds.
            named = isinstance(press, str) and press != "Enter"
            meant = named or self._began(press, widget) > self._opened_at
        if meant:
            self.ignored = None
        else:
            self.ignore(widget, "Too quick: look, then press")
        return meant

    def ignore(self, widget: Widget, why: str) -> None:
        self.ignored, self._notice = (widget, why), Timer(_NOTICE)

    def _note_press(self, press: Press | None) -> None:
        if self._press is not None:
            self._run.setdefault(self._press, self._pressed_at)
        self._press = press
        if press is not None:
            pause = PAUSE if self._presses < _LONG_RUN else _PAUSE_AFTER_LONG_RUN
            if self._now - self._pressed_at >= pause:
                self._run, self._presses = {}, 0
            self._pressed_at, self._presses = self._now, self._presses + 1

    def _began(self, press: Press, widget: Widget) -> float:
        """When this run first made this press, or went for this widget in any way."""
        times = (
            when
            for earlier, when in self._run.items()
            if earlier in (press, widget, widget.key, PAD + widget.bindings.button(widget.shortcut))
            or (isinstance(earlier, tuple) and widget.rect.collidepoint(earlier))
        )
        return min(times, default=math.inf)
