"""What a game's own controls are, and what they may ask of the table."""

from abc import ABC, abstractmethod
from typing import Any, Generic, Protocol

from pygame import FRect

from game.session.game import Command, View
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.widgets.fields import NumberField

_MOST_DIGITS = 13


class TableActions(Protocol):
    controls: Controls

    @property
    def practice(self) -> bool: ...

    def act(self, command: Command) -> None:
        """If the command is refused, the dock is told so."""

    def next_round(self, command: Command) -> None: ...
    def skip(self) -> None: ...
    def leave(self) -> None: ...


class Dock(ABC, Generic[View]):
    def __init__(self, table: TableActions, view: View) -> None:
        self.table = table
        self.view = view
        self.ready = False
        """Whether the game waits for the player, with nothing left to animate."""
        self.refusal = ""
        self.typed_early = ""
        """Digits typed while waiting. They are on show, and all of them count."""

    @property
    @abstractmethod
    def amount_field(self) -> NumberField: ...

    def type_digits(self, digits: str) -> None:
        field = self.amount_field
        if not self.ready:
            self.typed_early = (self.typed_early + digits)[:_MOST_DIGITS]
        elif field.usable:
            self.table.controls.focus(field)
            field.on_text(digits)

    def refused(self, reason: str) -> None:
        self.refusal = reason

    def advised(self, advice: Any) -> None:
        """The coach has spoken on the present decision."""
        return

    def haste(self, view: View) -> float:
        """The share of their usual time that movements and pauses take at this point."""
        return 1

    def only_watches(self, view: View) -> bool:
        """Whether the player has nothing more to decide in this hand."""
        return False

    def resumed(self) -> None:
        """The player is back from a dialog."""
        return

    @abstractmethod
    def became_ready(self) -> None: ...

    @abstractmethod
    def arrange(self, panel: FRect) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas, panel: FRect) -> None: ...

    @abstractmethod
    def pause_before_advance(self) -> float:
        """Seconds, at normal speed, before the dealer or an opponent goes on."""

    @abstractmethod
    def deals_itself(self) -> bool:
        """Whether the next round could be dealt now without asking the player anything."""


def draw_notice(
    canvas: Canvas, words: str, place: FRect, colour: theme.Colour = theme.IVORY
) -> None:
    """A question or a refusal, beside the controls that it is about."""
    if words:
        canvas.pill(words, place.center, theme.BODY_BOLD, colour, theme.WELL, colour, place.width)
