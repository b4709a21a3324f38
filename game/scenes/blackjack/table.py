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
    felt = BlackjackFelt(app, view, session.game.player)
    return TableScene(
        app,
        session,
        felt,
        lambda table: BlackjackDock(app, table, felt),
        lambda table: BlackjackCoach(app, table, session),
    )
