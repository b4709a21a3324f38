"""The career's scenes around a table: the lobby, the notebook and the result."""

from typing import Any

from game.career import briefing
from game.career.host import CareerHost
from game.career.hotel import hotel
from game.scenes.career.lobby import open_lobby
from game.scenes.career.notebook import NotebookDialog
from game.scenes.career.result import ResultScene
from game.scenes.career.speech import SpeechScene
from game.scenes.career.victory import KeepsakeScene
from game.scenes.dialogs.summary import SummaryDialog
from game.scenes.scene import Context, HostScenes
from game.session.session import Session


class CareerScenes(HostScenes):
    def __init__(self, context: Context, session: Session[Any]) -> None:
        super().__init__(context, session)
        assert isinstance(session.host, CareerHost)
        self._host = session.host

    def open_lobby(self) -> None:
        open_lobby(self.context)

    def open_notebook(self, seat: int) -> None:
        context, host = self.context, self._host
        if 0 < seat <= len(rivals := host.event.rivals):
            rival = rivals[seat - 1]
            context.push(NotebookDialog(context, host.store, host.career, rivals, rival))

    def show_result(self) -> None:
        context, host = self.context, self._host
        if not (result := host.result):
            # The career could not be written, or another copy of the game has settled the event.
            context.push(SummaryDialog(context, self.session))
            return

        def show() -> None:
            if briefing.wins_the_room(host.before, host.event, result):
                context.switch_to(KeepsakeScene(context, self.session, host))
            else:
                context.switch_to(ResultScene(context, self.session, host, result, self.open_lobby))

        if speech := briefing.farewell(host.before, host.event, result):
            room = hotel().room_of(host.event)
            # The owner is glad to be relieved of the hotel.
            mood = "stung" if result.finish.first and hotel().above(room) else "pleased"
            context.switch_to(SpeechScene(context, room, speech, mood, show))
        else:
            show()
