"""The one place that knows every scene. Each is imported when first wanted, for the first frame."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.engine.errors import GameError
from game.scenes.app import App
from game.scenes.routes import Ending
from game.storage.saves.names import QUICKSAVE

if TYPE_CHECKING:
    from game.coach.leaks import Leak
    from game.session.game import Game
    from game.session.past_hands import PastHand, PastHands
    from game.session.session import Session


class Wiring:
    def __init__(self, app: App) -> None:
        self._app = app
        self._career_seed: int | None = None

    def play(self, session: "Session[Any]", ending: Ending | None = None) -> None:
        from game.scenes.games import table_for

        table = table_for(self._app, session, ending or self._usual_ending)
        # Practice lies on top of where it was asked for; a real game replaces any other.
        (self._app.push if session.practice else self._app.switch_to)(table)

    def load(self, path: Callable[[], Path]) -> None:
        from game.hosts import resume

        # Or a bot that is thinking could write the very autosave that is being loaded.
        top = self._app.scene
        top.paused()
        try:
            self.play(resume(self._app.home, path()))
        except GameError as error:
            top.resumed()
            self._app.refuse(str(error))
        else:
            self._app.notify("Game loaded.")

    def quick_load(self) -> None:
        self.load(lambda: self._app.home.saves.find(QUICKSAVE))

    def open_files(self, paths: Sequence[Path]) -> None:
        from game.scenes.progress.dropped import offer_files

        if paths[0].suffix.lower() == ".json":
            self.load(lambda: paths[0])
        else:
            offer_files(self._app, paths)

    def new_blackjack(self) -> None:
        from game.scenes.dialogs.new_blackjack import NewBlackjackDialog

        self._app.push(NewBlackjackDialog(self._app))

    def new_poker(self) -> None:
        from game.scenes.dialogs.new_poker import NewPokerDialog

        self._app.push(NewPokerDialog(self._app))

    def saves(self, to_save: "Session[Any] | None" = None) -> None:
        from game.scenes.dialogs.saves import SavesDialog

        self._app.push(SavesDialog(self._app, to_save))

    def settings(self) -> None:
        from game.scenes.dialogs.settings import SettingsDialog

        self._app.push(SettingsDialog(self._app))

    def help(self, game: "Game[Any] | None" = None) -> None:
        from game.scenes.dialogs.help import HelpDialog

        self._app.push(HelpDialog(self._app, game))

    def progress(self, game: "Game[Any] | None" = None) -> None:
        from game.scenes.progress.scene import ProgressScene

        self._app.push(ProgressScene(self._app, game))

    def review(self, hands: "PastHands") -> None:
        from game.scenes.review.scene import ReviewScene

        app, asked_from = self._app, self._app.scene

        def loaded(first: "PastHand") -> None:
            if app.scene is asked_from:
                app.push(ReviewScene(app, hands, first))

        app.ask_coach(lambda: hands.load(hands.first), loaded)

    def review_latest(self, session: "Session[Any]") -> None:
        from game.session.past_hands import GamesHands

        self.review(GamesHands(self._app.home.historian, session, self._app.settings.counting))

    def notebook(self, session: "Session[Any]", seat: int) -> None:
        from game.scenes.career.doors import open_notebook

        open_notebook(self._app, session, seat)

    def career(self, seed: int | None = None, event: str = "") -> None:
        from game.scenes.career.doors import open_lobby

        if seed is not None:
            self._career_seed = seed
        open_lobby(self._app, self._career_seed, event)

    def train(self) -> None:
        from game.scenes.training.doors import open_hub

        open_hub(self._app)

    def lesson(self) -> None:
        from game.scenes.training.doors import offer_lesson

        offer_lesson(self._app)

    def drill_leak(self, player: str, leak: "Leak") -> None:
        from game.scenes.training.doors import open_leak

        open_leak(self._app, player, leak)

    def _usual_ending(self, session: "Session[Any]") -> None:
        from game.scenes.career.doors import conclude
        from game.scenes.dialogs.summary import SummaryDialog

        if not conclude(self._app, session):
            self._app.push(SummaryDialog(self._app, session))
