"""The raise amount: its field, slider and pot fractions."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.poker.actions import Play, Raise
from game.engine.poker.view import SeatView
from game.ui import theme
from game.ui.controls import Controls
from game.ui.layout import columns
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.fields import NumberField
from game.ui.widgets.slider import Slider

_PRESETS = {"Min": 0, "½ pot": 0.5, "¾ pot": 0.75, "Pot": 1, "Max": math.inf}
_USUAL_SHARE_OF_POT = 0.6
_LEAST_SENSIBLE_BLINDS = 3


class Sizing:
    """Amounts are as the player enters them: on top of the call, or the total."""

    def __init__(self, controls: Controls, changed: Callable[[], object]) -> None:
        self._changed = changed
        self._view: SeatView | None = None
        self._low = self._high = self._base = 0
        self._step = 1
        self._offered = ""
        """The field's text as we set it; any other is the player's own choice."""
        self._presets = [
            controls.add(Button(label, partial(self._pick, share), style=theme.SMALL_BOLD))
            for label, share in _PRESETS.items()
        ]
        self._presets[-1].hint = "A"
        self._slider = controls.add(Slider(self._slide, self.step))
        self._slider.focusable = False
        self.field = controls.add(NumberField(0, self.step))
        self.field.changed = changed
        self.field.set_text("")

    @property
    def total(self) -> int:
        """The player's total for this betting round, as the engine counts a raise."""
        return self._base + self.field.value

    @property
    def allowed(self) -> bool:
        return self._low <= self.field.value <= self._high

    def reset(self, view: SeatView) -> None:
        """For a new turn."""
        options, structure = view.options, view.hand.setup.structure
        self._view, self._step = view, view.big_blind
        self._base = structure.raise_base(options.level)
        self._low, self._high = options.min_raise_to - self._base, options.max_raise_to - self._base
        if not options.can_raise:
            self.field.set_text("")
            return
        usual = self._rounded(self._share_of_pot(_USUAL_SHARE_OF_POT), max(1, self._step // 2))
        self._set(max(usual, 0 if structure.full_raises else _LEAST_SENSIBLE_BLINDS * self._step))
        self._offered = self.field.text

    def suggest(self, play: Play) -> None:
        """Offer the coach's size, unless the player has already chosen one."""
        if isinstance(play, Raise) and self.field.text == self._offered:
            self._set(play.to - self._base)

    def choose_most(self) -> None:
        if self.field.value != self._high:
            self._set(self._high)

    def step(self, by: int) -> None:
        whole_steps = (
            self.field.value // self._step if by > 0 else -(-self.field.value // self._step)
        )
        self._set((whole_steps + by) * self._step)

    def arrange(self, row: FRect, *, visible: bool, enabled: bool) -> None:
        widgets: list[Widget] = [*self._presets, self._slider, self.field]
        places = columns(row, (46, 54, 54, 44, 66, 150, 96), 6)
        for widget, place in zip(widgets, places, strict=True):
            widget.rect, widget.visible, widget.enabled = place, visible, enabled
        self.field.invalid = enabled and not self.allowed
        share = (self.field.value - self._low) / max(1, self._high - self._low)
        self._slider.position = min(max(share, 0), 1) ** 0.5 if enabled else 0

    def _share_of_pot(self, share: float) -> int:
        assert self._view is not None
        raised = self._view.raise_pot(share)
        return raised.to - self._base if isinstance(raised, Raise) else 0

    @staticmethod
    def _rounded(amount: float, step: int) -> int:
        return round(amount / step) * step

    def _pick(self, share: float) -> None:
        self._set(self._high if share == math.inf else self._share_of_pot(share))

    def _slide(self, position: float) -> None:
        # Squared, so that the small amounts, which matter most, have the most room.
        amount = self._low + (self._high - self._low) * position**2
        self._set(round(amount) if position in (0, 1) else self._rounded(amount, self._step))

    def _set(self, amount: int) -> None:
        self.field.set_value(min(max(amount, self._low), self._high))
        self._changed()
