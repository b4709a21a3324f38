"""Each game's table."""

from collections.abc import Callable
from typing import Any

from game.engine.kinds import GameKind
from game.scenes.blackjack.table import blackjack_table
from game.scenes.poker.table import poker_table
from game.scenes.routes import Ending
from game.scenes.scene import Context
from game.scenes.table.scene import TableScene
from game.session.session import Session

TABLES: dict[GameKind, Callable[[Context, Session[Any], Ending], TableScene[Any]]] = {
    "poker": poker_table,
    "blackjack": blackjack_table,
}
