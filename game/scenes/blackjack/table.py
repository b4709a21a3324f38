"""The blackjack table, put together."""

from game.scenes.blackjack.coach import BlackjackCoach
from game.scenes.blackjack.dock import BlackjackDock
from game.scenes.blackjack.felt import BlackjackFelt
from game.scenes.routes import Ending
from game.scenes.scene import Context
from game.scenes.table.scene import TableScene
from game.session.blackjack.view import BlackjackView
from game.session.session import Session


def blackjack_table(
    context: Context, session: Session[BlackjackView], ending: Ending
) -> TableScene[BlackjackView]:
    view = session.opening[0].view if session.opening else session.game.view
    felt = BlackjackFelt(context, view, session.game.player)
    return TableScene(
        context,
        session,
        ending,
        felt,
        lambda table: BlackjackDock(context, table, felt),
        lambda table: BlackjackCoach(context, table, session),
    )
