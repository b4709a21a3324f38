"""The poker table, put together."""

from game.scenes.poker.boss import BossFelt
from game.scenes.poker.coach import PokerCoach
from game.scenes.poker.dock import PokerDock
from game.scenes.poker.felt import PokerFelt
from game.scenes.scene import Context
from game.scenes.table.scene import TableKit
from game.session.poker.view import PokerView
from game.session.session import Session


def poker_kit(context: Context, session: Session[PokerView]) -> TableKit[PokerView]:
    view = session.opening[0].view if session.opening else session.game.view
    felt = BossFelt if session.host.has_boss else PokerFelt
    return TableKit(
        felt(context, view, room=session.host.room),
        lambda table: PokerDock(context, table, view, session.host),
        lambda table: PokerCoach(context, session),
    )
