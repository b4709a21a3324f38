"""A past hand, laid out frame by frame for the review."""

from collections.abc import Sequence
from typing import Generic

from msgspec import Struct

from game.session.game import View
from game.session.log import LOG_LENGTH, Line

NOT_A_DECISION = "Practice starts from one of your own decisions."


class Frame(Struct, Generic[View], frozen=True):
    """The table after `done` of the record's actions."""

    done: int
    view: View
    whole_log: Sequence[Line]
    """Shared by all the frames, so that a long hand takes room only in proportion."""
    logged: int
    deciding: bool
    """The next action is the reviewed player's decision."""

    @property
    def log(self) -> Sequence[Line]:
        return self.whole_log[max(0, self.logged - LOG_LENGTH) : self.logged]
