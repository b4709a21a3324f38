"""A past hand, laid out frame by frame for the review."""

from typing import Generic

from msgspec import Struct

from game.session.game import View
from game.session.log import Line

NOT_A_DECISION = "Practice starts from one of your own decisions."


class Frame(Struct, Generic[View], frozen=True):
    """The table after `done` of the record's actions."""

    done: int
    view: View
    log: tuple[Line, ...]
    deciding: bool
    """The next action is the reviewed player's decision."""
