"""Which key and which controller button make each move, and which of the two the hints show."""

import sys
from collections.abc import Mapping
from typing import NamedTuple

from game.ui.controller import PAD
from game.ui.inputs import STAND_INS, Input, Key

_BUTTON_FOR_KEY = {
    "Esc": "B",
    "Enter": "Start",
    "Del": "X",
    "Left": "LB",
    "Right": "RB",
    "PgUp": "LT",
    "PgDn": "RT",
}


class Shortcut(NamedTuple):
    """A move whose key and button the player can change. Here are its defaults."""

    name: str
    """As the settings file has it."""
    label: str
    key: str
    button: str
    moments: frozenset[str]
    """When it can be made. Moves that share a moment cannot share a key or a button."""


def key_label(name: str) -> str:
    """A Mac laptop hides or lacks some keys, so it is shown those that stand in for them."""
    if sys.platform != "darwin":
        return name
    return STAND_INS.get(name, name).replace("Ctrl", "Cmd")


class Bindings:
    """Each method takes a move, or the name of a key that cannot be changed."""

    def __init__(self) -> None:
        self.keys: Mapping[str, str] = {}
        self.buttons: Mapping[str, str] = {}
        """The player's changes, by the move's name. An empty one leaves the move without."""
        self.on_controller = False
        """Whether a controller was the last thing touched."""

    def key(self, move: Shortcut | str) -> str:
        return move if isinstance(move, str) else self.keys.get(move.name, move.key)

    def button(self, move: Shortcut | str) -> str:
        if isinstance(move, str):
            return _BUTTON_FOR_KEY.get(move, "")
        return self.buttons.get(move.name, move.button)

    def hint(self, move: Shortcut | str) -> str:
        """What to press on the device in use; empty if it has nothing for this."""
        return self.button(move) if self.on_controller else key_label(self.key(move))

    def matches(self, event: Input, move: Shortcut | str) -> bool:
        if not isinstance(event, Key):
            return False
        if not event.pad:
            return event.name == self.key(move)
        # The d-pad has the arrow keys' names, but only ever moves the focus.
        return event.name == PAD + self.button(move) or event.name == move in ("Enter", "Esc")
