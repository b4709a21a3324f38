"""Each game's table."""

from collections.abc import Callable
from typing import Any

from game.engine.kinds import GameKind
from game.scenes.blackjack.table import blackjack_kit
from game.scenes.poker.table import poker_kit
from game.scenes.routes import Ending
from game.scenes.scene import Context
from game.scenes.table.kit import TableKit
from game.scenes.table.scene import TableScene
from game.session.session import Session

KITS: dict[GameKind, Callable[[Context, Session[Any]], TableKit[Any]]] = {
    "poker": poker_kit,
    "blackjack": blackjack_kit,
}


def table_for(context: Context, session: Session[Any], ending: Ending) -> TableScene[Any]:
    return TableScene(context, session, ending, KITS[session.game.kind](context, session))
