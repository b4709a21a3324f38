"""The blackjack table, put together."""

from game.scenes.app import App
from game.scenes.blackjack.coach import BlackjackCoach
from game.scenes.blackjack.dock import BlackjackDock
from game.scenes.blackjack.felt import BlackjackFelt
from game.scenes.table.scene import TableScene
from game.session.blackjack.view import BlackjackView
from game.session.session import Session


def blackjack_table(app: App, session: Session[BlackjackView]) -> TableScene[BlackjackView]:
    view = session.opening[0].view if session.opening else session.game.view
    return TableScene(
        app,
        session,
        BlackjackFelt(app, view, session.game.player),
        lambda table: BlackjackDock(app, table, view),
        lambda table: BlackjackCoach(app, table, session.game),
    )
