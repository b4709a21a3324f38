"""The blackjack table, put together."""

from game.scenes.blackjack.coach import BlackjackCoach
from game.scenes.blackjack.dock import BlackjackDock
from game.scenes.blackjack.felt import BlackjackFelt
from game.scenes.scene import Context
from game.scenes.table.scene import TableKit
from game.session.blackjack.view import BlackjackView
from game.session.session import Session


def blackjack_kit(context: Context, session: Session[BlackjackView]) -> TableKit[BlackjackView]:
    view = session.opening[0].view if session.opening else session.game.view
    felt = BlackjackFelt(context, view, session.game.player, room=session.host.room)
    return TableKit(
        felt,
        lambda table: BlackjackDock(context, table, felt, session.host.bet_limit),
        lambda table: BlackjackCoach(context, table, session),
    )
