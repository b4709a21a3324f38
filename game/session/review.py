"""A past hand, laid out frame by frame for the review."""

from collections.abc import Callable, Sequence
from typing import Generic

from msgspec import Struct

from game.session.game import View
from game.session.log import LOG_LENGTH, Line

NOT_A_DECISION = "Practice starts from one of your own decisions."


class Frame(Struct, Generic[View], frozen=True):
    """The table after `done` of the record's actions.

    Frames share what grows with the hand, so that a long one takes room in proportion.
    """

    done: int
    show: Callable[[], View]
    whole_log: Sequence[Line]
    logged: int
    deciding: bool
    """The next action is the reviewed player's decision."""

    @property
    def view(self) -> View:
        return self.show()

    @property
    def log(self) -> Sequence[Line]:
        return self.whole_log[max(0, self.logged - LOG_LENGTH) : self.logged]
