"""The poker table, put together."""

from game.scenes.poker.coach import PokerCoach
from game.scenes.poker.dock import PokerDock
from game.scenes.poker.felt import PokerFelt
from game.scenes.routes import Ending
from game.scenes.scene import Context
from game.scenes.table.dock import Table
from game.scenes.table.scene import TableScene
from game.session.poker.view import PokerView
from game.session.session import Session


def poker_table(
    context: Context, session: Session[PokerView], ending: Ending
) -> TableScene[PokerView]:
    view = session.opening[0].view if session.opening else session.game.view
    coach = PokerCoach(context, session)

    def dock(table: Table) -> PokerDock:
        made = PokerDock(context, table, view)
        coach.advised = lambda advice: made.sizing.suggest(advice.action)
        return made

    return TableScene(context, session, ending, PokerFelt(context, view), dock, lambda table: coach)
