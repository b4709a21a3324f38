"""What a game brings to the table."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from game.scenes.table.coach import CoachPanel
from game.scenes.table.dock import Dock, Table
from game.scenes.table.felt import Felt
from game.session.game import View


class TableKit(NamedTuple, Generic[View]):
    felt: Felt[View]
    dock: Callable[[Table], Dock[View]]
    coach: Callable[[Table], CoachPanel[View, Any]]
    music: str
    """The piece for free play."""
