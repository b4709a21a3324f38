"""The raise amount: its field, slider and pot fractions."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.poker.actions import Play, Raise
from game.engine.poker.view import SeatView
from game.scenes import moves
from game.ui import theme
from game.ui.controls import Controls
from game.ui.inputs import Key
from game.ui.layout import columns
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.fields import Stepper
from game.ui.widgets.slider import Slider

_PRESETS = {"Min": 0, "½": 0.5, "¾": 0.75, "Pot": 1}
_LEAST_SHARE_BEHIND = 0.25
"""A raise that would leave less than this share of its cost is offered as an all-in."""
_USUAL_SHARE_OF_POT = 0.6
_LEAST_SENSIBLE_BLINDS = 3


class _AmountField(Stepper):
    def __init__(self, stepped: Callable[[int], object]) -> None:
        super().__init__(0, ())
        self._step_by = stepped
        self.moves = {-1: moves.BET_LESS, 1: moves.BET_MORE}

    def step(self, by: int) -> None:
        self.click()
        self._step_by(by)


class _MaxButton(Button):
    """It shows the all-in's key, which is the dock's to answer."""

    def answers_to(self, key: Key) -> bool:
        return False


class Sizing:
    """Amounts are as the player enters them: on top of the call, or the total."""

    def __init__(self, controls: Controls, changed: Callable[[], object]) -> None:
        self._changed = changed
        self._view: SeatView | None = None
        self._low = self._high = self._base = 0
        self._step = 1
        self.chosen = False
        """Whether the amount is the player's own choice, and not one that was offered."""
        shares = [
            Button(label, partial(self._pick, share), style=theme.SMALL_BOLD)
            for label, share in _PRESETS.items()
        ]
        most = _MaxButton("Max", self.choose_most, moves.ALL_IN, style=theme.SMALL_BOLD)
        self._slider = Slider(self._slide, self.step)
        self._slider.focusable = False
        self.field = _AmountField(self.step)
        self.field.changed = self._chose
        self.field.set_text("")
        # The large amounts are furthest from New Round, which has this row between hands.
        self.widgets: list[Widget] = [*shares, self.field, self._slider, most]
        for widget in self.widgets:
            controls.add(widget).guarded = True

    @property
    def total(self) -> int:
        """The player's total for this betting round, as the engine counts a raise."""
        return self._base + self.field.value

    @property
    def allowed(self) -> bool:
        return self._low <= self.field.value <= self._high

    @property
    def is_the_most(self) -> bool:
        return self.field.value == self._high

    @property
    def track(self) -> FRect:
        return self._slider.rect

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
        cost = self.total - view.me.bet
        if view.stack - cost < _LEAST_SHARE_BEHIND * cost:
            self._set(view.stack + view.me.bet - self._base)
        self.chosen = False

    def suggest(self, play: Play) -> None:
        """Offer the coach's size, unless the player has already chosen one."""
        if isinstance(play, Raise) and not self.chosen:
            self._set(play.to - self._base)
            self.chosen = False

    def choose_most(self) -> None:
        if not self.is_the_most:
            self._set(self._high)

    def step(self, by: int) -> None:
        whole_steps = (
            self.field.value // self._step if by > 0 else -(-self.field.value // self._step)
        )
        self._set((whole_steps + by) * self._step)

    def arrange(self, row: FRect, *, visible: bool) -> None:
        places = columns(row, (48, 36, 36, 46, 138, 92, 78), 4)
        for widget, place in zip(self.widgets, places, strict=True):
            widget.rect, widget.visible = place, visible
        self.field.invalid = not self.allowed
        share = (self.field.value - self._low) / max(1, self._high - self._low)
        self._slider.position = min(max(share, 0), 1) ** 0.5

    def _share_of_pot(self, share: float) -> int:
        assert self._view is not None
        raised = self._view.raise_pot(share)
        return raised.to - self._base if isinstance(raised, Raise) else 0

    @staticmethod
    def _rounded(amount: float, step: int) -> int:
        return round(amount / step) * step

    def _pick(self, share: float) -> None:
        self._set(self._share_of_pot(share))

    def _slide(self, position: float) -> None:
        # Squared, so that the small amounts, which matter most, have the most room.
        amount = self._low + (self._high - self._low) * position**2
        self._set(round(amount) if position in (0, 1) else self._rounded(amount, self._step))

    def _set(self, amount: int) -> None:
        self.field.set_value(min(max(amount, self._low), self._high))
        self._chose()

    def _chose(self) -> None:
        self.chosen = True
        self._changed()
