"""The ways into the career's scenes, for the wiring."""

from typing import Any

from game.career import briefing, climb
from game.career.desk import Desk
from game.career.host import CareerHost
from game.career.hotel import hotel
from game.scenes.career.finale import FinaleScene
from game.scenes.career.lobby import LobbyScene
from game.scenes.career.notebook import NotebookDialog
from game.scenes.career.result import ResultScene
from game.scenes.career.speech import SpeechScene
from game.scenes.scene import Context
from game.session.session import Session


def open_lobby(context: Context, seed: int | None, event_id: str = "") -> None:
    home = context.home
    lobby = LobbyScene(context, Desk(home, home.player, seed))
    context.switch_to(lobby)
    if event := hotel().event(event_id):
        lobby.choose(climb.as_offered(lobby.career, event))
    elif lobby.desk.is_new and not home.settings.player:
        lobby.open_register()


def open_notebook(context: Context, session: Session[Any], seat: int) -> None:
    host = session.host
    if isinstance(host, CareerHost) and 0 < seat <= len(rivals := host.event.rivals):
        context.push(NotebookDialog(context, host.keeper, host.career, rivals, rivals[seat - 1]))


def conclude(context: Context, session: Session[Any]) -> bool:
    """Show how a career's event went. False if the game was no such thing, or is no longer."""
    host = session.host
    if not (isinstance(host, CareerHost) and (result := host.result)):
        return False

    def leave() -> None:
        if climb.has_finished(host.career) and not climb.has_finished(host.before):
            context.switch_to(FinaleScene(context, host.career))
        else:
            context.routes.career()

    def show_result() -> None:
        context.switch_to(ResultScene(context, session, host, result, leave))

    if speech := briefing.farewell(host.before, host.event, result):
        room, mood = hotel().room_of(host.event), "stung" if result.finish.first else "pleased"
        context.switch_to(SpeechScene(context, room, speech, mood, show_result))
    else:
        show_result()
    return True
