"""The poker table, put together."""

from game.scenes.app import App
from game.scenes.poker.coach import PokerCoach
from game.scenes.poker.dock import PokerDock
from game.scenes.poker.felt import PokerFelt
from game.scenes.table.scene import TableScene
from game.session.poker.view import PokerView
from game.session.session import Session


def poker_table(app: App, session: Session[PokerView]) -> TableScene[PokerView]:
    view = session.opening[0].view if session.opening else session.game.view
    return TableScene(
        app,
        session,
        PokerFelt(app, view),
        lambda table: PokerDock(app, table, view),
        lambda table: PokerCoach(app, session.game, session.practice),
    )
