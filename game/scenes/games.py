"""Where each game and each host registers its scenes. They are imported when first wanted."""

from collections.abc import Callable
from typing import Any

from game.engine import GameKind
from game.scenes.scene import Context, HostScenes, Scene
from game.scenes.table.scene import TableKit, TableScene
from game.session.session import Session


def _poker(context: Context, session: Session[Any]) -> TableKit[Any]:
    from game.scenes.poker.boss import BossFelt
    from game.scenes.poker.coach import PokerCoach
    from game.scenes.poker.dock import PokerDock
    from game.scenes.poker.felt import PokerFelt

    view = session.opening[0].view if session.opening else session.game.view
    felt = BossFelt if session.host.has_boss else PokerFelt
    return TableKit(
        felt(context, view, room=session.host.room),
        lambda table: PokerDock(context, table, view, session.host),
        lambda table: PokerCoach(context, session),
    )


def _blackjack(context: Context, session: Session[Any]) -> TableKit[Any]:
    from game.scenes.blackjack.coach import BlackjackCoach
    from game.scenes.blackjack.dock import BlackjackDock
    from game.scenes.blackjack.felt import BlackjackFelt

    view = session.opening[0].view if session.opening else session.game.view
    felt = BlackjackFelt(context, view, session.game.player, room=session.host.room)
    return TableKit(
        felt,
        lambda table: BlackjackDock(context, table, felt, session.host.bet_limit),
        lambda table: BlackjackCoach(context, table, session),
    )


def _career(context: Context, session: Session[Any]) -> HostScenes:
    from game.scenes.career.hosting import CareerScenes

    return CareerScenes(context, session)


class FreePlayScenes(HostScenes):
    def show_result(self) -> None:
        from game.scenes.dialogs.summary import SummaryDialog

        self.context.push(SummaryDialog(self.context, self.session))


GAMES: dict[GameKind, Callable[[Context, Session[Any]], TableKit[Any] | Scene]] = {
    "poker": _poker,
    "blackjack": _blackjack,
}
"""A game brings its parts for the shared table, or a scene of its own."""

HOSTS: dict[str, Callable[[Context, Session[Any]], HostScenes]] = {
    "": FreePlayScenes,
    "career": _career,
}


def kit_for(context: Context, session: Session[Any]) -> TableKit[Any]:
    kit = GAMES[session.game.kind](context, session)
    assert not isinstance(kit, Scene), f"{session.game.kind} is not played at the shared table"
    return kit


def scene_for(context: Context, session: Session[Any]) -> Scene:
    made = GAMES[session.game.kind](context, session)
    if isinstance(made, Scene):
        return made
    origin = session.host.origin
    host = HOSTS[origin.host if origin else ""](context, session)
    return TableScene(context, session, host, made)
