"""Each game's table, imported only when that game is played."""

from collections.abc import Callable
from typing import Any

from game.engine.kinds import GameKind
from game.scenes.routes import Ending
from game.scenes.scene import Context
from game.scenes.table.kit import TableKit
from game.scenes.table.scene import TableScene
from game.session.session import Session


def _poker(context: Context, session: Session[Any]) -> TableKit[Any]:
    from game.scenes.poker.table import poker_kit

    return poker_kit(context, session)


def _blackjack(context: Context, session: Session[Any]) -> TableKit[Any]:
    from game.scenes.blackjack.table import blackjack_kit

    return blackjack_kit(context, session)


KITS: dict[GameKind, Callable[[Context, Session[Any]], TableKit[Any]]] = {
    "poker": _poker,
    "blackjack": _blackjack,
}


def table_for(context: Context, session: Session[Any], ending: Ending) -> TableScene[Any]:
    return TableScene(context, session, ending, KITS[session.game.kind](context, session))
